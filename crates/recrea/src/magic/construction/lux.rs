//! Conway's LUX: a walk of half the order ranks the 2 × 2 blocks, and a letter orders each block.

use std::cmp::Ordering;

use super::builder::{Builder, CellInteger};
use super::walk::{Route, Walk};
use super::{BuildAction, BuildStep, LuxLetter};
use crate::magic::{Place, Square};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Lux {
    guide: Walk,
}

impl LuxLetter {
    /// The cells of a block, in the order that they are filled.
    fn stroke(self) -> [Place; 4] {
        match self {
            Self::L => [(0, 1), (1, 0), (1, 1), (0, 0)],
            Self::U => [(0, 0), (1, 0), (1, 1), (0, 1)],
            Self::X => [(0, 0), (1, 1), (1, 0), (0, 1)],
        }
    }

    /// The upper or lower row of the block that holds 1 to 4.
    fn row(self, row: usize) -> [i64; 2] {
        let mut tile = [[0; 2]; 2];
        for ((row, column), number) in self.stroke().into_iter().zip(1..) {
            tile[row][column] = number;
        }
        tile[row]
    }
}

impl Lux {
    pub fn new(order: usize, random: Option<&mut Random>) -> Self {
        let route =
            random.map_or(Route::siamese(order / 2), |random| Route::any(order / 2, random));
        Self { guide: route.into() }
    }

    fn cells<W: CellInteger>(&self, row: usize) -> Vec<W> {
        let usual = self.row_letter(row / 2).row(row % 2);
        let [left, right] = usual.map(|number| W::of(number - 4));
        let pair = |rank: W| [W::of(4) * rank + left, W::of(4) * rank + right];
        let mut pairs: Vec<_> = self.guide.cells(row / 2).map(pair).collect();
        let middle = self.letter((row / 2, self.middle())).row(row % 2);
        for column in 0..2 {
            pairs[self.middle()][column] += W::of(middle[column] - usual[column]);
        }
        pairs.into_flattened()
    }

    fn middle(&self) -> usize {
        self.guide.order() / 2
    }

    /// The letter of a row of blocks, before the exchange in the middle.
    fn row_letter(&self, row: usize) -> LuxLetter {
        match row.cmp(&(self.middle() + 1)) {
            Ordering::Less => LuxLetter::L,
            Ordering::Equal => LuxLetter::U,
            Ordering::Greater => LuxLetter::X,
        }
    }

    fn letter(&self, (row, column): Place) -> LuxLetter {
        match (row.checked_sub(self.middle()), column == self.middle()) {
            (Some(0), true) => LuxLetter::U,
            (Some(1), true) => LuxLetter::L,
            _ => self.row_letter(row),
        }
    }
}

impl Builder for Lux {
    fn order(&self) -> usize {
        2 * self.guide.order()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        self.cells(row)
    }

    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.cells(row)
    }

    fn steps(&self) -> Vec<BuildStep> {
        let letters = Square::from_fn(self.guide.order(), |(row, _)| self.row_letter(row));
        let mut steps = vec![
            BuildAction::Letters(letters).writing([]),
            BuildAction::SwapLetters { middle: (self.middle(), self.middle()) }.writing([]),
        ];
        let mut numbers = 1..;
        for (block, stride) in self.guide.route.strides() {
            let letter = self.letter(block);
            let cells =
                letter.stroke().map(|(row, column)| (2 * block.0 + row, 2 * block.1 + column));
            let writes = cells.into_iter().zip(&mut numbers);
            steps.push(BuildAction::Tile { block, letter, stride }.writing(writes));
        }
        steps
    }
}
