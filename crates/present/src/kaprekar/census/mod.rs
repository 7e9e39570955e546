//! `recrea kaprekar census`: where all the strings of a width end, and how fast.

pub(super) mod chart;

use std::io::Write;

use recrea::Natural;
use recrea::kaprekar::{Census, CensusPart, Cycle, Routine};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use recrea_formats::shard::{Figures, Job, ShardFile};
use serde::Serialize;

use super::args::{self, BASE, SUMMARY, WIDTH};
use super::writing::{
    Members, brief, chain, cycle_remark, is_short, millionths, percentage, size, write_row,
};
use crate::{Call, Command, Decimal, Format, Lang, List, Output, Result, SHARD};

pub(super) const COMMAND: Command = Command::new("kaprekar census", run)
    .taking(&[&[WIDTH.spec, BASE.spec, SUMMARY.spec, SHARD.spec]])
    .writing(&[Format::Csv, Format::Svg])
    .examples(&[
        "5",
        "40 --summary",
        "4 --base 1000",
        "6 -o census.svg",
        "60 --shard 1/8 -o part-1.json",
    ]);

/// A document's tables have at most this many rows.
pub(super) const MOST_ROWS: usize = 100;

/// The tables that print cycles with their digits sorted stop about here.
const WIDEST_IN_PRINT: usize = 10;

pub(super) struct CensusReport {
    routine: Routine,
    pub census: Census,
    strings: Natural,
    summary: bool,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (routine, summary) = (args::routine(call)?, SUMMARY.is_given(call));
    let Some(shard) = SHARD.given(call)? else {
        return CensusReport::new(routine, routine.census(call.watch())?, summary).write(out);
    };
    let CensusPart { basins, depths, .. } = routine.census_part(shard, call.watch())?;
    let job = Job::KaprekarCensus { base: routine.base(), width: routine.width() as u32, summary };
    out.json(&ShardFile::new(job, shard, Figures { basins, depths, ..Figures::default() }))
}

pub(crate) fn join(
    call: &Call,
    (base, width): (u32, u32),
    summary: bool,
    parts: Vec<Figures>,
    out: &mut Output,
) -> Result {
    let routine = Routine::new(base, width as usize)?;
    let parts = parts.into_iter().map(|part| CensusPart::new(part.basins, part.depths));
    CensusReport::new(routine, routine.join_census(parts, call.watch())?, summary).write(out)
}

impl CensusReport {
    pub fn new(routine: Routine, census: Census, summary: bool) -> Self {
        Self { routine, census, strings: routine.strings(), summary }
    }

    fn title(&self, lang: Lang) -> Text {
        say!(lang, "kaprekar-census-title", size = size(self.routine))
    }

    pub fn overview(&self, lang: Lang) -> Text {
        let strings =
            Text::power(self.routine.base().to_string(), self.routine.width().to_string());
        let (attractors, depth) = (self.census.attractors().len(), self.census.greatest_depth());
        say!(lang, "kaprekar-census-overview", strings, attractors, depth)
    }

    /// The largest basins, largest first.
    pub fn largest(&self, count: usize) -> Vec<(Cycle, &Natural)> {
        let mut largest = Vec::new();
        for attractor in self.census.attractors() {
            largest.insert(largest.partition_point(|(_, basin)| *basin >= attractor.1), attractor);
            largest.truncate(count);
        }
        largest
    }

    pub fn basins(&self, lang: Lang, attractors: Vec<(Cycle, &Natural)>) -> Block {
        let mut table = Table::new([
            (say!(lang, "kaprekar-basin"), Align::Right),
            (say!(lang, "kaprekar-share"), Align::Right),
            (say!(lang, "kaprekar-cycle"), Align::Left),
        ]);
        for (cycle, basin) in attractors {
            let count = if basin.bits() < 256 { lang.number(basin) } else { brief(basin) };
            let share = percentage(lang, basin, &self.strings);
            table.row([count.into(), share, chain(cycle.members()).into()]);
        }
        Block::Table(table)
    }

    pub fn depths(&self, lang: Lang, rows: usize) -> Block {
        let mut table = Table::new([
            (say!(lang, "kaprekar-depth"), Align::Right),
            (say!(lang, "kaprekar-strings"), Align::Right),
            (say!(lang, "kaprekar-share"), Align::Right),
            (Text::default(), Align::Left),
        ]);
        let most = self.census.depths().iter().max().unwrap_or(&self.strings);
        for (depth, count) in self.census.depths().iter().enumerate().take(rows) {
            let bar = "█".repeat((millionths(count, most) as usize + 20_000) / 40_000);
            let (share, bar) =
                (percentage(lang, count, &self.strings), Text::from(bar).toned(Tone::Hue(0)));
            table.row([depth.to_string().into(), lang.number(count).into(), share, bar]);
        }
        Block::Table(table)
    }

    pub fn remarks(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        document.note(Tone::Accent, say!(lang, "kaprekar-census-zeros"));
        let is_two_digits = (self.routine.base(), self.routine.width()) == (10, 2);
        if is_two_digits || (!self.summary && self.routine.width() <= WIDEST_IN_PRINT) {
            let mut cycles = self.census.attractors().map(|(cycle, _)| cycle);
            let unsorted =
                cycles.find(|it| it.length() > 1 && it.least() != it.least().descending());
            document.blocks.extend(unsorted.map(|cycle| cycle_remark(lang, &cycle)));
        }
        document
    }

    /// Whether the attractors make a table, with nothing left out. If not, they stream.
    fn is_small(&self) -> bool {
        let mut attractors = self.census.attractors();
        attractors.len() <= MOST_ROWS
            && attractors.all(|(cycle, basin)| is_short(&cycle) && basin.bits() < 256)
    }

    fn write_csv(&self, out: &mut Output) -> Result {
        if self.summary {
            write_row(out, &[&"depth", &"strings"])?;
            for (depth, count) in self.census.depths().iter().enumerate() {
                write_row(out, &[&depth, count])?;
            }
            return Ok(());
        }
        write_row(out, &[&"basin", &"length", &"cycle"])?;
        for (cycle, basin) in self.census.attractors() {
            write_row(out, &[basin, &cycle.length(), &Members(&cycle, " ")])?;
        }
        Ok(())
    }

    fn write_text(&self, out: &mut Output) -> Result {
        let (lang, is_small) = (out.lang, !self.summary && self.is_small());
        out.show(Document::titled(self.title(lang)))?;
        out.show(self.overview(lang))?;
        if is_small {
            out.show(self.basins(lang, self.census.attractors().collect()))?;
        }
        out.show(self.depths(lang, usize::MAX))?;
        out.show(self.remarks(lang))?;
        if !self.summary && !is_small {
            out.show(Block::Heading(2, say!(lang, "kaprekar-census-list")))?;
            let width = self.strings.to_string().len();
            for (cycle, basin) in self.census.attractors() {
                writeln!(out, "{basin:>width$}  {}", Members(&cycle, " → "))?;
            }
        }
        Ok(())
    }

    fn write(&self, out: &mut Output) -> Result {
        let attractors = self.census.attractors().map(|(cycle, basin)| Attractor { cycle, basin });
        match out.format {
            Format::Csv => self.write_csv(out),
            Format::Svg => out.svg(&chart::whole(self, out.lang)),
            Format::Json => out.json(&CensusJson {
                routine: self.routine,
                attractor_count: Decimal(attractors.len()),
                depths: self.census.depths(),
                attractors: (!self.summary).then(|| List::new(attractors)),
            }),
            _ => self.write_text(out),
        }
    }
}

#[derive(Serialize)]
struct CensusJson<'a> {
    #[serde(flatten)]
    routine: Routine,
    attractor_count: Decimal<usize>,
    depths: &'a [Natural],
    #[serde(skip_serializing_if = "Option::is_none")]
    attractors: Option<List<'a, Attractor<'a>>>,
}

#[derive(Serialize)]
struct Attractor<'a> {
    cycle: Cycle,
    basin: &'a Natural,
}
