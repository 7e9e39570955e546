//! Exact cells, and the completion of a grid with its reasons.

mod operation;
mod value;

pub use operation::Operation;
pub use value::Value;
