//! The one road: a [`Request`] names a [`Command`], which gives an [`Answer`], which is written in
//! a [`Format`] and a [`Lang`]. The command line, the server and WebAssembly all take it.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

#[macro_use]
mod frame;

pub mod hanoi;
mod kaprekar;
mod magic;
mod merge;
pub mod page;
mod worksheet;

pub use frame::*;

/// Every command, in the order that help lists them.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    let rooms = [hanoi::COMMANDS, kaprekar::COMMANDS].into_iter().chain(magic::ROOMS);
    rooms.chain([worksheet::COMMANDS, merge::COMMANDS, page::COMMANDS]).flatten()
}
