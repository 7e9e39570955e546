//! A cell's value in JSON.

use recrea::magic::{Square, Value};
use recrea_formats::cell::Style;
use serde::Serialize;
use ts_rs::TS;

/// A number when it is a small enough integer, else a string in the grid's style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub(crate) enum JsonCell {
    Integer(i64),
    Text(String),
}

impl JsonCell {
    /// From here on, a reader of JSON may round an integer.
    pub const LIMIT: u64 = 1 << 53;

    pub fn new(value: &Value, style: &Style) -> Self {
        match value.to_i64() {
            Some(integer) if integer.unsigned_abs() < Self::LIMIT => Self::Integer(integer),
            _ => Self::Text(style.write(value)),
        }
    }

    /// Rows of cells, with `null` for a blank.
    pub fn rows(grid: &Square<Option<Value>>, style: &Style) -> Vec<Vec<Option<Self>>> {
        let cell = |cell: &Option<Value>| cell.as_ref().map(|value| Self::new(value, style));
        grid.rows().map(|row| row.iter().map(cell).collect()).collect()
    }
}
