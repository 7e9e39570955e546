//! Searching among squares: a set of values, birthdays, counts and lists.

mod values;

pub use values::{Completions, Obstacle, ValuePuzzle, ValuesError};
