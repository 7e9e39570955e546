//! Symmetric placements: count in reading order, then exchange the marked cells through the centre.
//!
//! Any marks will do that are symmetric about both midlines and take half of each row and column.

use super::builder::{Builder, CellInteger, area, from_digits, places};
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

    fn cells<W: CellInteger>(&self, row: usize) -> Vec<W> {
        let n = self.order;
        let first = from_digits(n, row, 0);
        let (rising, falling) = (W::of(first), W::of(area(n) + 1 - first));
        let cell = |column: u32, is_marked| {
            let column = W::of(column.into());
            if is_marked { falling - column } else { rising + column }
        };
        if let Some(mask) = &self.mask {
            return (0..n as u32).map(|it| cell(it, mask.marks((row, it as usize)))).collect();
        }
        // The marks repeat every four columns, so four cells follow from the last by one addition.
        let marks = [0, 1, 2, 3].map(|column| on_diagonals(row as u32, column));
        let steps = marks.map(|is_marked| W::of(if is_marked { -4 } else { 4 }));
        let mut four: [W; 4] = std::array::from_fn(|column| cell(column as u32, marks[column]));
        let mut cells = vec![W::of(0); n];
        for place in cells.as_chunks_mut().0 {
            *place = four;
            (0..4).for_each(|column| four[column] += steps[column]);
        }
        cells
    }

    fn is_marked(&self, (row, column): Place) -> bool {
        let usual = on_diagonals(row as u32, column as u32);
        self.mask.as_ref().map_or(usual, |mask| mask.marks((row, column)))
    }
}

/// Whether a cell is on a diagonal of its 4 × 4 block: its row and column are both inner, or both outer.
fn on_diagonals(row: u32, column: u32) -> bool {
    (row + 1) & 2 == (column + 1) & 2
}

impl Mask {
    fn marks(&self, (row, column): Place) -> bool {
        let phase = self.rows[row] + self.columns[column];
        2 * phase.min(phase.wrapping_sub(self.period)) < self.period
    }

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

impl Builder for Symmetric {
    fn order(&self) -> usize {
        self.order
    }

    fn row(&self, row: usize) -> Vec<i64> {
        self.cells(row)
    }

    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.cells(row)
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
