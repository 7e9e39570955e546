//! The gaps of a statement: their names, what is typed in them, and the words for their marks.

use recrea::exercise::{Expected, Finding, Response};
use recrea::hanoi::{Board, Puzzle};
use recrea_document::{Span, Text};
use recrea_formats::cell::{self, Style};
use recrea_formats::moves::WrittenMove;

use crate::shared::grid_input::decimal_mark;
use crate::{Lang, Message};

/// The name of each gap, by its key. A statement makes them in the order of
/// [`Exercise::expected`](recrea::exercise::Exercise::expected).
#[derive(Default)]
pub(super) struct Form {
    pub names: Vec<Message>,
    /// Whether yes and no share their first box, which is then a menu.
    pub one_box: bool,
}

impl Form {
    /// A new gap, as wide as so many digits.
    pub fn blank(&mut self, name: Message, width: u8) -> Text {
        self.names.push(name);
        Span::Blank { key: self.names.len() - 1, width }.into()
    }

    /// Two boxes, one of which must be ticked to answer `question`.
    pub fn yes_or_no(&mut self, question: &Message, lang: Lang) -> Text {
        let boxes = [true, false].map(|yes| {
            let word = msg!("worksheet-yes-no", yes = yes);
            self.names.push(msg!(
                "worksheet-pair",
                first = question.clone(),
                second = word.clone()
            ));
            Text::from(Span::Tick(self.names.len() - 1)) + "\u{a0}" + lang.say(&word)
        });
        if self.one_box {
            return Span::Tick(self.names.len() - 2).into();
        }
        Text::join(boxes, "\u{2003}")
    }

    pub fn verdict(&self, finding: Finding, responses: &[Response]) -> Message {
        let name = |gap: usize| self.names[gap].clone();
        match finding {
            Finding::Solved => msg!("worksheet-marks-right"),
            Finding::Missing(missing) => msg!("worksheet-marks-missing", missing = missing),
            Finding::Wrong(wrong) => msg!("worksheet-marks-wrong", wrong = wrong),
            Finding::Calculation(gap) => msg!("worksheet-marks-calculation", gap = name(gap)),
            Finding::Unreadable(gap) => msg!("worksheet-marks-unreadable", gap = name(gap)),
            Finding::Illegal(gap, fault) => {
                let Response::Move(from, to) = responses[gap] else { return name(gap) };
                let fault = crate::hanoi::fault(fault, Board::CLASSIC, from, to);
                msg!("worksheet-moves-fault", gap = name(gap), fault = fault)
            }
            Finding::Detour(gap) => msg!("worksheet-moves-detour", gap = name(gap)),
            Finding::TooLong(extra) => msg!("worksheet-moves-long", extra = extra),
            Finding::Unfinished => msg!("worksheet-moves-unfinished"),
        }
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
