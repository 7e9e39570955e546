//! A grid with blanks, and its completion.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{Board, Halt, Slot};
use super::choice::fill;
use super::system::System;
use super::{Clash, Deduction, Letter, Operation, Reason, Unknown, Value};
use crate::magic::{Line, Place, Square};
use crate::{Natural, Stopped, Watch};

/// How the letters of a grid are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Letters {
    /// A letter that only ever stands alone is an unknown, and one in an expression a parameter.
    /// If the unknowns that are repeated cannot each hold one value, they are blanks.
    #[default]
    Guess,
    /// Every letter is a number to be found.
    Unknowns,
    /// Every letter stays in the answer, unless the lines force its value.
    Parameters,
}

/// How many completions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Exactly one.
    Unique,
    /// More than one.
    Many,
    /// None.
    None,
}

/// Why a puzzle was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The order is above [`Puzzle::MAX_ORDER`].
    #[error("order {0} is above {max}", max = Puzzle::MAX_ORDER)]
    Order(usize),
    /// A multiplicative square has an expression in this cell, or else as its constant.
    #[error("a multiplicative square takes no expression")]
    Expression(Option<Place>),
    /// The working reaches numbers of more than 120,000 digits.
    #[error("the numbers grow too large")]
    TooLarge,
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// All that the lines say about a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// How many completions there are.
    pub outcome: Outcome,
    /// One completion. Among many, it is chosen to avoid repeats.
    pub square: Option<Square<Value>>,
    /// The constant of `square`.
    pub constant: Option<Value>,
    /// The cells that all completions share, givens included; without a completion, the givens.
    pub forced: Square<Option<Value>>,
    /// How many numbers may be chosen freely, an unstated constant being one more unknown.
    /// It is 0 for many completions when only the signs of a product stay open.
    pub freedom: usize,
    /// The number of completions, if it is finite.
    pub count: Option<Natural>,
    /// The letters whose value is forced.
    pub unknowns: BTreeMap<Letter, Value>,
    /// The repeated letters that had to be read as blanks.
    pub blanks: Vec<Letter>,
    /// The forced steps, each by the easiest reason that applies.
    pub steps: Vec<Deduction>,
    /// Among many completions, up to order 8, the further steps that lead to `square`.
    pub choices: Vec<Deduction>,
    /// Without a completion, the contradiction that `steps` run into.
    pub clash: Option<Clash>,
}

/// A square with blanks, to be filled with any rational numbers so that it is magic.
///
/// In a multiplicative square, a blank is zero only if a given or the stated product is.
///
/// ```
/// use recrea::magic::{Outcome, Puzzle, Reason, Square, Value};
///
/// let grid = Square::from_rows([[8, 1, 6], [0, 5, 0], [0, 0, 0]]).unwrap();
/// let grid = grid.map(|&cell| (cell != 0).then(|| Value::from(cell)));
/// let completion = Puzzle::new(grid).solve()?;
/// assert_eq!(completion.outcome, Outcome::Unique);
/// assert_eq!(completion.steps[0].reason, Reason::FullLine);
/// assert_eq!(completion.forced[(2, 1)], Some(Value::from(9)));
/// # Ok::<(), recrea::magic::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    grid: Square<Option<Value>>,
    constant: Option<Value>,
    operation: Operation,
    letters: Letters,
    watch: Watch,
}

impl Puzzle {
    /// The greatest order that is solved.
    pub const MAX_ORDER: usize = 30;

    /// An additive square whose sum is not stated; `None` is a blank.
    pub fn new(grid: Square<Option<Value>>) -> Self {
        let (operation, letters, watch) = Default::default();
        Self { grid, constant: None, operation, letters, watch }
    }

    /// States the sum, or the product, of every line.
    pub fn with_constant(self, constant: impl Into<Option<Value>>) -> Self {
        Self { constant: constant.into(), ..self }
    }

    /// Makes the lines share a sum or a product.
    pub fn with_operation(self, operation: Operation) -> Self {
        Self { operation, ..self }
    }

    /// Says how letters are read.
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Lets a watch stop the work, which is long only on numbers of thousands of digits.
    pub fn with_watch(self, watch: Watch) -> Self {
        Self { watch, ..self }
    }

    /// Fills every cell that the lines force, with reasons, and then the others.
    pub fn solve(&self) -> Result<Completion, PuzzleError> {
        self.read_and_complete(true)
    }

    /// Like [`solve`](Self::solve), but chooses nothing: among many completions there is no
    /// `square`, and a `constant` only if it is forced.
    pub fn deduce(&self) -> Result<Completion, PuzzleError> {
        self.read_and_complete(false)
    }

    fn read_and_complete(&self, choosing: bool) -> Result<Completion, PuzzleError> {
        let completion = self.complete(self.board(&[])?, choosing)?;
        if completion.outcome != Outcome::None || self.letters != Letters::Guess {
            return Ok(completion);
        }
        let repeated = self.lone_letters().into_iter().filter(|&(_, count)| count > 1);
        let repeated = Vec::from_iter(repeated.map(|(letter, _)| letter));
        // An x is the likeliest to mean "some number"; the other letters may still be names.
        let (crosses, others): (Vec<_>, Vec<_>) =
            repeated.iter().partition(|c| "xX".contains(c.symbol()));
        for blanks in [crosses, if others.is_empty() { others } else { repeated }] {
            if !blanks.is_empty() {
                let relaxed = self.complete(self.board(&blanks)?, choosing)?;
                if relaxed.outcome != Outcome::None {
                    return Ok(Completion { blanks, ..relaxed });
                }
            }
        }
        Ok(completion)
    }

    /// The steps, if reasons no harder than `hardest` fill the whole grid. It is much quicker
    /// than [`solve`](Self::solve) on a grid that they do not fill.
    pub fn solve_by(&self, hardest: Reason) -> Option<Vec<Deduction>> {
        let mut board = self.board(&[]).ok()?;
        board.deduce(hardest).ok()?;
        board.unknowns().is_empty().then_some(board.steps)
    }

    /// The letters that only ever stand alone, and in how many cells.
    fn lone_letters(&self) -> BTreeMap<Letter, usize> {
        let givens = self.grid.cells().iter().flatten();
        let expressions = givens.clone().filter(|value| value.as_letter().is_none());
        let bound = letters_of(expressions.chain(&self.constant));
        let mut lone = BTreeMap::new();
        for letter in givens.filter_map(Value::as_letter) {
            if self.letters != Letters::Parameters && !bound.contains(&letter) {
                *lone.entry(letter).or_default() += 1;
            }
        }
        lone
    }

    fn board(&self, blanks: &[Letter]) -> Result<Board<'_>, PuzzleError> {
        let order = self.grid.order();
        if order > Self::MAX_ORDER {
            return Err(PuzzleError::Order(order));
        }
        let lone = self.lone_letters();
        let cells = Square::from_fn(order, |place| match &self.grid[place] {
            None => Slot::Open(Unknown::Cell(place)),
            Some(value) => match value.as_letter().filter(|letter| lone.contains_key(letter)) {
                Some(letter) if blanks.contains(&letter) => Slot::Open(Unknown::Cell(place)),
                Some(letter) => Slot::Open(Unknown::Letter(letter)),
                None => Slot::Known(value.clone()),
            },
        });
        let constant = self.constant.clone().map_or(Slot::Open(Unknown::Constant), Slot::Known);
        if self.operation == Operation::Multiply {
            let has_letters = |slot: &Slot| slot.known().is_some_and(|value| !value.is_number());
            let mut places = (0..order).flat_map(|row| Line::Row(row).places(order));
            let place = places.find(|&place| has_letters(&cells[place]));
            if place.is_some() || has_letters(&constant) {
                return Err(PuzzleError::Expression(place));
            }
        }
        Ok(Board::new(cells, constant, self.operation, &self.watch))
    }

    fn complete(&self, mut board: Board, choosing: bool) -> Result<Completion, PuzzleError> {
        let clash = match board.deduce(Reason::Elimination) {
            Ok(()) => None,
            Err(Halt::Clash(clash)) => Some(*clash),
            Err(Halt::Error(error)) => return Err(error),
        };
        let mut completion = Completion {
            outcome: Outcome::None,
            square: None,
            constant: None,
            forced: self.grid.clone(),
            freedom: 0,
            count: Some(Natural::ZERO),
            unknowns: BTreeMap::new(),
            blanks: Vec::new(),
            steps: std::mem::take(&mut board.steps),
            choices: Vec::new(),
            clash,
        };
        if completion.clash.is_some() {
            return Ok(completion);
        }
        let wants_numbers = self.letters == Letters::Unknowns;
        let loose = letters_of(board.known().filter(|_| wants_numbers));
        let settled = |value: &Value| value.is_number() || !wants_numbers;
        completion.forced = board.cells.map(|slot| slot.known().cloned().filter(settled));
        completion.unknowns = board.letters.clone();
        completion.unknowns.retain(|_, value| settled(value));
        completion.constant = board.constant.known().cloned().filter(settled);
        (completion.outcome, completion.count) = (Outcome::Unique, Some(1u8.into()));
        if !loose.is_empty() || !board.unknowns().is_empty() {
            let system = (!board.has_zero()).then(|| System::new(&board)).transpose()?;
            completion.outcome = Outcome::Many;
            completion.freedom = match &system {
                Some(system) => system.free().len() + loose.len(),
                None => board.choose_zeros().values().filter(|v| **v != Value::ZERO).count(),
            };
            let finite = system.as_ref().filter(|_| completion.freedom == 0);
            completion.count = finite.map(|system| Natural::from(2u8).pow(system.open_signs()));
            if !choosing {
                return Ok(completion);
            }
            completion.choices = fill(&mut board, system.as_ref(), &loose)?;
        }
        completion.square = Some(board.cells.map(|slot| slot.known().cloned().unwrap_or_default()));
        completion.constant = board.constant.known().cloned();
        Ok(completion)
    }
}

fn letters_of<'a>(values: impl Iterator<Item = &'a Value>) -> BTreeSet<Letter> {
    values
        .filter(|value| !value.is_number())
        .flat_map(Value::summands)
        .filter_map(|t| t.0)
        .collect()
}
