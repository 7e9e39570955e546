//! The one road: a [`Request`] names a [`Command`], which gives an [`Answer`], which is written in
//! a [`Format`] and a [`Lang`]. The command line, the server and WebAssembly all take it.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

#[macro_use]
mod words;

mod answer;
mod call;
mod command;
mod format;
mod json;
mod output;
mod problem;
mod request;

pub mod hanoi;
mod kaprekar;
mod magic;
mod merge;
pub mod page;
mod worksheet;

pub use answer::{Answer, Answered, Verdict};
pub use call::{Call, Files, Host, Input};
pub use command::{Audience, Command, Param, ParamKind};
pub use format::Format;
pub use json::Object;
pub use output::Output;
pub use problem::{Problem, ProblemKind};
pub use request::Request;
pub use words::{Arg, Choice, Lang, Message};

/// Every command, in the order that help lists them.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    let rooms = [hanoi::COMMANDS, kaprekar::COMMANDS].into_iter().chain(magic::ROOMS);
    rooms.chain([worksheet::COMMANDS, merge::COMMANDS, page::COMMANDS]).flatten()
}
