//! Magic squares. Rows and columns count from 0, rows downwards.

mod completion;
mod construction;
mod inspection;
mod line;
mod search;
mod square;

pub use completion::*;
pub use construction::*;
pub use inspection::*;
pub use line::{Line, Place};
pub use search::*;
pub use square::Square;
