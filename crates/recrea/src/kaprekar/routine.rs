//! The routine on all the strings of one base and width.

use super::error::{Error, check_base, check_width};

/// What becomes of a leading zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Zeros {
    /// The width never changes: 2111 gives 0999, and goes on to 6174.
    #[default]
    Keep,
    /// As in the OEIS (A151949): 2111 gives 999, then 0.
    Drop,
}

/// Kaprekar's routine on the strings of one width, in one base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The sorted digits pair up, largest with smallest; an odd one stays in the middle.
    pub(super) fn pairs(self) -> u32 {
        self.width / 2
    }
}
