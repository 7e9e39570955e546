//! A construction to continue.

use std::collections::BTreeMap;

use super::marking::unsolved;
use super::{Draw, Expected, GapMark, Question, fingerprint};
use crate::magic::{BuildAction, BuildStep, Construction, LuxLetter, Method, Place, Square};

/// The first numbers of a method's classical square, which the pupil must finish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SquareToBuild {
    /// The method to follow.
    pub method: Method,
    /// The number that takes the place of 1; the others follow it one by one.
    pub first: i64,
    /// What the pupil sees: the smallest numbers, where they end up.
    pub grid: Square<Option<i64>>,
    /// The sum of every line.
    pub constant: i64,
    /// The finished square.
    pub solution: Square,
    /// The method's steps, with these numbers.
    pub steps: Vec<BuildStep>,
}

impl SquareToBuild {
    /// Each number that the pupil writes, in increasing order, with its place and the last action
    /// that puts it there.
    pub fn to_write(&self) -> Vec<(i64, Place, &BuildAction)> {
        let mut all = BTreeMap::new();
        for BuildStep { action, writes, .. } in &self.steps {
            let blanks = writes.iter().filter(|(place, _)| self.grid[*place].is_none());
            all.extend(blanks.map(|&(place, _)| (self.solution[place], (place, action))));
        }
        all.into_iter().map(|(number, (place, action))| (number, place, action)).collect()
    }

    /// The first of them that a pupil who has these marks has not put in its place.
    pub fn hint(&self, marks: &[GapMark]) -> Option<(i64, Place, &BuildAction)> {
        let open = unsolved(&self.grid, marks);
        self.to_write().into_iter().find(|entry| open.iter().any(|it| it.0 == entry.1))
    }

    /// Whether the method sets a cell apart: it is marked, in the lozenge, or in every other block.
    pub fn is_set_apart(&self, place: Place) -> bool {
        let marks =
            |it: &BuildStep| matches!(&it.action, BuildAction::Mark(all) if all.contains(&place));
        match self.method {
            Method::Lozenge => self.solution[place] % 2 == 1,
            Method::Lux => (place.0 / 2 + place.1 / 2) % 2 == 1,
            _ => self.steps.iter().any(marks),
        }
    }

    /// The letters of the LUX method's blocks, a row at a time.
    pub fn letters(&self) -> Vec<Vec<LuxLetter>> {
        let mut rows = vec![vec![LuxLetter::L; self.grid.order() / 2]; self.grid.order() / 2];
        for step in &self.steps {
            if let BuildAction::Tile { block: (row, column), letter, .. } = step.action {
                rows[row][column] = letter;
            }
        }
        rows
    }
}

impl Question for SquareToBuild {
    /// The blanks, then the sum.
    fn expected(&self) -> Vec<Expected> {
        [Expected::blanks(&self.grid, &self.solution), vec![Expected::value(self.constant)]]
            .concat()
    }

    fn statement(&self) -> u64 {
        fingerprint(&self.solution)
    }
}

impl Draw<'_> {
    pub fn continuation(&mut self) -> Option<SquareToBuild> {
        let (method, order) = self.in_turn(&self.plan.part.constructions(self.level).ok()?)?;
        let construction = Construction::new(method, order).ok()?;
        let lift = self.between(0, self.level.of([9, 19, 29, 39, 49]) + 4 * self.reach);
        // The lozenge is made of the odd numbers, which must stay odd.
        let lift = if method == Method::Lozenge { lift & !1 } else { lift };
        let shown = match method {
            Method::Lux => 8,
            _ if order == 3 => 3,
            _ => order as i64 + 2,
        };
        let solution = construction.square().ok()?.map(|cell| cell + lift);
        let grid = solution.map(|&cell| (cell <= lift + shown).then_some(cell));
        let mut steps = construction.steps().ok()?;
        for step in &mut steps {
            step.writes.iter_mut().for_each(|(_, number)| *number += lift);
            if let BuildAction::Slant(numbers) = &mut step.action {
                numbers.iter_mut().for_each(|(_, number)| *number += lift);
            }
        }
        let constant = construction.constant() + lift * order as i64;
        Some(SquareToBuild { method, first: 1 + lift, grid, constant, solution, steps })
    }
}
