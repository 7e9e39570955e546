//! The classic table of two digits: each number from 10 to 99 minus its reverse.

use recrea::kaprekar::Routine;
use recrea_document::{
    Align, Anchor, Block, Cell, Document, Paint, Picture, Shape, Style, Table, Text, Tone,
};

use super::map::CellLayout;
use crate::Lang;
use crate::kaprekar::writing::{caption, padded};

/// Negative values are grey, the zeros light brown, and the nines yellow.
fn cell(routine: Routine, value: u32) -> Cell {
    let difference = routine.minus_reverse(value);
    let tone = match difference {
        ..0 => Tone::Muted,
        0 => Tone::Earth,
        _ if difference == i64::from(routine.base()) - 1 => Tone::Hue(4),
        _ => Tone::Plain,
    };
    let digits = routine.string(difference.unsigned_abs() as u32).trimmed();
    Cell::toned(format!("{}{digits}", if difference < 0 { "−" } else { "" }), tone)
}

pub(super) fn table(routine: Routine) -> Block {
    let base = routine.base();
    let units = (0..base).map(|unit| format!(" …{}", padded(base, 1, unit)).into());
    let mut table = Table::new(
        std::iter::once(Text::default()).chain(units).map(|title| (title, Align::Right)),
    );
    for tens in 1..base {
        let label = Text::from(format!("{}…", padded(base, 1, tens))).strong();
        table.row(
            std::iter::once(label.into())
                .chain((0..base).map(|unit| cell(routine, tens * base + unit))),
        );
    }
    Block::Table(table)
}

pub(super) fn remarks(base: u32, lang: Lang) -> Document {
    let mut document = Document::default();
    document.paragraph(say!(lang, "kaprekar-table-reverse", nine = base - 1));
    if base == 10 {
        document.note(Tone::Accent, say!(lang, "kaprekar-why-two-digits"));
    }
    document
}

pub(super) fn picture(
    routine: Routine,
    lang: Lang,
    title: Text,
    titled: bool,
) -> (Picture, CellLayout) {
    const SIDE: f64 = 56.0;
    let base = routine.base();
    let corner = if titled { (24.0, 56.0) } else { (2.0, 2.0) };
    let layout =
        CellLayout { corner, cell: (SIDE, SIDE), columns: base as usize, first: base as usize };
    let floor = corner.1 + SIDE * f64::from(base - 1);
    let size = ((SIDE * f64::from(base)).max(560.0) + 2.0 * corner.0, floor + 36.0 + corner.0);
    let mut picture = Picture::new(size, &title);
    if titled {
        picture.push(caption((corner.0, 30.0), title.strong(), 17.0, Anchor::Start, Tone::Plain));
    }
    let tile = |corner, side, tone| {
        let style = Style::fill(Paint::Soft(tone)).outlined(Paint::Soft(Tone::Muted), 1.0);
        Shape::Rectangle { corner, size: (side, side), radius: side / 9.0, style }
    };
    for value in base..base * base {
        let ((left, top), Cell { text, tone }) =
            (layout.corner_of(value as usize), cell(routine, value));
        let (middle, ink) =
            (left + SIDE / 2.0, if tone == Tone::Muted { tone } else { Tone::Plain });
        let (number, text) =
            (padded(base, 2, value), if ink == Tone::Plain { text.strong() } else { text });
        picture.push(tile((left + 1.5, top + 1.5), SIDE - 3.0, tone));
        picture.push(caption((middle, top + 15.0), number, 12.0, Anchor::Middle, Tone::Muted));
        picture.push(caption((middle, top + 36.0), text, 19.0, Anchor::Middle, ink));
    }
    let keys = [
        (Tone::Hue(4), say!(lang, "kaprekar-table-key-nine", nine = padded(base, 1, base - 1))),
        (Tone::Earth, say!(lang, "kaprekar-table-key-zero")),
        (Tone::Muted, say!(lang, "kaprekar-table-key-negative")),
    ];
    for (index, (tone, words)) in (0..).zip(keys) {
        let left = corner.0 + 2.0 + 195.0 * f64::from(index);
        picture.push(tile((left, floor + 14.0), 18.0, tone));
        picture.push(caption((left + 25.0, floor + 23.0), words, 13.0, Anchor::Start, Tone::Plain));
    }
    (picture, layout)
}
