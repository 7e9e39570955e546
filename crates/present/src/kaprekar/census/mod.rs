//! `recrea kaprekar census`: where all the strings of a width end, and how fast.

mod chart;

use std::io::Write;

use recrea::Natural;
use recrea::kaprekar::{Census, CensusPart, Cycle, Routine};
use recrea_document::render::html;
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use recrea_formats::shard::{Decimal, Figures, Job, Part};
use serde::Serialize;
use serde_json::{Value, json};

use super::args;
use super::writing::{Members, brief, chain, is_short, millionths, percentage, size, write_cycle};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, Problem, SHARD,
};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar census",
    audience: Audience::Everyone,
    params: &[&[args::WIDTH, args::BASE, args::SUMMARY, SHARD.spec]],
    formats: &[Format::Csv, Format::Svg],
    examples: &[
        "5",
        "40 --summary",
        "4 --base 1000",
        "6 -o census.svg",
        "60 --shard 1/8 -o part-1.json",
    ],
    run,
};

/// A document's tables have at most this many rows.
const MOST_ROWS: usize = 100;

/// The tables that print cycles with their digits sorted stop about here.
const WIDEST_IN_PRINT: usize = 10;

struct Report {
    routine: Routine,
    census: Census,
    strings: Natural,
    summary: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (routine, summary) = (args::routine(call)?, call.has("summary"));
    let Some(shard) = SHARD.given(call)? else {
        return report(routine, routine.census(call.watch())?, summary);
    };
    let CensusPart { basins, depths, .. } = routine.census_part(shard, call.watch())?;
    let [basins, depths] = [basins, depths].map(|counts| counts.into_iter().map(Decimal).collect());
    let job = Job::KaprekarCensus { base: routine.base(), width: routine.width() as u32, summary };
    Ok(Box::new(Part::new(job, shard, Figures { basins, depths, ..Figures::default() })))
}

pub(crate) fn join<'a>(
    call: &Call,
    (base, width): (u32, u32),
    summary: bool,
    parts: Vec<Figures>,
) -> Answered<'a> {
    let routine = Routine::new(base, width as usize)?;
    let counts = |counts: Vec<Decimal>| counts.into_iter().map(|count| count.0).collect();
    let parts =
        parts.into_iter().map(|part| CensusPart::new(counts(part.basins), counts(part.depths)));
    report(routine, routine.join_census(parts, call.watch())?, summary)
}

fn report<'a>(routine: Routine, census: Census, summary: bool) -> Answered<'a> {
    let strings = census.depths().iter().sum();
    Ok(Box::new(Report { routine, census, strings, summary }))
}

impl Report {
    fn title(&self, lang: Lang) -> Text {
        say!(lang, "kaprekar-census-title", size = size(self.routine))
    }

    fn overview(&self, lang: Lang) -> Text {
        let strings =
            Text::power(self.routine.base().to_string(), self.routine.width().to_string());
        let (attractors, depth) = (self.census.attractors().len(), self.census.depths().len() - 1);
        say!(
            lang,
            "kaprekar-census-overview",
            strings = strings,
            attractors = attractors,
            depth = depth
        )
    }

    /// The largest basins, largest first.
    fn largest(&self, count: usize) -> Vec<(Cycle, &Natural)> {
        let mut largest = Vec::new();
        for attractor in self.census.attractors() {
            largest.insert(largest.partition_point(|(_, basin)| *basin >= attractor.1), attractor);
            largest.truncate(count);
        }
        largest
    }

    fn basins(&self, lang: Lang, attractors: Vec<(Cycle, &Natural)>) -> Block {
        let mut table = Table::new([
            (say!(lang, "kaprekar-basin"), Align::Right),
            (say!(lang, "kaprekar-share"), Align::Right),
            (say!(lang, "kaprekar-cycle"), Align::Left),
        ]);
        for (cycle, basin) in attractors {
            let count = if basin.bits() < 256 { lang.number(basin) } else { brief(basin) };
            table.row([
                count.into(),
                percentage(lang, basin, &self.strings),
                chain(cycle.members()).into(),
            ]);
        }
        Block::Table(table)
    }

    fn depths(&self, lang: Lang, rows: usize) -> Block {
        let mut table = Table::new([
            (say!(lang, "kaprekar-depth"), Align::Right),
            (say!(lang, "kaprekar-strings"), Align::Right),
            (say!(lang, "kaprekar-share"), Align::Right),
            (Text::default(), Align::Left),
        ]);
        let most = self.census.depths().iter().max().unwrap_or(&self.strings);
        for (depth, count) in self.census.depths().iter().enumerate().take(rows) {
            let bar = Text::from("█".repeat((millionths(count, most) as usize + 20_000) / 40_000));
            let share = percentage(lang, count, &self.strings);
            table.row([
                depth.to_string().into(),
                lang.number(count).into(),
                share,
                bar.toned(Tone::Hue(0)),
            ]);
        }
        Block::Table(table)
    }

    fn remarks(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        document.note(Tone::Accent, say!(lang, "kaprekar-census-zeros"));
        let mut cycles = self.census.attractors().map(|(cycle, _)| cycle);
        if (self.routine.base(), self.routine.width()) == (10, 2) {
            document.note(Tone::Accent, say!(lang, "kaprekar-why-two-digits"));
        } else if let Some(cycle) =
            cycles.find(|cycle| cycle.length() > 1 && cycle.least() != cycle.least().descending())
            && !self.summary
            && self.routine.width() <= WIDEST_IN_PRINT
        {
            let (actual, sorted) = (brief(&cycle.least()), brief(&cycle.least().descending()));
            document.note(
                Tone::Accent,
                say!(lang, "kaprekar-why-sorted", actual = actual, sorted = sorted),
            );
        }
        document
    }

    /// Whether the attractors make a table, with nothing left out. If not, they stream.
    fn is_small(&self) -> bool {
        let mut attractors = self.census.attractors();
        attractors.len() <= MOST_ROWS
            && attractors.all(|(cycle, basin)| is_short(&cycle) && basin.bits() < 256)
    }

    fn write_csv(&self, out: &mut Output) -> Result<(), Problem> {
        if self.summary {
            writeln!(out, "depth,strings")?;
            for (depth, count) in self.census.depths().iter().enumerate() {
                writeln!(out, "{depth},{count}")?;
            }
            return Ok(());
        }
        writeln!(out, "basin,length,cycle")?;
        for (cycle, basin) in self.census.attractors() {
            write!(out, "{basin},{},", cycle.length())?;
            write_cycle(out, &cycle, " ")?;
        }
        Ok(())
    }
}

impl Answer for Report {
    fn json(&self) -> Result<Object<'_>, Problem> {
        #[derive(Serialize)]
        struct Attractor {
            cycle: Members,
            basin: String,
        }
        let object = Object::new()
            .with("base", self.routine.base())
            .with("width", self.routine.width())
            .decimal("attractor_count", self.census.attractors().len())
            .list("depths", self.census.depths().iter().map(Natural::to_string));
        let attractors = self.census.attractors();
        let attractors = attractors
            .map(|(cycle, basin)| Attractor { cycle: Members(cycle), basin: basin.to_string() });
        Ok(if self.summary { object } else { object.list("attractors", attractors) })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title(lang));
        document.paragraph(self.overview(lang));
        if !self.summary && self.is_small() {
            document.push(self.basins(lang, self.census.attractors().collect()));
        }
        document.push(self.depths(lang, usize::MAX)).append(self.remarks(lang));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Csv => return self.write_csv(out),
            Format::Svg => return out.svg(&chart::whole(self, out.lang)),
            _ => out.standard(self)?,
        }
        if out.format == Format::Text && !self.summary && !self.is_small() {
            writeln!(out)?;
            out.document(&Block::Heading(2, say!(out.lang, "kaprekar-census-list")).into())?;
            let width = self.strings.to_string().len();
            for (cycle, basin) in self.census.attractors() {
                write!(out, "{basin:>width$}  ")?;
                write_cycle(out, &cycle, " → ")?;
            }
        }
        Ok(())
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let mut charts = Document::default();
        let [mut basins, mut depths] = [Document::default(), Document::default()];
        basins.figure(chart::basins(self, lang), Document::default());
        depths.figure(chart::depths(self, lang), Document::default());
        charts
            .paragraph(self.overview(lang))
            .push(Block::Beside(vec![basins, depths]))
            .append(self.remarks(lang));
        let mut figures = Document::from(self.basins(lang, self.largest(MOST_ROWS)));
        figures.push(self.depths(lang, MOST_ROWS));
        let is_whole = self.census.attractors().len().max(self.census.depths().len()) <= MOST_ROWS;
        if !is_whole {
            figures.paragraph(say!(lang, "kaprekar-census-cut", shown = MOST_ROWS));
        }
        Ok(json!({ "html": html::fragment(&charts), "figures": html::fragment(&figures) }))
    }
}
