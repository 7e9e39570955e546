//! Exact cells, and the completion of a grid with its reasons.
//!
//! A *board* holds known cells and *unknowns*: the blanks, the lone letters and an unstated
//! constant. Each line says that its cells make the constant. Every *deduction* adds and subtracts
//! some lines until one unknown is left: first the few ways that a pupil knows, then any way, by
//! solving the whole *system*. What stays open is settled by a *choice*.

mod board;
mod choice;
mod deduction;
mod draft;
mod letter;
mod operation;
mod puzzle;
mod reasons;
mod system;
mod value;
mod zero;

pub use deduction::{Clash, Deduction, Equation, Reason, Unknown};
pub use letter::Letter;
pub use operation::Operation;
pub use puzzle::{Completion, Letters, Outcome, Puzzle, PuzzleError};
pub use value::{ParseValueError, Value};
