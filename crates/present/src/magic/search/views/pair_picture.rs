//! The picture of a pattern of complementary pairs.

use recrea::magic::PairPattern;
use recrea_document::{Paint, Picture, Point, Shape, Style, Tone};

const SIDE: f64 = 16.0;

/// A dot for each cell, and a link for each pair.
pub(super) fn pair_picture(pattern: PairPattern, description: impl ToString) -> Picture {
    let middle = |cell: usize| -> Point {
        (((cell % 4) as f64 + 0.5) * SIDE, ((cell / 4) as f64 + 0.5) * SIDE)
    };
    let mut picture = Picture::new((4.0 * SIDE, 4.0 * SIDE), description);
    for (cell, partner) in pattern.pairs() {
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
        picture.push(Shape::circle(middle(cell), 2.2, Style::fill(Paint::INK)));
    }
    picture
}
