//! The parameters that set a puzzle, and the words for what is wrong with them.

use recrea::hanoi::{Board, ParsePositionError, Position, Puzzle, Rule};
use recrea_formats::moves::{Setting, SettingError, SettingFault, SettingKey};

use crate::{Arg, Call, Message, Param, ParamSpec, Problem, Result};

const DISCS: Param<String> = Param::required("start", "help-hanoi-start", |it| it.string());
const TO: Param<String> = Param::option("to", "help-hanoi-to", |it| it.string());
const FROM: Param<String> = Param::option("from", "help-hanoi-from", |it| it.string());
pub(super) const PEGS: Param<u8> =
    Param::option("pegs", "help-hanoi-pegs", |it| it.integer(3..=Board::MAX_PEGS as u64));
pub(super) const RULE: Param<Rule> =
    Param::option("rule", "help-hanoi-rule", |it| it.variant()).or("any");
pub(super) const FIRST_PEG: Param<u8> =
    Param::option("first-peg", "help-hanoi-first-peg", |it| it.integer(0..=1));

pub(super) const START: &[ParamSpec] = &[DISCS.spec];
pub(super) const GOAL: &[ParamSpec] = &[TO.spec];
pub(super) const BOARD: &[ParamSpec] = &[FROM.spec, PEGS.spec, RULE.spec];

/// What a call says of its puzzle.
pub(super) fn of(call: &Call) -> Result<Setting> {
    Ok(Setting {
        start: DISCS.given(call)?.unwrap_or_default(),
        from: FROM.given(call)?,
        to: TO.given(call)?,
        pegs: PEGS.given(call)?,
        rule: RULE.get(call)?,
        first_peg: FIRST_PEG.given(call)?,
    })
}

/// The puzzle of a call.
pub fn puzzle(call: &Call) -> Result<Puzzle> {
    puzzle_within(call, Puzzle::MAX_DISCS)
}

/// The same, if it has no more than `most` discs.
pub(super) fn puzzle_within(call: &Call, most: u32) -> Result<Puzzle> {
    checked(call, &of(call)?, most)
}

/// The puzzle of a setting, whose errors name the call's parameters.
pub(super) fn checked(call: &Call, setting: &Setting, most: u32) -> Result<Puzzle> {
    setting.puzzle(most).map_err(|SettingError(key, fault)| {
        let spec = match key {
            // `graph` has its own name for it.
            SettingKey::Start => {
                *call.request.command.param(DISCS.spec.name).unwrap_or(&DISCS.spec)
            }
            SettingKey::From => FROM.spec,
            SettingKey::To => TO.spec,
            SettingKey::Pegs => PEGS.spec,
            SettingKey::Rule => RULE.spec,
            SettingKey::FirstPeg => FIRST_PEG.spec,
        };
        spec.blame(call, reason(fault))
    })
}

pub(super) fn reason(fault: SettingFault) -> Message {
    use ParsePositionError::{LargerOnSmaller, Missing, Repeated, TooLarge};
    use SettingFault::*;
    match fault {
        SettingFault::Missing => msg!("hanoi-error-key-start"),
        NotAStart(typed) => msg!("hanoi-error-start", typed = Arg::excerpt(&typed)),
        NotAPeg(typed) => msg!("hanoi-error-peg", typed = Arg::excerpt(&typed)),
        NotARule(typed) => msg!("hanoi-error-rule", typed = Arg::excerpt(&typed)),
        NotAPosition(_, Repeated(disc)) => msg!("hanoi-error-repeated", disc),
        NotAPosition(_, Missing(disc)) => msg!("hanoi-error-missing", disc),
        NotAPosition(_, LargerOnSmaller { disc, under }) => {
            msg!("hanoi-error-order", disc, under)
        }
        NotAPosition(_, TooLarge) => {
            msg!("hanoi-error-position-size", pegs = Board::MAX_PEGS, discs = Position::MAX_DISCS)
        }
        NotAPosition(typed, _) => msg!("hanoi-error-position", typed = Arg::excerpt(&typed)),
        OutOfRange { typed, least, most } => {
            msg!("error-limits", typed = Arg::excerpt(&typed), least, most)
        }
        TooManyDiscs(most) => msg!("hanoi-error-discs", most),
        StartIsPosition => msg!("hanoi-error-from-position"),
        TooFewPegs { pegs, needed } => msg!("hanoi-error-few-pegs", pegs, needed),
        Refused(error) => Problem::from(error).message,
    }
}
