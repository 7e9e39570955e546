//! The running totals that the page shows round a grid, blanks and all.

use recrea::magic::LineTotal;
use serde::Serialize;
use ts_rs::TS;

use crate::Choice;
use crate::shared::{NumberStyle, lines};

#[derive(Serialize, TS)]
pub(super) struct LineTotalView {
    text: String,
    #[ts(type = r#""empty" | "partial" | "right" | "wrong""#)]
    state: &'static str,
    /// A sentence that says both.
    label: String,
}

impl LineTotalView {
    pub fn new(line: &LineTotal, numbers: NumberStyle) -> Self {
        let state = match line {
            LineTotal { total: None, .. } => "empty",
            LineTotal { is_full: false, .. } => "partial",
            LineTotal { is_right: true, .. } => "right",
            _ => "wrong",
        };
        let total = line.total.as_ref().map(|total| numbers.value(total)).unwrap_or_default();
        let (text, line) = (total.to_string(), lines::label(line.line));
        let label = say!(numbers.lang, "magic-sums-label", line, state = Choice(state), total);
        Self { text, state, label: label.to_string() }
    }
}
