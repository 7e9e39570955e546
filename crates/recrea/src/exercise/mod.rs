//! Seeded school exercises on all three recreations, each with its answer and its reasons.
//!
//! A [`Worksheet`] says what is wanted: some [`Kind`]s, a [`Level`] or a French school [`Class`],
//! some [`Numbers`]. Its *copies* are lists of [`Exercise`]s. No exercise repeats within a copy, no
//! two copies are alike, and a seed gives the same copies on every machine.
//!
//! ```
//! use recrea::exercise::{Exercise, Kind, Level, Numbers, Worksheet};
//! use recrea::magic::Reason;
//!
//! let worksheet = Worksheet::new([Kind::MagicComplete], 2026)
//!     .with_level(Level::Two)
//!     .with_numbers([Numbers::Fractions]);
//! for copy in worksheet.copies()?.take(30) {
//!     let Exercise::MagicComplete(first) = &copy?[0] else { unreachable!() };
//!     // At level 2, the sum is read off a full line.
//!     assert_eq!(first.steps[0].reason, Reason::FullLine);
//! }
//! # Ok::<(), recrea::exercise::Error>(())
//! ```

mod blanks;
mod check;
mod complete;
mod continuation;
mod error;
mod hanoi;
mod kaprekar;
mod kind;
mod level;
mod numbers;
mod place;
mod squares;
mod worksheet;

pub use check::{Flaw, SquareToCheck};
pub use complete::SquareToComplete;
pub use continuation::SquareToBuild;
pub use error::Error;
pub use hanoi::{CountTable, Journey};
pub use kaprekar::{Candidate, Descent};
pub use kind::{Exercise, Kind};
pub use level::{Class, Level};
pub use numbers::{Arithmetic, Numbers};
pub use place::{Clue, Placement, SquareToPlace};
pub use worksheet::Worksheet;

use crate::random::Random;

/// How many tries a draw makes before it is taken to be impossible.
const PATIENCE: usize = 100_000;

/// The state of one draw.
struct Draw<'a> {
    random: &'a mut Random,
    level: Level,
    /// How many repeats were thrown away so far. The more there are, the wider a small pool opens.
    reach: i64,
}

impl Draw<'_> {
    /// One of `least..=most`.
    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.random.below((most - least + 1) as usize) as i64
    }

    fn among<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }

    /// The first try that succeeds.
    fn until<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        (0..PATIENCE).find_map(|_| attempt(self))
    }
}
