//! Squares of any sum.
//!
//! Adding 1 everywhere adds n to the sum. For the sums in between, take a normal magic square whose
//! n largest numbers lie one on each line, and raise those alone: they stay distinct.
//!
//! A formula gives a semi-magic square whose n largest numbers lie one in each row and column.
//! Reordering its rows and columns keeps that, and a short search finds an order that suits both
//! diagonals.

use super::builder::{Builder, area, copy, from_digits, normal_sum, places};
use super::{BuildAction, BuildStep, diagonals};
use crate::magic::{Place, Square};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Raised {
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// What each line gains, from 1 to n − 1.
    excess: i64,
}

impl Raised {
    /// `order` is at least 4.
    pub fn new(order: usize, excess: i64) -> Self {
        let mut lines = [(); 2].map(|()| Vec::from_iter(0..order));
        if order > 4 {
            // One total says both that a line has the right sum and that it holds one of the n largest.
            let scale = i128::from(area(order));
            let weight = |place| {
                let number = semi_magic(order, place);
                scale * i128::from(number) + i128::from(number > area(order) - order as i64)
            };
            let (target, mut random) = (scale * i128::from(normal_sum(order)) + 1, Random::new(0));
            while !diagonals::arrange(&mut lines, weight, target, &mut random) {}
        }
        let [rows, columns] = lines;
        Self { rows, columns, excess }
    }

    fn normal(&self, (row, column): Place) -> i64 {
        semi_magic(self.order(), (self.rows[row], self.columns[column]))
    }

    /// The numbers above the first gain the second. At order 4 every run meets each line once,
    /// so the excess is spread over several runs and the numbers stay closer together.
    fn raise(&self) -> (i64, i64) {
        match self.order() {
            4 => (16 - 4 * self.excess, 1),
            n => (area(n) - n as i64, self.excess),
        }
    }
}

impl Builder for Raised {
    fn order(&self) -> usize {
        self.rows.len()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let (above, by) = self.raise();
        let numbers = (0..self.order()).map(|column| self.normal((row, column)));
        numbers.map(|number| if number > above { number + by } else { number }).collect()
    }

    fn largest(&self) -> i64 {
        area(self.order()) + self.raise().1
    }

    fn steps(&self) -> Vec<BuildStep> {
        let (order, (above, by)) = (self.order(), self.raise());
        let normal = Square::from_fn(order, |place| self.normal(place));
        let largest: Vec<_> = places(order).filter(|&place| normal[place] > above).collect();
        vec![
            BuildAction::Core { order }.writing(copy(&normal, (0, 0), 0)),
            BuildAction::Mark(largest.clone()).writing([]),
            BuildAction::Raise { by }
                .writing(largest.iter().map(|&place| (place, normal[place] + by))),
        ]
    }
}

/// A normal semi-magic square whose n largest numbers lie one in each row and column.
fn semi_magic(n: usize, (row, column): Place) -> i64 {
    if n == 4 {
        // Ramanujan's birthday template on 1, 8, 11, 14, which is magic as it stands.
        const NUDGES: [[i64; 4]; 4] =
            [[0, 0, 0, 0], [1, -1, -3, 3], [-2, 2, 2, -2], [1, -1, 1, -1]];
        [1, 8, 11, 14][column ^ [0, 3, 1, 2][row]] + NUDGES[row][column]
    } else if n % 2 == 1 {
        from_digits(n, (row + column) % n, (row + 2 * column) % n)
    } else if n.is_multiple_of(4) {
        // Of four neighbouring runs, the middle two count backwards, which evens out every line.
        let run = (row / 2 + column / 2) % (n / 2) * 2 + (row + column) % 2;
        from_digits(n, run, if matches!(run % 4, 1 | 2) { n - 1 - row } else { row })
    } else {
        // Each cell of the odd square becomes a block, with 0 to 3 times m² added by a tile that
        // depends on its run. The first three tiles balance, and the others do in pairs.
        const TILES: [[[i64; 2]; 2]; 5] = [
            [[3, 2], [0, 1]],
            [[0, 1], [2, 3]],
            [[3, 0], [1, 2]],
            [[3, 0], [1, 2]],
            [[0, 3], [2, 1]],
        ];
        let m = n / 2;
        let from_last = m - 1 - (row / 2 + column / 2) % m;
        let tile = TILES[if from_last < 3 { from_last } else { 3 + from_last % 2 }];
        semi_magic(m, (row / 2, column / 2)) + area(m) * tile[row % 2][column % 2]
    }
}
