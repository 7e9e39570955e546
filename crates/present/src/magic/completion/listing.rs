//! `magic complete --all`: every completion, written as it is found.

use std::cell::Cell;
use std::ops::ControlFlow;

use recrea::magic::{Completion, Letter, Outcome, Square, Value};
use recrea_document::{Block, Tone};
use recrea_formats::grid_reader::Ignored;
use recrea_formats::grid_writer::{self, Layout};
use serde::Serialize;

use super::report::blanks_remarks;
use super::statement::TypedPuzzle;
use crate::shared::grid_input::GridSource;
use crate::shared::{Bands, GridOutput, JsonCell};
use crate::{Format, Output, Problem, Result, Streamed};

/// The count comes last, since it is known only then.
#[derive(Serialize)]
struct ListingJson<'a> {
    outcome: Outcome,
    order: usize,
    blanks: &'a [Letter],
    ignored: &'a [Ignored],
    squares: Streamed,
    #[serde(serialize_with = "as_string")]
    count: &'a Cell<u64>,
    truncated: &'a Cell<bool>,
}

fn as_string<S: serde::Serializer>(count: &Cell<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&count.get())
}

/// Writes the completions of a puzzle that has some, such as `first`.
pub(super) fn write(
    TypedPuzzle { puzzle, style }: &TypedPuzzle,
    source: &GridSource,
    first: &Completion,
    limit: Option<u64>,
    out: &mut Output,
) -> Result {
    let (lang, count, truncated) = (out.lang, &Cell::new(0), &Cell::new(false));
    let puzzle = puzzle.clone().counting_to(limit.map_or(u64::MAX, |it| it.saturating_add(1)));
    let each = |write: &mut dyn FnMut(Square<Option<Value>>) -> Result| {
        let mut written = Ok(());
        let found = puzzle.solve_each(|square| {
            truncated.set(Some(count.get()) == limit);
            if !truncated.get() {
                written = write(square.map(|cell| Some(cell.clone())));
                count.update(|count| count + 1);
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and(found.map(drop).map_err(Problem::from))
    };
    let ending = || msg!("complete-listed", count = count.get(), truncated = truncated.get());
    if out.format.is_bare() {
        let layout = if out.format == Format::Csv { Layout::Csv } else { Layout::Plain };
        // A line for each square, as in `magic list`.
        let written = each(&mut |square| {
            let cells = square.cells();
            Ok(grid_writer::write_values(out, layout, cells.len(), [cells], style, false)?)
        });
        out.caveat = source.caveat(blanks_remarks(first).chain(truncated.get().then(ending)));
        return written;
    }
    if out.format == Format::Json {
        let (outcome, order, blanks) = (first.outcome, first.forced.order(), &first.blanks);
        let (ignored, squares) = (source.ignored(), Streamed);
        let json = ListingJson { outcome, order, blanks, ignored, squares, count, truncated };
        return out.json_streaming(&json, |out| {
            each(&mut |square| {
                out.write_all(if count.get() == 0 { b"[" } else { b"," })?;
                let rows = JsonCell::rows(&square, style);
                Ok(serde_json::to_writer(&mut *out, &rows).map_err(std::io::Error::from)?)
            })?;
            Ok(out.write_all(b"]")?)
        });
    }
    out.show(source.notes(lang))?;
    out.notes(Tone::Muted, blanks_remarks(first))?;
    let mut bands = Bands::default();
    each(&mut |it| bands.push(Block::Grid(GridOutput::values(&it, style).cells(lang)), out))?;
    bands.finish(out)?;
    out.show(lang.say(&ending()))
}
