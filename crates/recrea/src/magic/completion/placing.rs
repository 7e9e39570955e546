//! A puzzle with values to place: the lines say what they can, and the search does the rest.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::scale::Scale;
use super::{
    Clash, Completion, Deduction, Equation, Letter, Letters, Operation, Outcome, Puzzle,
    PuzzleError, Reason, Unknown, Value, Values,
};
use crate::Natural;
use crate::magic::{Completions, Line, Obstacle, Square, ValuePuzzle, ValuesError};

/// Up to this order, what follows from each value that the search places is worked out.
const MAX_EXPLAINED_ORDER: usize = 6;

type Visitor<'a> = &'a mut dyn FnMut(Square<Value>) -> ControlFlow<()>;

impl Puzzle {
    pub(super) fn place(
        &self,
        values: &Values,
        visit: Option<Visitor>,
    ) -> Result<Completion, PuzzleError> {
        if let Some(none) = self.misfit()? {
            return Ok(none);
        }
        // If each value is placed once, a letter that is repeated can only mean a blank.
        let blanks = if self.repeats { Vec::new() } else { self.repeated_letters() };
        let rest = self.with_blanks(&blanks);
        let completion = match values.listed(self.grid.order()) {
            Some(listed) => rest.place_listed(&listed, visit)?,
            None => rest.place_unlisted(values, visit)?,
        };
        Ok(Completion { blanks: [blanks, completion.blanks.clone()].concat(), ..completion })
    }

    /// The constant bounds an infinite set. If too many values are left, some may still do.
    fn place_unlisted(
        self,
        values: &Values,
        visit: Option<Visitor>,
    ) -> Result<Completion, PuzzleError> {
        let linear = self.deduce()?;
        if linear.outcome == Outcome::None {
            return Ok(linear);
        }
        let constant = linear.constant.as_ref().filter(|it| it.is_number());
        let candidates =
            values.candidates(&self, &linear.forced, constant.ok_or(PuzzleError::OpenConstant)?)?;
        let is_member = |cell: &Value| values.contains(cell, self.grid.order());
        let mut seen = BTreeSet::new();
        let foreign = super::places(self.grid.order()).find(|&place| {
            let number = linear.forced[place].as_ref().filter(|cell| cell.is_number());
            number.is_some_and(|it| !is_member(it) || !self.repeats && !seen.insert(it))
        });
        if let Some(place) = foreign {
            let obstacle = Some(Obstacle::Unavailable(place));
            return Ok(Completion {
                steps: linear.steps,
                obstacle,
                ..Completion::none(&linear.forced)
            });
        }
        if linear.forced.cells().iter().flatten().any(|it| it.is_number() && it.to_i64().is_none())
        {
            return Err(ValuesError::TooLong.into());
        }
        if candidates.is_whole {
            return self.place_listed(&candidates.values, visit);
        }
        let too_many = ValuesError::TooMany { limit: Values::MAX }.into();
        if visit.is_some() || self.count_limit == Some(u64::MAX) {
            return Err(too_many);
        }
        let example = self.clone().with_values(None).solve()?;
        let cells = example.square.as_ref().map_or(&[][..], Square::cells);
        let is_distinct = BTreeSet::from_iter(cells).len() == cells.len();
        if cells.iter().all(is_member) && (is_distinct || self.repeats) {
            return Ok(Completion {
                outcome: Outcome::Found,
                freedom: 0,
                count: None,
                choices: Vec::new(),
                ..example
            });
        }
        let found = self.counting_to(1).place_listed(&candidates.values, None)?;
        if found.square.is_some() { Ok(found) } else { Err(too_many) }
    }

    fn place_listed(
        mut self,
        values: &[Value],
        visit: Option<Visitor>,
    ) -> Result<Completion, PuzzleError> {
        let (scale, mut completion) = (Scale::of(values)?, Completion::none(&self.grid));
        // A list that cannot suit the statement is the plainest reason; a line has better ones below.
        if let Err(obstacle) = scale.puzzle(&self)?
            && !matches!(obstacle, Obstacle::Line(_) | Obstacle::TooFewUsable { .. })
        {
            return Ok(Completion { obstacle: Some(obstacle), ..completion });
        }
        if let Some(step) = self.share_total(values) {
            self.constant = Some(step.value.clone());
            completion.steps.push(step);
        }
        // The reasons take a product to be nonzero, which it is unless every row can have a 0.
        let zeros = values.iter().filter(|value| **value == Value::ZERO).count();
        let needed = if self.repeats { 1 } else { self.grid.order() };
        let reasoned = self.operation == Operation::Add || zeros < needed;
        if reasoned {
            let linear = self.deduce()?;
            completion.steps.extend(linear.steps);
            if linear.clash.as_ref().is_some_and(Clash::has_letters) {
                return Err(PuzzleError::NotLinear);
            } else if linear.clash.is_some() {
                return Ok(Completion { clash: linear.clash, ..completion });
            }
            self = self.with_blanks(&linear.blanks).with_constant(linear.constant);
            (completion.unknowns, completion.blanks) = (linear.unknowns, linear.blanks);
        }
        self.grid = Deduction::apply(&completion.steps, &self.grid);
        completion.forced = self.grid.clone();
        self.refuse_tied_cells()?;
        let (square, count) = match scale.puzzle(&self)? {
            Ok(puzzle) => self.search(&puzzle, &scale, visit)?,
            Err(obstacle) => return Ok(Completion { obstacle: Some(obstacle), ..completion }),
        };
        let Some(square) = square else { return Ok(completion) };
        for (cell, value) in self.grid.cells().iter().zip(square.cells()) {
            let letter = cell.as_ref().and_then(Value::as_letter);
            completion.unknowns.extend(letter.map(|letter| (letter, value.clone())));
        }
        let constant = self.operation.total(square.line(Line::Row(0)));
        if reasoned && square.order() <= MAX_EXPLAINED_ORDER {
            completion.choices = self.retrace(&square)?;
        }
        Ok(Completion {
            outcome: Outcome::Found,
            square: Some(square),
            constant,
            count,
            ..completion
        })
    }

    /// One completion, and their number if the search saw them all.
    fn search(
        &self,
        puzzle: &ValuePuzzle,
        scale: &Scale,
        visit: Option<Visitor>,
    ) -> Result<(Option<Square<Value>>, Option<Natural>), PuzzleError> {
        let Some(visit) = visit else {
            let limit = self.count_limit.unwrap_or(1);
            let Completions { first, count } = puzzle.count(limit, &self.watch)?;
            return Ok((first.map(|it| scale.square(&it)), (count < limit).then(|| count.into())));
        };
        let limit = self.count_limit.unwrap_or(u64::MAX);
        let (mut first, mut count, mut flow) = (None, 0, ControlFlow::Continue(()));
        puzzle.for_each(limit, &self.watch, |square| {
            first.get_or_insert_with(|| scale.square(&square));
            (count, flow) = (count + 1, visit(scale.square(&square)));
            flow
        })?;
        Ok((first, (count < limit && flow.is_continue()).then(|| count.into())))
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
            && !self.repeats
            && values.len() == self.grid.cells().len()
            && !self.lines().any(shows_it);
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
