//! A grid with blanks, and its completion.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::board::{Halt, Slot, WorkingGrid};
use super::choice::fill;
use super::system::System;
use super::{
    Completion, Deduction, Letter, Operation, Outcome, Reason, Rules, Unknown, Value, Values,
    letters_of, places,
};
use crate::magic::{Line, Obstacle, Place, Property, Square, ValuesError};
use crate::{Natural, Stopped, Watch};

/// How the letters of a grid are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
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

/// Why a puzzle was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The order is above [`Puzzle::MAX_ORDER`], or [`Puzzle::MAX_ORDER_WITH_PROPERTY`].
    #[error("order {0} is above the limit")]
    Order(usize),
    /// A multiplicative square has a sum of terms in this cell, or else as its constant.
    #[error("a multiplicative square takes no sum of terms")]
    Expression(Option<Place>),
    /// Finding a letter takes an equation that is not of the first degree.
    #[error("an equation is not of the first degree")]
    NotLinear,
    /// The working reaches numbers of more than 120,000 digits.
    #[error("the numbers grow too large")]
    TooLarge,
    /// With values to place, this cell, or else the constant, depends on a letter that the lines
    /// leave open.
    #[error("values cannot be placed in cells that letters tie together")]
    Tied(Option<Place>),
    /// The values to place are past a limit.
    #[error(transparent)]
    Values(#[from] ValuesError),
    /// Completions cannot be listed without values to place.
    #[error("only the completions with values to place can be listed")]
    NoValues,
    /// The values to place are infinitely many, and nothing fixes the constant.
    #[error("these values need a constant that is stated or forced")]
    OpenConstant,
    /// This property cannot be required.
    #[error("a completion cannot be required to be {0}")]
    Property(Property),
    /// A multiplicative square is required to be associative or most-perfect.
    #[error("a multiplicative square can only be required to be pandiagonal")]
    PairsOfFactors,
    /// The entries to mark have this order, which is not the grid's.
    #[error("the entries have order {0}, which is not the grid's")]
    EntriesOrder(usize),
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A square with blanks, to be filled so that it is magic: with any numbers, or with a set of
/// [`Values`].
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
    pub(super) grid: Square<Option<Value>>,
    pub(super) constant: Option<Value>,
    pub(super) operation: Operation,
    pub(super) letters: Letters,
    pub(super) values: Option<Values>,
    pub(super) repeats: bool,
    pub(super) semimagic: bool,
    pub(super) required: Vec<Property>,
    pub(super) count_limit: Option<u64>,
    pub(super) watch: Watch,
}

impl Puzzle {
    /// The greatest order that is solved.
    pub const MAX_ORDER: usize = 30;
    /// The same with a required property, which brings far more equations.
    pub const MAX_ORDER_WITH_PROPERTY: usize = 16;

    /// An additive square whose sum is not stated; `None` is a blank.
    pub fn new(grid: Square<Option<Value>>) -> Self {
        let (constant, operation, letters, values, repeats) = Default::default();
        let (semimagic, required, count_limit, watch) = Default::default();
        Self {
            grid,
            constant,
            operation,
            letters,
            values,
            repeats,
            semimagic,
            required,
            count_limit,
            watch,
        }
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

    /// States the numbers that the square is made of. Without them, any number will do.
    pub fn with_values(self, values: impl Into<Option<Values>>) -> Self {
        Self { values: values.into(), ..self }
    }

    /// With `true`, each value to place may be used any number of times.
    pub fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// With `true`, only the rows and the columns must agree, unless a required property says more.
    pub fn with_free_diagonals(self, semimagic: bool) -> Self {
        Self { semimagic, ..self }
    }

    /// Requires the square to be pandiagonal, associative, ultramagic or most-perfect too.
    pub fn requiring(self, properties: impl IntoIterator<Item = Property>) -> Self {
        Self { required: properties.into_iter().collect(), ..self }
    }

    /// With values to place, counts the completions if there are fewer than `limit`: 2 settles
    /// uniqueness, and `u64::MAX` counts them all.
    pub fn counting_to(self, limit: u64) -> Self {
        Self { count_limit: Some(limit.max(1)), ..self }
    }

    /// Lets a watch stop the work, and lend it threads.
    pub fn with_watch(self, watch: Watch) -> Self {
        Self { watch, ..self }
    }

    /// The givens.
    pub fn grid(&self) -> &Square<Option<Value>> {
        &self.grid
    }

    /// The stated sum or product.
    pub fn constant(&self) -> Option<&Value> {
        self.constant.as_ref()
    }

    /// Whether the lines share a sum or a product.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// The numbers that the square is made of, if they are stated.
    pub fn values(&self) -> Option<&Values> {
        self.values.as_ref()
    }

    /// The total of the values to place, when they are added and each must be used just once.
    pub fn total_of_values(&self) -> Option<Value> {
        let values = self.values()?.listed(self.grid().order())?;
        let is_exact = values.len() == self.grid().cells().len() && !self.allows_repeats();
        (is_exact && self.operation() == Operation::Add).then(|| values.iter().sum())
    }

    /// Whether the values to place may be used more than once.
    pub fn allows_repeats(&self) -> bool {
        self.repeats
    }

    /// The lines that must agree.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.rules().unwrap_or_default().lines(self.grid.order())
    }

    /// Fills every cell that the lines force, with reasons, and then the others.
    pub fn solve(&self) -> Result<Completion, PuzzleError> {
        match &self.values {
            Some(values) => self.place(values, None),
            None => self.read_and_complete(true),
        }
    }

    /// Like [`solve`](Self::solve) with values to place, and gives `visit` each completion as it is
    /// found: all of them, or up to the limit of [`counting_to`](Self::counting_to), until it breaks.
    pub fn solve_each(
        &self,
        mut visit: impl FnMut(Square<Value>) -> ControlFlow<()>,
    ) -> Result<Completion, PuzzleError> {
        self.place(self.values.as_ref().ok_or(PuzzleError::NoValues)?, Some(&mut visit))
    }

    /// What the lines alone force, whatever the values to place. Among many completions there is
    /// no `square`, and a `constant` only if it is forced.
    pub fn deduce(&self) -> Result<Completion, PuzzleError> {
        self.read_and_complete(false)
    }

    /// What the square must be, unless the puzzle is past a limit.
    pub(super) fn rules(&self) -> Result<Rules, PuzzleError> {
        let order = self.grid.order();
        let rules = Rules::of(&self.required, self.semimagic).map_err(PuzzleError::Property)?;
        let limit = if rules.has_pairs() || rules.pandiagonal {
            Self::MAX_ORDER_WITH_PROPERTY
        } else {
            Self::MAX_ORDER
        };
        match self.operation {
            _ if order > limit => Err(PuzzleError::Order(order)),
            Operation::Multiply if rules.has_pairs() => Err(PuzzleError::PairsOfFactors),
            _ => Ok(rules),
        }
    }

    /// No completion, if the order alone rules out a required property.
    pub(super) fn misfit(&self) -> Result<Option<Completion>, PuzzleError> {
        let misfits = self.rules()?.most_perfect && !Property::MostPerfect.fits(self.grid.order());
        let obstacle = Some(Obstacle::MostPerfectOrder);
        Ok(misfits.then(|| Completion { obstacle, ..Completion::none(&self.grid) }))
    }

    fn read_and_complete(&self, choosing: bool) -> Result<Completion, PuzzleError> {
        if let Some(none) = self.misfit()? {
            return Ok(none);
        }
        let completion = self.complete(self.board()?, choosing)?;
        if completion.outcome != Outcome::None {
            return Ok(completion);
        }
        let repeated = self.repeated_letters();
        // An x is the likeliest to mean "some number"; the other letters may still be names.
        let (crosses, others): (Vec<_>, Vec<_>) =
            repeated.iter().partition(|c| "xX".contains(c.symbol()));
        for blanks in [crosses, if others.is_empty() { others } else { repeated }] {
            if !blanks.is_empty() {
                let relaxed = self.complete(self.with_blanks(&blanks).board()?, choosing)?;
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
        let mut board = self.board().ok()?;
        board.deduce(hardest).ok()?;
        board.unknowns().is_empty().then_some(board.steps)
    }

    /// The letters that only ever stand alone, and in how many cells.
    pub(super) fn lone_letters(&self) -> BTreeMap<Letter, usize> {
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

    fn board(&self) -> Result<WorkingGrid<'_>, PuzzleError> {
        let (order, rules) = (self.grid.order(), self.rules()?);
        let lone = self.lone_letters();
        let cells = Square::from_fn(order, |place| match &self.grid[place] {
            None => Slot::Open(Unknown::Cell(place)),
            Some(value) => match value.as_letter().filter(|letter| lone.contains_key(letter)) {
                Some(letter) => Slot::Open(Unknown::Letter(letter)),
                None => Slot::Known(value.clone()),
            },
        });
        let constant = self.constant.clone().map_or(Slot::Open(Unknown::Constant), Slot::Known);
        if self.operation == Operation::Multiply {
            let is_sum = |slot: &Slot| slot.known().is_some_and(|value| value.term_count() > 1);
            let place = places(order).find(|&place| is_sum(&cells[place]));
            if place.is_some() || is_sum(&constant) {
                return Err(PuzzleError::Expression(place));
            }
        }
        Ok(WorkingGrid::new(cells, constant, self.operation, rules, &self.watch))
    }

    fn complete(&self, mut board: WorkingGrid, choosing: bool) -> Result<Completion, PuzzleError> {
        let clash = match board.deduce(Reason::Elimination) {
            Ok(()) => None,
            Err(Halt::Clash(clash)) => Some(*clash),
            Err(Halt::Error(error)) => return Err(error),
        };
        let steps = std::mem::take(&mut board.steps);
        let mut completion = Completion { steps, clash, ..Completion::none(&self.grid) };
        let wants_numbers = self.letters == Letters::Unknowns;
        if let Some(clash) = &completion.clash {
            let is_unsolved = wants_numbers && clash.has_letters();
            return if is_unsolved { Err(PuzzleError::NotLinear) } else { Ok(completion) };
        }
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
