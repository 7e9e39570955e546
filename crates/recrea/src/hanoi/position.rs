//! Where each disc is, and the three ways to write it.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Board, Error};

/// The peg of each disc. The discs of a peg are always in order, so every position is legal.
///
/// It parses from `3,2/1/` (pegs apart by `/`, each from bottom to top), from `[[3,2],[1],[]]` or
/// from `AAB` (each disc's peg, largest disc first), and displays in the last form.
///
/// ```
/// use recrea::hanoi::Position;
///
/// let position: Position = "3,2/1/".parse()?;
/// assert_eq!(position.to_string(), "AAB");
/// assert_eq!(position.stack(0), [3, 2]);
/// # Ok::<(), recrea::hanoi::ParsePositionError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(super) Vec<u8>);

impl Position {
    /// The most discs that a position holds.
    pub const MAX_DISCS: u32 = 10_000_000;

    /// All the discs on one peg.
    pub fn tower(discs: u32, peg: u8) -> Result<Self, Error> {
        if discs > Self::MAX_DISCS {
            return Err(Error::TooManyDiscs { limit: Self::MAX_DISCS });
        }
        Self::from_pegs(vec![peg; discs as usize])
    }

    /// The position with each disc on the given peg, smallest disc first.
    pub fn from_pegs(pegs: Vec<u8>) -> Result<Self, Error> {
        if pegs.len() > Self::MAX_DISCS as usize {
            return Err(Error::TooManyDiscs { limit: Self::MAX_DISCS });
        }
        match pegs.iter().copied().max() {
            Some(peg) if peg >= Board::MAX_PEGS => Err(Error::NoSuchPeg(peg)),
            _ => Ok(Self(pegs)),
        }
    }

    /// The number of discs.
    pub fn discs(&self) -> u32 {
        self.0.len() as u32
    }

    /// The peg of each disc, smallest disc first.
    pub fn pegs(&self) -> &[u8] {
        &self.0
    }

    /// The discs on one peg, from bottom to top.
    pub fn stack(&self, peg: u8) -> Vec<u32> {
        (1..=self.discs()).rev().filter(|&disc| self.0[disc as usize - 1] == peg).collect()
    }

    /// The stack of each of so many pegs.
    pub fn stacks(&self, pegs: u8) -> Vec<Vec<u32>> {
        (0..pegs).map(|peg| self.stack(peg)).collect()
    }

    /// The peg that holds every disc, if there are discs and one peg holds them all.
    pub fn tower_peg(&self) -> Option<u8> {
        common_peg(&self.0)
    }

    /// Puts the discs of these indices, 0 being the smallest disc, on a peg.
    pub(super) fn place(&mut self, indices: Range<usize>, peg: u8) {
        self.0[indices].fill(peg);
    }

    fn from_stacks(stacks: &[&str]) -> Result<Self, ParsePositionError> {
        if stacks.len() > usize::from(Board::MAX_PEGS) {
            return Err(ParsePositionError::TooLarge);
        }
        fn words(stack: &str) -> impl Iterator<Item = &str> {
            stack.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
        }
        let discs = stacks.iter().map(|stack| words(stack).count()).sum();
        if discs > Self::MAX_DISCS as usize {
            return Err(ParsePositionError::TooLarge);
        }
        let mut pegs = vec![None; discs];
        for (peg, stack) in (0..).zip(stacks) {
            let mut under = u32::MAX;
            for word in words(stack) {
                let disc =
                    word.parse().ok().filter(|&disc| disc > 0).ok_or(ParsePositionError::Syntax)?;
                if disc > under {
                    return Err(ParsePositionError::LargerOnSmaller { disc, under });
                }
                // A disc too large for the count leaves a gap, which is reported below.
                if pegs.get_mut(disc as usize - 1).is_some_and(|slot| slot.replace(peg).is_some()) {
                    return Err(ParsePositionError::Repeated(disc));
                }
                under = disc;
            }
        }
        let pegs = (1..).zip(pegs).map(|(disc, peg)| peg.ok_or(ParsePositionError::Missing(disc)));
        pegs.collect::<Result<_, _>>().map(Self)
    }
}

/// The peg that all these discs share.
pub(super) fn common_peg(pegs: &[u8]) -> Option<u8> {
    let (&first, rest) = pegs.split_first()?;
    (rest == &pegs[..rest.len()]).then_some(first)
}

/// A text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It has none of the three forms.
    #[error("expected a position such as 3,2/1/ or [[3,2],[1],[]] or AAB")]
    Syntax,
    /// This disc is written twice.
    #[error("disc {0} appears twice")]
    Repeated(u32),
    /// This disc is absent, though a larger one is there.
    #[error("disc {0} is missing")]
    Missing(u32),
    /// A disc lies on a smaller one.
    #[error("disc {disc} lies on disc {under}")]
    LargerOnSmaller {
        /// The larger disc.
        disc: u32,
        /// The smaller disc beneath it.
        under: u32,
    },
    /// It has more pegs than [`Board::MAX_PEGS`] or more discs than [`Position::MAX_DISCS`].
    #[error("too many pegs or discs")]
    TooLarge,
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let text = text.trim();
        // One stack past the limit is enough to refuse.
        let most = usize::from(Board::MAX_PEGS) + 1;
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            let pegs = text.bytes().rev().map(|letter| letter.to_ascii_uppercase() - b'A');
            Self::from_pegs(pegs.collect()).map_err(|_| ParsePositionError::TooLarge)
        } else if let Some(inner) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let stacks = inner.trim_end().split_inclusive(']').take(most).map(|stack| {
                let stack = stack.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
                stack.strip_prefix('[')?.strip_suffix(']')
            });
            Self::from_stacks(
                &stacks.collect::<Option<Vec<_>>>().ok_or(ParsePositionError::Syntax)?,
            )
        } else if text.contains('/') {
            Self::from_stacks(&text.split('/').take(most).collect::<Vec<_>>())
        } else {
            Err(ParsePositionError::Syntax)
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0.iter().rev().map(|&peg| Board::letter(peg)).collect::<String>())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Position({self})")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
