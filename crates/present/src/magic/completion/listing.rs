//! `magic complete --all`: every completion, written as it is found.

use std::cell::Cell;
use std::io::Write;
use std::ops::ControlFlow;

use recrea::magic::{Completion, Letter, Outcome, Square, Value};
use recrea_document::{Block, Document};
use recrea_formats::grid_reader::Ignored;
use recrea_formats::grid_writer::{self, Layout};
use serde::Serialize;

use super::report::blanks_remarks;
use super::statement::{Statement, refusal};
use crate::shared::grid_input::GridSource;
use crate::shared::{GridOutput, JsonCell};
use crate::{Answer, Format, Lang, Message, Output, Problem, Streamed};

/// The squares laid out at a time: a whole number of bands on most screens.
const BATCH: usize = 60;

/// The completions of a puzzle that has some.
pub(super) struct Listing {
    pub statement: Statement,
    pub source: GridSource,
    pub first: Completion,
    pub limit: Option<u64>,
    pub listed: Cell<u64>,
    /// Whether the limit has held a square back.
    pub truncated: Cell<bool>,
}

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

impl Listing {
    fn each(
        &self,
        mut write: impl FnMut(Square<Option<Value>>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let searched = self.limit.map_or(u64::MAX, |limit| limit.saturating_add(1));
        let mut written = Ok(());
        let found = self.statement.puzzle.clone().counting_to(searched).solve_each(|square| {
            self.truncated.set(Some(self.listed.get()) == self.limit);
            if !self.truncated.get() {
                written = write(square.map(|cell| Some(cell.clone())));
                self.listed.update(|listed| listed + 1);
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and(found.map(drop).map_err(refusal))
    }

    fn ending(&self) -> Message {
        msg!("complete-listed", count = self.listed.get(), truncated = self.truncated.get())
    }

    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        let (lang, mut batch) = (out.lang, Vec::new());
        let flush = |batch: &mut Vec<Document>, out: &mut Output| {
            out.document(&Block::Beside(std::mem::take(batch)).into())?;
            Ok(writeln!(out)?)
        };
        let head = self.document(lang)?;
        if !head.blocks.is_empty() {
            out.document(&head)?;
        }
        self.each(|square| {
            batch.push(
                Block::Grid(GridOutput::values(&square, &self.statement.style).cells(lang)).into(),
            );
            if batch.len() == BATCH { flush(&mut batch, out) } else { Ok(()) }
        })?;
        if !batch.is_empty() {
            flush(&mut batch, out)?;
        }
        out.document(&Block::Paragraph(lang.say(&self.ending())).into())
    }
}

impl Answer for Listing {
    fn caveat(&self) -> Option<Message> {
        let truncated = self.truncated.get().then(|| self.ending());
        self.source.caveat(super::command::together(blanks_remarks(&self.first).chain(truncated)))
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let layout = match out.format {
            Format::Text => return self.write_text(out),
            Format::Json => return self.write_json(out),
            Format::Csv => Layout::Csv,
            _ => Layout::Plain,
        };
        // A line for each square, as in `magic list`.
        self.each(|square| {
            let (cells, style) = (square.cells(), &self.statement.style);
            Ok(grid_writer::write_values(out, layout, cells.len(), [cells], style, false)?)
        })
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let json = ListingJson {
            outcome: self.first.outcome,
            order: self.first.forced.order(),
            blanks: &self.first.blanks,
            ignored: self.source.ignored(),
            squares: Streamed,
            count: &self.listed,
            truncated: &self.truncated,
        };
        out.json_streaming(&json, |out| {
            self.each(|square| {
                out.write_all(if self.listed.get() == 0 { b"[" } else { b"," })?;
                let rows = JsonCell::rows(&square, &self.statement.style);
                Ok(serde_json::to_writer(&mut *out, &rows).map_err(std::io::Error::from)?)
            })?;
            Ok(out.write_all(b"]")?)
        })
    }

    /// The head alone: the squares are streamed after it.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = self.source.notes(lang);
        document.append(super::report::preamble(&self.first, lang));
        Ok(document)
    }
}
