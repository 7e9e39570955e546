//! Sets of blanks, and how far a pupil's reasons go on them.
//!
//! Which reasons fill a grid depends on where its blanks are and not on its numbers, so thousands
//! of patterns can be sifted as bits before the explaining solver grades the one that is kept.

use super::Draw;
use crate::magic::{Line, Place, Square, Value};

/// A set of cells, in reading order from the lowest bit.
pub(super) type CellSet = u64;

/// Beside the cells, the bit that says that the constant is unknown.
pub(super) const CONSTANT: CellSet = 1 << 63;
/// At order 3.
pub(super) const CENTRE: CellSet = 1 << 4;

/// The lines of a square, as sets of cells.
pub(super) struct LineSets {
    pub order: usize,
    pub all: Vec<(Line, CellSet)>,
}

impl LineSets {
    pub fn new(order: usize) -> Self {
        let cells = |line: Line| line.places(order).map(|place| bit(order, place)).sum();
        Self { order, all: Line::all(order).map(|line| (line, cells(line))).collect() }
    }

    /// Each line with its blanks.
    pub fn blanks(&self, open: CellSet) -> impl Iterator<Item = (Line, CellSet)> + Clone {
        self.all.iter().map(move |&(line, cells)| (line, cells & open))
    }

    /// The place of the first of some cells.
    pub fn place(&self, cells: CellSet) -> Place {
        let index = cells.trailing_zeros() as usize;
        (index / self.order, index % self.order)
    }

    /// What stays unknown after every full line and every line with one blank.
    fn after_easy_steps(&self, mut open: CellSet) -> CellSet {
        if self.blanks(open).any(|(_, blanks)| blanks == 0) {
            open &= !CONSTANT;
        }
        while open & CONSTANT == 0
            && let Some((_, blank)) = self.blanks(open).find(|(_, blanks)| blanks.count_ones() == 1)
        {
            open &= !blank;
        }
        open
    }

    /// What one comparison of two lines, or one use of the centre rule, can find. Under a product,
    /// the ends of a line give the centre only up to its sign.
    fn hard_steps(&self, open: CellSet, adds: bool) -> CellSet {
        let mut found = 0;
        for (_, shared) in self.blanks(open).filter(|(_, blanks)| blanks.count_ones() == 1) {
            let longer =
                self.blanks(open).filter(|(_, it)| it & shared != 0 && it.count_ones() == 2);
            found |= longer.fold(0, |found, (_, blanks)| found | blanks) & !shared;
        }
        let pair = open & (CENTRE | CONSTANT);
        if self.order == 3 && pair.count_ones() == 1 {
            found |= pair;
        } else if self.order == 3 && adds && self.blanks(open).any(|(_, blanks)| blanks == CENTRE) {
            found |= CENTRE;
        }
        found
    }

    /// The fewest hard steps that fill the grid, counting no further than 2, if any do.
    pub fn difficulty(&self, open: CellSet, adds: bool) -> Option<u8> {
        let open = self.after_easy_steps(open);
        let mut rest = open;
        while rest != 0 {
            let found = Some(self.hard_steps(rest, adds)).filter(|&found| found != 0)?;
            rest = self.after_easy_steps(rest & !found);
        }
        let enough = |step: CellSet| self.after_easy_steps(open & !step) == 0;
        let one_will_do = || each(self.hard_steps(open, adds)).any(enough);
        Some(if open == 0 { 0 } else { 2 - u8::from(one_will_do()) })
    }
}

fn bit(order: usize, (row, column): Place) -> CellSet {
    1 << (row * order + column)
}

/// The members of a set, each alone.
pub(super) fn each(cells: CellSet) -> impl Iterator<Item = CellSet> {
    (0..CellSet::BITS).map(|index| 1 << index).filter(move |cell| cells & cell != 0)
}

/// The square with those cells rubbed out.
pub(super) fn erased(square: &Square<Value>, open: CellSet) -> Square<Option<Value>> {
    let order = square.order();
    Square::from_fn(order, |place| (open & bit(order, place) == 0).then(|| square[place].clone()))
}

impl Draw<'_> {
    /// So many cells of a square.
    pub fn blanks(&mut self, order: usize, count: usize) -> CellSet {
        let mut open: CellSet = 0;
        while (open.count_ones() as usize) < count {
            open |= 1 << self.random.below(order * order);
        }
        open
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{Puzzle, Reason, build};

    #[test]
    fn the_sieve_agrees_with_the_solver() {
        for (order, stride) in [(3, 1), (4, 37)] {
            let (lines, square) =
                (LineSets::new(order), build(order).unwrap().map(|&it| it.into()));
            let constant: Value = square.line(Line::Diagonal).sum();
            for (open, stated) in
                (1..1 << (order * order)).step_by(stride).flat_map(|it| [(it, true), (it, false)])
            {
                let puzzle = Puzzle::new(erased(&square, open))
                    .with_constant(stated.then(|| constant.clone()));
                let difficulty =
                    lines.difficulty(if stated { open } else { open | CONSTANT }, true);
                assert_eq!(
                    difficulty.is_some(),
                    puzzle.solve_by(Reason::Centre).is_some(),
                    "{open:b}"
                );
                assert_eq!(difficulty == Some(0), puzzle.solve_by(Reason::OneBlank).is_some());
            }
        }
    }
}
