//! Whole numbers of any size.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use dashu_base::BitTest;
use dashu_int::UBig;

/// A whole number from zero up, of any size.
///
/// ```
/// use recrea::Natural;
///
/// let googol = Natural::from(10u8).pow(100);
/// assert_eq!(googol.to_string().len(), 101);
/// assert_eq!(googol.to_u64(), None);
/// assert_eq!("6174".parse::<Natural>()?, 6174);
/// # Ok::<(), recrea::ParseNaturalError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number 0.
    pub const ZERO: Self = Self(UBig::ZERO);

    /// This number, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number with these bytes, the least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// Its bytes, the least significant first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    /// How many binary digits it has; 0 has none.
    pub fn bits(&self) -> u64 {
        self.0.bit_len() as u64
    }

    /// This number to the power `exponent`.
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent as usize))
    }

    /// The difference, unless it would be negative.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }

    /// The quotient and the remainder, unless the divisor is zero.
    pub fn checked_div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        (!divisor.0.is_zero()).then(|| {
            let (quotient, remainder) = dashu_base::DivRem::div_rem(&self.0, &divisor.0);
            (Self(quotient), Self(remainder))
        })
    }
}

macro_rules! from_unsigned {
    ($($primitive:ty),*) => {$(
        impl From<$primitive> for Natural {
            fn from(value: $primitive) -> Self {
                Self(UBig::from(value))
            }
        }
    )*};
}
from_unsigned!(u8, u16, u32, u64, u128, usize);

impl PartialEq<u64> for Natural {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl Add for &Natural {
    type Output = Natural;

    fn add(self, other: Self) -> Natural {
        Natural(&self.0 + &other.0)
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, other: Self) -> Natural {
        Natural(&self.0 * &other.0)
    }
}

impl AddAssign<&Natural> for Natural {
    fn add_assign(&mut self, other: &Natural) {
        self.0 += &other.0;
    }
}

impl<'a> Sum<&'a Natural> for Natural {
    fn sum<I: Iterator<Item = &'a Natural>>(terms: I) -> Self {
        Self(terms.map(|term| &term.0).sum())
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The text was not a string of decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected decimal digits")]
#[non_exhaustive]
pub struct ParseNaturalError;

impl FromStr for Natural {
    type Err = ParseNaturalError;

    fn from_str(digits: &str) -> Result<Self, ParseNaturalError> {
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseNaturalError);
        }
        digits.parse().map(Self).map_err(|_| ParseNaturalError)
    }
}

/// A string of decimal digits, which no reader of JSON rounds.
#[cfg(feature = "serde")]
impl serde::Serialize for Natural {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Natural {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
