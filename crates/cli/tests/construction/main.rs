//! `magic build` and `magic methods`, as a user runs them.

#[path = "../common/mod.rs"]
mod common;

mod formats;
mod methods;
mod numbers;
mod page;
mod required;
mod steps;

/// Each method, at the least order that shows all of it.
const METHODS: [(&str, usize); 12] = [
    ("siamese", 3),
    ("bachet", 5),
    ("lozenge", 5),
    ("knight", 5),
    ("symmetric", 4),
    ("lux", 10),
    ("strachey", 10),
    ("franklin", 8),
    ("franklin-magic", 8),
    ("bordered", 6),
    ("product", 9),
    ("matlab", 6),
];

fn plain(arguments: &str) -> String {
    common::run(&format!("magic build {arguments} --format plain")).exits(0).out
}
