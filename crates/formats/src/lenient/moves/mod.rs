//! Move lists of the Towers of Hanoi: read as people and models write them.
//!
//! | Stage | Files |
//! |---|---|
//! | Bytes to lines | `reader`, with `memo` and `plain` for the lines that recur |
//! | Lines to words and signs | `label`, `token`, and the tables of `vocabulary` |
//! | Items: a move, a remark | `line`, `item`, `brackets`, `table` |
//! | The answer among the lists | `selection`, each `candidate` replayed by [`Replay`] as it is read |

mod brackets;
mod candidate;
mod dictation;
mod grader;
mod item;
mod label;
mod line;
mod memo;
mod naming;
mod plain;
mod reader;
mod selection;
mod setting;
mod table;
mod token;
mod vocabulary;

use std::io::{self, Read};

use recrea::hanoi::{Move, Puzzle, Replay};
use recrea::{Stopped, Watch};

use memo::Memo;
use reader::Reader;
use selection::Selection;

pub use dictation::{Dictated, dictate};
pub use grader::{GradeError, Graded, Grader};
pub use item::WrittenMove;
pub use naming::ParseMoveError;
pub use setting::{Setting, SettingError, SettingFault, SettingKey};
pub use vocabulary::after_thought;

/// Which moves of a text are the answer. Those of a thought never are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Extract {
    /// All of them.
    All,
    /// Those of the last list of the highest rank; the others are drafts or comments.
    #[default]
    Last,
}

/// How to read a move list.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The number of the first peg, 0 or 1; by default the moves decide.
    pub first_peg: Option<u8>,
    /// Names for the pegs, in their order, beside those that the reader knows.
    pub peg_names: Vec<String>,
    /// Which moves count.
    pub extract: Extract,
    /// How many of the moves to keep, to show them.
    pub keep: usize,
}

/// The answer of a text, replayed up to its end or its first fault.
#[derive(Clone, Debug)]
pub struct MoveList {
    /// What its moves did.
    pub replay: Replay,
    /// The line of the illegal move, from 1.
    pub fault_line: Option<u64>,
    /// Whether it is abridged, or cut off in its last move.
    pub is_incomplete: bool,
    /// The first legal moves, as many as [`ReadOptions::keep`] asks for.
    pub moves: Vec<Move>,
    /// The number given to the first peg, if the list numbers its pegs.
    pub first_peg: Option<u8>,
    /// The line where it starts.
    pub first_line: u64,
    /// How many other lists were left aside.
    pub drafts: u64,
    /// How many lines with no move were skipped.
    pub skipped: u64,
    /// The first of those lines.
    pub skipped_lines: Vec<u64>,
}

/// A text gave no verdict.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// A line looks like a move and is not one.
    #[error("line {line} looks like a move but cannot be read: {text}")]
    Unreadable {
        /// Its number, from 1.
        line: u64,
        /// Its beginning.
        text: String,
    },
    /// No line holds a move.
    #[error("there is no move")]
    NoMoves,
    /// No move stands outside the model's thought.
    #[error("there is no move outside the thought")]
    OnlyThought,
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The watch stopped the reading.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Finds the answer in a stream of text and replays it, in memory that does not grow.
pub fn read(
    input: impl Read,
    puzzle: &Puzzle,
    options: &ReadOptions,
    watch: &Watch,
) -> Result<MoveList, ReadError> {
    let (mut selection, mut memo) = (Selection::new(puzzle, options), Memo::default());
    Reader::new(&mut selection, puzzle, &options.peg_names, &mut memo).stream(input, watch)?;
    selection.finish()
}

/// The same for a text in memory, with less to set up.
pub fn read_text(
    text: &str,
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<MoveList, ReadError> {
    select(text, puzzle, options, &mut Memo::default()).finish()
}

/// The same for a list, each item of which must be a move. An item's rank stands for its line.
pub fn read_items(
    items: &[impl AsRef<str>],
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<MoveList, ReadError> {
    let lines = items.iter().map(|item| item.as_ref().replace(['\n', '\r'], ";") + "\n");
    let options = ReadOptions { extract: Extract::All, ..options.clone() };
    let selection = select(&String::from_iter(lines), puzzle, &options, &mut Memo::default());
    let list = selection.allowing_none().finish()?;
    let Some(&line) = list.skipped_lines.iter().min() else { return Ok(list) };
    let text = items[line as usize - 1].as_ref().chars().take(reader::EXCERPT).collect();
    Err(ReadError::Unreadable { line, text })
}

fn select<'a>(
    text: &str,
    puzzle: &'a Puzzle,
    options: &'a ReadOptions,
    memo: &mut Memo,
) -> Selection<'a> {
    let mut selection = Selection::new(puzzle, options);
    Reader::new(&mut selection, puzzle, &options.peg_names, memo).finish(text.as_bytes());
    selection
}
