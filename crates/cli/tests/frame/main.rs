//! What every command shares: arguments, help, files, limits and the server.

#[path = "../common/mod.rs"]
mod common;

mod manual;
