//! The `recrea hanoi` commands, run as a user would.

mod answers;
mod checking;
#[path = "../common/mod.rs"]
mod common;
mod game;
mod generating;
mod limits;
