//! Franklin squares, whose half-rows, half-columns, bent diagonals and 2 × 2 blocks all balance.
//!
//! Both kinds choose a cell's two base-n digits from its row and its column, and replace each by
//! its complement in every other line.

use super::builder::{Builder, from_digits, places};
use super::{BuildAction, BuildStep};
use crate::magic::{Place, Square};

/// The rule that gives Franklin's two printed squares, of orders 8 and 16. It is only semi-magic.
#[derive(Debug)]
pub(super) struct Franklin(pub usize);

/// Morris's key method, which is pandiagonal.
#[derive(Debug)]
pub(super) struct FranklinMagic(pub usize);

/// The digit at an even index, its complement at an odd one.
fn alternate(order: usize, digit: usize, index: usize) -> usize {
    if index.is_multiple_of(2) { digit } else { order - 1 - digit }
}

impl Builder for Franklin {
    fn order(&self) -> usize {
        self.0
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let (n, m) = (self.0, self.0 / 4);
        let j = row % m;
        let low = [2 * m - 1 - j, 2 * m + j, 3 * m + j, m - 1 - j][row / m];
        let cell = |column| {
            let high = if column < m { column + n - m } else { column - m };
            from_digits(n, alternate(n, high, row), alternate(n, low, row + column))
        };
        (0..n).map(cell).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        runs(&self.square(), |(_, column)| column, BuildAction::ColumnPair)
    }
}

impl FranklinMagic {
    /// t, t + 1, n − 1 − t, n − 2 − t, for t = 0, 2, 4...
    fn key(&self, index: usize) -> usize {
        alternate(self.0, index / 4 * 2 + index % 2, index / 2)
    }
}

impl Builder for FranklinMagic {
    fn order(&self) -> usize {
        self.0
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let (n, high) = (self.0, self.key(row));
        let cell = |column| {
            from_digits(n, alternate(n, high, column), alternate(n, self.key(column), row))
        };
        (0..n).map(cell).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        let key = (0..self.0).map(|index| self.key(index)).collect();
        let mut steps = vec![BuildAction::Key(key).writing([])];
        steps.extend(runs(&self.square(), |(row, _)| row, BuildAction::RowPair));
        steps
    }
}

/// Each run of n numbers in its two lines, then the sums that make it a Franklin square.
fn runs(
    square: &Square,
    line: impl Fn(Place) -> usize,
    pair: impl Fn(usize, usize) -> BuildAction,
) -> Vec<BuildStep> {
    let n = square.order();
    let mut writes: Vec<_> = places(n).map(|place| (place, square[place])).collect();
    writes.sort_unstable_by_key(|&(_, number)| number);
    let mut steps = Vec::new();
    for run in writes.chunks(n) {
        let lines = run.iter().map(|&(place, _)| line(place));
        let (first, second) = lines.fold((n, 0), |(least, most), it| (least.min(it), most.max(it)));
        steps.push(pair(first, second).writing(run.iter().copied()));
    }
    for towards in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let cell = |along: usize| {
            let depth = along.min(n - 1 - along);
            let depth = if towards.0 + towards.1 > 0 { depth } else { n - 1 - depth };
            if towards.0 == 0 { (along, depth) } else { (depth, along) }
        };
        let cells = (0..n).map(cell).collect();
        steps.push(BuildAction::BentDiagonal { towards, cells }.writing([]));
    }
    steps.push(BuildAction::Diagonals.writing([]));
    steps
}
