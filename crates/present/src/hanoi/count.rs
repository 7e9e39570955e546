//! `hanoi count`: the length of a shortest solution.

use std::io::Write;

use recrea::Natural;
use recrea::hanoi::{Minimum, Position, Puzzle, Status};
use recrea_document::{Block, Document, Tone};

use super::setting;
use super::wording::{self, refusal};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Object, Output, ParamSpec,
    Problem,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi count",
    audience: Audience::Everyone,
    params: &[
        setting::START,
        setting::GOAL,
        setting::BOARD,
        &[ParamSpec::flag("prove", "help-hanoi-prove")],
    ],
    formats: &[Format::Plain],
    examples: &["64", "100 --pegs 4", "8 --pegs 4 --rule linear", "10 --pegs 5 --prove"],
    run,
};

/// A count of more bits than this has a line of its own.
const LONG: u64 = 128;
/// A Julian year.
const SECONDS_A_YEAR: u32 = 31_557_600;

struct Count {
    puzzle: Puzzle,
    minimum: Minimum,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let puzzle = setting::puzzle_within(call, Position::MAX_DISCS)?;
    let mut minimum = puzzle.minimum(call.watch()).map_err(refusal)?;
    if call.has("prove") && minimum.status == Status::Conjectured {
        minimum = puzzle.prove(call.watch()).map_err(refusal)?;
    }
    Ok(Box::new(Count { puzzle, minimum }))
}

/// The whole years that so many moves take, at one a second.
pub(super) fn years(moves: &Natural) -> Natural {
    moves.checked_div_rem(&SECONDS_A_YEAR.into()).unwrap_or_default().0
}

impl Count {
    /// The words, and the digits if they are too many for a sentence.
    fn words(&self, lang: Lang) -> (Document, Option<String>) {
        let Minimum { count, status, .. } = &self.minimum;
        let mut document = wording::heading(lang, &self.puzzle);
        if count.bits() > LONG {
            let digits = count.to_string();
            document.paragraph(say!(
                lang,
                "hanoi-count-long",
                digits = digits.len(),
                proved = *status == Status::Proved
            ));
            return (document, Some(digits));
        }
        document.paragraph(wording::minimum(lang, &self.minimum));
        if years(count) != 0 {
            document.note(Tone::Muted, say!(lang, "hanoi-count-years", years = years(count)));
        }
        (document, None)
    }
}

impl Answer for Count {
    fn caveat(&self) -> Option<Message> {
        (self.minimum.status == Status::Conjectured).then(|| msg!("hanoi-conjectured"))
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(wording::minimum_json(&self.minimum))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (mut document, digits) = self.words(lang);
        document.blocks.extend(digits.map(|digits| Block::Lines(vec![digits.into()])));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Plain => Ok(writeln!(out, "{}", self.minimum.count)?),
            Format::Text => {
                let (document, digits) = self.words(out.lang);
                out.document(&document)?;
                Ok(digits.map_or(Ok(()), |digits| writeln!(out, "\n{digits}"))?)
            }
            _ => out.standard(self),
        }
    }
}
