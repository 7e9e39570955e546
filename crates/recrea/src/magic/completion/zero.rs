//! Multiplicative squares whose product is zero: all that they ask is a zero in every line.

use std::collections::BTreeMap;

use dashu_int::IBig;

use super::board::{Halt, Slot, WorkingGrid};
use super::reasons::simple;
use super::{Equation, Group, Operation, PuzzleError, Reason, Unknown, Value};
use crate::magic::Line;

impl WorkingGrid<'_> {
    pub fn has_zero(&self) -> bool {
        self.operation == Operation::Multiply && self.known().any(|value| *value == Value::ZERO)
    }

    fn holds_zero(&self, group: Group) -> bool {
        group.places(self.cells.order()).any(|at| self.cells[at].known() == Some(&Value::ZERO))
    }

    pub fn deduce_zeros(&mut self) -> Result<(), Halt> {
        let source = Line::all(self.cells.order()).find(|&line| self.holds_zero(line.into()));
        if let Some(line) = source {
            match &self.constant {
                Slot::Open(_) => self.write_zero(line.into(), Unknown::Constant)?,
                Slot::Known(stated) if *stated != Value::ZERO => {
                    let equation = Equation { right_total: stated.clone(), ..Equation::default() };
                    return Err(Halt::clash(Reason::Zero, vec![line], equation));
                }
                Slot::Known(_) => {}
            }
        }
        for (line, open) in self.pending.clone() {
            match open.first() {
                _ if self.holds_zero(line) => {}
                None => {
                    let (equation, _) = self.combine(&[(line, IBig::ONE)])?;
                    let (reason, named) = simple(Reason::FullLine, line);
                    let lines = named.into_iter().chain(source).collect();
                    return Err(Halt::clash(reason, lines, equation));
                }
                Some(&first) if open.last() == Some(&first) => self.write_zero(line, first)?,
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn write_zero(&mut self, group: Group, unknown: Unknown) -> Result<(), PuzzleError> {
        self.record(
            Reason::Zero,
            group.line().into_iter().collect(),
            Equation::default(),
            unknown,
            Value::ZERO,
        )
    }

    /// Values for the unknowns: few zeros, placed greedily, and new whole numbers elsewhere.
    pub fn choose_zeros(&self) -> BTreeMap<Unknown, Value> {
        let unknowns = self.unknowns();
        let mut wanting = Vec::from_iter(self.pending.iter().filter(|(l, _)| !self.holds_zero(*l)));
        let mut chosen = BTreeMap::new();
        while let Some((_, open)) = wanting.first() {
            let serves =
                |unknown| wanting.iter().filter(|(_, open)| open.contains(unknown)).count();
            let Some(&best) = open.iter().max_by_key(|&unknown| serves(unknown)) else { break };
            chosen.insert(best, Value::ZERO);
            wanting.retain(|(_, open)| !open.contains(&best));
        }
        // A later zero may have made an earlier one needless.
        for zero in Vec::from_iter(chosen.keys().copied()) {
            let covered = |(line, open): &(Group, Vec<Unknown>)| {
                self.holds_zero(*line) || open.iter().any(|u| *u != zero && chosen.contains_key(u))
            };
            if self.pending.iter().all(covered) {
                chosen.remove(&zero);
            }
        }
        let mut fresh = (1..).map(Value::from).filter(|new| self.known().all(|old| old != new));
        for unknown in unknowns {
            chosen.entry(unknown).or_insert_with(|| fresh.next().unwrap_or_default());
        }
        chosen
    }
}
