//! The pattern that the pairs 1 and 16, 2 and 15... make in a normal square of order 4.

use recrea::magic::Square;
use recrea_document::{Paint, Picture, Point, Shape, Style, Tone};

const SIDE: f64 = 16.0;

/// For each cell in reading order, the cell that holds its complement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pairing([usize; 16]);

impl Pairing {
    pub fn of(square: &Square) -> Self {
        let cells = square.cells();
        let partner = |cell: usize| cells.iter().position(|other| other + cells[cell] == 17);
        Self(std::array::from_fn(|cell| partner(cell).unwrap_or(cell)))
    }

    /// The same for a square and for its rotations and reflections.
    pub fn class_of(square: &Square) -> Self {
        square.symmetries().map(|image| Self::of(&image)).fold(Self::of(square), Self::min)
    }

    /// A dot for each cell, and a link for each pair.
    pub fn picture(self, description: impl ToString) -> Picture {
        let middle = |cell: usize| -> Point {
            (((cell % 4) as f64 + 0.5) * SIDE, ((cell / 4) as f64 + 0.5) * SIDE)
        };
        let mut picture = Picture::new((4.0 * SIDE, 4.0 * SIDE), description);
        for (cell, partner) in
            self.0.into_iter().enumerate().filter(|(cell, partner)| cell < partner)
        {
            let (from, to) = (middle(cell), middle(partner));
            let (across, down) = ((cell % 4).abs_diff(partner % 4), partner / 4 - cell / 4);
            let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
            let normal = (to.1 - from.1, from.0 - to.0);
            // A link that would hide another bows away from the centre.
            let hides = matches!((across, down), (0, 2..) | (2.., 0) | (2, 2));
            let outwards = normal.0 * (x - 2.0 * SIDE) + normal.1 * (y - 2.0 * SIDE) >= 0.0;
            let bow = if hides { 0.7 / across.max(down) as f64 } else { 0.0 }
                * if outwards { 1.0 } else { -1.0 };
            let control = (x + bow * normal.0, y + bow * normal.1);
            let style = Style::stroke(Paint::Strong(Tone::Hue(0)), 1.6);
            picture.push(Shape::Curve { from, control, to, style });
        }
        for cell in 0..16 {
            picture.push(Shape::Circle {
                centre: middle(cell),
                radius: 2.2,
                style: Style::fill(Paint::INK),
            });
        }
        picture
    }
}
