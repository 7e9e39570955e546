//! The web page (`web/`), and the local server that embeds it.
//!
//! Each request is answered by a process of its own, this same program started with
//! [`WORKER_FLAG`]. The system then bounds its memory, and ending it really stops the work.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

mod connections;
mod guard;
mod job;
mod queue;
mod server;
mod worker;

pub use server::{Names, serve};
pub use worker::{WORKER_FLAG, set_launcher, work};
