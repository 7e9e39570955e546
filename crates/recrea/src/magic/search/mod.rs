//! Searching among squares: a set of values, birthdays, counts and lists.

mod birthday;
mod enumeration;
mod values;

pub use birthday::{Birthday, BirthdayFlaw, DateError};
pub use enumeration::{Enumeration, EnumerationError, SquareKind};
pub use values::{Completions, Obstacle, ValuePuzzle, ValuesError};
