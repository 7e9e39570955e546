//! Kaprekar numbers.
//!
//! x has **split** m when x² = q b^m + r with 0 < r < b^m and q + r = x. That holds exactly when
//! 0 < x < b^m and x² = x modulo b^m - 1 (Iannucci, 2000), so lists come from factorisations.

mod definition;
mod ecm;
mod factors;
mod primes;
mod residues;
mod rotation;
mod search;

pub use definition::{Addition, Definition};
pub use rotation::{Rotation, rotations};
pub use search::{Numbers, Search};
