//! Imports run one way.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

use crate::sources;

/// Each name that stands beside `::`, or inside the braces of a `use`.
fn path_segments(tokens: TokenStream, in_use: bool, found: &mut BTreeSet<String>) {
    let tokens = Vec::from_iter(tokens);
    let is = |index: usize, text: &str| tokens.get(index).is_some_and(|it| it.to_string() == text);
    for (index, token) in tokens.iter().enumerate() {
        let is_ours =
            index >= 3 && is(index - 1, ":") && (is(index - 3, "crate") || is(index - 3, "super"));
        match token {
            TokenTree::Group(group) => path_segments(group.stream(), is_ours, found),
            TokenTree::Ident(name) if is_ours || in_use => drop(found.insert(name.to_string())),
            _ => {}
        }
    }
}

fn assert_never_imports(folder: &str, forbidden: &[&str]) {
    let mut all = BTreeSet::new();
    for (path, source) in sources(folder, "rs") {
        let mut found = BTreeSet::new();
        path_segments(source.parse().unwrap(), false, &mut found);
        for name in forbidden {
            assert!(!found.contains(*name), "{} imports {name}", path.display());
        }
        all.extend(found);
    }
    assert!(!all.is_empty(), "the scan of {folder} found no import");
}

#[test]
fn present_imports_only_downwards() {
    let above = ["worksheet", "merge", "TOPICS", "commands"];
    for (folder, beside) in [
        ("frame", &["shared", "grading", "hanoi", "kaprekar", "magic", "page"][..]),
        ("shared", &["hanoi", "kaprekar", "magic"]),
        ("grading", &["hanoi", "kaprekar", "magic"]),
        ("hanoi", &["kaprekar", "magic"]),
        ("kaprekar", &["hanoi", "magic"]),
        ("magic", &["hanoi", "kaprekar"]),
    ] {
        assert_never_imports(&format!("src/{folder}"), &[beside, &above].concat());
    }
    assert_never_imports("src/worksheet", &above[1..]);
}

#[test]
fn the_recreations_do_not_import_each_other() {
    assert_never_imports("../recrea/src/hanoi", &["kaprekar", "magic", "exercise"]);
    assert_never_imports("../recrea/src/kaprekar", &["hanoi", "magic", "exercise"]);
    assert_never_imports("../recrea/src/magic", &["hanoi", "kaprekar", "exercise"]);
}
