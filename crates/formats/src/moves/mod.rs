//! Move lists of the Towers of Hanoi: read as people write them, and written at full speed.
//!
//! Reading goes `reader` (bytes to lines) -> `token` -> `line` (what a line is, helped by `phrase`,
//! `table` and `brackets`) -> `tally` (which list counts, and its replay).

mod attempt;
mod attempts;
mod brackets;
mod dictation;
mod line;
mod memo;
mod naming;
mod phrase;
mod reader;
mod table;
mod tally;
mod token;
mod writer;

pub use attempt::{Attempt, MoveList};
pub use attempts::{AttemptError, Attempts, MAX_ATTEMPT};
pub use dictation::{Dictated, dictate};
pub use reader::{ReadError, replay};
pub use tally::{Extract, Illegal, Reading, Replay};
pub use writer::{write_csv, write_moves, write_plain, write_triples};
