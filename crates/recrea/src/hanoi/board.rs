//! Pegs, and the rule that says between which of them a disc may travel.

use std::fmt;
use std::str::FromStr;

use super::{Error, Position};

/// Where a disc may go from its peg.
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
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Rule {
    /// To any other peg: the classic game.
    #[default]
    Any,
    /// To a neighbour in the row.
    Linear,
    /// To the next peg only, and from the last to the first.
    Cyclic,
    /// To either neighbour on a circle.
    Ring,
    /// To or from peg 0, the centre.
    Star,
}

/// One disc taken from one peg to another. It displays as `1: A -> C`, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The disc; 1 is the smallest.
    pub disc: u32,
    /// The peg that it leaves, from 0.
    pub from: u8,
    /// The peg that it reaches.
    pub to: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}: {} -> {}",
            self.disc,
            Board::letter(self.from),
            Board::letter(self.to)
        )
    }
}

/// A text is not a move as it displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a move such as 1: A -> C")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let parse = |(disc, pegs): (&str, &str)| {
            let (from, to) = pegs.split_once("->")?;
            Some(Self {
                disc: disc.trim().parse().ok()?,
                from: Board::peg(from)?,
                to: Board::peg(to)?,
            })
        };
        text.split_once(':').and_then(parse).ok_or(ParseMoveError)
    }
}

/// A number of pegs and a rule.
///
/// ```
/// use recrea::hanoi::{Board, Rule};
///
/// let board = Board::new(4, Rule::Linear)?;
/// assert!(board.allows(1, 2) && !board.allows(0, 3));
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: u8,
    rule: Rule,
}

impl Board {
    /// Three pegs, and a disc may go to any of them.
    pub const CLASSIC: Self = Self { pegs: 3, rule: Rule::Any };

    /// The most pegs that a board has: one for each letter.
    pub const MAX_PEGS: u8 = 26;

    /// A board of 3 to 26 pegs.
    pub fn new(pegs: u8, rule: Rule) -> Result<Self, Error> {
        if (3..=Self::MAX_PEGS).contains(&pegs) {
            Ok(Self { pegs, rule })
        } else {
            Err(Error::PegCount(pegs))
        }
    }

    /// The name of a peg: `A` for 0, up to `Z`, and `?` beyond.
    pub fn letter(peg: u8) -> char {
        if peg < Self::MAX_PEGS { char::from(b'A' + peg) } else { '?' }
    }

    /// The peg that a letter names, in either case.
    pub fn peg(letter: &str) -> Option<u8> {
        match letter.trim().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
            _ => None,
        }
    }

    /// The number of pegs.
    pub fn pegs(self) -> u8 {
        self.pegs
    }

    /// The rule.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// Whether the rule lets a disc go straight from one peg to another.
    pub fn allows(self, from: u8, to: u8) -> bool {
        let next = |peg: u8| if peg + 1 == self.pegs { 0 } else { peg + 1 };
        from != to
            && from.max(to) < self.pegs
            && match self.rule {
                Rule::Any => true,
                Rule::Linear => from.abs_diff(to) == 1,
                Rule::Cyclic => next(from) == to,
                Rule::Ring => next(from) == to || next(to) == from,
                Rule::Star => from == 0 || to == 0,
            }
    }

    /// Every legal move from a position, with the position that it leads to.
    pub fn neighbours(self, position: &Position) -> Vec<(Move, Position)> {
        let top = |peg| position.pegs().iter().position(|&on| on == peg);
        let tops: Vec<_> = (0..self.pegs).map(top).collect();
        self.arcs()
            .filter_map(|(from, to)| {
                let index = tops[usize::from(from)]?;
                tops[usize::from(to)].is_none_or(|under| index < under).then(|| {
                    let mut after = position.clone();
                    after.place(index..index + 1, to);
                    (Move { disc: index as u32 + 1, from, to }, after)
                })
            })
            .collect()
    }

    /// The pairs of pegs that the rule allows.
    pub(super) fn arcs(self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.pegs)
            .flat_map(move |from| (0..self.pegs).map(move |to| (from, to)))
            .filter(move |&(from, to)| self.allows(from, to))
    }

    /// Whether every peg is joined to every other, as it is on a ring of three.
    pub(super) fn is_complete(self) -> bool {
        self.rule == Rule::Any || (self.rule == Rule::Ring && self.pegs == 3)
    }

    /// Refuses a position that uses a peg which is not there.
    pub(super) fn admit(self, position: &Position) -> Result<(), Error> {
        match position.pegs().iter().copied().max() {
            Some(peg) if peg >= self.pegs => Err(Error::NoSuchPeg(peg)),
            _ => Ok(()),
        }
    }
}
