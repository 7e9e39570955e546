//! A grid with all that its statement says, and the way to its answer.

use std::collections::BTreeMap;

use recrea::magic::{
    Clash, Completion, Deduction, Letter, Letters, Obstacle, Operation, Outcome, Place, Puzzle,
    PuzzleError, Square, Value,
};
use recrea::{Natural, Watch};
use recrea_formats::cell::{self, Style};

use super::{search, values};
use crate::magic::value::Pen;
use crate::magic::{input, line};
use crate::{Arg, Call, Lang, ParamSpec, Problem};

/// What the command and the page both take, besides the grid and the operation.
pub(super) const PARAMS: &[ParamSpec] = &[
    ParamSpec::option("sum", "help-magic-complete-sum"),
    ParamSpec::option("values", "help-magic-complete-values"),
    ParamSpec::option("letters", "help-magic-complete-letters"),
];

pub(super) type Grid = Square<Option<Value>>;

#[derive(Clone)]
pub(super) struct Exercise {
    pub grid: Grid,
    pub style: Style,
    pub sum: Option<Value>,
    pub operation: Operation,
    pub letters: Letters,
    /// The numbers to place, if the statement lists them.
    pub values: Option<Vec<Value>>,
}

/// One move of a worked solution.
pub(super) enum Step {
    /// Every listed value is used, so that their total gives the sum.
    Shared {
        total: Value,
        constant: Value,
    },
    Deduced(Box<Deduction>),
    /// The search, and no reason, put this value here.
    Tried(Place, Value),
}

impl Step {
    pub fn all(deductions: Vec<Deduction>) -> Vec<Self> {
        deductions.into_iter().map(|deduction| Self::Deduced(Box::new(deduction))).collect()
    }

    /// The cells that it writes.
    pub fn cells(&self) -> Vec<(Place, &Value)> {
        match self {
            Self::Shared { .. } => Vec::new(),
            Self::Deduced(step) => {
                step.cells.iter().map(|(place, value)| (*place, value)).collect()
            }
            Self::Tried(place, value) => vec![(*place, value)],
        }
    }
}

/// Why there is no completion.
pub(super) enum Failure {
    Clash(Box<Clash>),
    Obstacle(Obstacle),
    /// Every way of placing the values was ruled out.
    Exhausted,
}

pub(super) struct Solution {
    /// One completion and its constant.
    pub result: Result<(Square<Value>, Value), Failure>,
    /// The cells that the lines force, givens included.
    pub forced: Grid,
    /// How many numbers are free, when any number may be used.
    pub freedom: Option<usize>,
    /// The number of completions, when it is finite and known.
    pub count: Option<Natural>,
    pub unknowns: BTreeMap<Letter, Value>,
    /// The repeated letters that were read as blanks.
    pub blanks: Vec<Letter>,
    /// What every completion must go through.
    pub steps: Vec<Step>,
    /// The way on to the completion shown, for small orders.
    pub choices: Vec<Step>,
}

impl Solution {
    pub fn is_unique(&self) -> bool {
        self.count.as_ref().is_some_and(|count| *count == 1)
    }

    /// The grid once `steps` are written in it.
    pub fn after(grid: &Grid, steps: &[Step]) -> Grid {
        let mut grid = grid.clone();
        for (place, value) in steps.iter().flat_map(Step::cells) {
            grid[place] = Some(value.clone());
        }
        grid
    }
}

impl From<Completion> for Solution {
    fn from(completion: Completion) -> Self {
        let Completion { square, constant, clash, .. } = completion;
        let failure = clash.map_or(Failure::Exhausted, |clash| Failure::Clash(Box::new(clash)));
        Self {
            result: square.zip(constant).ok_or(failure),
            forced: completion.forced,
            freedom: (completion.outcome != Outcome::None).then_some(completion.freedom),
            count: completion.count,
            unknowns: completion.unknowns,
            blanks: completion.blanks,
            steps: Step::all(completion.steps),
            choices: Step::all(completion.choices),
        }
    }
}

impl Exercise {
    /// The exercise that a call's options make of a grid.
    pub fn read(call: &Call, grid: Grid, mut style: Style) -> Result<Self, Problem> {
        if grid.order() > Puzzle::MAX_ORDER {
            return Err(problem(PuzzleError::Order(grid.order())));
        }
        let sum = call.text("sum").map(|typed| read_cell(call, "sum", typed, &mut style));
        let letters = [("unknowns", Letters::Unknowns), ("parameters", Letters::Parameters)];
        Ok(Self {
            sum: sum.transpose()?.flatten(),
            operation: input::operation(call)?,
            letters: call.choice("letters", &letters)?.unwrap_or_default(),
            values: values::read(call, grid.order(), &mut style)?,
            grid,
            style,
        })
    }

    pub fn pen(&self, lang: Lang) -> Pen<'_> {
        Pen { style: &self.style, operation: self.operation, lang }
    }

    /// The exercise without its list of values.
    pub fn puzzle(&self, watch: &Watch) -> Puzzle {
        let puzzle = Puzzle::new(self.grid.clone()).with_constant(self.sum.clone());
        puzzle.with_operation(self.operation).with_letters(self.letters).with_watch(watch.clone())
    }

    /// With a list of values, completions are counted up to `limit`.
    pub fn solve(&self, limit: u64, watch: &Watch) -> Result<Solution, Problem> {
        match &self.values {
            Some(values) => search::solve(self, values, limit, watch),
            None => Ok(self.puzzle(watch).solve().map_err(problem)?.into()),
        }
    }

    /// Whether there is any completion.
    pub fn is_possible(&self, watch: &Watch) -> Result<bool, Problem> {
        match self.values {
            Some(_) => Ok(self.solve(1, watch)?.result.is_ok()),
            None => Ok(self.puzzle(watch).deduce().map_err(problem)?.clash.is_none()),
        }
    }
}

/// The places of a grid, in reading order.
pub(super) fn places(order: usize) -> impl Iterator<Item = Place> + Clone {
    (0..order * order).map(move |index| (index / order, index % order))
}

/// A value typed in a parameter, whose style joins the grid's.
pub(super) fn read_cell(
    call: &Call,
    name: &str,
    typed: &str,
    style: &mut Style,
) -> Result<Option<Value>, Problem> {
    let (value, typed_style) = cell::read(typed).map_err(|error| {
        let (typed, fault) = (Arg::excerpt(typed), input::cell_error(error));
        blame(call, name, msg!("complete-error-cell", typed = typed, fault = fault))
    })?;
    style.merge(&typed_style);
    Ok(value)
}

/// Names a parameter as its reader knows it: an option, or a field of the page.
pub(super) fn blame(call: &Call, name: &str, reason: crate::Message) -> Problem {
    match (call.format, name) {
        (None, "sum") => {
            msg!("error-in", name = msg!("complete-field-sum"), reason = reason).into()
        }
        (None, _) => msg!("error-in", name = msg!("complete-field-values"), reason = reason).into(),
        (Some(_), _) => call.blame(name, reason),
    }
}

pub(super) fn problem(error: PuzzleError) -> Problem {
    Problem::refused(match error {
        PuzzleError::Stopped(stopped) => return stopped.into(),
        PuzzleError::Order(order) => {
            msg!("complete-error-order", order = order, most = Puzzle::MAX_ORDER)
        }
        PuzzleError::Expression(Some(place)) => {
            msg!("complete-error-expression", place = line::place(place))
        }
        PuzzleError::Expression(None) => msg!("complete-error-expression-product"),
        _ => msg!("complete-error-too-large"),
    })
}
