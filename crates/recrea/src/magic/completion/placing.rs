//! A puzzle with values to place: the lines say what they can, and the search does the rest.

use super::scale::Scale;
use super::{
    Completion, Deduction, Equation, Letter, Letters, Operation, Outcome, Puzzle, PuzzleError,
    Reason, Unknown, Value,
};
use crate::Natural;
use crate::magic::{Line, Obstacle, Square};

/// Up to this order, what follows from each value that the search places is worked out.
const MAX_EXPLAINED_ORDER: usize = 6;

/// The numbers that a square must be made of, its givens included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// 1 to n².
    Normal,
    /// Rational numbers, each used at most as often as it is listed.
    List(Vec<Value>),
}

impl Values {
    /// The most numbers in a list.
    pub const MAX: usize = 4096;

    /// The numbers at this order, unless they are infinitely many.
    pub fn listed(&self, order: usize) -> Option<Vec<Value>> {
        match self {
            Self::Normal => Some((1..=(order * order) as i64).map(Value::from).collect()),
            Self::List(values) => Some(values.clone()),
        }
    }
}

impl<Number: Into<Value>> FromIterator<Number> for Values {
    /// It takes one number past [`Values::MAX`] at most, which solving then refuses.
    fn from_iter<Numbers: IntoIterator<Item = Number>>(numbers: Numbers) -> Self {
        Self::List(numbers.into_iter().take(Self::MAX + 1).map(Into::into).collect())
    }
}

impl Puzzle {
    pub(super) fn place(&self, values: &Values) -> Result<Completion, PuzzleError> {
        let values = values.listed(self.grid.order()).unwrap_or_default();
        let scale = Scale::of(&values)?;
        // Each value is placed once, so a letter that is repeated can only mean a blank.
        let blanks = self.repeated_letters();
        let mut rest = self.with_blanks(&blanks);
        let mut completion = Completion { blanks, ..Completion::none(&rest.grid) };
        // A list that cannot suit the statement is the plainest reason; a line has better ones below.
        if let Err(obstacle) = scale.puzzle(&rest)?
            && !matches!(obstacle, Obstacle::Line(_) | Obstacle::TooFewUsable { .. })
        {
            return Ok(Completion { obstacle: Some(obstacle), ..completion });
        }
        if let Some(step) = rest.share_total(&values) {
            rest.constant = Some(step.value.clone());
            completion.steps.push(step);
        }
        // The reasons take a product to be nonzero, which it is unless every row can have a 0.
        let zeros = values.iter().filter(|value| **value == Value::ZERO).count();
        let reasoned = self.operation == Operation::Add || zeros < self.grid.order();
        if reasoned {
            let linear = rest.deduce()?;
            completion.steps.extend(linear.steps);
            if linear.clash.is_some() {
                return Ok(Completion { clash: linear.clash, ..completion });
            }
            (rest.constant, completion.unknowns) = (linear.constant, linear.unknowns);
        }
        rest.grid = Deduction::apply(&completion.steps, &rest.grid);
        completion.forced = rest.grid.clone();
        rest.refuse_tied_cells()?;
        let found = match scale.puzzle(&rest)? {
            Ok(puzzle) => puzzle.count(self.count_limit, &self.watch)?,
            Err(obstacle) => return Ok(Completion { obstacle: Some(obstacle), ..completion }),
        };
        let Some(square) = found.first.map(|square| scale.square(&square)) else {
            return Ok(completion);
        };
        let constant = self.operation.total(square.line(Line::Row(0)));
        if rest.constant.is_some() && rest.constant != constant {
            return Ok(Completion { obstacle: Some(Obstacle::NoConstant), ..completion });
        }
        for (cell, value) in rest.grid.cells().iter().zip(square.cells()) {
            let letter = cell.as_ref().and_then(Value::as_letter);
            completion.unknowns.extend(letter.map(|letter| (letter, value.clone())));
        }
        if reasoned && square.order() <= MAX_EXPLAINED_ORDER {
            completion.choices = rest.retrace(&square)?;
        }
        let count = (found.count < self.count_limit).then(|| found.count.into());
        Ok(Completion {
            outcome: Outcome::Found,
            square: Some(square),
            constant,
            count,
            ..completion
        })
    }

    /// The lone letters that stand in several cells, if they may be read as blanks.
    pub(super) fn repeated_letters(&self) -> Vec<Letter> {
        let letters = self.lone_letters().into_iter().filter(|_| self.letters == Letters::Guess);
        letters.filter(|&(_, cells)| cells > 1).map(|(letter, _)| letter).collect()
    }

    /// The same puzzle, with blanks for these lone letters.
    pub(super) fn with_blanks(&self, letters: &[Letter]) -> Self {
        let kept = |value: &Value| value.as_letter().is_none_or(|it| !letters.contains(&it));
        Self { grid: self.grid.map(|cell| cell.clone().filter(kept)), ..self.clone() }
    }

    /// The step from the total of the values to the sum, when all are used and no line shows it.
    fn share_total(&self, values: &[Value]) -> Option<Deduction> {
        let (order, total) = (self.grid.order(), values.iter().sum::<Value>());
        let sum = total.checked_div(&Natural::from(order).into())?;
        let shows_it = |line| {
            let cells = self.grid.line(line).map(Option::as_ref).collect::<Option<Vec<_>>>();
            cells.is_some_and(|cells| cells.into_iter().sum::<Value>() == sum)
        };
        let is_shared = self.operation == Operation::Add
            && self.constant.is_none()
            && values.len() == self.grid.cells().len()
            && !Line::all(order).any(shows_it);
        let right = vec![(1u8.into(), total.clone())];
        let equation =
            Equation { times: order.into(), right, right_total: total, ..Equation::default() };
        is_shared.then(|| Deduction {
            equation,
            ..Deduction::bare(Reason::Total, Unknown::Constant, sum)
        })
    }

    /// The search fills blanks one by one: it knows nothing of cells that letters tie together.
    fn refuse_tied_cells(&self) -> Result<(), PuzzleError> {
        let mut seen = Vec::new();
        for place in super::places(self.grid.order()) {
            if let Some(value) = self.grid[place].as_ref().filter(|value| !value.is_number()) {
                if value.as_letter().is_none() || seen.contains(&value) {
                    return Err(PuzzleError::Tied(Some(place)));
                }
                seen.push(value);
            }
        }
        match &self.constant {
            Some(constant) if !constant.is_number() => Err(PuzzleError::Tied(None)),
            _ => Ok(()),
        }
    }

    /// The way to a completion as a pupil could follow it: try one value, and see what it forces.
    fn retrace(mut self, square: &Square<Value>) -> Result<Vec<Deduction>, PuzzleError> {
        self.grid = self.grid.map(|cell| cell.clone().filter(Value::is_number));
        let mut steps = Vec::new();
        for place in super::places(square.order()) {
            if self.grid[place].is_none() {
                let tried = square[place].clone();
                self.grid[place] = Some(tried.clone());
                steps.push(Deduction::bare(Reason::Search, Unknown::Cell(place), tried));
                let linear = self.deduce()?;
                (self.grid, self.constant) = (linear.forced, linear.constant);
                steps.extend(linear.steps);
            }
        }
        Ok(steps)
    }
}
