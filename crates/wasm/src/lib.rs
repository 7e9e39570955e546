//! Récréa's engine for a page with no server. Internal: it offers no stable Rust API.
