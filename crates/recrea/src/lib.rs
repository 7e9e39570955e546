//! Three classic mathematical recreations, exact and explained.
//!
//! - [`hanoi`]: the Towers of Hanoi, on any board and between any positions.
//! - [`kaprekar`]: Kaprekar's routine and Kaprekar numbers, in any base.
//! - [`magic`]: magic squares, built, checked, completed and counted.
//! - [`exercise`]: seeded school exercises on all three.
//!
//! Results are exact: a count is a [`Natural`] of any size. Reasons are data: a step of a
//! construction, a deduction and an error are typed values, for the caller to put into words.
//! The crate touches no file, clock or source of entropy; long work takes a [`Watch`].

pub mod exercise;
pub mod hanoi;
pub mod kaprekar;
pub mod magic;

mod natural;
mod primes;
mod random;
mod shard;
mod status;
mod vectors;
mod watch;

pub use natural::{Natural, ParseNaturalError};
pub use shard::{ParseShardError, Shard};
pub use status::Status;
pub use vectors::Vectors;
pub use watch::{Stopped, Watch};
