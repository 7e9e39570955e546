//! Searching among squares: a set of values, birthdays, counts and lists.

mod birthday;
mod date;
mod enumeration;
mod pair_pattern;
mod values;

pub use birthday::{Birthday, BirthdayFlaw, CellPattern};
pub use date::{Date, DateError};
pub use enumeration::{Enumeration, EnumerationError, PublishedCount, SquareKind};
pub use pair_pattern::PairPattern;
pub use values::{Completions, Obstacle, ValuePuzzle, ValuesError};
