//! `hanoi count`: the length of a shortest solution, and the number of those.

use std::io::Write;
use std::ops::RangeInclusive;

use recrea::hanoi::{Error, Minimum, Position, Puzzle, years};
use recrea::{Natural, Status, Watch};
use recrea_document::Tone;
use recrea_formats::bfile;
use recrea_formats::moves::Setting;
use serde::Serialize;

use super::{setting, wording};
use crate::{Call, Command, Format, Output, Param, Result};

/// The start, as a b-file reads it.
const HEIGHTS: Param<RangeInclusive<u32>> =
    Param::required("start", "help-hanoi-count-start", |it| {
        it.range(0..=Position::MAX_DISCS as u64)
    });
const PROVE: Param = Param::flag("prove", "help-hanoi-prove");
const SOLUTIONS: Param = Param::flag("solutions", "help-hanoi-solutions");

pub(super) const COMMAND: Command = Command::new("hanoi count", run)
    .taking(&[&[HEIGHTS.spec], setting::GOAL, setting::BOARD, &[PROVE.spec, SOLUTIONS.spec]])
    .writing(&[Format::Plain, Format::Bfile])
    .examples(&[
        "64",
        "8 --pegs 4 --rule linear",
        "10 --pegs 5 --prove",
        "12 --pegs 4 --solutions",
        "1..100 --pegs 4 --format bfile",
    ]);

/// A count of more bits than this has a line of its own.
const LONG: u64 = 128;

#[derive(Serialize)]
struct MoveCount {
    #[serde(flatten)]
    minimum: Minimum,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Natural>,
}

impl MoveCount {
    fn new(puzzle: &Puzzle, call: &Call, watch: &Watch) -> Result<Self, Error> {
        if SOLUTIONS.is_given(call) {
            let found = puzzle.count_solutions(watch)?;
            return Ok(Self { minimum: found.minimum, solutions: Some(found.count) });
        }
        let mut minimum = puzzle.minimum(watch)?;
        if PROVE.is_given(call) && minimum.status == Status::Conjectured {
            minimum = puzzle.prove(watch)?;
        }
        Ok(Self { minimum, solutions: None })
    }

    /// The one number of a plain output or of a b-file's line.
    fn term(&self) -> &Natural {
        self.solutions.as_ref().unwrap_or(&self.minimum.count)
    }
}

fn run(call: &Call, out: &mut Output) -> Result {
    if out.format == Format::Bfile {
        return write_bfile(call, out);
    }
    if HEIGHTS.text(call).is_some_and(|text| text.contains("..")) {
        return Err(HEIGHTS.blame(call, msg!("hanoi-error-range")));
    }
    let puzzle = setting::puzzle_within(call, Position::MAX_DISCS)?;
    let count = MoveCount::new(&puzzle, call, call.watch())?;
    out.caveat = wording::conjecture(&count.minimum);
    match out.format {
        Format::Json => out.json(&count),
        Format::Plain => Ok(writeln!(out, "{}", count.term())?),
        _ => write_text(&puzzle, count, out),
    }
}

fn write_text(
    puzzle: &Puzzle,
    MoveCount { minimum, solutions }: MoveCount,
    out: &mut Output,
) -> Result {
    let (lang, proved) = (out.lang, minimum.status == Status::Proved);
    let digits = (minimum.count.bits() > LONG).then(|| minimum.count.to_string());
    out.show(wording::heading(lang, puzzle))?;
    out.show(match &digits {
        Some(digits) => say!(lang, "hanoi-count-long", digits = digits.len(), proved),
        None => wording::minimum(lang, &minimum),
    })?;
    if let Some(count) = solutions {
        out.show(say!(lang, "hanoi-count-solutions", count))?;
    }
    if let Some(digits) = digits {
        return Ok(writeln!(out, "\n{digits}")?);
    }
    let years = years(&minimum.count);
    out.notes(Tone::Muted, (years != 0).then(|| msg!("hanoi-count-years", years)))
}

/// A line for each height of a tower, written as it is computed.
fn write_bfile(call: &Call, out: &mut Output) -> Result {
    let (heights, watch) = (HEIGHTS.get(call)?, call.watch());
    let tower = |discs: u32| {
        let setting = Setting { start: discs.to_string(), ..setting::of(call)? };
        setting::checked(call, &setting, Position::MAX_DISCS)
    };
    // The highest tower is the first to be past a limit or conjectured, and a watch that stops at
    // once learns that with no search.
    out.caveat =
        match MoveCount::new(&tower(*heights.end())?, call, &watch.clone().stop_when(|| true)) {
            Err(Error::Stopped(_)) => None,
            count => wording::conjecture(&count?.minimum),
        };
    for discs in heights {
        watch.check()?;
        bfile::write(out, discs.into(), [MoveCount::new(&tower(discs)?, call, watch)?.term()])?;
        out.flush()?;
    }
    Ok(())
}
