//! `magic list`: the normal squares of an order, written as they are found.

use std::cell::Cell;

use recrea::magic::{Square, SquareKind};
use recrea_document::{Block, Document};
use recrea_formats::grid_writer::{self, Layout};
use serde::Serialize;

use super::count::{KIND, ORDER, SquareCount, enumeration, title};
use crate::shared::{Bands, GridOutput};
use crate::{Call, Command, Format, List, Output, Param, Result, Streamed};

const LIMIT: Param<u64> =
    Param::option("limit", "help-squares-limit", |it| it.integer(0..=u64::MAX));

pub(super) const COMMAND: Command = Command::new("magic list", run)
    .taking(&[&[ORDER.spec, KIND.spec, LIMIT.spec]])
    .writing(&[Format::Plain, Format::Csv])
    .examples(&["4 --kind pandiagonal", "4 -o squares.csv", "5 --format plain --limit 1000"])
    .not_in_page();

/// The count comes after the squares, since it is known only then.
#[derive(Serialize)]
struct ListJson<'a> {
    order: usize,
    kind: SquareKind,
    squares: List<'a, Square>,
    count: Streamed,
    truncated: &'a Cell<bool>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (all, limit, lang) = (enumeration(call)?, LIMIT.given(call)?, call.lang());
    let (order, kind, listed, truncated) =
        (all.order(), all.kind(), Cell::new(0), &Cell::new(false));
    let squares = all.squares().take_while(|_| {
        truncated.set(Some(listed.get()) == limit);
        listed.update(|listed| listed + u64::from(!truncated.get()));
        !truncated.get()
    });
    if out.format.is_bare() {
        let layout = if out.format == Format::Csv { Layout::Csv } else { Layout::Plain };
        let lines = squares.map(|square| square.cells().to_vec());
        return Ok(grid_writer::write_integers(out, layout, order * order, lines)?);
    }
    if out.format == Format::Json {
        let json =
            ListJson { order, kind, squares: List::new(squares), count: Streamed, truncated };
        return out.json_streaming(&json, |out| Ok(write!(out, "\"{}\"", listed.get())?));
    }
    out.show(Document::titled(title(order, kind, lang)))?;
    let mut bands = Bands::default();
    for square in squares {
        bands.push(Block::Grid(GridOutput::integers(&square).cells(lang)), out)?;
    }
    bands.finish(out)?;
    out.show(match truncated.get() {
        true => say!(lang, "squares-truncated", count = listed.get()),
        false => SquareCount::new(all, listed.get()).total(lang),
    })
}
