//! The map of depths: a row for each value of the first digits, a column for each of the last.

use recrea::kaprekar::Routine;
use recrea_document::{Anchor, Colour, Paint, Picture, Point, Shape, Style, Text, Tone};
use serde::Serialize;
use ts_rs::TS;

use crate::Lang;
use crate::kaprekar::writing::{caption, padded};

/// From shallow to deep. Lightness falls all along, so that the scale survives a grey print.
const SCALE: [Colour; 6] =
    [[255, 247, 214], [249, 200, 104], [232, 123, 78], [176, 61, 105], [92, 42, 122], [24, 22, 64]];
const SIDE: f64 = 600.0;

/// Where a picture has its cells, so that a page can tell which one is pointed at.
#[derive(Serialize, TS)]
pub(in crate::kaprekar) struct CellLayout {
    pub corner: Point,
    pub cell: Point,
    pub columns: usize,
    /// The value of the first cell.
    pub first: usize,
}

impl CellLayout {
    pub fn corner_of(&self, value: usize) -> Point {
        let (row, column) =
            ((value - self.first) / self.columns, (value - self.first) % self.columns);
        (self.corner.0 + self.cell.0 * column as f64, self.corner.1 + self.cell.1 * row as f64)
    }
}

fn colour(depth: u32, deepest: u32) -> Paint {
    let place = f64::from(depth) / f64::from(deepest.max(1)) * (SCALE.len() - 1) as f64;
    let index = (place as usize).min(SCALE.len() - 2);
    let mix = |channel: usize| {
        let (from, to) = (f64::from(SCALE[index][channel]), f64::from(SCALE[index + 1][channel]));
        (from + (to - from) * (place - index as f64)).round() as u8
    };
    Paint::Fixed([mix(0), mix(1), mix(2)])
}

pub(super) fn picture(
    routine: Routine,
    depths: &[u32],
    lang: Lang,
    title: Text,
    titled: bool,
) -> (Picture, CellLayout) {
    let (base, last_digits) = (routine.base(), routine.width().div_ceil(2));
    let columns = (base as usize).pow(last_digits as u32);
    let (rows, deepest) = (depths.len() / columns, depths.iter().copied().max().unwrap_or(0));
    let first_digits = routine.width() - last_digits;
    let label = |digits, value: usize| padded(base, digits, value as u32);
    let signs = label(last_digits, columns - 1).len() as f64 + 1.0;
    let margin = if titled { 24.0 } else { 2.0 };
    let cell = (
        SIDE / columns as f64,
        if rows == columns { SIDE / rows as f64 } else { (SIDE / 2.0 / rows as f64).min(40.0) },
    );
    let corner = (margin + 8.0 * signs + 8.0, if titled { 76.0 } else { 22.0 });
    let layout = CellLayout { corner, cell, columns, first: 0 };
    let floor = corner.1 + cell.1 * rows as f64;
    let mut picture = Picture::new((corner.0 + SIDE + margin, floor + 56.0 + margin), &title);
    if titled {
        picture.push(caption((margin, 30.0), title.strong(), 17.0, Anchor::Start, Tone::Plain));
    }

    for (row, depths) in depths.chunks(columns).enumerate() {
        let mut column = 0;
        for run in depths.chunk_by(|one, next| one == next) {
            // Each runs a little under its later neighbours, or a seam would show between them.
            let overlap = |more: bool, side: f64| if more { side.min(1.0) } else { 0.0 };
            let width = cell.0 * run.len() as f64 + overlap(column + run.len() < columns, cell.0);
            let size = (width, cell.1 + overlap(row + 1 < rows, cell.1));
            let style = Style::fill(colour(run[0], deepest));
            picture.push(Shape::rectangle(layout.corner_of(row * columns + column), size, style));
            column += run.len();
        }
    }
    if cell.0.min(cell.1) >= 24.0 {
        for (value, &depth) in depths.iter().enumerate() {
            let (left, top) = layout.corner_of(value);
            let paint = colour(if 2 * depth > deepest { 0 } else { 1 }, 1);
            let (at, text) = ((left + cell.0 / 2.0, top + cell.1 / 2.0), depth.to_string().into());
            picture.push(Shape::Label { at, text, size: 15.0, anchor: Anchor::Middle, paint });
        }
    }

    for column in (0..columns).step_by(spacing(base, 8.0 * signs + 10.0, cell.0)) {
        let text =
            format!("{}{}", if first_digits > 0 { "…" } else { "" }, label(last_digits, column));
        let at = (layout.corner_of(column).0 + cell.0 / 2.0, corner.1 - 11.0);
        picture.push(caption(at, text, 12.0, Anchor::Middle, Tone::Muted));
    }
    for row in (0..rows).step_by(spacing(base, 20.0, cell.1)).filter(|_| first_digits > 0) {
        let at = (corner.0 - 6.0, corner.1 + cell.1 * (row as f64 + 0.5));
        picture.push(caption(at, label(first_digits, row) + "…", 12.0, Anchor::End, Tone::Muted));
    }
    legend(&mut picture, (corner.0, floor + 18.0), deepest, lang);
    (picture, layout)
}

/// Every how many cells a label fits, as a round number of the base.
fn spacing(base: u32, room: f64, cell: f64) -> usize {
    let least = (room / cell).ceil().max(1.0) as usize;
    let unit = (base as usize).pow(least.ilog(base as usize));
    let digit = least.div_ceil(unit);
    let rounder = (digit..=(base as usize).min(3 * digit))
        .find(|&digit| (base as usize).is_multiple_of(digit));
    unit * rounder.unwrap_or(digit)
}

fn legend(picture: &mut Picture, (left, top): Point, deepest: u32, lang: Lang) {
    let title = say!(lang, "kaprekar-depth");
    picture.push(caption((left + 130.0, top + 9.0), title, 13.0, Anchor::End, Tone::Plain));
    let last = deepest.min(12);
    for index in 0..=last {
        let (depth, left) = (index * deepest / last.max(1), left + 140.0 + 35.0 * f64::from(index));
        let style = Style::fill(colour(depth, deepest)).outlined(Paint::Strong(Tone::Muted), 0.5);
        picture.push(Shape::rectangle((left, top), (35.0, 18.0), style));
        picture.push(Shape::label((left + 17.5, top + 29.0), depth.to_string(), 12.0));
    }
}
