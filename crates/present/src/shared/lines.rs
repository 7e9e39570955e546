//! Lines and cells, in words and in JSON. Users count them from 1.

use recrea::magic::{Line, Place};
use serde::Serialize;

use super::JsonCell;
use crate::{Choice, Message};

/// The JSON `line` and `index`. A diagonal is the first of its kind.
pub(crate) fn json(line: Line) -> (&'static str, usize) {
    match line {
        Line::Row(row) => ("row", row + 1),
        Line::Column(column) => ("column", column + 1),
        Line::Diagonal => ("diagonal", 1),
        Line::Antidiagonal => ("antidiagonal", 1),
    }
}

/// Inside a sentence: "row 2", « la ligne 2 ». Every line is feminine in French.
pub(crate) fn phrase(line: Line) -> Message {
    let (kind, index) = json(line);
    msg!("magic-line-phrase", kind = Choice(kind), index)
}

/// As a label: "Row 2", « Ligne 2 ».
pub(crate) fn label(line: Line) -> Message {
    let (kind, index) = json(line);
    msg!("magic-line-label", kind = Choice(kind), index)
}

/// "row 2, column 3".
pub(crate) fn place((row, column): Place) -> Message {
    msg!("magic-place", row = row + 1, column = column + 1)
}

/// A line that does not make the constant, and what it makes.
#[derive(Serialize)]
pub(crate) struct FaultJson {
    line: &'static str,
    index: usize,
    sum: JsonCell,
}

impl FaultJson {
    pub fn new(at: Line, sum: JsonCell) -> Self {
        let (line, index) = json(at);
        Self { line, index, sum }
    }
}
