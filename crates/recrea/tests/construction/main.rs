//! The constructions, against published squares and against the definitions.

mod methods;
mod numbering;
mod primes;
mod published;
mod questions;
mod required;
mod seeds;
mod sums;

use recrea::magic::{Construction, Line, Square};

fn sum(square: &Square, line: Line) -> i64 {
    square.line(line).sum()
}

fn sorted(square: &Square) -> Vec<i64> {
    let mut cells = square.cells().to_vec();
    cells.sort_unstable();
    cells
}

fn is_normal(square: &Square) -> bool {
    sorted(square).into_iter().eq(1..=square.cells().len() as i64)
}

fn is_magic(square: &Square, constant: i64) -> bool {
    Line::all(square.order()).all(|line| sum(square, line) == constant)
}

/// The square that the steps leave behind.
fn replayed(construction: &Construction) -> Square {
    let mut square = Square::from_cells(vec![0; construction.order().pow(2)]).unwrap();
    for (place, number) in construction.steps().unwrap().into_iter().flat_map(|step| step.writes) {
        square[place] = number;
    }
    square
}
