//! Numbers to place in a square.

use super::blanks::{CENTRE, CellSet, LineSets, each, erased};
use super::marking::{line_at_fault, unsolved};
use super::squares::{Filled, family};
use super::{Arithmetic, Draw, Expected, GapMark, Level, Question, fingerprint};
use crate::magic::{Line, Operation, Place, Square, Value};

/// A grid, its constant, and the numbers that are missing. They fit in exactly one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SquareToPlace {
    /// Its numbers and its operation.
    pub arithmetic: Arithmetic,
    /// What the pupil sees.
    pub grid: Square<Option<Value>>,
    /// One number for each blank, in increasing order.
    pub values: Vec<Value>,
    /// The sum, or the product, of every line.
    pub constant: Value,
    /// Every number in its place.
    pub solution: Square<Value>,
    /// The way there, with no guessing.
    pub steps: Vec<Placement>,
}

/// One number put in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The cell that is filled.
    pub place: Place,
    /// Why no other number goes there.
    pub clue: Clue,
}

/// Why a number goes in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// It is the last blank of this line.
    LastOf(Line),
    /// At order 3, the centre counted three times makes the constant.
    Centre,
    /// Two lines with two blanks each cross there. Each comes with all the pairs of remaining
    /// numbers that would complete it, and only one number is in a pair of both.
    Crossing([(Line, Vec<[Value; 2]>); 2]),
}

impl Clue {
    /// The lines that it looks at.
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::LastOf(line) => vec![*line],
            Self::Centre => Vec::new(),
            Self::Crossing([first, second]) => vec![first.0, second.0],
        }
    }
}

impl SquareToPlace {
    /// The lines that a pupil who has these marks should look at next; none for the centre rule.
    pub fn hint(&self, marks: &[GapMark]) -> Vec<Line> {
        let open = unsolved(&self.grid, marks);
        let next = self.steps.iter().find(|step| open.iter().any(|it| it.0 == step.place));
        let at_fault = line_at_fault(&self.grid, marks).map(|line| vec![line]);
        at_fault.or(next.map(|step| step.clue.lines())).unwrap_or_default()
    }
}

impl Question for SquareToPlace {
    fn expected(&self) -> Vec<Expected> {
        Expected::blanks(&self.grid, &self.solution)
    }

    fn statement(&self) -> u64 {
        fingerprint((&self.grid, &self.values))
    }

    fn family(&self) -> u64 {
        family(&self.solution)
    }

    fn work(&self) -> u64 {
        self.steps.iter().filter(|step| !matches!(step.clue, Clue::LastOf(_))).count() as u64
    }
}

impl Draw<'_> {
    pub fn place(&mut self) -> Option<SquareToPlace> {
        let (order, arithmetic) = self.setting(|_| self.level.of([3, 3, 3, 4, 4]))?;
        let (lines, level) = (LineSets::new(order), self.level);
        let count = match (level, order) {
            (Level::One, _) => order + 2,
            (Level::Two, _) => 2 * order,
            (Level::Five, 4..) => 2 * order + 2,
            _ => 2 * order + 1,
        };
        let crossings = level.of([0, 0, 0, 1, if order == 3 { 1 } else { 2 }]);
        self.until(|draw| {
            let Filled { square, constant, arithmetic, .. } = draw.square(order, arithmetic)?;
            let solver = Solver { lines: &lines, square: &square, operation: arithmetic.operation };
            let (open, steps) = (0..200).find_map(|_| {
                let open = draw.blanks(order, count);
                let steps = solver.solve(open, level >= Level::Three)?;
                let crossed = steps.iter().filter(|step| matches!(step.clue, Clue::Crossing(_)));
                (crossed.count() >= crossings).then_some((open, steps))
            })?;
            let mut values = Vec::from_iter(solver.values(open).cloned());
            values.sort();
            let grid = erased(&square, open);
            Some(SquareToPlace { arithmetic, grid, values, constant, solution: square, steps })
        })
    }
}

/// It knows the answer, and looks for the clues that force it.
struct Solver<'a> {
    lines: &'a LineSets,
    square: &'a Square<Value>,
    operation: Operation,
}

impl Solver<'_> {
    fn solve(&self, mut open: CellSet, hard: bool) -> Option<Vec<Placement>> {
        let mut steps = Vec::new();
        while open != 0 {
            let last = self.lines.blanks(open).find(|(_, blanks)| blanks.count_ones() == 1);
            let (cell, clue) = match last {
                Some((line, blank)) => (blank, Clue::LastOf(line)),
                None if !hard => return None,
                None if self.lines.order == 3 && open & CENTRE != 0 => (CENTRE, Clue::Centre),
                None => self.crossing(open)?,
            };
            steps.push(Placement { place: self.lines.place(cell), clue });
            open &= !cell;
        }
        Some(steps)
    }

    fn values(&self, cells: CellSet) -> impl Iterator<Item = &Value> {
        each(cells).map(|cell| &self.square[self.lines.place(cell)])
    }

    fn crossing(&self, open: CellSet) -> Option<(CellSet, Clue)> {
        let short = Vec::from_iter(self.lines.blanks(open).filter(|(_, it)| it.count_ones() == 2));
        let mut left = Vec::from_iter(self.values(open));
        left.sort();
        for (index, &(line, blanks)) in short.iter().enumerate() {
            for &(other, others) in short[..index].iter().filter(|(_, it)| it & blanks != 0) {
                let (cell, pairs) =
                    (blanks & others, [others, blanks].map(|it| self.pairs(it, &left)));
                let value = &self.square[self.lines.place(cell)];
                let [first, second] = pairs.each_ref().map(|pairs| pairs.as_flattened());
                if first.iter().all(|it| it == value || !second.contains(it)) {
                    let [first, second] = pairs;
                    return Some((cell, Clue::Crossing([(other, first), (line, second)])));
                }
            }
        }
        None
    }

    /// The pairs among the sorted numbers `left` that make what these two blanks must.
    fn pairs(&self, blanks: CellSet, left: &[&Value]) -> Vec<[Value; 2]> {
        let lacking = self.operation.total(self.values(blanks)).unwrap_or_default();
        let pair = |(index, &value): (usize, &&Value)| {
            let partner = match self.operation {
                Operation::Add => &lacking - value,
                Operation::Multiply => lacking.checked_div(value)?,
            };
            left[index + 1..].contains(&&partner).then(|| [value.clone(), partner])
        };
        let mut pairs = Vec::from_iter(left.iter().enumerate().filter_map(pair));
        pairs.dedup();
        pairs
    }
}
