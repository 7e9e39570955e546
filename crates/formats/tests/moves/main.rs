//! Move lists, read as people write them and written back.

mod attempts;
mod drafts;
mod forms;
mod streams;

use recrea::Watch;
use recrea::hanoi::Puzzle;
use recrea_formats::moves::{Extract, ReadError, Reading, Replay, replay};

fn read(discs: u32, text: &str, extract: Extract) -> Result<Replay, ReadError> {
    let reading = Reading { extract, ..Reading::default() };
    replay(text.as_bytes(), &Puzzle::classic(discs).unwrap(), reading, &Watch::default())
}

/// Asserts that the text solves two discs in three moves.
#[track_caller]
fn assert_solves(text: &str, extract: Extract) {
    let outcome = read(2, text, extract)
        .map(|replay| (replay.illegal, replay.game.is_solved(), replay.game.count()));
    assert!(matches!(outcome, Ok((None, true, 3))), "{extract:?} {text:?}: {outcome:?}");
}
