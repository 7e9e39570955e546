//! Magic squares.

pub(crate) mod completion;
pub(crate) mod construction;
pub(crate) mod input;
pub(crate) mod inspection;
pub(crate) mod line;
pub(crate) mod output;
pub(crate) mod search;
pub(crate) mod value;
