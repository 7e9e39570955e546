//! An attempt at completing a magic square: its puzzle, and the grid in its reply.

use recrea::Watch;
use recrea::magic::{Operation, Puzzle, PuzzleError, Square, Value, Values, Verdict};

use crate::attempts::{Attempt, Reply};
use crate::cell::{self, DecimalMark};
use crate::grid_reader::{GridError, Reader};
use crate::moves::after_thought;

/// Why an attempt has no verdict.
#[derive(Debug)]
pub enum GradeError {
    /// This key is missing.
    Missing(&'static str),
    /// This key cannot be read.
    Unreadable(&'static str),
    /// This key holds no grid.
    Grid(&'static str, GridError),
    /// The puzzle is past a limit.
    Puzzle(PuzzleError),
}

/// Judges the `answer` of an attempt by its `grid`, `sum`, `values` and `operation`.
pub fn grade(attempt: &Attempt, watch: &Watch) -> Result<Verdict, GradeError> {
    let puzzle = puzzle(attempt, watch)?;
    let reply = match attempt.reply("answer").ok_or(GradeError::Missing("answer"))? {
        Reply::Text(text) => text,
        Reply::Items(rows) => rows.join("\n"),
        Reply::Chat { calls, text } => calls + "\n\n" + after_thought(&text),
    };
    judge(&puzzle, &reply, watch)
}

/// Judges the last grid of a reply. A grid inside a model's thought is no answer.
pub fn judge(puzzle: &Puzzle, reply: &str, watch: &Watch) -> Result<Verdict, GradeError> {
    puzzle.judge(&last_grid("answer", after_thought(reply), watch)?).map_err(GradeError::Puzzle)
}

fn last_grid(
    key: &'static str,
    text: &str,
    watch: &Watch,
) -> Result<Square<Option<Value>>, GradeError> {
    let grid = Reader::new(watch).read_last(text).and_then(|grid| grid.cells.into_exact());
    grid.map_err(|error| GradeError::Grid(key, error))
}

fn puzzle(attempt: &Attempt, watch: &Watch) -> Result<Puzzle, GradeError> {
    fn key<T>(
        attempt: &Attempt,
        key: &'static str,
        read: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, GradeError> {
        // A data frame writes a gap as `NaN`.
        let text = attempt.text(key).filter(|text| !text.eq_ignore_ascii_case("nan"));
        text.map(|text| read(&text).ok_or(GradeError::Unreadable(key))).transpose()
    }
    let grid = last_grid("grid", &attempt.text("grid").ok_or(GradeError::Missing("grid"))?, watch)?;
    let sum = key(attempt, "sum", |text| cell::read_with(text, DecimalMark::Point).ok()?.0)?;
    let values = key(attempt, "values", |text| match text {
        "normal" => Some(Values::Normal),
        "positive" => Some(Values::Positive),
        "primes" => Some(Values::Primes),
        list => {
            let list = if list.starts_with('[') {
                list.replace(['[', ']', '"'], "").replace(',', ";")
            } else {
                list.into()
            };
            Some(Values::List(cell::read_list(&list, DecimalMark::Point).ok()?.0))
        }
    })?;
    let operation = key(attempt, "operation", |text| match text {
        "add" => Some(Operation::Add),
        "multiply" => Some(Operation::Multiply),
        _ => None,
    })?;
    let puzzle = Puzzle::new(grid).with_constant(sum).with_values(values);
    Ok(puzzle.with_operation(operation.unwrap_or_default()).with_watch(watch.clone()))
}
