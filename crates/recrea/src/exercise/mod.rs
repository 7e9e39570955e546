//! Seeded school exercises on all three recreations, each with its answer and its reasons.
//!
//! A [`Worksheet`] says what is wanted: some [`SheetPart`]s, each of one [`Kind`], and a [`Level`] or a
//! French school [`Class`]. Its *copies* are lists of [`Exercise`]s. No exercise repeats within a
//! copy, no two copies are alike, and a seed gives the same copies on every machine. An exercise
//! says what is [`Expected`] in each of its gaps, and marks a pupil's [`Response`]s.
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
mod dealer;
mod draw;
mod error;
mod first_edition;
mod hanoi;
mod investigation;
mod kaprekar;
mod kind;
mod level;
mod marking;
mod numbers;
mod part;
mod place;
mod squares;
mod worksheet;

pub use check::{Flaw, SquareToCheck};
pub use complete::SquareToComplete;
pub use continuation::SquareToBuild;
pub use dealer::{Dealt, Handout};
pub use error::Error;
pub use hanoi::{CountTable, Journey};
pub use investigation::{Inquiry, InquiryTopic};
pub use kaprekar::{Candidate, Descent};
pub use kind::{Exercise, Kind};
pub use level::{Class, Level};
pub use marking::{Expected, Finding, GapMark, GapMarking, Response};
pub use numbers::{Arithmetic, Numbers};
pub use part::{Picks, SheetPart};
pub use place::{Clue, Placement, SquareToPlace};
pub use worksheet::Worksheet;

use draw::Draw;
use kind::{Question, fingerprint};
