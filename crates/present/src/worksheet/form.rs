//! The gaps of a statement, and the marking of what is typed in them.

use recrea::magic::Value;
use recrea_document::{Span, Text};
use recrea_formats::cell;
use serde::Serialize;

use crate::{Lang, Message};

/// What belongs in a gap.
pub(super) enum Expected {
    /// In any notation: 0.5 is 1/2.
    Value(Value),
    /// The same, or nothing.
    Optional(Value),
    Tick(bool),
    /// One move among others, which only a replay can judge.
    Move,
}

/// What the page shows on a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    Right,
    Wrong,
    Missing,
    /// Left empty, as it may be.
    Unused,
}

/// Each gap's name and answer, by its key.
#[derive(Default)]
pub(super) struct Form {
    pub gaps: Vec<(Message, Expected)>,
}

impl Form {
    /// A new gap, as wide as so many digits.
    pub fn gap(&mut self, name: Message, expected: Expected, width: u8) -> Text {
        let key = self.gaps.len();
        let span = match expected {
            Expected::Tick(_) => Span::Tick(key),
            _ => Span::Blank { key, width },
        };
        self.gaps.push((name, expected));
        span.into()
    }

    /// A gap for a value.
    pub fn value(&mut self, name: Message, value: impl Into<Value>, width: u8) -> Text {
        self.gap(name, Expected::Value(value.into()), width)
    }

    /// Two boxes, one of which must be ticked to answer `question`.
    pub fn yes_or_no(&mut self, question: &Message, truth: bool, lang: Lang) -> Text {
        let boxes = [true, false].map(|yes| {
            let word = msg!("worksheet-yes-no", yes = yes);
            let name = msg!("worksheet-pair", first = question.clone(), second = word.clone());
            self.gap(name, Expected::Tick(yes == truth), 0) + "\u{a0}" + lang.say(&word)
        });
        Text::join(boxes, "\u{2003}")
    }

    /// One mark for each gap. A ticked box is any text.
    pub fn marks(&self, answers: &[&str]) -> Vec<Mark> {
        let mark = |((_, expected), typed): (&(Message, Expected), &&str)| match expected {
            Expected::Value(_) | Expected::Tick(true) if typed.is_empty() => Mark::Missing,
            _ if typed.is_empty() => Mark::Unused,
            Expected::Value(value) | Expected::Optional(value) => {
                if reads_as(typed, value) {
                    Mark::Right
                } else {
                    Mark::Wrong
                }
            }
            Expected::Tick(false) => Mark::Wrong,
            Expected::Tick(true) | Expected::Move => Mark::Right,
        };
        self.gaps.iter().zip(answers).map(mark).collect()
    }
}

/// A comma is a decimal mark or, before groups of three digits, may part the thousands.
fn reads_as(typed: &str, value: &Value) -> bool {
    let is_value =
        |text: &str| cell::read(text).is_ok_and(|(read, _)| read.as_ref() == Some(value));
    let grouped = !typed.starts_with('0') && typed.split(',').skip(1).all(|group| group.len() == 3);
    is_value(typed) || grouped && is_value(&typed.replace(',', ""))
}

/// Whether all is right, and the sentence that says so.
pub(super) fn summary(marks: &[Mark]) -> (bool, Message) {
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    match (count(Mark::Wrong), count(Mark::Missing)) {
        (0, 0) => (true, msg!("worksheet-marks-right")),
        (0, missing) => (false, msg!("worksheet-marks-missing", missing = missing)),
        (wrong, _) => (false, msg!("worksheet-marks-wrong", wrong = wrong)),
    }
}
