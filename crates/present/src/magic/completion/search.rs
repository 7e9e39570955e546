//! An exercise with a list of values: the lines say what they can, and the search does the rest.

use std::collections::BTreeMap;

use recrea::magic::{
    Letter, Letters, Line, Obstacle, Operation, Square, Value, ValuePuzzle, ValuesError,
};
use recrea::{Natural, Watch};

use super::arithmetic::common_denominator;
use super::exercise::{Exercise, Failure, Grid, Solution, Step, places, problem};
use crate::Problem;
use crate::magic::line;

/// Up to this order, what follows from each value that the search places is worked out.
const MOST_EXPLAINED_ORDER: usize = 6;

pub(super) fn solve(
    stated: &Exercise,
    values: &[Value],
    limit: u64,
    watch: &Watch,
) -> Result<Solution, Problem> {
    let (mut exercise, blanks) = without_repeated_letters(stated);
    let scale = Scale::of(values, exercise.operation)?;
    let mut solution = Solution {
        result: Err(Failure::Exhausted),
        forced: exercise.grid.clone(),
        freedom: None,
        count: Some(Natural::ZERO),
        unknowns: BTreeMap::new(),
        blanks,
        steps: Vec::new(),
        choices: Vec::new(),
    };
    // A list that cannot suit the statement is the plainest reason; a line has better ones below.
    if let Err(obstacle) = scale.puzzle(&exercise.grid, exercise.sum.as_ref())?
        && !matches!(obstacle, Obstacle::Line(_))
    {
        return Ok(Solution { result: Err(Failure::Obstacle(obstacle)), ..solution });
    }
    if let Some((total, constant)) = shared_total(&exercise, values) {
        exercise.sum = Some(constant.clone());
        solution.steps.push(Step::Shared { total, constant });
    }
    // The reasons take a product to be nonzero, which it is unless every row can have a 0.
    let zeros = values.iter().filter(|value| **value == Value::ZERO).count();
    let reasoned = exercise.operation == Operation::Add || zeros < exercise.grid.order();
    if reasoned {
        let linear = exercise.puzzle(watch).deduce().map_err(problem)?;
        solution.steps.extend(Step::all(linear.steps));
        if let Some(clash) = linear.clash {
            return Ok(Solution { result: Err(Failure::Clash(Box::new(clash))), ..solution });
        }
        exercise.sum = linear.constant;
        solution.unknowns = linear.unknowns;
    }
    solution.forced = Solution::after(&exercise.grid, &solution.steps);
    exercise.grid = solution.forced.clone();
    refuse_expressions(&exercise)?;
    let found = match scale.puzzle(&exercise.grid, exercise.sum.as_ref())? {
        Ok(puzzle) => puzzle.count(limit, watch)?,
        Err(obstacle) => {
            return Ok(Solution { result: Err(Failure::Obstacle(obstacle)), ..solution });
        }
    };
    let Some(square) = found.first.map(|square| square.map(|&cell| scale.value(cell))) else {
        return Ok(solution);
    };
    let constant = exercise.operation.total(square.line(Line::Diagonal)).unwrap_or_default();
    if exercise.sum.as_ref().is_some_and(|sum| *sum != constant) {
        return Ok(Solution { result: Err(Failure::Obstacle(Obstacle::NoConstant)), ..solution });
    }
    let cells = exercise.grid.cells().iter().zip(square.cells());
    let named =
        cells.filter_map(|(cell, value)| Some((cell.as_ref()?.as_letter()?, value.clone())));
    solution.unknowns.extend(named);
    if reasoned && square.order() <= MOST_EXPLAINED_ORDER {
        solution.choices = retrace(exercise, &square, watch)?;
    }
    let count = (found.count < limit).then(|| found.count.into());
    Ok(Solution { result: Ok((square, constant)), count, ..solution })
}

/// Each value is placed once, so a letter that is repeated can only mean a blank.
fn without_repeated_letters(stated: &Exercise) -> (Exercise, Vec<Letter>) {
    let givens = stated.grid.cells().iter().flatten().filter(|given| !given.is_number());
    let uses = |letter| {
        givens.clone().filter(move |given| given.summands().any(|(used, _)| used == Some(letter)))
    };
    let is_blank = |&letter: &Letter| {
        stated.letters == Letters::Guess
            && uses(letter).count() > 1
            && uses(letter).all(|given| given.as_letter().is_some())
    };
    let mut blanks = Vec::from_iter(givens.clone().filter_map(Value::as_letter));
    blanks.sort_unstable();
    blanks.dedup();
    blanks.retain(is_blank);
    let kept = |value: &Value| value.as_letter().is_none_or(|letter| !blanks.contains(&letter));
    let grid = stated.grid.map(|cell| cell.clone().filter(kept));
    (Exercise { grid, ..stated.clone() }, blanks)
}

/// The total of the values and its share for each row, when that is the way to the sum.
fn shared_total(exercise: &Exercise, values: &[Value]) -> Option<(Value, Value)> {
    let (grid, total) = (&exercise.grid, values.iter().sum::<Value>());
    let constant = total.checked_div(&Natural::from(grid.order()).into())?;
    let shows_it = |line| {
        let cells = grid.line(line).map(Option::as_ref).collect::<Option<Vec<_>>>();
        cells.is_some_and(|cells| cells.into_iter().sum::<Value>() == constant)
    };
    let is_shared = exercise.operation == Operation::Add
        && exercise.sum.is_none()
        && values.len() == grid.cells().len()
        && !Line::all(grid.order()).any(shows_it);
    is_shared.then_some((total, constant))
}

/// The search fills blanks one by one: it knows nothing of cells that letters tie together.
fn refuse_expressions(exercise: &Exercise) -> Result<(), Problem> {
    let mut seen = Vec::new();
    for place in places(exercise.grid.order()) {
        if let Some(value) = exercise.grid[place].as_ref().filter(|value| !value.is_number()) {
            if value.as_letter().is_none() || seen.contains(&value) {
                return Err(msg!("complete-error-tied", place = line::place(place)).into());
            }
            seen.push(value);
        }
    }
    match &exercise.sum {
        Some(sum) if !sum.is_number() => Err(msg!("complete-error-tied-sum").into()),
        _ => Ok(()),
    }
}

/// The way to a completion as a pupil could follow it: try one value, and see what it forces.
fn retrace(
    mut exercise: Exercise,
    square: &Square<Value>,
    watch: &Watch,
) -> Result<Vec<Step>, Problem> {
    exercise.grid = exercise.grid.map(|cell| cell.clone().filter(Value::is_number));
    let mut steps = Vec::new();
    for place in places(square.order()) {
        if exercise.grid[place].is_none() {
            exercise.grid[place] = Some(square[place].clone());
            steps.push(Step::Tried(place, square[place].clone()));
            let linear = exercise.puzzle(watch).deduce().map_err(problem)?;
            (exercise.grid, exercise.sum) = (linear.forced, linear.constant);
            steps.extend(Step::all(linear.steps));
        }
    }
    Ok(steps)
}

/// The values as machine integers, once multiplied by a common denominator.
struct Scale {
    factor: Value,
    integers: Vec<i64>,
    operation: Operation,
}

impl Scale {
    fn of(values: &[Value], operation: Operation) -> Result<Self, Problem> {
        let too_long = || Problem::from(msg!("complete-error-long-values"));
        let factor = common_denominator(values).ok_or_else(too_long)?;
        let integers = values.iter().map(|value| value.checked_mul(&factor)?.to_i64());
        Ok(Self {
            integers: integers.collect::<Option<_>>().ok_or_else(too_long)?,
            factor,
            operation,
        })
    }

    fn value(&self, integer: i64) -> Value {
        Value::from(integer).checked_div(&self.factor).unwrap_or_default()
    }

    /// The puzzle in which letters are blanks, or why it has no completion.
    fn puzzle(
        &self,
        grid: &Grid,
        sum: Option<&Value>,
    ) -> Result<Result<ValuePuzzle, Obstacle>, Problem> {
        let numbers = grid.map(|cell| cell.clone().filter(Value::is_number));
        let scaled = numbers.map(|cell| cell.as_ref()?.checked_mul(&self.factor)?.to_i64());
        let foreign = |&place: &_| numbers[place].is_some() && scaled[place].is_none();
        if let Some(place) = places(grid.order()).find(foreign) {
            return Ok(Err(Obstacle::Unavailable(place)));
        }
        let integers = self.integers.iter().copied();
        let (puzzle, power) = match self.operation {
            Operation::Add => (ValuePuzzle::additive(&scaled, integers), 1),
            Operation::Multiply => (ValuePuzzle::multiplicative(&scaled, integers), grid.order()),
        };
        let mut puzzle = puzzle.map_err(|error| match error {
            ValuesError::TooFarApart { limit } => msg!("complete-error-far-values", most = limit),
            _ => msg!("complete-error-long-values"),
        })?;
        let scale = |sum: &Value| sum.checked_mul(&self.factor.checked_pow(power as i32)?);
        if let Some(sum) = sum.filter(|sum| sum.is_number()).and_then(scale) {
            match sum.to_string().parse() {
                Ok(constant) => puzzle = puzzle.with_constant(constant),
                Err(_) if !sum.is_integer() || power == 1 => return Ok(Err(Obstacle::NoConstant)),
                // A product too long for the search follows from a list that is all used; the
                // caller compares it afterwards.
                Err(_) if self.integers.len() <= grid.cells().len() => {}
                Err(_) => return Err(msg!("complete-error-long-product").into()),
            }
        }
        Ok(puzzle.obstacle().map_or(Ok(puzzle), Err))
    }
}
