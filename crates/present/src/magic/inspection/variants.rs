//! `magic variants`.

use std::io::Write;

use recrea::Natural;
use recrea::magic::AnySquare;
use recrea_document::{Block, Document, Tone};
use recrea_formats::grid_reader::Ignored;
use serde::Serialize;

use super::findings::{MOST_DRAWN, inspect};
use crate::shared::grid_input::{self, FILE, OPERATION};
use crate::shared::{Bands, GridOutput};
use crate::{Call, Command, Format, List, Output, Param, Result, Streamed};

const LIMIT: Param<u64> =
    Param::option("limit", "help-magic-variants-limit", |it| it.integer(0..=u64::MAX));

/// The most cells in a list.
const MOST_CELLS: u64 = 10_000_000_000;

pub(super) const COMMAND: Command = Command::new("magic variants", run)
    .taking(&[grid_input::PARAMS, &[LIMIT.spec, OPERATION.spec]])
    .writing(&[Format::Plain, Format::Csv, Format::Markdown, Format::Latex, Format::Matlab])
    .examples(&["\"16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1\"", "square.csv --limit 10"])
    .not_in_page();

#[derive(Serialize)]
struct VariantsJson<'a> {
    order: usize,
    magic: bool,
    count: &'a Natural,
    ignored: &'a [Ignored],
    squares: List<'a, Streamed>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let limit = LIMIT.given(call)?;
    let (square, source) = grid_input::read_full(call, FILE.text(call))?;
    let repeats =
        || source.blame(msg!("magic-variants-repeats", most = AnySquare::MAX_COMPARED_ORDER));
    let count = square.variant_count(call.watch())?.ok_or_else(repeats)?;
    let listed = count.to_u64().unwrap_or(u64::MAX).min(limit.unwrap_or(u64::MAX));
    let most = MOST_CELLS / (square.order() as u64).pow(2);
    if listed > most {
        return Err(msg!("magic-variants-too-many", most = MOST_CELLS, squares = most).into());
    }
    let (magic, order, lang) =
        (inspect(square.clone(), call)?.is_magic(), square.order(), out.lang);
    let not_magic = (!magic).then(|| msg!("magic-variants-not-magic"));
    (out.verdict, out.caveat) = (magic, source.caveat(not_magic.clone()));
    let (mut ranked, style) = ((1..=listed).zip(square.variants()), &source.style);
    if out.format.is_bare() {
        return ranked.try_for_each(|(rank, square)| {
            out.write_all(if rank == 1 { b"" } else { b"\n" })?;
            GridOutput::square(&square, style).write(out)
        });
    }
    if out.format == Format::Json {
        let (count, ignored) = (&count, source.ignored());
        let squares = List::new((0..listed).map(|_| Streamed));
        return out
            .json_streaming(&VariantsJson { order, magic, count, ignored, squares }, |out| {
                ranked.next().map_or(Ok(()), |(_, it)| GridOutput::square(&it, style).json(out))
            });
    }
    out.show(Document::titled(say!(lang, "magic-variants-title", count = &count, order)))?;
    out.show(source.notes(lang))?;
    out.show(say!(lang, "magic-variants-idea"))?;
    let permutations = square.permutations();
    if count != permutations {
        out.show(say!(lang, "magic-variants-fewer", permutations))?;
    }
    out.notes(Tone::Bad, not_magic)?;
    out.notes(Tone::Muted, (count != listed).then(|| msg!("magic-variants-cut", listed)))?;
    let mut bands = Bands::default();
    for (rank, square) in ranked {
        let label = say!(lang, "magic-variants-rank", rank).strong();
        let grid = GridOutput::square(&square, style);
        if order <= MOST_DRAWN {
            bands.push([Block::Lines(vec![label]), Block::Grid(grid.cells(lang))], out)?;
        } else {
            writeln!(out)?;
            out.line(&label)?;
            grid.write(out)?;
        }
    }
    bands.finish(out)
}
