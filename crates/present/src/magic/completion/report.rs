//! A solution in words and grids.

use recrea::Natural;
use recrea::magic::{Line, Obstacle, Operation, Place, Reason, Value};
use recrea_document::{Block, Cell, Document, Text, Tone};

use super::arithmetic::{chain, result};
use super::exercise::{Exercise, Failure, Grid, Solution, Step};
use super::step::{Wording, word_clash};
use crate::Lang;
use crate::magic::line;
use crate::magic::value::Pen;

pub(super) struct Report<'a> {
    exercise: &'a Exercise,
    solution: &'a Solution,
    pen: Pen<'a>,
    lang: Lang,
}

impl<'a> Report<'a> {
    pub fn new(exercise: &'a Exercise, solution: &'a Solution, lang: Lang) -> Self {
        Self { exercise, solution, pen: exercise.pen(lang), lang }
    }

    /// Every step, the grid that they lead to, and the verdict.
    pub fn worked(&self, counted: bool) -> Document {
        let (lang, solution) = (self.lang, self.solution);
        let mut document = self.preamble();
        document.push(self.steps(&solution.steps, 1));
        let Ok((square, _)) = &solution.result else {
            let grid = Solution::after(&self.exercise.grid, &solution.steps);
            document.push(self.grid(&grid, &self.faulty()));
            document.append(self.verdict(counted));
            return document;
        };
        let square = self.grid(&square.map(|cell| Some(cell.clone())), &[]);
        if solution.is_unique() || self.exercise.values.is_some() {
            if !solution.choices.is_empty() {
                document.paragraph(say!(lang, "complete-search-on"));
            }
            document.push(self.steps(&solution.choices, solution.steps.len() + 1)).push(square);
            document.append(self.verdict(counted));
            return document;
        }
        let forced = self.grid(&solution.forced, &[]);
        document.push(forced).append(self.verdict(counted));
        document.heading(say!(lang, "complete-example"));
        document.push(self.steps(&solution.choices, solution.steps.len() + 1)).push(square);
        document.paragraph(self.constant());
        document
    }

    /// The first step alone.
    pub fn hint(&self) -> Document {
        let mut document = self.preamble();
        let first = self.solution.steps.get(..1).unwrap_or_default();
        if first.is_empty() {
            document.append(self.verdict(false));
            return document;
        }
        let grid = Solution::after(&self.exercise.grid, first);
        document.push(self.steps(first, 1)).push(self.grid(&grid, &[]));
        if self.solution.result.is_err() {
            document.note(Tone::Bad, say!(self.lang, "complete-hint-doomed"));
        }
        document
    }

    /// How the grid had to be read.
    pub fn preamble(&self) -> Document {
        let mut document = Document::default();
        for &letter in &self.solution.blanks {
            document.note(
                Tone::Muted,
                say!(self.lang, "complete-blanks", letter = format!("{letter:#}")),
            );
        }
        document
    }

    pub fn step(&self, step: &Step) -> Wording {
        let (lang, pen) = (self.lang, self.pen);
        match step {
            Step::Deduced(choice)
                if choice.reason == Reason::Choice && self.solution.freedom == Some(0) =>
            {
                let what = match choice.cells.first() {
                    Some((place, _)) => line::place(*place),
                    None => msg!("complete-the-product"),
                };
                let (value, other) = (result(pen, &choice.value), pen.value(&-&choice.value));
                say!(lang, "complete-choose-sign", what = what, value = value, opposite = other)
                    .into()
            }
            Step::Deduced(deduction) => Wording::of(pen, deduction),
            Step::Shared { total, constant } => {
                let order = self.exercise.grid.order();
                let reason = say!(lang, "complete-shared", total = pen.value(total), order = order);
                let share = pen.operand(total) + format!(" ÷ {order}");
                Wording::worked(pen, reason, chain([share, result(pen, constant)]))
            }
            Step::Tried(place, value) => {
                let (place, value) = (line::place(*place), result(pen, value));
                say!(lang, "complete-tried", place = place, value = value).into()
            }
        }
    }

    /// How many completions there are, or why there is none.
    pub fn verdict(&self, counted: bool) -> Document {
        let (lang, solution) = (self.lang, self.solution);
        let mut document = Document::default();
        if let Err(failure) = &solution.result {
            let verdict = say!(lang, "complete-none") + " " + self.failure(failure);
            document.note(Tone::Bad, verdict);
            return document;
        }
        let with_constant = |verdict: Text| verdict + " " + self.constant();
        match (solution.freedom, &solution.count) {
            _ if solution.is_unique() => {
                document.note(Tone::Good, with_constant(say!(lang, "complete-unique")))
            }
            (None, Some(count)) => document
                .note(Tone::Good, with_constant(say!(lang, "complete-count", count = count))),
            (None, None) => document.note(Tone::Good, with_constant(say!(lang, "complete-found"))),
            (Some(_), Some(count)) => {
                document.note(Tone::Accent, say!(lang, "complete-signs", count = count))
            }
            (Some(freedom), None) => {
                document.note(Tone::Accent, say!(lang, "complete-many", freedom = freedom))
            }
        };
        let unknowns = solution.unknowns.iter();
        let unknowns = unknowns
            .map(|(letter, value)| Text::from(format!("{letter:#} = ")) + self.pen.value(value));
        document.blocks.extend(
            Some(Vec::from_iter(unknowns)).filter(|all| !all.is_empty()).map(Block::Formulas),
        );
        if counted && solution.count.is_none() {
            document.paragraph(say!(lang, "complete-count-needs-values"));
        }
        document
    }

    /// The cells that a failure points at.
    pub fn faulty(&self) -> Vec<Place> {
        let order = self.exercise.grid.order();
        let cells = |lines: &[Line]| lines.iter().flat_map(|line| line.places(order)).collect();
        match &self.solution.result {
            Err(Failure::Clash(clash)) => cells(&clash.lines),
            Err(Failure::Obstacle(Obstacle::Line(line))) => cells(&[*line]),
            Err(Failure::Obstacle(Obstacle::Unavailable(place))) => vec![*place],
            _ => Vec::new(),
        }
    }

    fn constant(&self) -> Text {
        let constant = self.solution.result.iter().map(|(_, constant)| result(self.pen, constant));
        let (operation, constant) = (self.pen.variant(), Text::join(constant, ""));
        say!(self.lang, "complete-constant", operation = operation, constant = constant)
    }

    fn failure(&self, failure: &Failure) -> Text {
        let (lang, pen, operation) = (self.lang, self.pen, self.pen.variant());
        let order = self.exercise.grid.order();
        let values = self.exercise.values.as_deref().unwrap_or_default();
        let total: Value = values.iter().sum();
        let is_shared = pen.operation == Operation::Add && values.len() == order * order;
        match failure {
            Failure::Clash(clash) => word_clash(pen, clash),
            Failure::Exhausted => say!(lang, "complete-exhausted"),
            Failure::Obstacle(Obstacle::TooFewValues { values, cells }) => {
                say!(lang, "complete-few-values", values = *values, cells = *cells)
            }
            Failure::Obstacle(Obstacle::Unavailable(place)) => {
                let value = self.solution.forced[*place].clone().unwrap_or_default();
                let (listed, place) = (values.contains(&value), line::place(*place));
                say!(
                    lang,
                    "complete-unavailable",
                    value = pen.value(&value),
                    place = place,
                    listed = listed
                )
            }
            Failure::Obstacle(Obstacle::Line(named)) => {
                say!(
                    lang,
                    "complete-unreachable",
                    operation = operation,
                    line = line::phrase(*named)
                )
            }
            Failure::Obstacle(_) if is_shared => {
                let share = total.checked_div(&Natural::from(order).into()).unwrap_or_default();
                let stated = self.exercise.sum.as_ref().is_some_and(|sum| *sum != share);
                let (total, share) = (pen.value(&total), pen.value(&share));
                say!(
                    lang,
                    "complete-bad-share",
                    total = total,
                    order = order,
                    share = share,
                    stated = stated
                )
            }
            Failure::Obstacle(_) => say!(lang, "complete-no-constant", operation = operation),
        }
    }

    /// Numbered from `first`, each calculation on a line of its own.
    fn steps(&self, steps: &[Step], first: usize) -> Block {
        let mut lines = Vec::new();
        for (number, step) in (first..).zip(steps) {
            let Wording { reason, calculation, conclusion } = self.step(step);
            lines.push((format!("{number:2}.").into(), reason));
            let more = [calculation, conclusion].into_iter().filter(|part| !part.is_empty());
            lines.extend(more.map(|part| (Text::default(), part)));
        }
        Block::Facts(lines)
    }

    /// Givens are in bold, and what was found is in colour.
    fn grid(&self, grid: &Grid, faulty: &[Place]) -> Block {
        let cell = |place: Place| {
            let text = match &grid[place] {
                None => Text::from("?").toned(Tone::Muted),
                Some(value) if grid[place] == self.exercise.grid[place] => {
                    self.pen.value(value).strong()
                }
                Some(value) => self.pen.value(value).toned(Tone::Hue(0)),
            };
            Cell::toned(text, if faulty.contains(&place) { Tone::Bad } else { Tone::Plain })
        };
        let row = |row| Line::Row(row).places(grid.order()).map(cell).collect();
        Block::Grid((0..grid.order()).map(row).collect())
    }
}
