//! Symmetric placements: count in reading order, then exchange the marked cells through the centre.
//!
//! Any marks will do that are symmetric about both midlines and take half of each row and column.

use super::recipe::{Recipe, area, from_digits, places};
use super::{BuildAction, BuildStep};
use crate::magic::Place;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Symmetric {
    order: usize,
    /// Without one, the marks are the diagonals of each 4 × 4 block.
    mask: Option<Mask>,
}

/// A cell is marked when its row's and column's phases add up to the first half of the period.
#[derive(Debug)]
struct Mask {
    period: usize,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Symmetric {
    pub fn new(order: usize, random: Option<&mut Random>) -> Self {
        Self { order, mask: random.map(|random| Mask::any(order, random)) }
    }

    fn is_marked(&self, (row, column): Place) -> bool {
        match &self.mask {
            None => matches!(row % 4, 0 | 3) == matches!(column % 4, 0 | 3),
            Some(Mask { period, rows, columns }) => {
                let phase = rows[row] + columns[column];
                2 * phase.min(phase.wrapping_sub(*period)) < *period
            }
        }
    }
}

impl Mask {
    fn any(order: usize, random: &mut Random) -> Self {
        let half = order / 2;
        let periods: Vec<_> = (2..=half).step_by(2).filter(|&it| half.is_multiple_of(it)).collect();
        let period = periods[random.below(periods.len())];
        let mut phases = || {
            let mut phases: Vec<_> = (0..half).map(|index| index % period).collect();
            random.shuffle(&mut phases);
            phases.iter().chain(phases.iter().rev()).copied().collect()
        };
        Self { period, rows: phases(), columns: phases() }
    }
}

impl Recipe for Symmetric {
    fn order(&self) -> usize {
        self.order
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let n = self.order;
        let cell = |column| {
            let count = from_digits(n, row, column);
            if self.is_marked((row, column)) { area(n) + 1 - count } else { count }
        };
        if self.mask.is_some() {
            return (0..n).map(cell).collect();
        }
        // From one block to the next, unmarked cells grow by 4 and marked ones shrink by 4.
        let mut block = [0, 1, 2, 3].map(cell);
        let growth = [0, 1, 2, 3].map(|column| if self.is_marked((row, column)) { -4 } else { 4 });
        let blocks = (0..n / 4).map(|_| {
            let next = [0, 1, 2, 3].map(|column| block[column] + growth[column]);
            std::mem::replace(&mut block, next)
        });
        blocks.collect::<Vec<_>>().into_flattened()
    }

    fn steps(&self) -> Vec<BuildStep> {
        let n = self.order;
        let count = |(row, column)| from_digits(n, row, column);
        let marks: Vec<_> = places(n).filter(|&place| self.is_marked(place)).collect();
        let mut steps = vec![
            BuildAction::Count.writing(places(n).zip(1..)),
            BuildAction::Mark(marks.clone()).writing([]),
        ];
        for &place in &marks[..marks.len() / 2] {
            let opposite = (n - 1 - place.0, n - 1 - place.1);
            steps.push(
                BuildAction::Swap.writing([(opposite, count(place)), (place, count(opposite))]),
            );
        }
        steps
    }
}
