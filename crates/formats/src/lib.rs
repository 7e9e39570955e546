//! Users' files: tolerant readers and streaming writers.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

/// What programs save, by a specification: JSON, npy and workbooks.
mod strict {
    pub mod attempts;
    pub mod encoding;
    pub mod npy;
    pub mod shard;
    #[cfg(not(target_arch = "wasm32"))]
    pub mod workbook;
}

/// What people and models type or paste.
mod lenient {
    pub mod cell;
    pub mod grid_reader;
    pub mod integer;
    pub mod moves;
    pub mod square_attempts;
}

/// Outputs that stream.
mod write {
    pub mod bfile;
    pub mod grid_writer;
    pub mod move_writer;
}

pub use lenient::{cell, grid_reader, integer, moves, square_attempts};
pub use strict::{attempts, encoding, shard};
pub use write::{bfile, grid_writer, move_writer};

/// The start of what the user gave, to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
