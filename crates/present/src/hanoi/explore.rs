//! `hanoi explore`: every position, counted by its distance from the start.

use std::io::Write;

use recrea::hanoi;
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use serde::Serialize;

use super::setting;
use super::wording::{self, lettered};
use crate::{Call, Command, Decimal, Format, Lang, List, Output, Result};

pub(super) const COMMAND: Command = Command::new("hanoi explore", run)
    .taking(&[setting::START, setting::BOARD])
    .writing(&[Format::Csv])
    .examples(&["4", "15 --pegs 4", "8 --pegs 5 --format csv"]);

/// The text shows this many levels at most: the first and the last.
const MOST_ROWS: usize = 300;
const BAR: u128 = 40;

#[derive(Serialize)]
struct ExploreJson<'a> {
    count: Decimal<u64>,
    eccentricity: usize,
    levels: List<'a, Decimal<u64>>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (puzzle, lang) = (setting::puzzle(call)?, call.lang());
    let levels = hanoi::explore(puzzle.board(), puzzle.start(), call.watch())?;
    let (total, eccentricity) = (levels.iter().sum(), levels.len() - 1);
    if out.format == Format::Json {
        let levels = List::new(levels.into_iter().map(Decimal));
        return out.json(&ExploreJson { count: Decimal(total), eccentricity, levels });
    }
    if out.format == Format::Csv {
        writeln!(out, "distance,positions")?;
        let mut rows = levels.iter().enumerate();
        return Ok(rows.try_for_each(|(distance, count)| writeln!(out, "{distance},{count}"))?);
    }
    let (discs, start) = (puzzle.start().discs(), lettered(puzzle.start()));
    let task = say!(lang, "hanoi-explore", total, discs, start);
    out.show(Document::titled(say!(lang, "hanoi-title")))?;
    out.show(wording::on_board(lang, task, puzzle.board()))?;
    out.show(table(&levels, lang))?;
    if levels.len() > MOST_ROWS {
        out.show(say!(lang, "hanoi-explore-cut").toned(Tone::Muted))?;
    }
    let (count, distance) = (levels[eccentricity], eccentricity);
    out.notes(Tone::Accent, [msg!("hanoi-explore-farthest", count, distance)])
}

fn table(levels: &[u64], lang: Lang) -> Block {
    let mut table = Table::new([
        (say!(lang, "hanoi-explore-distance"), Align::Right),
        (say!(lang, "hanoi-explore-positions"), Align::Right),
        (Text::default(), Align::Left),
    ]);
    let widest = levels.iter().copied().max().unwrap_or(1);
    let hidden = MOST_ROWS / 2..levels.len().saturating_sub(MOST_ROWS / 2);
    for (distance, &level) in levels.iter().enumerate() {
        if !hidden.contains(&distance) {
            let bar = "▇".repeat((u128::from(level) * BAR / u128::from(widest)) as usize);
            let bar = Text::from(bar).toned(Tone::Hue(0));
            table.row([lang.number(distance).into(), lang.number(level).into(), bar]);
        } else if distance == hidden.start {
            table.row(["⋮", "⋮", ""]);
        }
    }
    Block::Table(table)
}
