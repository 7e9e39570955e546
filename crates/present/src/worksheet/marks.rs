//! What is typed in a gap, and the words for its mark.

use recrea::exercise::{Expected, Finding, Response};
use recrea::hanoi::{Board, Puzzle};
use recrea_formats::cell::{self, Style};
use recrea_formats::moves::WrittenMove;

use crate::shared::grid_input::decimal_mark;
use crate::{Lang, Message};

/// `gaps` are their names.
pub(super) fn verdict(gaps: &[Message], finding: Finding, responses: &[Response]) -> Message {
    let name = |gap: usize| gaps[gap].clone();
    match finding {
        Finding::Solved => msg!("worksheet-marks-right"),
        Finding::Missing(missing) => msg!("worksheet-marks-missing", missing),
        Finding::Wrong(wrong) => msg!("worksheet-marks-wrong", wrong),
        Finding::Calculation(gap) => msg!("worksheet-marks-calculation", gap = name(gap)),
        Finding::Unreadable(gap) => msg!("worksheet-marks-unreadable", gap = name(gap)),
        Finding::Illegal(gap, fault) => {
            let Response::Move(from, to) = responses[gap] else { return name(gap) };
            let fault = crate::hanoi::fault(fault, Board::CLASSIC, from, to);
            msg!("worksheet-moves-fault", gap = name(gap), fault)
        }
        Finding::Detour(gap) => msg!("worksheet-moves-detour", gap = name(gap)),
        Finding::TooLong(extra) => msg!("worksheet-moves-long", extra),
        Finding::Unfinished => msg!("worksheet-moves-unfinished"),
    }
}

/// What a pupil means by `typed`, in a square of that style. A ticked box is any text.
pub(super) fn response(typed: &str, expected: &Expected, style: &Style, lang: Lang) -> Response {
    match expected {
        _ if typed.is_empty() => Response::Blank,
        Expected::Tick(_) => Response::Tick,
        Expected::Move => read_move(typed).unwrap_or(Response::Unreadable),
        Expected::Value(_) | Expected::Optional(_) => {
            match cell::read_with(typed, decimal_mark(lang)) {
                Ok((Some(_), _)) if !cell::is_worked_out(typed, style) => Response::Calculation,
                Ok((value, _)) => value.map_or(Response::Blank, Response::Value),
                Err(_) => Response::Unreadable,
            }
        }
    }
}

fn read_move(typed: &str) -> Option<Response> {
    let proposed = typed.parse::<WrittenMove>().ok()?.on(&Puzzle::classic(1).ok()?);
    Some(Response::Move(proposed.from, proposed.to))
}
