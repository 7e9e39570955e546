//! The manual's examples run, and print what it says.
//!
//! In a `console` block, `$ ` opens a line for the shell and the lines under it are its output,
//! errors included. A line of `...` stands for any lines. A page's commands share one empty folder.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::common::{BINARY, finish};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        Some((line, rest)) => {
            actual.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && matches(rest, &actual[1..])
        }
    }
}

/// The faults of one page, and how many examples it has.
fn check(page: &Path) -> (Vec<String>, usize) {
    let (text, folder) = (fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap());
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env!("PATH"));
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    let fault = |example: &&str| {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&folder);
        shell.env("PATH", &path).env("LC_ALL", "C");
        let actual = finish(shell, b"").out;
        let [expected, shown] = [expected, &actual].map(|it| Vec::from_iter(it.trim_end().lines()));
        let fault = format!("{}: $ {line}\n{actual:.3000}", page.display());
        (!matches(&expected, &shown)).then_some(fault)
    };
    (examples.iter().filter_map(fault).collect(), examples.len())
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let folders = ["../..", "../../docs"].iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let pages = folders.map(|entry| entry.unwrap().path());
    let only = env::var("RECREA_PAGE").unwrap_or_default() + ".md";
    let pages = pages.filter(|page| page.to_string_lossy().ends_with(&only));
    let (faults, counts): (Vec<_>, Vec<_>) = pages.map(|page| check(&page)).unzip();
    assert!(counts.iter().sum::<usize>() > 0, "no example was found");
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
}

#[test]
fn the_recipe_for_completions_works_in_a_fresh_home() {
    let page = fs::read_to_string("../../docs/command-line.md").unwrap();
    let recipe = page.rsplit("```sh\n").next().unwrap().split("```").next().unwrap();
    let (home, mut shell) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    shell.args(["-ec", &format!("recrea() {{ \"$0\" \"$@\"; }}\n{recipe}"), BINARY]);
    shell.env("HOME", home.path());
    finish(shell, b"").exits(0);
    for file in ["bash-completion/completions/recrea", "man/man1/recrea.1"] {
        assert!(home.path().join(".local/share").join(file).is_file(), "{file}");
    }
}
