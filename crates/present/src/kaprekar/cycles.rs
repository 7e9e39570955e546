//! `recrea kaprekar cycles`: the nonzero cycles of a width, or their counts over many widths.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;

use recrea::kaprekar::{Cycle, Cycles, Digits, Error, Routine, Zeros};
use recrea::{Shard, Watch};
use recrea_document::{Align, Block, Document, Table, Tone};
use recrea_formats::bfile::BFile;
use recrea_formats::shard::{Decimal, Figures, Job, Part};

use super::args;
use super::writing::{Members, size, write_cycle};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, ParamSpec, Problem,
    SHARD,
};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar cycles",
    audience: Audience::Everyone,
    params: &[&[
        ParamSpec::required("width", "help-kaprekar-cycles-width"),
        args::BASE,
        args::SUMMARY,
        ParamSpec::option("zeros", "help-kaprekar-cycles-zeros"),
        ParamSpec::option("length", "help-kaprekar-cycles-length"),
        SHARD.spec,
    ]],
    formats: &[Format::Bfile],
    examples: &["8", "200 --summary", "1..70 --format bfile", "1..100 --length 2 --format bfile"],
    run,
};

/// Which cycles count.
#[derive(Clone, Copy)]
struct Selection {
    zeros: Zeros,
    length: Option<u64>,
}

impl Selection {
    fn keeps(self, length: u64) -> bool {
        self.length.is_none_or(|wanted| wanted == length)
    }
}

struct Found {
    routine: Routine,
    selection: Selection,
    by_length: BTreeMap<u64, u64>,
    list: Option<Cycles>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (base, shard) = (args::base(call)?, SHARD.given(call)?);
    let widths: RangeInclusive<usize> = call.need("width", call.range("width", args::WIDTHS)?)?;
    let is_bfile = call.format == Some(Format::Bfile);
    let zeros = args::zeros(call)?.unwrap_or(if is_bfile { Zeros::Drop } else { Zeros::Keep });
    let selection = Selection { zeros, length: call.integer("length", 1..=u64::MAX)? };
    let routine = Routine::new(base, *widths.end())?;
    routine.cycle_candidates()?;
    if is_bfile {
        return Ok(Box::new(Counts { base, widths, selection, watch: call.watch() }));
    }
    if widths.start() != widths.end() {
        return Err(msg!("kaprekar-error-range").into());
    }
    let summary = call.has("summary");
    let found =
        Found::search(routine, selection, summary, shard.unwrap_or(Shard::WHOLE), call.watch())?;
    let Some(shard) = shard else { return Ok(Box::new(found)) };
    let (width, drop_zeros) = (routine.width() as u32, zeros == Zeros::Drop);
    let job = Job::KaprekarCycles { base, width, drop_zeros, length: selection.length, summary };
    let by_length =
        found.by_length.iter().map(|(&length, &count)| (length, Decimal(count.into()))).collect();
    let cycles = found.cycles().map(|cycle| cycle.least().to_string()).collect();
    Ok(Box::new(Part::new(job, shard, Figures { by_length, cycles, ..Figures::default() })))
}

pub(crate) fn join<'a>(
    call: &Call,
    (base, width): (u32, u32),
    drop_zeros: bool,
    length: Option<u64>,
    summary: bool,
    parts: Vec<Figures>,
) -> Answered<'a> {
    let routine = Routine::new(base, width as usize)?;
    let selection = Selection { zeros: if drop_zeros { Zeros::Drop } else { Zeros::Keep }, length };
    let mut by_length = BTreeMap::<u64, u64>::new();
    for (&length, count) in parts.iter().flat_map(|part| &part.by_length) {
        let total = by_length.entry(length).or_default();
        let count = count.0.to_u64().filter(|&count| count < 1 << 48);
        *total = count.and_then(|count| count.checked_add(*total)).ok_or(Error::Inconsistent)?;
    }
    // A member that cannot be read is missed by the comparison of the counts.
    let members = parts
        .iter()
        .flat_map(|part| &part.cycles)
        .filter_map(|text| Digits::parse(text, base).ok());
    let list = (!summary).then(|| routine.join_cycles(members, call.watch())).transpose()?;
    if list.as_ref().is_some_and(|list| *list.by_length() != by_length) {
        return Err(Error::Inconsistent.into());
    }
    Ok(Box::new(Found { routine, selection, by_length, list }))
}

impl Found {
    fn search(
        routine: Routine,
        selection: Selection,
        summary: bool,
        shard: Shard,
        watch: &Watch,
    ) -> Result<Self, Error> {
        let list = (!summary).then(|| routine.cycles(selection.zeros, shard, watch)).transpose()?;
        let mut by_length = match &list {
            Some(list) => list.by_length().clone(),
            None => routine.count_cycles(selection.zeros, shard, watch)?,
        };
        by_length.retain(|&length, _| selection.keeps(length));
        Ok(Self { routine, selection, by_length, list })
    }

    fn count(&self) -> u128 {
        self.by_length.values().copied().map(u128::from).sum()
    }

    fn cycles(&self) -> impl Iterator<Item = Cycle> {
        self.list.iter().flat_map(Cycles::iter).filter(|cycle| self.selection.keeps(cycle.length()))
    }
}

impl Answer for Found {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let by_length = self.by_length.iter().map(|(&length, count)| (length, count.to_string()));
        let object = Object::new()
            .with("base", self.routine.base())
            .with("width", self.routine.width())
            .with("zeros", if self.selection.zeros == Zeros::Keep { "keep" } else { "drop" })
            .decimal("count", self.count())
            .with("status", "proved")
            .with("by_length", by_length.collect::<BTreeMap<_, _>>());
        Ok(if self.list.is_some() {
            object.list("cycles", self.cycles().map(Members))
        } else {
            object
        })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document =
            Document::titled(say!(lang, "kaprekar-cycles-title", size = size(self.routine)));
        document.paragraph(match self.selection.length {
            Some(length) => {
                say!(lang, "kaprekar-cycles-of-length", count = self.count(), length = length)
            }
            None => say!(lang, "kaprekar-cycles-count", count = self.count()),
        });
        if self.selection.length.is_none() && self.count() > 0 {
            let titles = [say!(lang, "kaprekar-length"), say!(lang, "kaprekar-cycles-column")];
            let mut table = Table::new(titles.map(|title| (title, Align::Right)));
            self.by_length
                .iter()
                .for_each(|(length, count)| table.row([lang.number(length), lang.number(count)]));
            document.push(Block::Table(table));
        }
        document.note(
            Tone::Accent,
            say!(lang, "kaprekar-cycles-zeros", keep = self.selection.zeros == Zeros::Keep),
        );
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)?;
        if out.format == Format::Text {
            for (index, cycle) in self.cycles().enumerate() {
                write!(out, "{}  ", if index == 0 { "\n" } else { "" })?;
                write_cycle(out, &cycle, " → ")?;
            }
        }
        Ok(())
    }
}

/// A b-file, computed as it is written. It has no other format.
struct Counts<'a> {
    base: u32,
    widths: RangeInclusive<usize>,
    selection: Selection,
    watch: &'a Watch,
}

impl Answer for Counts<'_> {
    fn caveat(&self) -> Option<crate::Message> {
        (self.selection.zeros == Zeros::Drop).then(|| msg!("kaprekar-cycles-bfile-zeros"))
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        Err(msg!("kaprekar-error-range").into())
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Err(msg!("kaprekar-error-range").into())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let routines = || self.widths.clone().map(|width| Routine::new(self.base, width));
        let candidates = |routine: Result<Routine, Error>| routine?.cycle_candidates();
        let total = routines().map(candidates).sum::<Result<u64, _>>()?;
        let (mut file, mut before) = (BFile::new(out, *self.widths.start() as u64), 0);
        for routine in routines() {
            // One bar for all the widths, each weighed by its candidates.
            let (weight, outer) = (candidates(routine.clone())?, self.watch.clone());
            let watch = self.watch.clone().on_progress(move |done, tasks| {
                let share = u128::from(weight) * u128::from(done) / u128::from(tasks.max(1));
                // The inner watch sees for itself when to stop.
                let _ = outer.report(before + share as u64, total);
            });
            file.push(
                Found::search(routine?, self.selection, true, Shard::WHOLE, &watch)?.count(),
            )?;
            file.flush()?;
            before += weight;
        }
        Ok(())
    }
}
