//! `hanoi count`: the length of a shortest solution, and the number of those.

use std::io::Write;
use std::ops::RangeInclusive;

use recrea::hanoi::{Error, Minimum, Position, Puzzle};
use recrea::{Natural, Status, Watch};
use recrea_document::{Block, Document, Tone};
use recrea_formats::bfile::BFile;
use recrea_formats::moves::Setting;
use serde::Serialize;

use super::setting;
use super::wording::{self, refusal};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Output, Param, Problem,
};

/// The start, as a b-file reads it.
const HEIGHTS: Param<RangeInclusive<u32>> =
    Param::required("start", "help-hanoi-count-start", |it| {
        it.range(0..=Position::MAX_DISCS as u64)
    });
const PROVE: Param = Param::flag("prove", "help-hanoi-prove");
const SOLUTIONS: Param = Param::flag("solutions", "help-hanoi-solutions");

pub(super) const COMMAND: Command = Command {
    path: "hanoi count",
    audience: Audience::Everyone,
    params: &[&[HEIGHTS.spec], setting::GOAL, setting::BOARD, &[PROVE.spec, SOLUTIONS.spec]],
    formats: &[Format::Plain, Format::Bfile],
    examples: &[
        "64",
        "8 --pegs 4 --rule linear",
        "10 --pegs 5 --prove",
        "12 --pegs 4 --solutions",
        "1..100 --pegs 4 --format bfile",
    ],
    run,
};

/// A count of more bits than this has a line of its own.
const LONG: u64 = 128;
/// A Julian year.
const SECONDS_A_YEAR: u32 = 31_557_600;

#[derive(Serialize)]
struct Count {
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(flatten)]
    minimum: Minimum,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Natural>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    if call.format == Some(Format::Bfile) {
        return Ok(Box::new(Sequence::of(call)?));
    }
    if HEIGHTS.text(call).is_some_and(|text| text.contains("..")) {
        return Err(HEIGHTS.blame(call, msg!("hanoi-error-range")));
    }
    let puzzle = setting::puzzle_within(call, Position::MAX_DISCS)?;
    Ok(Box::new(Count::new(puzzle, call, call.watch()).map_err(refusal)?))
}

/// The whole years that so many moves take, at one a second.
pub(super) fn years(moves: &Natural) -> Natural {
    moves.checked_div_rem(&SECONDS_A_YEAR.into()).unwrap_or_default().0
}

impl Count {
    fn new(puzzle: Puzzle, call: &Call, watch: &Watch) -> Result<Self, Error> {
        if SOLUTIONS.is_given(call) {
            let found = puzzle.count_solutions(watch)?;
            return Ok(Self { puzzle, minimum: found.minimum, solutions: Some(found.count) });
        }
        let mut minimum = puzzle.minimum(watch)?;
        if PROVE.is_given(call) && minimum.status == Status::Conjectured {
            minimum = puzzle.prove(watch)?;
        }
        Ok(Self { puzzle, minimum, solutions: None })
    }

    /// The one number of a plain output or of a b-file's line.
    fn term(&self) -> &Natural {
        self.solutions.as_ref().unwrap_or(&self.minimum.count)
    }

    /// The words, and the digits if they are too many for a sentence.
    fn words(&self, lang: Lang) -> (Document, Option<String>) {
        let Minimum { count, status, .. } = &self.minimum;
        let mut document = wording::heading(lang, &self.puzzle);
        let digits = (count.bits() > LONG).then(|| count.to_string());
        document.paragraph(match &digits {
            Some(digits) => say!(
                lang,
                "hanoi-count-long",
                digits = digits.len(),
                proved = *status == Status::Proved
            ),
            None => wording::minimum(lang, &self.minimum),
        });
        if let Some(solutions) = &self.solutions {
            document.paragraph(say!(lang, "hanoi-count-solutions", count = solutions));
        }
        if digits.is_none() && years(count) != 0 {
            document.note(Tone::Muted, say!(lang, "hanoi-count-years", years = years(count)));
        }
        (document, digits)
    }
}

impl Answer for Count {
    fn caveat(&self) -> Option<Message> {
        (self.minimum.status == Status::Conjectured).then(|| msg!("hanoi-conjectured"))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (mut document, digits) = self.words(lang);
        document.blocks.extend(digits.map(|digits| Block::Lines(vec![digits.into()])));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Plain => Ok(writeln!(out, "{}", self.term())?),
            Format::Text => {
                let (document, digits) = self.words(out.lang);
                out.document(&document)?;
                Ok(digits.map_or(Ok(()), |digits| writeln!(out, "\n{digits}"))?)
            }
            _ => out.standard(self),
        }
    }
}

/// A b-file over the heights of a tower, computed as it is written.
struct Sequence<'a> {
    call: &'a Call<'a>,
    heights: RangeInclusive<u32>,
    caveat: Option<Message>,
}

impl<'a> Sequence<'a> {
    fn of(call: &'a Call<'a>) -> Result<Self, Problem> {
        let heights = HEIGHTS.get(call)?;
        // The highest tower is the first to be past a limit or conjectured, and a watch that stops
        // at once learns that with no search.
        let stopped = call.watch().clone().stop_when(|| true);
        let caveat = match Count::new(tower(call, *heights.end())?, call, &stopped) {
            Ok(count) => count.caveat(),
            Err(Error::Stopped(_)) => None,
            Err(error) => return Err(refusal(error)),
        };
        Ok(Self { call, heights, caveat })
    }
}

fn tower(call: &Call, discs: u32) -> Result<Puzzle, Problem> {
    let setting = Setting { start: discs.to_string(), ..setting::of(call)? };
    setting::checked(call, &setting, Position::MAX_DISCS)
}

impl Answer for Sequence<'_> {
    fn caveat(&self) -> Option<Message> {
        self.caveat.clone()
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        self.write(out)
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let (call, mut file) = (self.call, BFile::new(out, (*self.heights.start()).into()));
        for discs in self.heights.clone() {
            call.watch().check()?;
            file.push(
                Count::new(tower(call, discs)?, call, call.watch()).map_err(refusal)?.term(),
            )?;
            file.flush()?;
        }
        Ok(())
    }
}
