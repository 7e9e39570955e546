//! What moves in a step, drawn over the board.

use recrea::magic::{BuildAction, BuildStep, Offset, Place, Stride};
use recrea_document::{Paint, Point, Shape, Style, Text, Tone};

use super::Scene;
use super::picture::CELL;
use super::scene::offset;

const ACCENT: Paint = Paint::Strong(Tone::Accent);
const BAD: Paint = Paint::Strong(Tone::Bad);
/// How far from a cell's centre an arrow stops, so as to leave its number clear.
const CLEAR: f64 = 0.31 * CELL;

impl Scene<'_> {
    pub(super) fn arrows(&self) -> Vec<Shape> {
        use BuildAction::*;
        let Some(BuildStep { action, writes, .. }) = self.step else {
            return self.rings(&self.fresh);
        };
        let centres: Vec<_> = self.fresh.iter().map(|&place| self.centre(offset(place))).collect();
        match action {
            Walk(stride) => [self.walk(*stride, writes[0].0, 1), self.rings(&self.fresh)].concat(),
            Tile { block, stride, .. } => [self.walk(*stride, *block, 2), chain(&centres)].concat(),
            Slant(numbers) => {
                chain(&Vec::from_iter(numbers.iter().map(|&(at, _)| self.centre(at))))
            }
            &Slide { from } => {
                let ghost = self.ghost(self.centre(from), writes[0].1);
                [
                    ghost,
                    vec![arrow(self.centre(from), centres[0], 0.12, solid())],
                    self.rings(&self.fresh),
                ]
                .concat()
            }
            OddRun | EvenRun => {
                let climbs = centres
                    .windows(2)
                    .filter(|pair| pair[1].0 > pair[0].0 && pair[1].1 < pair[0].1);
                [climbs.flat_map(chain).collect(), self.rings(&self.fresh)].concat()
            }
            Swap | Exchange { .. } => [
                centres.chunks(2).flat_map(|pair| exchange(pair[0], pair[1])).collect(),
                self.rings(&self.fresh),
            ]
            .concat(),
            &SwapLetters { middle: (row, column) } => {
                let beside =
                    |row: usize| self.point(2.0 * row as f64 + 1.0, 2.0 * column as f64 + 1.5);
                exchange(beside(row), beside(row + 1)).to_vec()
            }
            ColumnPair(..) | RowPair(..) => chain(&centres),
            BentDiagonal { .. } => centres.windows(2).map(|pair| link(pair[0], pair[1])).collect(),
            Facing { .. } => self.pointing(centres[0], centres[1]),
            &Complement { of, .. } => self.pointing(self.centre(offset(of)), centres[0]),
            Run => self.rings(&self.fresh),
            _ => Vec::new(),
        }
    }

    /// From a number to its complement.
    fn pointing(&self, from: Point, to: Point) -> Vec<Shape> {
        [vec![arrow(from, to, 0.1, solid().dashed())], self.rings(&self.fresh)].concat()
    }

    fn rings(&self, places: &[Place]) -> Vec<Shape> {
        places.iter().map(|&place| outline(self.centre(offset(place)), CELL, solid())).collect()
    }

    /// The move to `to`, over cells (`size` 1) or blocks (`size` 2).
    fn walk(&self, stride: Stride, to: Place, size: usize) -> Vec<Shape> {
        let end = self.order() as f64;
        let centre = |(row, column): Offset| {
            let [row, column] = [row, column].map(|index| (index as f64 + 0.5) * size as f64);
            // Only one cell of a block outside the square is drawn.
            let kept = |middle: f64| if size == 1 { middle } else { middle.clamp(-0.5, end + 0.5) };
            self.point(kept(row), kept(column))
        };
        let clear = if size == 1 { CLEAR } else { CELL };
        let hop = |from: Offset, to: Offset, bend, style, clear| {
            let (from, to) = shortened(centre(from), centre(to), clear);
            Shape::arrow(from, to, bend, style)
        };
        let number = self.step.map_or(0, |step| step.writes[0].1);
        // A move that leaves the square stops on a ghost cell, then crosses to the opposite edge.
        let travel = |from: Place, by: Offset, to: Place, style: Style| {
            let (from, to) = (offset(from), offset(to));
            let landing = (from.0 + by.0, from.1 + by.1);
            if landing == to {
                return vec![hop(from, to, 0.0, style, [clear; 2])];
            }
            let mut shapes = self.ghost(centre(landing), number);
            shapes.push(hop(from, landing, 0.0, style, [clear, CLEAR]));
            shapes.push(hop(landing, to, 0.1, style.dashed(), [CLEAR, clear]));
            shapes
        };
        match stride {
            Stride::Advance { from, by, .. } => travel(from, by, to, solid()),
            Stride::Blocked { from, tried, taken, by, wraps } => {
                let refused = Style::stroke(BAD, 2.0).dashed();
                let mut shapes = travel(from, tried, taken, refused);
                shapes.push(outline(centre(offset(taken)), CELL * size as f64, refused));
                if wraps {
                    shapes.extend(self.over_the_edge(centre(offset(from)), centre(offset(to)), by));
                } else {
                    let bend = if (by.0 + by.1).abs() > 1 { 0.12 } else { 0.0 };
                    shapes.push(hop(
                        offset(from),
                        offset(to),
                        bend,
                        solid(),
                        [CLEAR * size as f64; 2],
                    ));
                }
                shapes
            }
            _ => Vec::new(),
        }
    }

    /// A straight move that leaves by one edge and comes in by the other, beside the numbers.
    fn over_the_edge(&self, from: Point, to: Point, by: Offset) -> [Shape; 2] {
        let end = self.order() as f64;
        let mut edges = [self.point(end, end), self.point(0.0, 0.0)];
        if by.0 + by.1 < 0 {
            edges.reverse();
        }
        let aside = 0.34 * CELL;
        let path = [from, edges[0], edges[1], to]
            .map(|(x, y)| if by.1 == 0 { (from.0 - aside, y) } else { (x, from.1 - aside) });
        [Shape::arrow(path[0], path[1], 0.0, solid()), Shape::arrow(path[2], path[3], 0.0, solid())]
    }

    /// Where a number was, or would be, outside the square.
    fn ghost(&self, centre: Point, number: i64) -> Vec<Shape> {
        let text = Text::from(number.to_string()).toned(Tone::Muted);
        let style = Style::stroke(Paint::Strong(Tone::Muted), 1.2).dashed();
        vec![outline(centre, CELL, style), Shape::label(centre, text, self.font())]
    }
}

fn solid() -> Style {
    Style::stroke(ACCENT, 2.6)
}

fn outline((x, y): Point, side: f64, style: Style) -> Shape {
    let side = side - 7.0;
    Shape::Rectangle {
        corner: (x - side / 2.0, y - side / 2.0),
        size: (side, side),
        radius: 8.0,
        style,
    }
}

/// The segment between two centres, cut short by these lengths at its two ends.
fn shortened(from: Point, to: Point, clear: [f64; 2]) -> (Point, Point) {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let [start, end] = clear.map(|clear| clear / x.hypot(y).max(CELL));
    ((from.0 + start * x, from.1 + start * y), (to.0 - end * x, to.1 - end * y))
}

fn arrow(from: Point, to: Point, bend: f64, style: Style) -> Shape {
    let (from, to) = shortened(from, to, [CLEAR; 2]);
    Shape::arrow(from, to, bend, style)
}

fn link(from: Point, to: Point) -> Shape {
    let (from, to) = shortened(from, to, [CLEAR; 2]);
    Shape::line(from, to, solid())
}

fn chain(centres: &[Point]) -> Vec<Shape> {
    centres
        .windows(2)
        .map(|pair| arrow(pair[0], pair[1], 0.0, Style::stroke(ACCENT, 2.0)))
        .collect()
}

/// One curve with a head at each end. Down a column, it swerves half a cell to spare the numbers.
fn exchange(first: Point, second: Point) -> [Shape; 2] {
    let bend = if first.0 == second.0 { 0.45 * CELL / (second.1 - first.1) } else { 0.0 };
    let (first, second) = shortened(first, second, [CLEAR; 2]);
    // Each half starts from the middle of the curve, so that no tail shows behind a head.
    let middle =
        ((first.0 + second.0) / 2.0 + bend * (second.1 - first.1), (first.1 + second.1) / 2.0);
    let style = Style::stroke(ACCENT, 2.0);
    [
        Shape::arrow(middle, second, bend / 2.0, style),
        Shape::arrow(middle, first, -bend / 2.0, style),
    ]
}
