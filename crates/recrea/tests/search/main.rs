//! Searching among magic squares, against plain methods and published figures.

mod birthday;
mod enumeration;
mod plain;
mod values;

use recrea::magic::{Line, Square};

/// Rows apart by `;`, and `?` for a blank.
fn grid(text: &str) -> Square<Option<i64>> {
    let rows = text.split(';').map(|row| row.split_whitespace().map(|cell| cell.parse().ok()));
    Square::from_rows(rows).unwrap()
}

/// The sum that all the lines share, if they do.
fn constant(square: &Square) -> Option<i64> {
    let mut sums = Line::all(square.order()).map(|line| square.line(line).sum());
    let first = sums.next()?;
    sums.all(|sum| sum == first).then_some(first)
}

fn sorted(square: &Square) -> Vec<i64> {
    let mut cells = square.cells().to_vec();
    cells.sort_unstable();
    cells
}
