//! A puzzle as it is typed, on a command line or in an attempt to grade.

use recrea::hanoi::{Board, Error, ParsePositionError, Position, Puzzle, Rule};

use crate::integer::{self, IntegerError};

/// A part of a setting, named as an attempt's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum SettingKey {
    Start,
    From,
    To,
    Pegs,
    Rule,
    FirstPeg,
}

/// What is wrong with a part of a setting. A text is the part as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SettingFault {
    Missing,
    NotAStart(String),
    NotAPeg(String),
    NotARule(String),
    NotAPosition(String, ParsePositionError),
    OutOfRange { typed: String, least: u8, most: u8 },
    TooManyDiscs(u32),
    StartIsPosition,
    TooFewPegs { pegs: u8, needed: u8 },
    Refused(Error),
}

/// A setting is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError(pub SettingKey, pub SettingFault);

/// The parts of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    /// A number of discs, or a position.
    pub start: String,
    /// The peg of that many discs; by default the first.
    pub from: Option<String>,
    /// A peg or a position; by default the last peg.
    pub to: Option<String>,
    /// By default 3, or as many as the other parts name.
    pub pegs: Option<u8>,
    /// Where a disc may go.
    pub rule: Rule,
    /// The number of the first peg. Only with it may `from` and `to` be numbers.
    pub first_peg: Option<u8>,
}

impl Setting {
    /// The puzzle, if it has no more than `most` discs.
    pub fn puzzle(&self, most: u32) -> Result<Puzzle, SettingError> {
        let refused = |key| move |error| SettingError(key, SettingFault::Refused(error));
        let (start, start_pegs) = self.start(most)?;
        let tower = |peg| Position::tower(start.discs(), peg).map_err(refused(SettingKey::To));
        let (goal, goal_pegs) = match self.to.as_deref().map(str::trim) {
            Some(to) if to.len() == 1 || to.bytes().all(|byte| byte.is_ascii_digit()) => {
                let peg = self.peg(SettingKey::To, to)?;
                (Some(tower(peg)?), peg + 1)
            }
            Some(to) => position(SettingKey::To, to).map(|(goal, pegs)| (Some(goal), pegs))?,
            None => (None, 0),
        };
        let needed = start_pegs.max(goal_pegs);
        let pegs = self.pegs.unwrap_or(needed.max(3));
        if pegs < needed {
            return Err(SettingError(SettingKey::Pegs, SettingFault::TooFewPegs { pegs, needed }));
        }
        let board = Board::new(pegs, self.rule).map_err(refused(SettingKey::Pegs))?;
        let goal = goal.map_or_else(|| tower(pegs - 1), Ok)?;
        Puzzle::new(board, start, goal).map_err(refused(SettingKey::To))
    }

    /// The start, and the number of pegs that it needs.
    fn start(&self, most: u32) -> Result<(Position, u8), SettingError> {
        let wrong = |fault| SettingError(SettingKey::Start, fault);
        let too_many = || wrong(SettingFault::TooManyDiscs(most));
        let typed = self.start.trim();
        let is_lettered = !typed.is_empty() && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
        // `trois` would be a position on twenty pegs.
        let is_word = self.pegs.is_none() && typed.contains(|letter| ('e'..='z').contains(&letter));
        if (is_lettered && !is_word) || typed.contains(['/', '[']) {
            let (start, pegs) = position(SettingKey::Start, typed)?;
            return match self.from {
                _ if start.discs() > most => Err(too_many()),
                Some(_) => Err(SettingError(SettingKey::From, SettingFault::StartIsPosition)),
                None => Ok((start, pegs)),
            };
        }
        let discs = integer::parse(typed).map_err(|error| match error {
            IntegerError::TooLarge => too_many(),
            _ => wrong(SettingFault::NotAStart(typed.into())),
        })?;
        let discs = discs.to_u64().filter(|&discs| discs <= most.into()).ok_or_else(too_many)?;
        let from = self.from.as_deref().map_or(Ok(0), |from| self.peg(SettingKey::From, from))?;
        let tower = Position::tower(discs as u32, from);
        Ok((tower.map_err(|error| wrong(SettingFault::Refused(error)))?, from + 1))
    }

    fn peg(&self, key: SettingKey, typed: &str) -> Result<u8, SettingError> {
        let numbered = || typed.trim().parse::<u8>().ok()?.checked_sub(self.first_peg?);
        let peg = Board::peg(typed).or_else(numbered).filter(|&peg| peg < Board::MAX_PEGS);
        peg.ok_or_else(|| SettingError(key, SettingFault::NotAPeg(typed.into())))
    }
}

/// A position, and the number of pegs that it is written with, empty ones included.
fn position(key: SettingKey, typed: &str) -> Result<(Position, u8), SettingError> {
    let wrong = |error| SettingError(key, SettingFault::NotAPosition(typed.into(), error));
    let position: Position = typed.parse().map_err(wrong)?;
    let written =
        (typed.matches('/').count() + 1).max(typed.matches('[').count().saturating_sub(1));
    let used = position.pegs().iter().max().map_or(0, |peg| peg + 1);
    Ok((position, used.max(written as u8)))
}
