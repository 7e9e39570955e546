//! Checking a square, and making others from it.

mod integers;
mod property;
mod repeats;
mod report;
mod symmetry;
mod variants;

pub use property::Property;
pub use report::Report;
pub use symmetry::PermutationError;
pub use variants::Variants;
