//! Récréa's documents and their renderers. Internal: it offers no stable Rust API.
