//! Checking a square, and making others from it.

mod any_square;
mod exact;
mod findings;
mod integers;
mod property;
mod repeats;
mod report;
mod symmetry;
mod tiles;
mod totals;
mod transform;
mod variants;

pub use any_square::AnySquare;
pub use exact::CheckError;
pub use findings::{GroupTotal, Inspection, Shortfall};
pub use property::Property;
pub use report::Report;
pub use symmetry::PermutationError;
pub use tiles::{TileBoard, TileHint, TileReason};
pub use totals::LineTotal;
pub use transform::{Transform, TransformError};
pub use variants::Variants;
