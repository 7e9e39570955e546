//! A square to complete.

use super::blanks::{CONSTANT, LineSets, erased};
use super::marking::{compare, conclude, line_at_fault, unsolved};
use super::squares::{Filled, family};
use super::{
    Arithmetic, Draw, Error, Expected, GapMark, GapMarking, Level, Numbers, Question, Response,
    fingerprint,
};
use crate::magic::{
    self, Deduction, Letter, Letters, Line, Operation, Puzzle, Reason, Square, Unknown, Value,
    Values,
};

type Givens = Square<Option<Value>>;

/// A grid with blanks. A drawn one has exactly one completion, which the reasons of its [`Level`]
/// reach with no guessing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SquareToComplete {
    /// Its numbers and its operation.
    pub arithmetic: Arithmetic,
    /// What the pupil sees.
    pub grid: Square<Option<Value>>,
    /// The sum, or the product, of every line.
    pub constant: Value,
    /// Whether the pupil is told the constant.
    pub stated: bool,
    /// The completion.
    pub solution: Square<Value>,
    /// The explaining solver's way there.
    pub steps: Vec<Deduction>,
    /// Whether no other completion is right. Only a teacher's own grid may have several.
    pub unique: bool,
    /// Whether the pupil is told that it holds the numbers from 1 to n².
    pub normal: bool,
    /// The letters of a teacher's own grid whose value is to be found.
    pub letters: Vec<(Letter, Value)>,
}

impl SquareToComplete {
    /// The teacher's own grid, solved. Its `numbers` are a guess from its cells.
    pub fn new(
        grid: Givens,
        sum: Option<Value>,
        operation: Operation,
        normal: bool,
    ) -> Result<Self, Error> {
        let stated = sum.is_some();
        let found = puzzle(&grid, sum, operation, normal).counting_to(2).solve()?;
        let unique = found.is_unique();
        let (solution, constant) = found.square.zip(found.constant).ok_or(Error::NoSolution)?;
        let is_blank = |it: &Value| it.as_letter().is_some_and(|it| found.blanks.contains(&it));
        let grid = grid.map(|cell| cell.clone().filter(|it| !is_blank(it)));
        let letters = Vec::from_iter(found.unknowns);
        if letters.is_empty() && grid.cells().iter().all(Option::is_some) {
            return Err(Error::NoBlank);
        }
        let all = |test: fn(&Value) -> bool| solution.cells().iter().all(test);
        let numbers = match (all(Value::is_integer), all(Value::is_number)) {
            (true, _) => Numbers::Whole,
            (_, true) => Numbers::Fractions,
            _ => Numbers::Expressions,
        };
        let negatives = solution.cells().iter().any(Value::is_negative);
        let arithmetic = Arithmetic { numbers, negatives, operation, base: None };
        let steps = [found.steps, found.choices].concat();
        Ok(Self { arithmetic, grid, constant, stated, solution, steps, unique, normal, letters })
    }

    /// The level whose reasons it needs.
    pub fn level(&self) -> Level {
        match hard_steps(&self.steps) {
            0 if self.grid.order() > 3 => Level::Three,
            0 if self.stated => Level::One,
            0 => Level::Two,
            1 => Level::Four,
            _ => Level::Five,
        }
    }

    /// The reason and the lines of the next step for a pupil who has these marks: a line through a
    /// wrong cell, else the first step that she has not made rightly.
    pub fn hint(&self, marks: &[GapMark]) -> Option<(Reason, Vec<Line>)> {
        let blanks = self.grid.cells().iter().filter(|cell| cell.is_none()).count();
        let (open, wrong) = (unsolved(&self.grid, marks), line_at_fault(&self.grid, marks));
        let has_constant = marks.get(blanks) == Some(&GapMark::Right);
        if let Some(line) = wrong.filter(|_| self.stated || has_constant) {
            return Some((Reason::OneBlank, vec![line]));
        }
        let step = self.steps.iter().find(|step| match step.unknown {
            Unknown::Cell(place) => open.iter().any(|it| it.0 == place),
            _ => !has_constant,
        });
        step.map(|step| (step.reason, step.lines.clone()))
    }
}

fn hard_steps(steps: &[Deduction]) -> usize {
    steps.iter().filter(|step| step.reason > Reason::OneBlank).count()
}

fn puzzle(grid: &Givens, constant: Option<Value>, operation: Operation, normal: bool) -> Puzzle {
    let puzzle = Puzzle::new(grid.clone()).with_constant(constant).with_operation(operation);
    puzzle.with_values(normal.then_some(Values::Normal))
}

impl Question for SquareToComplete {
    /// The blanks, the constant unless it is stated, then the letters.
    fn expected(&self) -> Vec<Expected> {
        let mut all = Expected::blanks(&self.grid, &self.solution);
        all.extend((!self.stated).then(|| Expected::value(self.constant.clone())));
        all.extend(self.letters.iter().map(|(_, value)| Expected::value(value.clone())));
        all
    }

    /// Of several completions, any is right.
    fn mark(&self, responses: &[Response]) -> GapMarking {
        let plain = compare(&self.expected(), responses);
        if self.unique {
            return plain;
        }
        let mut typed = responses.iter().map(|response| match response {
            Response::Value(value) => Some(value.clone()),
            _ => None,
        });
        let entries = self.grid.map(|given| given.as_ref().map_or_else(|| typed.next()?, |_| None));
        let stated = self.stated.then(|| self.constant.clone());
        let judge = |constant: Option<Value>| {
            let marking =
                puzzle(&self.grid, constant, self.arithmetic.operation, self.normal).mark(&entries);
            marking.ok().filter(|it| it.statement.square.is_some())
        };
        // The constant that the pupil chose counts as stated, if some completion has it.
        let chosen = typed.next().flatten().filter(|_| !self.stated).and_then(|it| judge(Some(it)));
        let (mut marks, is_possible) = (plain.marks.clone(), chosen.is_some());
        let Some(cells) = chosen.or_else(|| judge(stated)) else { return plain };
        let blanks = self.grid.cells().iter().zip(cells.marks.cells()).filter(|it| it.0.is_none());
        let constant = (!self.stated).then_some(is_possible);
        for (mark, right) in
            marks.iter_mut().zip(blanks.map(|it| *it.1 == magic::Mark::Right).chain(constant))
        {
            if *mark != GapMark::Missing {
                *mark = if right { GapMark::Right } else { GapMark::Wrong };
            }
        }
        conclude(marks, responses)
    }

    fn statement(&self) -> u64 {
        fingerprint((&self.grid, self.stated.then_some(&self.constant)))
    }

    fn family(&self) -> u64 {
        family(&self.solution)
    }

    fn work(&self) -> u64 {
        fingerprint((self.steps.len(), self.stated, hard_steps(&self.steps)))
    }
}

impl Draw<'_> {
    pub fn complete(&mut self) -> Option<SquareToComplete> {
        let (order, arithmetic) = self.setting(|Arithmetic { numbers, operation, .. }| {
            let light = operation == Operation::Add
                && matches!(numbers, Numbers::Whole | Numbers::Decimals);
            self.level.of([3, 3, 4, 3 + usize::from(self.is_past(3)), 4 + usize::from(light)])
        })?;
        let adds = arithmetic.operation == Operation::Add;
        let Filled { square: solution, constant, arithmetic, .. } =
            self.square(order, arithmetic)?;
        let (lines, level) = (LineSets::new(order), self.level);
        let wanted = level.of([0, 0, 0, 1, 2]);
        let (grid, stated, steps) = self.until(|draw| {
            // A full line of three leaves too few givens for a long chain.
            let stated = match level {
                Level::One => true,
                Level::Three => order == 3,
                Level::Four => order == 3 && draw.among(&[true, false]),
                Level::Two | Level::Five => false,
            };
            // No more than 2n blanks can be found from the lines.
            let most = if level <= Level::Two { order + 2 } else { 2 * order };
            let count =
                most - draw.random.below(2) * usize::from((level, order) != (Level::Three, 3));
            let open = draw.blanks(order, count);
            if lines.difficulty(if stated { open } else { open | CONSTANT }, adds)? != wanted {
                return None;
            }
            let grid = erased(&solution, open);
            let steps =
                puzzle(&grid, stated.then(|| constant.clone()), arithmetic.operation, false)
                    .with_letters(Letters::Parameters)
                    .solve_by(if wanted == 0 { Reason::OneBlank } else { Reason::Centre })?;
            // A cube root is fair only among powers, or at the top level.
            let root = |step: &Deduction| step.reason == Reason::Centre && !step.cells.is_empty();
            let fair = adds || arithmetic.base.is_some() || wanted == 2 || !steps.iter().any(root);
            (fair && hard_steps(&steps).min(2) == usize::from(wanted))
                .then_some((grid, stated, steps))
        })?;
        let (unique, normal, letters) = (true, self.plan.part.normal, Vec::new());
        Some(SquareToComplete {
            arithmetic,
            grid,
            constant,
            stated,
            solution,
            steps,
            unique,
            normal,
            letters,
        })
    }
}
