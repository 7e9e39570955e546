//! Récréa's requests, answers and words. Internal: it offers no stable Rust API.
