//! What every command is made of: parameters, calls, an output, problems and words.
//! It imports no topic.

#[macro_use]
pub(crate) mod words;

pub(crate) mod call;
pub(crate) mod command;
pub(crate) mod format;
pub(crate) mod json;
pub(crate) mod output;
pub(crate) mod param;
pub(crate) mod problem;
pub(crate) mod shard;
pub(crate) mod typed;
pub(crate) mod view;
