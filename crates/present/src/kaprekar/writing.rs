//! How digit strings, cycles and shares are written.

use std::fmt::{self, Display};
use std::io::{self, Write};

use recrea::Natural;
use recrea::kaprekar::{Cycle, Digits, Routine};
use recrea_document::{Anchor, Block, Paint, Point, Shape, Text, Tone};

use crate::{Lang, Message, Output};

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

/// All the members of a cycle, with a separator between them.
pub(super) struct Members<'a>(pub &'a Cycle, pub &'a str);

impl Display for Members<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut members = self.0.members().enumerate();
        members.try_for_each(|(index, it)| {
            write!(formatter, "{}{it}", if index == 0 { "" } else { self.1 })
        })
    }
}

/// One row of CSV. Its cells are whole numbers and digit strings, so none needs quotes or can be
/// taken for a formula. A French spreadsheet expects `;` between them.
pub(super) fn write_row(out: &mut Output, cells: &[&dyn Display]) -> io::Result<()> {
    let separator = if out.is_download && out.lang == Lang::Fr { ";" } else { "," };
    for (index, cell) in cells.iter().enumerate() {
        write!(out, "{}{cell}", if index == 0 { "" } else { separator })?;
    }
    writeln!(out)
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

/// A small value, on so many digits.
pub(super) fn padded(base: u32, width: usize, value: u32) -> String {
    Routine::new(base, width).map(|routine| routine.string(value).to_string()).unwrap_or_default()
}

/// What a reader may have been told of this cycle: that two digits end at 9, or its sorted form.
pub(super) fn cycle_remark(lang: Lang, cycle: &Cycle) -> Block {
    let least = cycle.least();
    let (actual, sorted) = (brief(&least), brief(&least.descending()));
    Block::Note(
        Tone::Accent,
        match (least.base(), least.width()) {
            (10, 2) => say!(lang, "kaprekar-why-two-digits"),
            _ => say!(lang, "kaprekar-why-sorted", actual, sorted),
        },
    )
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
