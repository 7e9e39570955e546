//! `magic list`: the normal squares of an order, written as they are found.

use std::cell::Cell;
use std::io::Write;

use recrea::magic::{Enumeration, Square, SquareKind};
use recrea_document::{Block, Document};
use recrea_formats::grid_writer::{self, Layout};
use serde::Serialize;

use super::count::{Count, KIND, ORDER, enumeration, title};
use crate::shared::GridOutput;
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, List, Output, Param, Problem, Streamed,
};

const LIMIT: Param<u64> =
    Param::option("limit", "help-squares-limit", |it| it.integer(0..=u64::MAX));

pub(super) const COMMAND: Command = Command {
    path: "magic list",
    audience: Audience::Terminal,
    params: &[&[ORDER.spec, KIND.spec, LIMIT.spec]],
    formats: &[Format::Plain, Format::Csv],
    examples: &["4 --kind pandiagonal", "4 -o squares.csv", "5 --format plain --limit 1000"],
    run,
};

/// The squares laid out at a time: a whole number of bands on most screens.
const BATCH: usize = 60;

struct SquareList {
    all: Enumeration,
    limit: u64,
    /// How many squares have been written, and whether the limit has held one back.
    listed: Cell<u64>,
    truncated: Cell<bool>,
}

/// The count comes after the squares, since it is known only then.
#[derive(Serialize)]
struct ListJson<'a> {
    order: usize,
    kind: SquareKind,
    squares: List<'a, Vec<Vec<i64>>>,
    count: Streamed,
    truncated: &'a Cell<bool>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (all, limit) = (enumeration(call)?, LIMIT.given(call)?.unwrap_or(u64::MAX));
    Ok(Box::new(SquareList { all, limit, listed: Cell::new(0), truncated: Cell::new(false) }))
}

impl SquareList {
    fn squares(&self) -> impl Iterator<Item = Square> {
        let within_limit = |_: &Square| {
            self.truncated.set(self.listed.get() == self.limit);
            self.listed.update(|listed| listed + u64::from(!self.truncated.get()));
            !self.truncated.get()
        };
        self.all.squares().take_while(within_limit)
    }

    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        let lang = out.lang;
        out.document(&self.document(lang)?)?;
        let boxed = |square: Square| Block::Grid(GridOutput::integers(&square).cells(lang)).into();
        let mut squares = self.squares().map(boxed).peekable();
        while squares.peek().is_some() {
            writeln!(out)?;
            out.document(&Block::Beside(squares.by_ref().take(BATCH).collect()).into())?;
        }
        let ending = match self.truncated.get() {
            true => say!(lang, "squares-truncated", count = self.listed.get()),
            false => Count::new(self.all, self.listed.get()).total(lang),
        };
        writeln!(out)?;
        out.document(&Block::Paragraph(ending).into())
    }
}

impl Answer for SquareList {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let rows = |square: Square| square.rows().map(<[_]>::to_vec).collect();
        let (order, kind, truncated) = (self.all.order(), self.all.kind(), &self.truncated);
        let squares = List::new(self.squares().map(rows));
        let json = ListJson { order, kind, squares, count: Streamed, truncated };
        out.json_streaming(&json, |out| Ok(write!(out, "\"{}\"", self.listed.get())?))
    }

    /// The head alone: the squares are streamed after it.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        Ok(Document::titled(title(self.all.order(), self.all.kind(), lang)))
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let layout = match out.format {
            Format::Plain => Layout::Plain,
            Format::Csv => Layout::Csv,
            Format::Json => return out.standard(self),
            _ => return self.write_text(out),
        };
        let lines = self.squares().map(|square| square.cells().to_vec());
        Ok(grid_writer::write_integers(out, layout, self.all.order().pow(2), lines)?)
    }
}
