//! Magic squares.

pub(crate) mod completion;
pub(crate) mod construction;
pub(crate) mod inspection;
pub(crate) mod search;
pub(crate) mod tasks;
