//! Marking a pupil's entries. Any completion is right, not only the one that would be shown.

use super::{Completion, Letters, Outcome, Puzzle, PuzzleError, Reason, Unknown, Value};
use crate::magic::{Line, Place, Square};

/// What marking says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Mark {
    /// The statement fills it.
    Given,
    /// It is left to fill, or the puzzle has no completion by which to judge it.
    Empty,
    /// One completion has it together with all the other right entries.
    Right,
    /// No completion has it together with the right entries.
    Wrong,
}

/// A pupil's entries, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// The mark of each cell.
    pub marks: Square<Mark>,
    /// A full line through the first wrong entry that misses the constant, with its cells.
    pub wrong_line: Option<(Line, Vec<Value>)>,
    /// The puzzle as stated, solved.
    pub statement: Completion,
    /// The same with the right entries kept, so that its steps go on from the pupil's choices.
    pub completion: Completion,
}

impl Marking {
    /// The first wrong entry, in reading order.
    pub fn first_wrong(&self) -> Option<Place> {
        super::places(self.marks.order()).find(|&place| self.marks[place] == Mark::Wrong)
    }

    /// How many cells have this mark.
    pub fn count(&self, mark: Mark) -> usize {
        self.marks.cells().iter().filter(|&&other| other == mark).count()
    }

    /// Whether the entries complete the square.
    pub fn is_solved(&self) -> bool {
        self.statement.square.is_some() && self.count(Mark::Empty) + self.count(Mark::Wrong) == 0
    }
}

type Entry<'a> = (Place, &'a Value);

impl Puzzle {
    /// Marks entries against every completion. An entry over a given number is not looked at.
    ///
    /// When one entry alone stands in the way, it alone is wrong. Otherwise the entries are taken
    /// in reading order, and each is right if a completion has it with the right ones before it.
    ///
    /// ```
    /// use recrea::magic::{Puzzle, Square, Value, Values};
    ///
    /// let grid = |rows: [[i64; 3]; 3]| {
    ///     Square::from_rows(rows).unwrap().map(|&cell| (cell > 0).then(|| Value::from(cell)))
    /// };
    /// let puzzle = Puzzle::new(grid([[0; 3]; 3])).with_values(Values::Normal);
    /// assert!(puzzle.mark(&grid([[2, 7, 6], [9, 5, 1], [4, 3, 8]]))?.is_solved());
    /// assert_eq!(puzzle.mark(&grid([[2, 8, 6], [0; 3], [0; 3]]))?.first_wrong(), Some((0, 1)));
    /// # Ok::<(), recrea::magic::PuzzleError>(())
    /// ```
    pub fn mark(&self, entries: &Square<Option<Value>>) -> Result<Marking, PuzzleError> {
        let order = self.grid.order();
        if entries.order() != order {
            return Err(PuzzleError::EntriesOrder(entries.order()));
        }
        let statement = self.solve()?;
        // A letter that stands for a number is a cell to fill, too.
        let mut marks =
            Square::from_fn(order, |place| match (&self.grid[place], &statement.square) {
                (Some(given), Some(square)) if *given != square[place] => Mark::Empty,
                (Some(_), _) => Mark::Given,
                (None, _) => Mark::Empty,
            });
        let (mut completion, mut wrong_line) = (statement.clone(), None);
        if let Some(square) = &statement.square {
            let puzzle = self.with_blanks(&statement.blanks).counting_to(1);
            let marker = Marker { puzzle, statement: &statement, square };
            let open = super::places(order).filter(|&place| marks[place] == Mark::Empty);
            let entered = Vec::from_iter(open.filter_map(|at| Some((at, entries[at].as_ref()?))));
            let right = marker.right_entries(&entered)?;
            for entry in &entered {
                marks[entry.0] = if right.contains(entry) { Mark::Right } else { Mark::Wrong };
            }
            let wrong = entered.iter().find(|entry| !right.contains(entry));
            wrong_line = wrong.and_then(|&(place, _)| marker.wrong_line(place, &entered));
            let own = marker.with_entries(&right).filter(|own| own.grid != marker.puzzle.grid);
            if let Some(own) = own.filter(|_| !statement.is_unique()) {
                completion = own.solve()?;
            }
        }
        Ok(Marking { marks, wrong_line, statement, completion })
    }
}

/// A puzzle that has a completion.
struct Marker<'a> {
    puzzle: Puzzle,
    statement: &'a Completion,
    square: &'a Square<Value>,
}

impl Marker<'_> {
    fn right_entries<'e>(&self, entered: &[Entry<'e>]) -> Result<Vec<Entry<'e>>, PuzzleError> {
        let mut kept = Vec::from_iter(entered.iter().copied().filter(|it| self.is_plausible(it)));
        let (mut good, mut is_first) = (0, true);
        while !self.fit(&kept)? {
            // The entries up to `good` fit together, and those up to `bad` do not.
            let mut bad = kept.len();
            while bad - good > 1 {
                let middle = good.midpoint(bad);
                *(if self.fit(&kept[..middle])? { &mut good } else { &mut bad }) = middle;
            }
            for slip in (0..bad).rev().filter(|_| is_first) {
                let others = [&kept[..slip], &kept[slip + 1..]].concat();
                if self.fit(&others)? {
                    return Ok(others);
                }
            }
            kept.remove(good);
            is_first = false;
        }
        Ok(kept)
    }

    /// With values to place, a letter that the lines leave open stays in the forced grid.
    fn is_forced(&self, place: Place) -> bool {
        self.statement.forced[place].as_ref() == Some(&self.square[place])
    }

    /// Whether an entry may be right, before any is compared with another.
    fn is_plausible(&self, &(place, value): &Entry) -> bool {
        if self.statement.is_unique() || self.is_forced(place) {
            return *value == self.square[place];
        }
        let parameters = super::letters_of(self.square.cells());
        super::letters_of([value]).is_subset(&parameters)
    }

    /// Whether some completion has all these entries, whatever its parameters are worth.
    fn fit(&self, entries: &[Entry]) -> Result<bool, PuzzleError> {
        if entries.iter().all(|&(place, value)| *value == self.square[place]) {
            return Ok(true);
        }
        let Some(filled) = self.with_entries(entries) else { return Ok(false) };
        let found = match if filled.values.is_some() { filled.solve() } else { filled.deduce() } {
            Err(PuzzleError::Expression(_) | PuzzleError::NotLinear) => return Ok(false),
            found => found?,
        };
        let parameters = super::letters_of(self.square.cells());
        let fixes_parameter = found.steps.iter().any(|step| {
            matches!((step.reason, step.unknown), (Reason::Equation, Unknown::Letter(letter)) if parameters.contains(&letter))
        });
        Ok(found.outcome != Outcome::None && !fixes_parameter)
    }

    /// The puzzle in which entries have become givens, unless they give a letter two values.
    fn with_entries(&self, entries: &[Entry]) -> Option<Puzzle> {
        let (givens, mut filled) = (&self.puzzle.grid, self.puzzle.clone());
        for &(entered, value) in entries.iter().filter(|(place, _)| !self.is_forced(*place)) {
            // A letter takes its value wherever it stands.
            let is_tied = |place: &Place| {
                *place == entered || givens[entered].is_some() && givens[*place] == givens[entered]
            };
            for place in super::places(givens.order()).filter(is_tied) {
                if filled.grid[place] != givens[place] && filled.grid[place].as_ref() != Some(value)
                {
                    return None;
                }
                filled.grid[place] = Some(value.clone());
            }
        }
        // The repeated letters that are left have one value each: they must not turn into blanks.
        if filled.letters == Letters::Guess && self.square.cells().iter().all(Value::is_number) {
            filled.letters = Letters::Unknowns;
        }
        Some(filled)
    }

    fn wrong_line(&self, wrong: Place, entered: &[Entry]) -> Option<(Line, Vec<Value>)> {
        let Puzzle { grid, operation, constant: stated, .. } = &self.puzzle;
        let is_forced = |step: &super::Deduction| step.unknown == Unknown::Constant;
        let is_settled = stated.is_some()
            || self.statement.is_unique()
            || self.statement.steps.iter().any(is_forced);
        let constant = self.statement.constant.as_ref().filter(|_| is_settled)?;
        let mut grid = grid.clone();
        entered.iter().for_each(|&(place, value)| grid[place] = Some(value.clone()));
        let order = grid.order();
        let through = self.puzzle.lines().filter(|line| line.places(order).any(|at| at == wrong));
        let mut full = through
            .filter_map(|line| Some((line, grid.line(line).cloned().collect::<Option<Vec<_>>>()?)));
        full.find(|(_, cells)| {
            let total = operation.total(cells);
            total.is_some_and(|it| it != *constant && it.is_number() == constant.is_number())
        })
    }
}
