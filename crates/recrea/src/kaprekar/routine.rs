//! The routine on all the strings of one base and width.

use super::digits::Digits;
use super::error::{Error, check_base, check_width};

/// What becomes of a leading zero.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Zeros {
    /// The width never changes: 2111 gives 0999, and goes on to 6174.
    #[default]
    Keep,
    /// As in the OEIS (A151949): 2111 gives 999, then 0.
    Drop,
}

/// Kaprekar's routine on the strings of one width, in one base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Routine {
    pub(super) base: u32,
    pub(super) width: u32,
}

impl Routine {
    /// The routine on `width` digits in `base`.
    pub fn new(base: u32, width: usize) -> Result<Self, Error> {
        check_base(base)?;
        check_width(width)?;
        Ok(Self { base, width: width as u32 })
    }

    /// The base.
    pub fn base(self) -> u32 {
        self.base
    }

    /// The number of digits.
    pub fn width(self) -> usize {
        self.width as usize
    }

    /// The string that has this value, or its last digits.
    pub fn string(self, mut value: u32) -> Digits {
        let mut digits = vec![0; self.width()];
        for digit in digits.iter_mut().rev() {
            (value, *digit) = (value / self.base, value % self.base);
        }
        Digits { base: self.base, digits }
    }

    /// The sorted digits pair up, largest with smallest; an odd one stays in the middle.
    pub(super) fn pairs(self) -> u32 {
        self.width / 2
    }
}
