//! `magic check`, `transform` and `variants`.

mod check;
#[path = "../common/mod.rs"]
mod common;
mod limits;
mod round_trip;
mod tasks;
mod transform;

const SIAMESE: &str = "8 1 6\n3 5 7\n4 9 2\n";
const DURER: &str = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n";
