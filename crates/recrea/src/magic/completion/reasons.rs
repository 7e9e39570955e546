//! A pupil's reasons, tried in the order that they are taught, and elimination when they run out.

use dashu_int::IBig;

use super::board::{Halt, WorkingGrid};
use super::system::System;
use super::{Group, PuzzleError, Reason, Unknown, Value};
use crate::magic::Line;

/// At order 3, these lines cover the top and bottom rows once and the centre three times.
const CENTRE: [(Line, i8); 5] = [
    (Line::Diagonal, 1),
    (Line::Antidiagonal, 1),
    (Line::Column(1), 1),
    (Line::Row(0), -1),
    (Line::Row(2), -1),
];

impl WorkingGrid<'_> {
    /// Takes every forced step whose reason is no harder than `hardest`.
    pub fn deduce(&mut self, hardest: Reason) -> Result<(), Halt> {
        if self.has_zero() {
            return self.deduce_zeros();
        }
        while self.full_line()?
            || (hardest >= Reason::OneBlank && self.one_blank()?)
            || (hardest >= Reason::TwoLines && self.two_lines()?)
            || (hardest >= Reason::Centre && self.centre()?)
            || (hardest >= Reason::Elimination && self.eliminate()?)
        {
            self.watch.check().map_err(PuzzleError::from)?;
        }
        Ok(())
    }

    /// The first full line gives the constant; the others must agree with it.
    fn full_line(&mut self) -> Result<bool, Halt> {
        let full = (0..self.pending.len()).filter(|&index| self.pending[index].1.is_empty());
        // A line with a power of a letter waits, since another may give that letter first.
        let has_power = |&index: &usize| {
            let known = self.pending[index]
                .0
                .places(self.cells.order())
                .filter_map(|at| self.cells[at].known());
            let is_linear =
                |value: &Value| value.letters().all(|it| value.as_linear_in(it).is_some());
            self.constant.known().is_some() && !known.into_iter().all(is_linear)
        };
        let Some(index) = full.min_by_key(has_power) else { return Ok(false) };
        let (group, _) = self.pending.remove(index);
        let (reason, named) = simple(Reason::FullLine, group);
        if self.constant.known().is_none() {
            return self.attempt(reason, named, &[(group, 1)]);
        }
        let source = self.steps.iter().find(|step| step.reason == Reason::FullLine);
        let source = source.filter(|_| !named.is_empty());
        let lines = named.into_iter().chain(source.map(|step| step.lines[0])).collect();
        let (equation, _) = self.combine(&[(group, IBig::ONE)])?;
        self.balance(reason, lines, equation)?;
        Ok(true)
    }

    fn one_blank(&mut self) -> Result<bool, Halt> {
        if self.constant.known().is_none() {
            return Ok(false);
        }
        let single = self.pending.iter().filter(|(_, open)| open.first() == open.last());
        let mut single = Vec::from_iter(single.map(|(line, open)| (open.len(), *line)));
        single.sort_unstable();
        for (_, group) in single {
            let (reason, named) = simple(Reason::OneBlank, group);
            if self.attempt(reason, named, &[(group, 1)])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn two_lines(&mut self) -> Result<bool, Halt> {
        let mut pairs = Vec::new();
        let lines = self.pending.iter().filter_map(|(group, open)| Some((group.line()?, open)));
        for (line, open) in lines.clone() {
            let others = lines.clone().filter(|(_, other)| adds_one_unknown(open, other));
            pairs.extend(others.map(|(other, _)| (line, other)));
        }
        for (line, other) in pairs {
            if self.attempt(Reason::TwoLines, vec![line, other], &[(line, 1), (other, -1)])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn centre(&mut self) -> Result<bool, Halt> {
        if self.cells.order() != 3 || self.rules.semimagic {
            return Ok(false);
        }
        match (self.cells[(1, 1)].known(), self.constant.known()) {
            (Some(_), Some(_)) => {
                let (equation, _) =
                    self.combine(&CENTRE.map(|(line, n)| (line.into(), n.into())))?;
                let is_news = equation.left_total != equation.right_total;
                self.balance(Reason::Centre, CENTRE.map(|(line, _)| line).into(), equation)?;
                Ok(is_news)
            }
            (None, None) => {
                for line in [Line::Row(1), Line::Column(1), Line::Diagonal, Line::Antidiagonal] {
                    let weights = [&CENTRE[..], &[(line, -1)]].concat();
                    if self.cells.line(line).step_by(2).all(|end| end.known().is_some())
                        && self.attempt(Reason::Centre, vec![line], &weights)?
                    {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            _ => self.attempt(Reason::Centre, vec![], &CENTRE),
        }
    }

    /// Takes the step that these lines give, if they leave one unknown with one value.
    fn attempt(
        &mut self,
        reason: Reason,
        lines: Vec<Line>,
        weights: &[(impl Copy + Into<Group>, i8)],
    ) -> Result<bool, Halt> {
        let weights =
            Vec::from_iter(weights.iter().map(|&(line, weight)| (line.into(), weight.into())));
        let (equation, Some(unknown)) = self.combine(&weights)? else { return Ok(false) };
        let operation = self.operation;
        let rest = operation.count(&equation.right_total, &IBig::NEG_ONE, &equation.left_total)?;
        let Some(value) = operation.share(&rest, &equation.times.0, self.has_roots) else {
            let lines = if lines.is_empty() && reason == Reason::Centre {
                CENTRE.map(|(line, _)| line).into()
            } else {
                lines
            };
            return Err(Halt::clash(reason, lines, equation));
        };
        if operation.loses_sign(&equation.times.0) {
            return Ok(false);
        }
        self.record(reason, lines, equation, unknown, value)?;
        Ok(true)
    }

    /// Solves the whole system, and keeps the one step that takes the fewest lines.
    fn eliminate(&mut self) -> Result<bool, Halt> {
        if self.pending.is_empty() {
            return Ok(false);
        }
        let system = System::new(self)?;
        let names =
            |weights: &[(Group, IBig)]| weights.iter().filter_map(|(it, _)| it.line()).collect();
        if let Some((weights, degree)) = system.obstacle() {
            let (mut equation, _) = self.combine(&weights)?;
            if degree != 0 {
                equation.times = degree;
                return Err(Halt::clash(Reason::Elimination, names(&weights), equation));
            }
            self.balance(Reason::Elimination, names(&weights), equation)?;
            return Ok(true);
        }
        let Some((unknown, weights, value)) = system.easiest_forced()? else { return Ok(false) };
        let (equation, _) = self.combine(&weights)?;
        self.record(Reason::Elimination, names(&weights), equation, unknown, value)?;
        Ok(true)
    }
}

/// The reason for a step on one group, and the lines that it names.
pub(super) fn simple(reason: Reason, group: Group) -> (Reason, Vec<Line>) {
    group.line().map_or((Reason::Property, Vec::new()), |line| (reason, vec![line]))
}

/// Whether the sorted `more` is the sorted `fewer` and one other unknown, once or several times.
fn adds_one_unknown(more: &[Unknown], fewer: &[Unknown]) -> bool {
    let mut fewer = fewer.iter().peekable();
    let mut extra = more.iter().filter(|&unknown| fewer.next_if_eq(&unknown).is_none());
    let first = extra.next();
    first.is_some() && extra.all(|other| Some(other) == first) && fewer.peek().is_none()
}
