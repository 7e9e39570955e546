//! Exact cells, and the completion of a grid with its reasons.
//!
//! A *board* holds known cells and *unknowns*: the blanks, the lone letters and an unstated
//! constant. Each line says that its cells make the constant. Every *deduction* adds and subtracts
//! some lines until one unknown is left: first the few ways that a pupil knows, then any way, by
//! solving the whole *system*. What stays open is settled by a *choice*, or by *placing*
//! a set of values.

mod board;
mod choice;
mod deduction;
mod example;
mod group;
mod marking;
mod number_set;
mod operation;
mod placing;
mod puzzle;
mod reasons;
mod scale;
mod solution;
mod system;
mod value;
mod zero;

use std::collections::BTreeSet;

pub use deduction::{Clash, Deduction, Equation, Reason, Unknown};
pub use group::Group;
pub(crate) use group::Rules;
pub use marking::{Mark, Marking};
pub use number_set::Values;
pub use operation::Operation;
pub use puzzle::{Letters, Puzzle, PuzzleError};
pub use solution::{Completion, Outcome};
pub use value::{Letter, Monomial, ParseValueError, Value};

/// The places of a grid, in reading order.
fn places(order: usize) -> impl Iterator<Item = super::Place> + Clone {
    (0..order * order).map(move |index| (index / order, index % order))
}

fn letters_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> BTreeSet<Letter> {
    values.into_iter().flat_map(Value::letters).collect()
}
