//! The running totals that the page shows round a grid, blanks and all.

use recrea::magic::{Line, Square, Value};
use serde_json::{Value as Json, json};

use crate::Choice;
use crate::magic::line;
use crate::magic::value::Pen;

/// A line's total so far.
pub(super) struct Tally {
    pub line: Line,
    /// `None` if letters would have to be multiplied.
    pub total: Option<Value>,
    pub blanks: usize,
}

pub(super) fn tallies(grid: &Square<Option<Value>>, pen: Pen) -> Vec<Tally> {
    let tally = |line| Tally {
        line,
        total: pen.operation.total(grid.line(line).flatten()),
        blanks: grid.line(line).filter(|cell| cell.is_none()).count(),
    };
    Line::all(grid.order()).map(tally).collect()
}

/// For each line, in the order of [`Line::all`]: its total, its state and a sentence that says both.
pub(super) fn view(tallies: &[Tally], target: Option<&Value>, pen: Pen) -> Json {
    let order = tallies.len() / 2 - 1;
    let view = |Tally { line, total, blanks }: &Tally| {
        let state = match (total, *blanks) {
            (None, _) => "empty",
            (_, blanks) if blanks == order => "empty",
            (_, 1..) => "partial",
            (total, 0) if total.as_ref() == target => "right",
            _ => "wrong",
        };
        let shown = total.as_ref().filter(|_| state != "empty");
        let total = shown.map(|total| pen.value(total)).unwrap_or_default();
        let text = total.to_string();
        let (line, state_key) = (line::label(*line), Choice(state));
        let label =
            say!(pen.lang, "magic-sums-label", line = line, state = state_key, total = total);
        json!({ "text": text, "state": state, "label": label.to_string() })
    };
    tallies.iter().map(view).collect()
}
