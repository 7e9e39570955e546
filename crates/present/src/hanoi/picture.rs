//! Pegs and discs, drawn.

use recrea::hanoi::Position;
use recrea_document::{Paint, Picture, Point, Shape, Style, Tone};

use super::wording::{disc_tone, letter};

/// The height of a disc, and what each size adds to its width.
const THICKNESS: f64 = 18.0;
const GROWTH: f64 = 14.0;
const MARGIN: f64 = 8.0;

/// A position on a board of `pegs` pegs, each named by its letter. `description` says it in words.
pub fn position(position: &Position, pegs: u8, description: impl ToString) -> Picture {
    let geometry = BoardGeometry { discs: position.discs(), pegs, headroom: 0.0 };
    let mut picture = geometry.empty(description);
    for peg in 0..pegs {
        for (height, disc) in position.stack(peg).into_iter().enumerate() {
            picture.push(Shape::moved(geometry.place(peg, height), BoardGeometry::disc(disc)));
        }
    }
    picture
}

/// Where things stand.
pub(super) struct BoardGeometry {
    pub discs: u32,
    pub pegs: u8,
    /// The room above the pegs, for a disc to travel in.
    pub headroom: f64,
}

impl BoardGeometry {
    fn width_of(disc: u32) -> f64 {
        18.0 + GROWTH * f64::from(disc)
    }

    fn pitch(&self) -> f64 {
        Self::width_of(self.discs.max(2)) + 10.0
    }

    fn floor(&self) -> f64 {
        MARGIN + self.headroom + THICKNESS * (f64::from(self.discs) + 0.7)
    }

    /// The centre of a disc that has `height` discs under it.
    pub fn place(&self, peg: u8, height: usize) -> Point {
        let x = MARGIN + self.pitch() * (f64::from(peg) + 0.5);
        (x, self.floor() - THICKNESS * (height as f64 + 0.5))
    }

    /// The centre of a disc lifted clear of a peg.
    pub fn above(&self, peg: u8) -> Point {
        (self.place(peg, 0).0, MARGIN + self.headroom / 2.0)
    }

    /// The base and the pegs.
    pub fn empty(&self, description: impl ToString) -> Picture {
        let (width, floor, top) =
            (self.pitch() * f64::from(self.pegs), self.floor(), MARGIN + self.headroom);
        let mut picture = Picture::new((width + 2.0 * MARGIN, floor + 34.0), description);
        let style = Style::fill(Paint::Soft(Tone::Earth)).outlined(Paint::Strong(Tone::Earth), 1.0);
        for peg in 0..self.pegs {
            let x = self.place(peg, 0).0;
            picture.push(Shape::Rectangle {
                corner: (x - 3.0, top),
                size: (6.0, floor - top + 4.0),
                radius: 3.0,
                style,
            });
            picture.push(Shape::label((x, floor + 21.0), letter(peg).to_string(), 14.0));
        }
        picture.push(Shape::Rectangle {
            corner: (MARGIN, floor),
            size: (width, 8.0),
            radius: 3.0,
            style,
        });
        picture
    }

    /// A disc, centred on the origin.
    pub fn disc(disc: u32) -> Vec<Shape> {
        let (tone, size) = (disc_tone(disc), (Self::width_of(disc), THICKNESS - 1.0));
        let style = Style::fill(Paint::Soft(tone)).outlined(Paint::Strong(tone), 1.2);
        let body =
            Shape::Rectangle { corner: (-size.0 / 2.0, -size.1 / 2.0), size, radius: 7.0, style };
        vec![body, Shape::label((0.0, 0.0), disc.to_string(), 11.0)]
    }
}
