//! Numbers as they are written.

use std::fmt::{self, Write};

use dashu_base::DivRem;
use dashu_int::UBig;

use super::error::{Error, Limit, check_base, check_width};
use crate::Natural;

/// The greatest base whose digits are written `0-9a-z`.
const LAST_LETTERED_BASE: u32 = 36;

/// A number written in a base, leading zeros included: `0691` is not `691`.
///
/// Digits are `0-9a-z` up to base 36, and decimal numbers apart by `:` above.
///
/// ```
/// use recrea::kaprekar::Digits;
///
/// assert_eq!(Digits::parse("ff", 16)?.value(), 255);
/// assert_eq!(Digits::from_value(&3661u32.into(), 60)?.to_string(), "1:1:1");
/// assert_eq!(Digits::parse("691", 10)?.padded(4)?.as_slice(), [0, 6, 9, 1]);
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    pub(super) base: u32,
    /// Most significant first, and never empty.
    pub(super) digits: Vec<u32>,
}

impl Digits {
    /// The number with these digits, most significant first.
    pub fn new(digits: Vec<u32>, base: u32) -> Result<Self, Error> {
        check_base(base)?;
        check_width(digits.len())?;
        match digits.iter().position(|&digit| digit >= base) {
            Some(index) => Err(Error::NotADigit { place: index + 1, base }),
            None => Ok(Self { base, digits }),
        }
    }

    /// Reads a digit string; letters may be capitals.
    pub fn parse(text: &str, base: u32) -> Result<Self, Error> {
        let enough = Limit::Width.most() as usize + 1;
        let digits = if base <= LAST_LETTERED_BASE || text.is_empty() {
            let read = |sign: char| sign.to_digit(LAST_LETTERED_BASE).unwrap_or(u32::MAX);
            text.chars().take(enough).map(read).collect()
        } else {
            let read = |part: &str| part.parse().ok().filter(|_| !part.starts_with('+'));
            text.split(':').take(enough).map(|part| read(part).unwrap_or(u32::MAX)).collect()
        };
        Self::new(digits, base)
    }

    /// Writes a value, without leading zeros.
    pub fn from_value(value: &Natural, base: u32) -> Result<Self, Error> {
        check_base(base)?;
        Limit::Width.admit(value.bits() / u64::from(base.ilog2() + 1))?;
        Self::new(Self::write(&value.0, base).digits, base)
    }

    /// The base.
    pub fn base(&self) -> u32 {
        self.base
    }

    /// How many digits are written.
    pub fn width(&self) -> usize {
        self.digits.len()
    }

    /// The digits, most significant first.
    pub fn as_slice(&self) -> &[u32] {
        &self.digits
    }

    /// The number that is written.
    pub fn value(&self) -> Natural {
        Natural(value_of(&self.digits, self.base))
    }

    /// The same value on exactly `width` digits.
    pub fn padded(&self, width: usize) -> Result<Self, Error> {
        check_width(width)?;
        let trimmed = self.trimmed();
        if trimmed.width() > width {
            return Err(Error::TooNarrow { needed: trimmed.width() });
        }
        Ok(trimmed.widened(width))
    }

    /// The same value without leading zeros; zero keeps one.
    pub fn trimmed(&self) -> Self {
        let first = self.digits.iter().position(|&digit| digit > 0).unwrap_or(self.width() - 1);
        self.with(self.digits[first..].to_vec())
    }

    /// The same digits, largest first.
    pub fn descending(&self) -> Self {
        let mut digits = self.digits.clone();
        digits.sort_unstable_by(|left, right| right.cmp(left));
        self.with(digits)
    }

    /// Casting out nines: the sum of the digits, then of that sum's digits, until one digit is left.
    ///
    /// ```
    /// assert_eq!("495".parse::<recrea::kaprekar::Digits>()?.digit_sums(), [18, 9]);
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn digit_sums(&self) -> Vec<u64> {
        let add = |number: &Self| number.digits.iter().copied().map(u64::from).sum();
        let next = |&sum: &u64| {
            (sum >= self.base.into()).then(|| add(&Self::write(&sum.into(), self.base)))
        };
        std::iter::successors(Some(add(self)), next).collect()
    }

    pub(super) fn with(&self, digits: Vec<u32>) -> Self {
        Self { base: self.base, digits }
    }

    /// With leading zeros up to `width`, if it is narrower.
    pub(super) fn widened(mut self, width: usize) -> Self {
        self.digits.splice(..0, std::iter::repeat_n(0, width.saturating_sub(self.width())));
        self
    }

    /// Like `from_value`, for a base known to be sound and a value of any length.
    pub(super) fn write(value: &UBig, base: u32) -> Self {
        let mut digits = vec![0; width_of(value, base)];
        fill(&mut digits, value.clone(), base);
        Self { base, digits }
    }
}

/// Below this many digits, converting one at a time beats halving.
const SHORT: usize = 32;

pub(super) fn width_of(value: &UBig, base: u32) -> usize {
    if value.is_zero() { 1 } else { value.ilog(&UBig::from(base)) + 1 }
}

fn value_of(digits: &[u32], base: u32) -> UBig {
    if digits.len() <= SHORT {
        return digits.iter().fold(UBig::ZERO, |value, &digit| value * base + digit);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    value_of(high, base) * UBig::from(base).pow(low.len()) + value_of(low, base)
}

fn fill(digits: &mut [u32], mut value: UBig, base: u32) {
    if digits.len() <= SHORT {
        for digit in digits.iter_mut().rev() {
            (value, *digit) = value.div_rem(base);
        }
        return;
    }
    let (high, low) = digits.split_at_mut(digits.len() / 2);
    let (quotient, remainder) = value.div_rem(UBig::from(base).pow(low.len()));
    fill(high, quotient, base);
    fill(low, remainder, base);
}

/// In base 10; [`Digits::parse`] takes any base.
impl std::str::FromStr for Digits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, 10)
    }
}

/// As it displays.
#[cfg(feature = "serde")]
impl serde::Serialize for Digits {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.width());
        if self.base <= LAST_LETTERED_BASE {
            text.extend(self.digits.iter().filter_map(|&digit| char::from_digit(digit, self.base)));
        } else {
            for digit in &self.digits {
                write!(text, "{digit}:")?;
            }
            text.pop();
        }
        formatter.pad(&text)
    }
}
