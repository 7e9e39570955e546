//! A puzzle as it is typed, on a command line or in an attempt to grade.

use recrea::hanoi::{Board, ParsePositionError, Position, Puzzle, Rule};
use recrea_document::Text;
use recrea_formats::integer::{self, IntegerError};

use super::wording::refusal;
use crate::{Arg, Call, Message, ParamSpec, Problem};

pub(super) const START: &[ParamSpec] = &[ParamSpec::required("start", "help-hanoi-start")];
pub(super) const GOAL: &[ParamSpec] = &[ParamSpec::option("to", "help-hanoi-to")];
pub(super) const BOARD: &[ParamSpec] = &[
    ParamSpec::option("from", "help-hanoi-from"),
    ParamSpec::option("pegs", "help-hanoi-pegs"),
    ParamSpec::option("rule", "help-hanoi-rule"),
];

const RULES: [(&str, Rule); 5] = [
    ("any", Rule::Any),
    ("linear", Rule::Linear),
    ("cyclic", Rule::Cyclic),
    ("ring", Rule::Ring),
    ("star", Rule::Star),
];

pub(super) fn rule_name(rule: Rule) -> &'static str {
    RULES.iter().find(|(_, named)| *named == rule).map_or("any", |(name, _)| name)
}

/// The puzzle of a call.
pub(super) fn puzzle(call: &Call) -> Result<Puzzle, Problem> {
    Setting::of(call)?.puzzle(Puzzle::MAX_DISCS).map_err(|mistake| mistake.blamed(call))
}

/// What is wrong, and with which parameter or key.
pub(super) struct Mistake(pub &'static str, pub Message);

impl Mistake {
    pub fn blamed(self, call: &Call) -> Problem {
        call.blame(self.0, self.1)
    }

    /// The same as a key of an attempt.
    pub fn keyed(self) -> Problem {
        msg!("error-in", name = Text::code(self.0), reason = self.1).into()
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Setting {
    pub start: String,
    pub from: Option<String>,
    pub to: Option<String>,
    pub pegs: Option<u8>,
    pub rule: Rule,
}

impl Setting {
    pub fn of(call: &Call) -> Result<Self, Problem> {
        let text = |name| call.text(name).map(|text| text.trim().to_owned());
        Ok(Self {
            start: text("start").unwrap_or_default(),
            from: text("from"),
            to: text("to"),
            pegs: call.integer("pegs", 3..=Board::MAX_PEGS.into())?,
            rule: call.choice("rule", &RULES)?.unwrap_or_default(),
        })
    }

    /// The rule that a name stands for.
    pub fn rule(call: &Call, name: &str) -> Result<Rule, Mistake> {
        let unknown = |_| Mistake("rule", msg!("hanoi-error-rule", typed = Arg::excerpt(name)));
        call.pick("rule", name, &RULES).map_err(unknown)
    }

    /// The puzzle, if it has no more than `most` discs.
    pub fn puzzle(&self, most: u32) -> Result<Puzzle, Mistake> {
        let (start, start_pegs) = self.start(most)?;
        let goal = match self.to.as_deref() {
            Some(to) if to.len() == 1 || to.bytes().all(|byte| byte.is_ascii_digit()) => {
                let peg = peg("to", to)?;
                Some((tower(start.discs(), peg)?, peg + 1))
            }
            Some(to) => Some(position("to", to)?),
            None => None,
        };
        let needed = start_pegs.max(goal.as_ref().map_or(0, |(_, pegs)| *pegs));
        let pegs = self.pegs.unwrap_or(needed.max(3));
        if pegs < needed {
            return Err(Mistake(
                "pegs",
                msg!("hanoi-error-few-pegs", pegs = pegs, needed = needed),
            ));
        }
        let goal = goal.map_or_else(|| tower(start.discs(), pegs - 1), |(goal, _)| Ok(goal))?;
        let board =
            Board::new(pegs, self.rule).map_err(|error| Mistake("pegs", refusal(error).message))?;
        Puzzle::new(board, start, goal).map_err(|error| Mistake("to", refusal(error).message))
    }

    /// The start, and the number of pegs that it needs.
    fn start(&self, most: u32) -> Result<(Position, u8), Mistake> {
        let too_many = || Mistake("start", msg!("hanoi-error-discs", most = most));
        let typed = self.start.as_str();
        let is_lettered = !typed.is_empty() && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
        // `trois` would be a position on twenty pegs.
        let is_word = self.pegs.is_none() && typed.contains(|letter| ('e'..='z').contains(&letter));
        if (is_lettered && !is_word) || typed.contains(['/', '[']) {
            let (start, pegs) = position("start", typed)?;
            return match self.from {
                _ if start.discs() > most => Err(too_many()),
                Some(_) => Err(Mistake("from", msg!("hanoi-error-from-position"))),
                None => Ok((start, pegs)),
            };
        }
        let discs = integer::parse(typed).map_err(|error| match error {
            IntegerError::TooLarge => too_many(),
            _ => Mistake("start", msg!("hanoi-error-start", typed = Arg::excerpt(typed))),
        })?;
        let discs = discs.to_u64().filter(|&discs| discs <= most.into()).ok_or_else(too_many)?;
        let from = self.from.as_deref().map_or(Ok(0), |from| peg("from", from))?;
        Ok((tower(discs as u32, from)?, from + 1))
    }
}

fn tower(discs: u32, peg: u8) -> Result<Position, Mistake> {
    Position::tower(discs, peg).map_err(|error| Mistake("start", refusal(error).message))
}

fn peg(name: &'static str, typed: &str) -> Result<u8, Mistake> {
    match typed.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Ok(letter.to_ascii_uppercase() - b'A'),
        _ => Err(Mistake(name, msg!("hanoi-error-peg", typed = Arg::excerpt(typed)))),
    }
}

/// A position, and the number of pegs that it is written with, empty ones included.
fn position(name: &'static str, typed: &str) -> Result<(Position, u8), Mistake> {
    let position: Position = typed.parse().map_err(|error| {
        let reason = match error {
            ParsePositionError::Repeated(disc) => msg!("hanoi-error-repeated", disc = disc),
            ParsePositionError::Missing(disc) => msg!("hanoi-error-missing", disc = disc),
            ParsePositionError::LargerOnSmaller { disc, under } => {
                msg!("hanoi-error-order", disc = disc, under = under)
            }
            ParsePositionError::TooLarge => {
                msg!(
                    "hanoi-error-position-size",
                    pegs = Board::MAX_PEGS,
                    discs = Position::MAX_DISCS
                )
            }
            _ => msg!("hanoi-error-position", typed = Arg::excerpt(typed)),
        };
        Mistake(name, reason)
    })?;
    let written =
        (typed.matches('/').count() + 1).max(typed.matches('[').count().saturating_sub(1));
    let used = position.pegs().iter().max().map_or(0, |peg| peg + 1);
    Ok((position, used.max(written as u8)))
}
