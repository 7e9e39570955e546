//! Strachey's method: four odd squares as quarters, then exchanges between the upper and lower halves.
//!
//! The order is 2m, with m = 2k + 1. Quarters alone make the columns right. An exchange on the left
//! raises an upper row by 3m², one on the right lowers it by m², and it lacks m³: so k on the left
//! and k − 1 on the right mend a row. Each diagonal needs k + 1 on the left and k − 1 on the right.

use std::ops::Range;

use super::builder::{Builder, CellInteger, area, copy};
use super::walk::{Route, Walk};
use super::{BuildAction, BuildStep};
use crate::magic::Square;
use crate::random::Random;

/// How many times m² is added to each quarter.
const QUARTERS: [[i64; 2]; 2] = [[0, 2], [3, 1]];

#[derive(Debug)]
pub(super) struct Strachey {
    /// The squares of the left and right quarters.
    sides: [Walk; 2],
    /// Without one, the exchanges are the classical ones, against the edges.
    drawn: Option<Exchanges>,
}

/// A valid set of exchanges, in memory proportional to the order.
#[derive(Debug)]
struct Exchanges {
    /// For each row, whether its cells on the left quarter's falling and rising diagonals are taken.
    diagonals: Vec<[bool; 2]>,
    /// The left columns, shuffled. Each row is topped up from here, starting at its own offset.
    columns: Vec<usize>,
    offsets: Vec<usize>,
    /// The k − 1 whole columns on the right.
    right: Vec<usize>,
    /// The cells that a valid set leaves out are a valid set too.
    inverted: bool,
}

impl Exchanges {
    fn any(m: usize, random: &mut Random) -> Self {
        let k = m / 2;
        let mut shuffled = |mut items: Vec<usize>| {
            random.shuffle(&mut items);
            items
        };
        let falling = shuffled((0..m).filter(|&row| row != k).collect());
        // At order 6 a row has room for one exchange only.
        let rising = if k == 1 { vec![falling[1]] } else { shuffled(falling.clone()) };
        let mut diagonals = vec![[false; 2]; m];
        diagonals[k] = [true, false];
        for (diagonal, rows) in [falling, rising].iter().enumerate() {
            rows[..k].iter().for_each(|&row| diagonals[row][diagonal] = true);
        }
        let columns = shuffled((0..m).collect());
        let right = shuffled((m..2 * m).collect())[..k - 1].to_vec();
        let offsets = (0..m).map(|_| random.below(m)).collect();
        Self { diagonals, columns, offsets, right, inverted: random.below(2) == 1 }
    }

    fn exchanged(&self, row: usize) -> Vec<Range<usize>> {
        let m = self.columns.len();
        let crossings = [row, m - 1 - row];
        let on_diagonals = (0..2).filter(|&it| self.diagonals[row][it]).map(|it| crossings[it]);
        let (before, after) = self.columns.split_at(self.offsets[row]);
        let elsewhere = after.iter().chain(before).copied().filter(|it| !crossings.contains(it));
        let mut taken = vec![self.inverted; 2 * m];
        for column in on_diagonals.chain(elsewhere).take(m / 2).chain(self.right.iter().copied()) {
            taken[column] = !self.inverted;
        }
        (0..2 * m).filter(|&column| taken[column]).map(|column| column..column + 1).collect()
    }
}

impl Strachey {
    pub fn new(order: usize, random: Option<&mut Random>) -> Self {
        let m = order / 2;
        match random {
            None => Self { sides: [(); 2].map(|()| Route::siamese(m).into()), drawn: None },
            Some(random) => Self {
                sides: [(); 2].map(|()| Route::any(m, random).into()),
                drawn: Some(Exchanges::any(m, random)),
            },
        }
    }

    fn cells<W: CellInteger>(&self, row: usize) -> Vec<W> {
        let m = self.order() / 2;
        let (half, row) = (row / m, row % m);
        let mut cells = Vec::with_capacity(2 * m);
        for (walk, times) in self.sides.iter().zip(QUARTERS[half]) {
            let added = W::of(times * area(m));
            cells.extend(walk.cells(row).map(|cell: W| cell + added));
        }
        for columns in self.exchanged(row) {
            let side = usize::from(columns.start >= m);
            let gain = W::of((QUARTERS[1 - half][side] - QUARTERS[half][side]) * area(m));
            cells[columns].iter_mut().for_each(|cell| *cell += gain);
        }
        cells
    }

    /// The columns exchanged in a row of the upper half. No range straddles the middle.
    fn exchanged(&self, row: usize) -> Vec<Range<usize>> {
        let (n, k) = (self.order(), self.order() / 4);
        let first = usize::from(row == k);
        match &self.drawn {
            None => vec![first..first + k, n - k + 1..n],
            Some(drawn) => drawn.exchanged(row),
        }
    }
}

impl Builder for Strachey {
    fn order(&self) -> usize {
        2 * self.sides[0].order()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        self.cells(row)
    }

    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.cells(row)
    }

    fn steps(&self) -> Vec<BuildStep> {
        let m = self.order() / 2;
        let mut steps = Vec::new();
        let mut board = Square::from_fn(2 * m, |_| 0);
        for quarter in [(0, 0), (1, 1), (0, 1), (1, 0)] {
            let added = QUARTERS[quarter.0][quarter.1] * area(m);
            let writes =
                copy(&self.sides[quarter.1].square(), (quarter.0 * m, quarter.1 * m), added);
            writes.iter().for_each(|&(place, number)| board[place] = number);
            steps.push(BuildAction::Quarter { quarter, added }.writing(writes));
        }
        let pairs = |row| {
            self.exchanged(row)
                .into_iter()
                .flatten()
                .map(move |column| [(row, column), (row + m, column)])
        };
        steps.push(BuildAction::Mark((0..m).flat_map(pairs).flatten().collect()).writing([]));
        for row in 0..m {
            let writes = pairs(row)
                .flat_map(|[upper, lower]| [(lower, board[upper]), (upper, board[lower])]);
            steps.push(BuildAction::Exchange { row }.writing(writes));
        }
        steps
    }
}
