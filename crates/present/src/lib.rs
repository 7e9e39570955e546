//! A [`Request`] names a [`Command`], which writes its answer to an [`Output`], in a [`Format`] and
//! a [`Lang`]. The command line, the server, WebAssembly and Python all go this way.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

#[macro_use]
mod frame;

mod grading;
pub mod hanoi;
mod kaprekar;
mod magic;
mod merge;
pub mod page;
mod shared;
mod worksheet;

pub use frame::call::{Call, Files, Host, Input, Request};
pub use frame::command::{Audience, Command};
pub use frame::format::Format;
pub use frame::json::{Decimal, List, Streamed};
pub use frame::output::Output;
pub use frame::param::{Param, ParamKind, ParamSpec};
pub use frame::problem::{Problem, ProblemKind, Result};
pub use frame::shard::SHARD;
pub use frame::typed::Typed;
pub use frame::view::{Constant, Declarations, Topic, View, ViewRoute};
pub use frame::words::{Arg, Choice, Lang, Message};
pub use magic::construction::requested_square;
pub use magic::tasks::prompt as magic_prompt;

/// Every topic, in the order that help lists them.
pub const TOPICS: &[Topic] = &[
    hanoi::TOPIC,
    kaprekar::TOPIC,
    magic::construction::TOPIC,
    magic::inspection::TOPIC,
    magic::completion::TOPIC,
    magic::search::TOPIC,
    magic::tasks::TOPIC,
    worksheet::TOPIC,
    page::TOPIC,
];

/// Every command, in the order that help lists them.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    TOPICS.iter().flat_map(|topic| topic.commands).chain([&merge::COMMAND])
}
