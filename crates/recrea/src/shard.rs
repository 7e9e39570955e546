//! One part of a job that is spread over several machines.

use std::fmt;
use std::str::FromStr;

/// Part `index` of `count`, from 1. The parts of a job are disjoint, and together make the whole.
///
/// ```
/// use recrea::Shard;
///
/// assert_eq!(Shard::new(1, 1), Some(Shard::WHOLE));
/// assert_eq!(Shard::new(5, 4), None);
/// assert_eq!("2/8".parse().ok(), Shard::new(2, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// The job in one piece.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Part `index` of `count`, if `1 <= index <= count`.
    pub fn new(index: u32, count: u32) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }

    /// Which part this is, from 1.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many parts the job has.
    pub fn count(self) -> u32 {
        self.count
    }

    /// Tasks are dealt like cards: neighbours cost about the same, so the parts are balanced.
    pub(crate) fn owns(self, task: u64) -> bool {
        task % u64::from(self.count) == u64::from(self.index - 1)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.index, self.count)
    }
}

/// The text was not `I/N`, with I from 1 to N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected I/N, with I from 1 to N")]
#[non_exhaustive]
pub struct ParseShardError;

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Self, ParseShardError> {
        let (index, count) = text.split_once('/').ok_or(ParseShardError)?;
        let number = |digits: &str| digits.trim().parse().map_err(|_| ParseShardError);
        Self::new(number(index)?, number(count)?).ok_or(ParseShardError)
    }
}
