//! The board as a picture: cells, numbers, and each method's scaffolding.

use recrea::magic::{BuildAction, Offset, Place};
use recrea_document::{Anchor, Paint, Picture, Point, Shape, Style, Text, Tone};

use super::Scene;
use super::scene::{Colouring, offset};
use crate::Lang;

/// The side of a cell.
pub(super) const CELL: f64 = 56.0;
const PADDING: f64 = 6.0;
const MUTED: Paint = Paint::Strong(Tone::Muted);

impl Scene<'_> {
    pub fn picture(&self, lang: Lang) -> Picture {
        let filled = self.numbers.cells().iter().flatten().count();
        let description = say!(lang, "magic-lesson-picture", order = self.order(), filled);
        let mut picture = Picture::new(self.size(), description);
        let shapes = &mut picture.shapes;
        if self.is_crenellated {
            shapes.extend(self.points());
        }
        for place in self.numbers.places() {
            shapes.push(self.cell(
                offset(place),
                Style::fill(Paint::Soft(self.tone(place))).outlined(MUTED, 0.6),
            ));
        }
        shapes.extend(self.frames());
        shapes.extend(self.block_labels());
        shapes.extend(self.key_labels());
        shapes.extend(
            self.numbers.places().filter(|&place| self.marks[place]).map(|place| self.mark(place)),
        );
        shapes.push(Shape::keyed("arrows", self.arrows()));
        shapes.extend(self.outside.iter().map(|&(at, number)| self.number(at, number.to_string())));
        let (mut old, mut fresh) = (Vec::new(), Vec::new());
        for place in self.numbers.places() {
            let Some(number) = self.numbers[place] else { continue };
            let text = Text::from(number.to_string());
            if self.fresh.contains(&place) {
                fresh.push(self.number(offset(place), text.strong()));
            } else {
                old.push(self.number(offset(place), text));
            }
        }
        shapes.extend([Shape::keyed("numbers", old), Shape::keyed("fresh", fresh)]);
        picture
    }

    /// The square's left, top, width and height, as fractions of the picture's.
    pub fn board_in_picture(&self) -> [f64; 4] {
        let ((x, y), (width, height)) = (self.point(0.0, 0.0), self.size());
        let side = CELL * self.order() as f64;
        [x / width, y / height, side / width, side / height]
    }

    fn size(&self) -> Point {
        let [above, below, beside] = self.margins;
        let length = |cells: usize| CELL * cells as f64 + 2.0 * PADDING;
        (length(self.order() + 2 * beside), length(self.order() + above + below))
    }

    /// Where a point lies, given in cells from the square's top left corner.
    pub(super) fn point(&self, row: f64, column: f64) -> Point {
        let [above, _, beside] = self.margins.map(|cells| cells as f64);
        (PADDING + CELL * (beside + column), PADDING + CELL * (above + row))
    }

    pub(super) fn centre(&self, (row, column): Offset) -> Point {
        self.point(row as f64 + 0.5, column as f64 + 0.5)
    }

    fn cell(&self, (row, column): Offset, style: Style) -> Shape {
        Shape::rectangle(self.point(row as f64, column as f64), (CELL, CELL), style)
    }

    pub(super) fn number(&self, at: Offset, text: impl Into<Text>) -> Shape {
        Shape::label(self.centre(at), text, self.font())
    }

    pub(super) fn font(&self) -> f64 {
        match self.order() {
            ..10 => 26.0,
            10..32 => 23.0,
            _ => 17.0,
        }
    }

    /// A folded corner, which shows without colour.
    fn mark(&self, (row, column): Place) -> Shape {
        let (x, y) = self.point(row as f64, column as f64);
        let points = vec![(x, y), (x + 0.28 * CELL, y), (x, y + 0.28 * CELL)];
        Shape::Path { points, style: Style::fill(MUTED) }
    }

    /// The cells of Bachet's diamond that stand outside the square.
    fn points(&self) -> Vec<Shape> {
        let (order, half) = (self.order() as isize, self.order() as isize / 2);
        let span = -half..order + half;
        let cells = span.clone().flat_map(|row| span.clone().map(move |column| (row, column)));
        let diamond =
            cells.filter(|&(row, column)| (row - half).abs() + (column - half).abs() < order);
        let cell = |at: Offset| {
            let held = self.outside.iter().find(|(other, _)| *other == at);
            let tone = held.map_or(Tone::Plain, |&(_, number)| self.tone_of(number));
            self.cell(at, Style::fill(Paint::Soft(tone)).outlined(MUTED, 0.6))
        };
        diamond
            .filter(|at| !(0..order).contains(&at.0) || !(0..order).contains(&at.1))
            .map(cell)
            .collect()
    }

    /// The thick lines: the square, its blocks, its rings or its lozenge.
    fn frames(&self) -> Vec<Shape> {
        let frame = |(row, column): Place, cells: usize| {
            let (corner, side) = (self.point(row as f64, column as f64), CELL * cells as f64);
            Shape::rectangle(corner, (side, side), Style::stroke(Paint::INK, 2.0))
        };
        let corners =
            self.numbers.places().filter(|place| place.0 % self.block + place.1 % self.block == 0);
        let mut frames: Vec<_> = corners.map(|corner| frame(corner, self.block)).collect();
        let order = self.order();
        if self.colouring == Colouring::Rings {
            let sides = (if order % 2 == 1 { 1 } else { 4 }..order).step_by(2);
            frames.extend(sides.map(|side| frame(((order - side) / 2, (order - side) / 2), side)));
        }
        if self.colouring == Colouring::Parity {
            let (end, middle) = (order as f64, order as f64 / 2.0);
            let tips = [(0.0, middle), (middle, end), (end, middle), (middle, 0.0), (0.0, middle)];
            let points = tips.map(|(row, column)| self.point(row, column)).to_vec();
            frames.push(Shape::Path {
                points,
                style: Style::stroke(Paint::Strong(Tone::Hue(0)), 1.5).dashed(),
            });
        }
        frames
    }

    /// Each block's LUX letter, or its rank in a product: large until the block is filled.
    fn block_labels(&self) -> Vec<Shape> {
        let side = self.block;
        let label = |(row, column): Place| {
            let block = (row / side, column / side);
            let (text, tone) = match (self.letter((row, column)), self.ranks) {
                (Some(letter), _) => (letter.to_string(), self.tone((row, column))),
                (None, ranks) => (ranks?[block].to_string(), Tone::Muted),
            };
            let cells =
                self.numbers.places().filter(|place| (place.0 / side, place.1 / side) == block);
            let is_empty = cells.map(|place| self.numbers[place]).all(|number| number.is_none());
            let is_current =
                matches!(self.action(), Some(BuildAction::Tile { block: it, .. }) if *it == block);
            let size = if is_empty { 0.6 * CELL * side as f64 } else { 15.0 };
            let at = self.point(row as f64 + side as f64 / 2.0, column as f64 + side as f64 / 2.0);
            let (text, paint) = (Text::from(text).strong(), Paint::Strong(tone));
            let label = Shape::Label { at, text, size, anchor: Anchor::Middle, paint };
            let disc = Shape::Circle {
                centre: at,
                radius: 0.72 * size,
                style: Style::fill(Paint::Soft(self.tone((row, column)))),
            };
            if is_empty {
                Some(vec![label])
            } else {
                (self.letters.is_some() && !is_current).then(|| vec![disc, label])
            }
        };
        let corners = self.numbers.places().filter(|place| place.0 % side + place.1 % side == 0);
        corners.filter_map(label).flatten().collect()
    }

    fn key_labels(&self) -> impl Iterator<Item = Shape> {
        self.key.iter().zip(0..).flat_map(|(digit, index)| {
            let text = Text::from(digit.to_string()).toned(Tone::Muted);
            [self.number((-1, index), text.clone()), self.number((index, -1), text)]
        })
    }
}
