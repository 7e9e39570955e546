//! The running totals of a grid that is being filled.

use std::cmp::Reverse;

use crate::magic::{Line, Operation, Square, Value};

/// A line's total so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineTotal {
    /// Which line.
    pub line: Line,
    /// The total of its filled cells, if it has any.
    pub total: Option<Value>,
    /// Whether it has no blank.
    pub is_full: bool,
    /// Whether it is full, and has the total that it should.
    pub is_right: bool,
}

impl Square<Option<Value>> {
    /// The total of each line, in the order of [`Line::all`]. With no `target`, the right total is
    /// that of most full lines; on a tie, the earliest line's.
    pub fn line_totals(&self, operation: Operation, target: Option<&Value>) -> Vec<LineTotal> {
        let total = |line| LineTotal {
            line,
            total: operation
                .total(self.line(line).flatten())
                .filter(|_| self.line(line).any(Option::is_some)),
            is_full: self.line(line).all(Option::is_some),
            is_right: false,
        };
        let mut lines = Vec::from_iter(Line::all(self.order()).map(total));
        let full = lines.iter().filter(|line| line.is_full).filter_map(|line| line.total.as_ref());
        let usual =
            full.clone().min_by_key(|total| Reverse(full.clone().filter(|it| it == total).count()));
        let target = target.or(usual).cloned();
        for line in &mut lines {
            line.is_right = line.is_full && target.is_some() && line.total == target;
        }
        lines
    }
}
