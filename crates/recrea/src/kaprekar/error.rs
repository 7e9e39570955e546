//! What can go wrong, and the limits.

use crate::{Stopped, Watch};

/// Why a question on Kaprekar's routine or numbers has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The base is 0 or 1.
    #[error("a base is at least 2")]
    BaseTooSmall,
    /// The power is 0 or 1.
    #[error("a power is at least 2")]
    PowerTooSmall,
    /// A number, a width or a split has no digit.
    #[error("at least one digit is needed")]
    NoDigit,
    /// Something is not a digit of the base.
    #[error("no digit of base {base} at place {place}")]
    NotADigit {
        /// Counted from the left, from 1.
        place: usize,
        /// The base.
        base: u32,
    },
    /// The number does not fit in the width.
    #[error("the number needs {needed} digits")]
    TooNarrow {
        /// Its digits, leading zeros apart.
        needed: usize,
    },
    /// The job is past a limit.
    #[error("past the limit of {} ({:?})", .0.most(), .0)]
    PastLimit(Limit),
    /// The job is estimated to need more memory than its [`Watch`] allows.
    #[error("needs about {needed} bytes, and {allowed} are allowed")]
    Memory {
        /// The estimate, in bytes.
        needed: u64,
        /// The allowance, in bytes.
        allowed: u64,
    },
    /// A factor of base^split - 1 is out of reach, so the list would have holes.
    #[error("split {split} needs the factors of a {digits}-digit number")]
    Unfactored {
        /// The split.
        split: u32,
        /// The decimal length of the number that resisted.
        digits: usize,
    },
    /// The families of cycles are known in base 10 only.
    #[error("the families of cycles are known in base 10 only")]
    NoFamilies,
    /// The parts do not make the whole: a total is wrong, or a cycle is false or repeated.
    #[error("the parts do not add up")]
    Inconsistent,
    /// The [`Watch`] stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A bound on the size of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The base.
    Base,
    /// The digits of a number.
    Width,
    /// The digits of a power that is cut into blocks.
    PowerDigits,
    /// The strings in a [`Table`](super::Table).
    Cells,
    /// The cases that a census or a list goes through.
    Candidates,
    /// The binary digits of base^split - 1, which must be factored.
    SplitBits,
}

impl Limit {
    /// The greatest value allowed.
    pub const fn most(self) -> u64 {
        match self {
            Self::Base | Self::Width | Self::Cells => 1_000_000,
            Self::PowerDigits => 2_000_000,
            Self::Candidates => 10_000_000_000_000,
            Self::SplitBits => 4096,
        }
    }

    pub(super) fn admit(self, size: impl TryInto<u64>) -> Result<u64, Error> {
        size.try_into().ok().filter(|&size| size <= self.most()).ok_or(Error::PastLimit(self))
    }
}

pub(super) fn check_base(base: u32) -> Result<(), Error> {
    if base < 2 {
        return Err(Error::BaseTooSmall);
    }
    Limit::Base.admit(base).map(drop)
}

pub(super) fn check_width(width: usize) -> Result<(), Error> {
    if width == 0 {
        return Err(Error::NoDigit);
    }
    Limit::Width.admit(width).map(drop)
}

pub(super) fn check_memory(bytes: u128, watch: &Watch) -> Result<(), Error> {
    let needed = u64::try_from(bytes).unwrap_or(u64::MAX);
    let allowed = watch.memory().min(isize::MAX as u64);
    if needed > allowed { Err(Error::Memory { needed, allowed }) } else { Ok(()) }
}
