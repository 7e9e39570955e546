//! Why a question about the towers has no answer.

use crate::Stopped;

/// A board, a position or a puzzle was refused, or the work was stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board has from 3 to 26 pegs, not this many.
    #[error("a board has 3 to 26 pegs, not {0}")]
    PegCount(u8),
    /// A disc stands on this peg, which the board does not have.
    #[error("the board has no peg {0}")]
    NoSuchPeg(u8),
    /// The start and the goal do not have the same discs.
    #[error("the start has {start} discs and the goal {goal}")]
    DifferentDiscs {
        /// The number of discs at the start.
        start: u32,
        /// The number of discs at the goal.
        goal: u32,
    },
    /// There are more discs than this work accepts.
    #[error("more than {limit} discs")]
    TooManyDiscs {
        /// The most that it accepts.
        limit: u32,
    },
    /// Only a search can answer, and it would not fit in memory.
    #[error("the search needs {needed} bytes and may use {allowed}")]
    TooLarge {
        /// The estimate in bytes; `u64::MAX` stands for that much or more.
        needed: u64,
        /// The bytes allowed.
        allowed: u64,
    },
    /// The [`Watch`](crate::Watch) stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    /// Refuses work that needs more memory than the watch allows or than can be addressed.
    pub(super) fn unless_fits(needed: u64, watch: &crate::Watch) -> Result<(), Self> {
        // Tables are indexed on 32 bits at most, which this ceiling guarantees.
        let allowed = watch.memory().min(isize::MAX as u64).min(1 << 36);
        if needed > allowed { Err(Self::TooLarge { needed, allowed }) } else { Ok(()) }
    }
}
