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
                    |row: usize| self.point(2.0 * row as f64 + 1.0, 2.0 * column as f64 + 1.7);
                exchange(beside(row), beside(row + 1)).to_vec()
            }
            ColumnPair(..) | RowPair(..) => chain(&centres),
            BentDiagonal { .. } => centres.windows(2).map(|pair| link(pair[0], pair[1])).collect(),
            Facing { .. } => [
                vec![arrow(centres[0], centres[1], 0.1, solid().dashed())],
                self.rings(&self.fresh),
            ]
            .concat(),
            _ => Vec::new(),
        }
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
        let number = self.step.map_or(0, |step| step.writes[0].1);
        // A move that leaves the square stops on a ghost cell, then crosses to the opposite edge.
        let travel = |from: Place, by: Offset, to: Place, style: Style| {
            let landing = (from.0 as isize + by.0, from.1 as isize + by.1);
            let mut shapes = vec![arrow(centre(offset(from)), centre(landing), 0.0, style)];
            if landing != offset(to) {
                shapes.extend(self.ghost(centre(landing), number));
                shapes.push(arrow(centre(landing), centre(offset(to)), 0.1, style.dashed()));
            }
            shapes
        };
        match stride {
            Stride::Advance { from, by, .. } => travel(from, by, to, solid()),
            Stride::Blocked { from, tried, taken, wraps, .. } => {
                let refused = Style::stroke(BAD, 2.0).dashed();
                let mut shapes = travel(from, tried, taken, refused);
                shapes.push(outline(centre(offset(taken)), CELL * size as f64, refused));
                let is_far = wraps || from.0.abs_diff(to.0) + from.1.abs_diff(to.1) > 1;
                shapes.push(arrow(
                    centre(offset(from)),
                    centre(offset(to)),
                    if is_far { 0.15 } else { 0.0 },
                    solid(),
                ));
                shapes
            }
            _ => Vec::new(),
        }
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

/// The segment between two centres, cut short at both ends.
fn shortened(from: Point, to: Point) -> (Point, Point) {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let cut = CLEAR / x.hypot(y).max(CELL);
    ((from.0 + cut * x, from.1 + cut * y), (to.0 - cut * x, to.1 - cut * y))
}

fn arrow(from: Point, to: Point, bend: f64, style: Style) -> Shape {
    let (from, to) = shortened(from, to);
    Shape::arrow(from, to, bend, style)
}

fn link(from: Point, to: Point) -> Shape {
    let (from, to) = shortened(from, to);
    Shape::line(from, to, solid())
}

fn chain(centres: &[Point]) -> Vec<Shape> {
    centres
        .windows(2)
        .map(|pair| arrow(pair[0], pair[1], 0.0, Style::stroke(ACCENT, 2.0)))
        .collect()
}

fn exchange(first: Point, second: Point) -> [Shape; 2] {
    let style = Style::stroke(ACCENT, 2.0);
    [arrow(first, second, 0.16, style), arrow(second, first, 0.16, style)]
}
