//! `recrea kaprekar` and `recrea merge`, as a user runs them.

#[path = "../common/mod.rs"]
mod common;
mod limits;
mod numbers;
mod routine;
mod shards;
