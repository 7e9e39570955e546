//! Uniform walks, which give every odd method its formula.
//!
//! A *run* is n consecutive numbers. The walk makes one move, `step`, within a run, and another,
//! `jump`, between runs. So number qn + s + 1 stands at start + s·step + q·(jump − step), modulo n.

use super::builder::{Builder, CellInteger, area};
use super::{BuildAction, BuildStep, Offset, Stride};
use crate::magic::{Place, Square};
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub order: usize,
    start: Place,
    step: Offset,
    jump: Offset,
}

impl Route {
    pub fn siamese(order: usize) -> Self {
        Self { order, start: (0, order / 2), step: (-1, 1), jump: (1, 0) }
    }

    pub fn knight(order: usize) -> Self {
        Self { order, start: (0, order / 2), step: (2, 1), jump: (4, 0) }
    }

    pub fn bachet(order: usize) -> Self {
        Self { order, start: ((order / 2 + 1) % order, order / 2), step: (1, 1), jump: (2, 0) }
    }

    /// Consecutive numbers of the lozenge are half a rising step apart, modulo n.
    pub fn lozenge(order: usize) -> Self {
        let half = (order / 2) as isize;
        Self { order, start: (order / 2, 0), step: (half, -half), jump: (0, 1) }
    }

    /// The same moves, from any of the cells that give a magic square.
    pub fn with_any_start(self, random: &mut Random) -> Self {
        loop {
            let start = (random.below(self.order), random.below(self.order));
            let route = Self { start, ..self };
            if route.is_magic() {
                return route;
            }
        }
    }

    /// A Siamese walk from any good cell, turned or reflected in any of the eight ways.
    pub fn any(order: usize, random: &mut Random) -> Self {
        let mut route = Self::siamese(order).with_any_start(random);
        for turn in 0..random.below(8) {
            // Transposing and mirroring in turn goes through all eight.
            let Self { start, step, jump, .. } = route;
            route = if turn % 2 == 0 {
                Self { order, start: flip(start), step: flip(step), jump: flip(jump) }
            } else {
                let start = (start.0, order - 1 - start.1);
                Self { order, start, step: (step.0, -step.1), jump: (jump.0, -jump.1) }
            };
        }
        route
    }

    /// From the start of one run to the start of the next.
    fn drift(self) -> Offset {
        (self.jump.0 - self.step.0, self.jump.1 - self.step.1)
    }

    /// A diagonal that meets only some digits has the right sum when they include the median's.
    fn is_magic(self) -> bool {
        let n = self.order as i64;
        let shared = |offset: isize| gcd(offset.abs() as i64, n);
        let (step, drift) = (self.step, self.drift());
        let falling = shared(step.0 - step.1) * shared(drift.0 - drift.1);
        let rising = shared(step.0 + step.1) * shared(drift.0 + drift.1);
        let row = self.start.0 as i64 + n / 2 * self.jump.0 as i64;
        let column = self.start.1 as i64 + n / 2 * self.jump.1 as i64;
        (row - column) % falling == 0 && (row + column + 1) % rising == 0
    }

    /// The cell reached, and whether an edge was crossed.
    fn go(self, from: Place, by: Offset) -> (Place, bool) {
        let n = self.order as isize;
        let (row, column) = (from.0 as isize + by.0, from.1 as isize + by.1);
        let to = (row.rem_euclid(n), column.rem_euclid(n));
        ((to.0 as usize, to.1 as usize), to != (row, column))
    }

    /// Each cell in the order visited, and how the walk gets there.
    pub fn strides(self) -> Vec<(Place, Stride)> {
        let mut filled = Square::from_fn(self.order, |_| false);
        let mut strides = vec![(self.start, Stride::Start)];
        let mut from = self.start;
        for _ in 1..area(self.order) {
            filled[from] = true;
            let (next, wraps) = self.go(from, self.step);
            let (to, stride) = if filled[next] {
                let (to, wraps) = self.go(from, self.jump);
                (to, Stride::Blocked { from, tried: self.step, taken: next, by: self.jump, wraps })
            } else {
                (next, Stride::Advance { from, by: self.step, wraps })
            };
            strides.push((to, stride));
            from = to;
        }
        strides
    }
}

/// One base-n digit of the cells. Every row shows the same cycle of values, from another start.
#[derive(Debug)]
struct Digit {
    /// The cycle, twice over, so that any row is one slice.
    cycle: Vec<i64>,
    narrow: Vec<i32>,
    /// How many columns it moves from one row to the next.
    slope: i64,
}

impl Digit {
    /// The digit that stays the same `along` one move and grows by 1 `across` the other.
    fn new(order: usize, along: Offset, across: Offset, value: impl Fn(i64) -> i64) -> Self {
        let n = order as i64;
        let slope = (along.1 as i64 * inverse(along.0 as i64, n)).rem_euclid(n);
        let growth = inverse(across.1 as i64 - slope * across.0 as i64, n);
        let cycle = Vec::from_iter((0..n).map(|column| value(column * growth % n))).repeat(2);
        Self { narrow: cycle.iter().copied().map(i32::of).collect(), cycle, slope }
    }

    fn row<W: CellInteger>(&self, route: &Route, row: usize) -> &[W] {
        let zero = route.start.1 as i64 + self.slope * (row as i64 - route.start.0 as i64);
        &W::pick(&self.narrow, &self.cycle)[(-zero).rem_euclid(route.order as i64) as usize..]
            [..route.order]
    }
}

/// A route, ready to give rows: each is the sum of two slices.
#[derive(Debug)]
pub(super) struct Walk {
    pub route: Route,
    high: Digit,
    low: Digit,
    lesson: fn(&Route) -> Vec<BuildStep>,
}

impl From<Route> for Walk {
    fn from(route: Route) -> Self {
        let n = route.order as i64;
        let high = Digit::new(route.order, route.step, route.drift(), |digit| n * digit);
        let low = Digit::new(route.order, route.drift(), route.step, |digit| digit + 1);
        Self { route, high, low, lesson: stride_by_stride }
    }
}

fn stride_by_stride(route: &Route) -> Vec<BuildStep> {
    let strides = route.strides().into_iter().zip(1..);
    strides
        .map(|((to, stride), number)| BuildAction::Walk(stride).writing([(to, number)]))
        .collect()
}

impl Walk {
    /// For a method whose square is a walk's, though nobody builds it by walking.
    pub fn taught_by(self, lesson: fn(&Route) -> Vec<BuildStep>) -> Self {
        Self { lesson, ..self }
    }

    /// One row, for a method that builds on it without storing it.
    pub fn cells<'a, W: CellInteger + 'a>(
        &'a self,
        row: usize,
    ) -> impl ExactSizeIterator<Item = W> {
        let (high, low) =
            (self.high.row::<W>(&self.route, row), self.low.row::<W>(&self.route, row));
        high.iter().zip(low).map(|(&high, &low)| high + low)
    }
}

impl Builder for Walk {
    fn order(&self) -> usize {
        self.route.order
    }

    fn row(&self, row: usize) -> Vec<i64> {
        self.cells(row).collect()
    }

    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.cells(row).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        (self.lesson)(&self.route)
    }
}

fn flip<T>((row, column): (T, T)) -> (T, T) {
    (column, row)
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The inverse of `a` modulo `n`, which it is coprime to.
fn inverse(a: i64, n: i64) -> i64 {
    let (mut old, mut new) = ((n, 0), (a.rem_euclid(n), 1_i64));
    while new.0 != 0 {
        let quotient = old.0 / new.0;
        (old, new) = (new, (old.0 - quotient * new.0, old.1 - quotient * new.1));
    }
    old.1.rem_euclid(n)
}
