//! `recrea magic complete`, as its users run it.

#[path = "../common/mod.rs"]
mod common;
mod contests;
mod homework;
mod limits;
mod reasons;
mod remarks;
mod values;

use common::Run;
use serde_json::Value;

fn complete(grid: &str, options: &str) -> Run {
    common::feed(&format!("magic complete {options}"), grid)
}

#[track_caller]
fn answer(grid: &str, options: &str, code: i32) -> Value {
    complete(grid, &format!("{options} --format json")).exits(code).json()
}

/// An empty grid, but for its first cell.
fn blanks(order: usize, first: &str) -> String {
    (vec!["?"; order].join(" ") + "\n").repeat(order).replacen('?', first, 1)
}
