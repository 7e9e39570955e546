//! What every command shares: arguments, help, files, limits and the server.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod files;
mod limits;
mod manual;
mod server;
