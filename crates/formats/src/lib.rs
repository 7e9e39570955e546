//! Users' files: tolerant readers and streaming writers.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

pub mod attempts;
pub mod bfile;
pub mod cell;
pub mod encoding;
pub mod grid_reader;
pub mod grid_writer;
pub mod integer;
pub mod moves;
pub mod shard;
pub mod square_attempts;
