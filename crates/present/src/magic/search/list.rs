//! `magic list`: the normal squares of an order, written as they are found.

use std::cell::Cell as Tally;
use std::io::Write;

use recrea::magic::Square;
use recrea_document::{Block, Document};
use recrea_formats::grid_writer::{self, Layout};

use super::family::{self, Family};
use crate::magic::output::Grid;
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, ParamSpec, Problem,
};

pub(super) const COMMAND: Command = Command {
    path: "magic list",
    audience: Audience::Terminal,
    params: &[family::PARAMS, &[ParamSpec::option("limit", "help-squares-limit")]],
    formats: &[Format::Plain, Format::Csv],
    examples: &["4 --kind pandiagonal", "4 -o squares.csv", "5 --format plain --limit 1000"],
    run,
};

/// The squares laid out at a time: a whole number of bands on most screens.
const BATCH: usize = 60;

struct List {
    family: Family,
    limit: u64,
    /// How many squares have been written, and whether the limit has held one back.
    listed: Tally<u64>,
    truncated: Tally<bool>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let family = Family::read(call)?;
    let limit = call.integer("limit", 0..=u64::MAX)?.unwrap_or(u64::MAX);
    Ok(Box::new(List { family, limit, listed: Tally::new(0), truncated: Tally::new(false) }))
}

impl List {
    fn squares(&self) -> impl Iterator<Item = Square> {
        let within_limit = |_: &Square| {
            self.truncated.set(self.listed.get() == self.limit);
            self.listed.update(|listed| listed + u64::from(!self.truncated.get()));
            !self.truncated.get()
        };
        self.family.enumeration.squares().take_while(within_limit)
    }

    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        let lang = out.lang;
        out.document(&self.document(lang)?)?;
        let boxed = |square: Square| Block::Grid(Grid::integers(&square).cells(lang)).into();
        let mut squares = self.squares().map(boxed).peekable();
        while squares.peek().is_some() {
            writeln!(out)?;
            out.document(&Block::Beside(squares.by_ref().take(BATCH).collect()).into())?;
        }
        let ending = match self.truncated.get() {
            true => say!(lang, "squares-truncated", count = self.listed.get()),
            false => self.family.total(self.listed.get(), lang),
        };
        writeln!(out)?;
        out.document(&Block::Paragraph(ending).into())
    }
}

impl Answer for List {
    /// The count comes last, since it is known only then.
    fn json(&self) -> Result<Object<'_>, Problem> {
        let rows = |square: Square| Vec::from_iter(square.rows().map(<[_]>::to_vec));
        Ok((self.family.json())
            .list("squares", self.squares().map(rows))
            .streamed("count", |out| Ok(write!(out, "\"{}\"", self.listed.get())?))
            .with("truncated", &self.truncated))
    }

    /// The head alone: the squares are streamed after it.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        Ok(Document::titled(self.family.title(lang)))
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let layout = match out.format {
            Format::Plain => Layout::Plain,
            Format::Csv => Layout::Csv,
            Format::Json => return out.standard(self),
            _ => return self.write_text(out),
        };
        let (cells, lines) =
            (self.family.order.pow(2), self.squares().map(|it| it.cells().to_vec()));
        Ok(grid_writer::write_integers(out, layout, cells as usize, lines)?)
    }
}
