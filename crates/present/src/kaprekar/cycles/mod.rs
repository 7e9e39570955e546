//! `recrea kaprekar cycles`: the nonzero cycles of a width, searched or conjectured.

mod sweep;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;

use recrea::kaprekar::{Cycle, Cycles, Digits, Error, KnownCycles, Limit, Routine, Zeros};
use recrea::{Shard, Status, Watch};
use recrea_document::{Align, Block, Document, Table, Tone};
use recrea_formats::shard::{Figures, Job, ShardFile};
use serde::Serialize;

use super::args::{self, BASE, SUMMARY};
use super::writing::{Members, size};
use crate::{Call, Command, Decimal, Format, List, Output, Param, Problem, Result, SHARD};

const WIDTHS: Param<RangeInclusive<usize>> =
    Param::required("width", "help-kaprekar-cycles-width", |it| it.range(args::WIDTHS));
const BASES: Param<RangeInclusive<u32>> =
    Param::option("bases", "help-kaprekar-cycles-bases", |it| it.range(args::BASES));
const ZEROS: Param<Zeros> = Param::option("zeros", "help-kaprekar-cycles-zeros", |it| it.variant());
const LENGTH: Param<u64> =
    Param::option("length", "help-kaprekar-cycles-length", |it| it.integer(1..=u64::MAX));
const LIMIT: Param<usize> =
    Param::option("limit", "help-kaprekar-cycles-limit", |it| it.integer(1..=u32::MAX as u64));
const CONJECTURE: Param = Param::flag("conjecture", "help-kaprekar-cycles-conjecture");

pub(super) const COMMAND: Command = Command::new("kaprekar cycles", run)
    .taking(&[
        &[WIDTHS.spec, BASE.spec, BASES.spec, SUMMARY.spec, ZEROS.spec, LENGTH.spec],
        &[LIMIT.spec, CONJECTURE.spec, SHARD.spec],
    ])
    .writing(&[Format::Bfile])
    .examples(&[
        "8",
        "200 --summary",
        "1e6 --conjecture --summary",
        "1..100 --length 2 --format bfile",
        "4 --bases 2..100 --summary",
    ]);

/// Which cycles count, and how they are found and listed.
#[derive(Clone, Copy)]
struct Query {
    zeros: Zeros,
    length: Option<u64>,
    limit: Option<usize>,
    summary: bool,
    conjecture: bool,
}

enum Source {
    Counted,
    Searched(Cycles),
    Families(KnownCycles),
}

struct Found {
    routine: Routine,
    query: Query,
    by_length: BTreeMap<u64, u128>,
    source: Source,
}

fn run(call: &Call, out: &mut Output) -> Result {
    BASES.excludes(&BASE, call)?;
    BASES.excludes(&SHARD, call)?;
    CONJECTURE.excludes(&BASES, call)?;
    CONJECTURE.excludes(&SHARD, call)?;
    LIMIT.excludes(&SHARD, call)?;
    LIMIT.excludes(&SUMMARY, call)?;
    let (base, widths, shard) = (BASE.get(call)?, WIDTHS.get(call)?, SHARD.given(call)?);
    let (is_bfile, bases) = (call.format == Some(Format::Bfile), BASES.given(call)?);
    let query = Query {
        zeros: ZEROS.given(call)?.unwrap_or(if is_bfile { Zeros::Drop } else { Zeros::Keep }),
        length: LENGTH.given(call)?,
        limit: LIMIT.given(call)?,
        summary: is_bfile || SUMMARY.is_given(call),
        conjecture: CONJECTURE.is_given(call),
    };
    if widths.start() != widths.end() && (!is_bfile || bases.is_some()) {
        return Err(msg!("kaprekar-error-range", bases = bases.is_some()).into());
    }
    if is_bfile || bases.is_some() {
        return sweep::write(base, bases, widths, query, call.watch(), out);
    }
    let routine = Routine::new(base, *widths.end())?;
    let found = query.find(routine, shard.unwrap_or(Shard::WHOLE), call.watch());
    let found = found.map_err(|error| refusal(routine, error))?;
    let Some(shard) = shard else { return found.write(out) };
    let Query { zeros, length, summary, .. } = query;
    let (width, drop_zeros) = (routine.width() as u32, zeros == Zeros::Drop);
    let job = Job::KaprekarCycles { base, width, drop_zeros, length, summary };
    let counts = found.by_length.iter();
    let by_length = counts.map(|(&length, &it)| (length, it.into())).collect();
    let cycles = found.cycles().map(|cycle| cycle.least().to_string()).collect();
    out.json(&ShardFile::new(job, shard, Figures { by_length, cycles, ..Figures::default() }))
}

/// A search that is too wide in base 10 has another way out.
fn refusal(routine: Routine, error: Error) -> Problem {
    match error {
        Error::PastLimit(Limit::Candidates) | Error::Memory { .. } if routine.base() == 10 => {
            msg!("kaprekar-error-wide", reason = Problem::from(error).message).into()
        }
        _ => error.into(),
    }
}

pub(crate) fn join(
    call: &Call,
    (base, width): (u32, u32),
    drop_zeros: bool,
    length: Option<u64>,
    summary: bool,
    parts: Vec<Figures>,
    out: &mut Output,
) -> Result {
    let routine = Routine::new(base, width as usize)?;
    let zeros = if drop_zeros { Zeros::Drop } else { Zeros::Keep };
    let query = Query { zeros, length, limit: None, summary, conjecture: false };
    let (mut by_length, mut source) = (BTreeMap::new(), Source::Counted);
    for (&length, count) in parts.iter().flat_map(|part| &part.by_length) {
        let count = count.to_u64().filter(|&count| count < 1 << 48).ok_or(Error::Inconsistent)?;
        *by_length.entry(length).or_default() += u128::from(count);
    }
    if !summary {
        // A member that cannot be read is missed by the comparison of the counts.
        let members = parts.iter().flat_map(|part| &part.cycles);
        let members = members.filter_map(|text| Digits::parse(text, base).ok());
        let list = routine.join_cycles(members, call.watch())?;
        if widened(list.by_length()) != by_length {
            return Err(Error::Inconsistent.into());
        }
        source = Source::Searched(list);
    }
    Found { routine, query, by_length, source }.write(out)
}

fn widened(counts: &BTreeMap<u64, u64>) -> BTreeMap<u64, u128> {
    counts.iter().map(|(&length, &count)| (length, count.into())).collect()
}

impl Query {
    fn keeps(self, length: u64) -> bool {
        self.length.is_none_or(|wanted| wanted == length)
    }

    fn find(self, routine: Routine, shard: Shard, watch: &Watch) -> Result<Found, Error> {
        let (mut by_length, source) = if self.conjecture {
            let known = routine.known_cycles(self.zeros)?;
            (known.by_length(), Source::Families(known))
        } else if self.summary {
            (widened(&routine.count_cycles(self.zeros, shard, watch)?), Source::Counted)
        } else {
            let list = routine.cycles(self.zeros, shard, watch)?;
            (widened(list.by_length()), Source::Searched(list))
        };
        by_length.retain(|&length, _| self.keeps(length));
        Ok(Found { routine, query: self, by_length, source })
    }
}

impl Found {
    fn count(&self) -> u128 {
        self.by_length.values().sum()
    }

    fn cycles(&self) -> impl Iterator<Item = Cycle> {
        let query = self.query;
        let cycles: Box<dyn Iterator<Item = Cycle>> = match &self.source {
            Source::Searched(list) => {
                Box::new(list.iter().filter(move |it| query.keeps(it.length())))
            }
            Source::Families(known) if !query.summary => Box::new(known.iter(query.length)),
            _ => Box::new(std::iter::empty()),
        };
        cycles.take(query.limit.unwrap_or(usize::MAX))
    }

    fn json(&self) -> CyclesJson<'_> {
        CyclesJson {
            routine: self.routine,
            zeros: self.query.zeros,
            count: Decimal(self.count()),
            status: if self.query.conjecture { Status::Conjectured } else { Status::Proved },
            by_length: self.by_length.iter().map(|(&length, &it)| (length, Decimal(it))).collect(),
            cycles: (!self.query.summary).then(|| List::new(self.cycles())),
        }
    }

    fn write(&self, out: &mut Output) -> Result {
        if out.format == Format::Json {
            return out.json(&self.json());
        }
        let (lang, count, query) = (out.lang, self.count(), self.query);
        out.show(Document::titled(say!(lang, "kaprekar-cycles-title", size = size(self.routine))))?;
        out.show(match query.length {
            Some(length) => say!(lang, "kaprekar-cycles-of-length", count, length),
            None => say!(lang, "kaprekar-cycles-count", count),
        })?;
        if query.length.is_none() && count > 0 {
            let titles = [say!(lang, "kaprekar-length"), say!(lang, "kaprekar-cycles-column")];
            let mut table = Table::new(titles.map(|title| (title, Align::Right)));
            for (length, count) in &self.by_length {
                table.row([lang.number(length), lang.number(count)]);
            }
            out.show(Block::Table(table))?;
        }
        out.notes(Tone::Accent, query.conjecture.then(|| msg!("kaprekar-cycles-conjectured")))?;
        out.notes(
            Tone::Accent,
            [msg!("kaprekar-cycles-zeros", keep = query.zeros == Zeros::Keep)],
        )?;
        for (index, cycle) in self.cycles().enumerate() {
            let gap = if index == 0 { "\n" } else { "" };
            writeln!(out, "{gap}  {}", Members(&cycle, " → "))?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct CyclesJson<'a> {
    #[serde(flatten)]
    routine: Routine,
    zeros: Zeros,
    count: Decimal<u128>,
    status: Status,
    by_length: BTreeMap<u64, Decimal<u128>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cycles: Option<List<'a, Cycle>>,
}
