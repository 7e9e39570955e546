//! `hanoi explore`: every position, counted by its distance from the start.

use std::io::Write;

use recrea::hanoi::{self, Puzzle};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use serde::Serialize;

use super::setting;
use super::wording::{self, lettered, refusal};
use crate::{
    Answer, Answered, Audience, Call, Command, Decimal, Format, Lang, List, Output, Problem,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi explore",
    audience: Audience::Everyone,
    params: &[setting::START, setting::BOARD],
    formats: &[Format::Csv],
    examples: &["4", "15 --pegs 4", "8 --pegs 5 --format csv"],
    run,
};

/// The text shows this many levels at most: the first and the last.
const MOST_ROWS: usize = 300;
const BAR: u128 = 40;

struct Explore {
    puzzle: Puzzle,
    levels: Vec<u64>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let puzzle = setting::puzzle(call)?;
    let levels = hanoi::explore(puzzle.board(), puzzle.start(), call.watch()).map_err(refusal)?;
    Ok(Box::new(Explore { puzzle, levels }))
}

impl Explore {
    fn eccentricity(&self) -> usize {
        self.levels.len() - 1
    }

    fn table(&self, lang: Lang) -> Table {
        let titles = [say!(lang, "hanoi-explore-distance"), say!(lang, "hanoi-explore-positions")];
        let mut table = Table::new(
            titles
                .map(|title| (title, Align::Right))
                .into_iter()
                .chain([(Text::default(), Align::Left)]),
        );
        let widest = self.levels.iter().copied().max().unwrap_or(1);
        let hidden = MOST_ROWS / 2..self.levels.len().saturating_sub(MOST_ROWS / 2);
        for (distance, &level) in self.levels.iter().enumerate() {
            if !hidden.contains(&distance) {
                let bar = "▇".repeat((u128::from(level) * BAR / u128::from(widest)) as usize);
                table.row([
                    lang.number(distance).into(),
                    lang.number(level).into(),
                    Text::from(bar).toned(Tone::Hue(0)),
                ]);
            } else if distance == hidden.start {
                table.row(["⋮", "⋮", ""]);
            }
        }
        table
    }
}

impl Answer for Explore {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            count: Decimal<u64>,
            eccentricity: usize,
            levels: List<'a, Decimal<&'a u64>>,
        }
        let (count, levels) =
            (Decimal(self.levels.iter().sum()), List::new(self.levels.iter().map(Decimal)));
        out.json(&Json { count, eccentricity: self.eccentricity(), levels })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (start, total) = (self.puzzle.start(), self.levels.iter().sum::<u64>());
        let mut document = Document::titled(say!(lang, "hanoi-title"));
        let task =
            say!(lang, "hanoi-explore", total, discs = start.discs(), start = lettered(start));
        document
            .paragraph(wording::on_board(lang, task, self.puzzle.board()))
            .push(Block::Table(self.table(lang)));
        if self.levels.len() > MOST_ROWS {
            document.paragraph(say!(lang, "hanoi-explore-cut").toned(Tone::Muted));
        }
        let farthest = self.levels[self.eccentricity()];
        document.note(
            Tone::Accent,
            say!(lang, "hanoi-explore-farthest", count = farthest, distance = self.eccentricity()),
        );
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        if out.format != Format::Csv {
            return out.standard(self);
        }
        writeln!(out, "distance,positions")?;
        Ok(self
            .levels
            .iter()
            .enumerate()
            .try_for_each(|(distance, level)| writeln!(out, "{distance},{level}"))?)
    }
}
