//! Récréa's web page and its local server. Internal: it offers no stable Rust API.
