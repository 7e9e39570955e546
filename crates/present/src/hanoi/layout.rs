//! Where each position lies in the drawing of the graph.
//!
//! The largest disc picks one corner of a polygon, the next disc a corner of that corner, and so
//! on. On three pegs each sub-triangle is also mirrored, which makes Sierpiński's triangle.

use std::f64::consts::PI;

use recrea_document::Point;

pub(super) struct GraphLayout {
    corners: Vec<Point>,
    /// The size of a corner's polygon, as a share of the whole.
    ratio: f64,
    /// The reach of the largest disc.
    reach: f64,
    centre: Point,
    pub size: Point,
}

impl GraphLayout {
    /// A layout whose outermost positions lie `radius` from its centre and `margin` from its edges.
    pub fn new(pegs: u8, discs: u32, radius: f64, margin: f64) -> Self {
        let angle = |peg: u8| 2.0 * PI * f64::from(peg) / f64::from(pegs);
        let corners: Vec<Point> =
            (0..pegs).map(|peg| (-angle(peg).sin(), -angle(peg).cos())).collect();
        let gap = (PI / f64::from(pegs)).sin();
        let ratio = if pegs == 3 { 0.5 } else { 0.95 * gap / (1.0 + gap) };
        let reach = radius * (1.0 - ratio) / (1.0 - ratio.powi(discs.max(1) as i32));
        let (right, bottom) = corners
            .iter()
            .fold((0.0f64, 0.0f64), |(x, y), corner| (x.max(corner.0), y.max(corner.1)));
        let centre = (margin + radius * right, margin + radius);
        Self {
            corners,
            ratio,
            reach,
            centre,
            size: (2.0 * centre.0, centre.1 + radius * bottom + margin),
        }
    }

    /// The point of a position, given each disc's peg from the smallest disc.
    pub fn point(&self, pegs: &[u8]) -> Point {
        let (mut point, mut reach, mut corners) = (self.centre, self.reach, self.corners.clone());
        for &peg in pegs.iter().rev() {
            let peg = usize::from(peg);
            point = (point.0 + reach * corners[peg].0, point.1 + reach * corners[peg].1);
            reach *= self.ratio;
            if corners.len() == 3 {
                corners.swap((peg + 1) % 3, (peg + 2) % 3);
            }
        }
        point
    }

    /// The distance between two positions that differ by the smallest of `discs` discs.
    pub fn spacing(&self, discs: u32) -> f64 {
        2.0 * (PI / self.corners.len() as f64).sin()
            * self.reach
            * self.ratio.powi(discs.max(1) as i32 - 1)
    }
}
