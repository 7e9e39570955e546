//! Checking a square, and making others from it.

mod exact;
mod integers;
mod property;
mod repeats;
mod report;
mod symmetry;
mod variants;

pub use exact::CheckError;
pub use property::Property;
pub use report::Report;
pub use symmetry::PermutationError;
pub use variants::Variants;
