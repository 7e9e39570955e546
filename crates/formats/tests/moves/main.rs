//! Move lists, read as people write them and written back.

mod attempts;
mod forms;
mod replies;
mod streams;

use recrea::hanoi::Puzzle;
use recrea_formats::moves::{Extract, MoveList, ReadError, ReadOptions, read_text};

fn read(discs: u32, text: &str, extract: Extract) -> Result<MoveList, ReadError> {
    let options = ReadOptions { extract, ..ReadOptions::default() };
    read_text(text, &Puzzle::classic(discs).unwrap(), &options)
}

/// What becomes of a text, in a few words: `solved 3`, `illegal 2`, `legal 1 incomplete`, `none`.
fn outcome(discs: u32, text: &str, extract: Extract) -> String {
    match read(discs, text, extract) {
        Ok(MoveList { replay, is_incomplete, .. }) => {
            let end = if is_incomplete { " incomplete" } else { "" };
            match replay.illegal() {
                Some(_) => format!("illegal {}", replay.count() + 1),
                None if replay.is_solved() => format!("solved {}{end}", replay.count()),
                None => format!("legal {}{end}", replay.count()),
            }
        }
        Err(ReadError::Unreadable { line, .. }) => format!("unreadable {line}"),
        Err(_) => "none".into(),
    }
}

/// Asserts that each text has that outcome on two discs, and names all those that do not.
#[track_caller]
fn assert_all(texts: impl IntoIterator<Item: AsRef<str>>, extracts: &[Extract], expected: &str) {
    let mut failures = Vec::new();
    for text in texts {
        for &extract in extracts {
            let found = outcome(2, text.as_ref(), extract);
            failures.extend(
                (found != expected).then(|| format!("{found}: {extract:?} {:?}", text.as_ref())),
            );
        }
    }
    assert!(
        failures.is_empty(),
        "{} not {expected}:\n{}",
        failures.len(),
        failures[..failures.len().min(30)].join("\n")
    );
}
