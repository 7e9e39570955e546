//! How digit strings, cycles and shares are written.

use std::fmt::Display;
use std::io::{self, Write};

use recrea::Natural;
use recrea::kaprekar::{Cycle, Digits, Routine};
use recrea_document::{Anchor, Paint, Point, Shape, Text, Tone};
use serde::{Serialize, Serializer};

use crate::{Lang, Message};

/// What a sentence or a table holds in full. Streams and JSON have no such bounds.
const MOST_SIGNS: usize = 80;
const MOST_MEMBERS: usize = 16;

/// A digit string, without its middle if it is long.
pub(super) fn brief(digits: &impl Display) -> String {
    let text = digits.to_string();
    if text.len() <= MOST_SIGNS {
        text
    } else {
        format!("{}…{}", &text[..30], &text[text.len() - 30..])
    }
}

/// `198 → 792 → 693`, cut short if it is long.
pub(super) fn chain(values: impl Iterator<Item = Digits>) -> String {
    let mut values: Vec<String> =
        values.take(MOST_MEMBERS + 1).map(|value| brief(&value)).collect();
    if let Some(beyond) = values.get_mut(MOST_MEMBERS) {
        *beyond = "…".into();
    }
    values.join(" → ")
}

/// Whether [`chain`] leaves nothing out of this cycle.
pub(super) fn is_short(cycle: &Cycle) -> bool {
    cycle.length() <= MOST_MEMBERS as u64
        && cycle.members().all(|member| member.to_string().len() <= MOST_SIGNS)
}

/// All the members of a cycle, and the end of the line.
pub(super) fn write_cycle(out: &mut impl Write, cycle: &Cycle, separator: &str) -> io::Result<()> {
    for (index, member) in cycle.members().enumerate() {
        write!(out, "{}{member}", if index == 0 { "" } else { separator })?;
    }
    writeln!(out)
}

/// A cycle in JSON: the list of its members.
pub(super) struct Members(pub Cycle);

impl Serialize for Members {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.members().map(|member| member.to_string()))
    }
}

/// "4 digits", with the base unless it is 10.
pub(super) fn size(routine: Routine) -> Message {
    msg!(
        "kaprekar-size",
        width = routine.width(),
        base = routine.base(),
        decimal = routine.base() == 10
    )
}

/// The string of a routine that has this value, which is one of its table's.
pub(super) fn string(routine: Routine, value: u32) -> Digits {
    padded(routine.base(), routine.width(), value)
}

pub(super) fn padded(base: u32, width: usize, value: u32) -> Digits {
    let digits = (0..width as u32).rev().map(|place| value / base.pow(place) % base);
    Digits::new(digits.collect(), base).expect("the base and the width are a routine's")
}

/// Each digit as it is written.
pub(super) fn signs(number: &Digits) -> Vec<String> {
    let text = number.to_string();
    if number.base() > 36 {
        text.split(':').map(Into::into).collect()
    } else {
        text.chars().map(Into::into).collect()
    }
}

/// `part` out of `whole`, in millionths rounded down.
pub(super) fn millionths(part: &Natural, whole: &Natural) -> u32 {
    let share = (part * &Natural::from(1_000_000u32)).checked_div_rem(whole);
    share.and_then(|(share, _)| share.to_u64()).unwrap_or(0) as u32
}

/// A share that is neither nothing nor all never shows as 0 % or 100 %.
pub(super) fn percentage(lang: Lang, part: &Natural, whole: &Natural) -> Text {
    let (sign, hundredths) = match (millionths(part, whole) + 50) / 100 {
        0 if *part != 0 => ("< ", 1),
        10_000 if part != whole => ("> ", 9999),
        hundredths => ("", hundredths),
    };
    let share = lang.number(format!("{}.{:02}", hundredths / 100, hundredths % 100));
    say!(lang, "kaprekar-percent", share = format!("{sign}{share}"))
}

/// Words in a picture.
pub(super) fn caption(
    at: Point,
    text: impl Into<Text>,
    size: f64,
    anchor: Anchor,
    tone: Tone,
) -> Shape {
    Shape::Label { at, text: text.into(), size, anchor, paint: Paint::Strong(tone) }
}
