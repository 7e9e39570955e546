//! Move lists of the Towers of Hanoi: read as people and models write them.
//!
//! | Stage | Files |
//! |---|---|
//! | Bytes to lines | `reader`, with `plain` for the lines that need no parsing |
//! | Lines to words and signs | `label`, `tokenizer`, and the tables of `vocabulary` |
//! | Items: a move, a remark | `line`, `sentence`, `item`, `brackets`, `table` |
//! | The answer among the lists | `selection`, `fork`, `ranking`; each `contender` replayed by [`Replay`] as it is read |

mod brackets;
mod contender;
mod dictation;
mod fork;
mod grader;
mod item;
mod label;
mod line;
mod naming;
mod plain;
mod ranking;
mod reader;
mod selection;
mod sentence;
mod setting;
mod table;
mod token;
mod tokenizer;
mod vocabulary;

use std::io::{self, Read};

use recrea::hanoi::{Move, Puzzle, Replay};
use recrea::{Stopped, Watch};

use reader::{KnownLines, LineReader};
use selection::Selection;

pub use dictation::{Dictated, dictate};
pub use grader::{GradeError, Graded, Grader};
pub use item::WrittenMove;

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
    let (mut selection, known) = (Selection::new(puzzle, options), &mut KnownLines::default());
    LineReader::new(&mut selection, puzzle, &options.peg_names, known).stream(input, watch)?;
    selection.finish(false)
}

/// The same for a text in memory, with less to set up.
pub fn read_text(
    text: &str,
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<MoveList, ReadError> {
    KnownLines::default().select(text, puzzle, options).finish(false)
}

impl KnownLines {
    fn select<'a>(
        &mut self,
        text: &str,
        puzzle: &'a Puzzle,
        options: &'a ReadOptions,
    ) -> Selection<'a> {
        let mut selection = Selection::new(puzzle, options);
        LineReader::new(&mut selection, puzzle, &options.peg_names, self).finish(text.as_bytes());
        selection
    }
}
