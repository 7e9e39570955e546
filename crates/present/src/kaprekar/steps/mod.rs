//! `recrea kaprekar steps`: one number's subtractions, to its cycle.

mod column;
mod view;

use std::io::Write;

use recrea::kaprekar::{Digits, Orbit, Routine, Zeros};
use recrea_document::{Block, Document, Tone};
use serde_json::Value;

use super::args;
use super::writing::{Members, brief, chain, size};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, ParamSpec, Problem,
};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar steps",
    audience: Audience::Everyone,
    params: &[&[
        args::NUMBER,
        args::BASE,
        ParamSpec::option("width", "help-kaprekar-steps-width"),
        ParamSpec::option("zeros", "help-kaprekar-steps-zeros"),
    ]],
    formats: &[],
    examples: &["3524", "54321", "2111 --zeros drop", "c0de --base 16"],
    run,
};

/// A document shows this many subtractions; text streams them all.
const MOST_SHOWN: usize = 200;

struct Steps {
    start: Digits,
    routine: Routine,
    zeros: Zeros,
    orbit: Orbit,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let mut start = args::number(call)?;
    if let Some(width) = call.integer("width", args::WIDTHS)? {
        start = start.padded(width)?;
    }
    let zeros = args::zeros(call)?.unwrap_or_default();
    if zeros == Zeros::Drop {
        start = start.trimmed();
    }
    let routine = Routine::new(start.base(), start.width())?;
    if call.format.is_none() && routine.width() > view::MOST_DIGITS {
        return Err(msg!("kaprekar-limit-page-width", most = view::MOST_DIGITS).into());
    }
    let orbit = Orbit::new(&start, zeros, call.watch())?;
    Ok(Box::new(Steps { start, routine, zeros, orbit }))
}

impl Steps {
    fn title(&self, lang: Lang) -> Document {
        Document::titled(say!(
            lang,
            "kaprekar-steps-title",
            number = brief(&self.start),
            size = size(self.routine)
        ))
    }

    fn conclusion(&self, lang: Lang) -> Document {
        let (cycle, steps) = (self.orbit.cycle(), self.orbit.depth());
        let (number, members) = (brief(&self.start), chain(cycle.members()));
        let mut document = Document::default();
        document.note(
            Tone::Good,
            match cycle.length() {
                1 => say!(
                    lang,
                    "kaprekar-steps-fixed",
                    number = number,
                    steps = steps,
                    end = members
                ),
                length => say!(
                    lang,
                    "kaprekar-steps-cycle",
                    number = number,
                    steps = steps,
                    length = length
                ),
            },
        );
        if cycle.length() > 1 {
            let sorted = chain(cycle.members().map(|member| member.descending()));
            document.push(Block::Facts(vec![
                (say!(lang, "kaprekar-cycle"), chain(cycle.members()).into()),
                (say!(lang, "kaprekar-steps-sorted"), sorted.into()),
            ]));
        }
        document
    }

    /// Why the differences are multiples of nine, and why this result may surprise.
    fn remarks(&self, lang: Lang) -> Document {
        let (cycle, base) = (self.orbit.cycle(), self.routine.base());
        let mut document = Document::default();
        if base > 2 {
            document.note(
                Tone::Accent,
                say!(lang, "kaprekar-why-nines", nine = base - 1, decimal = base == 10),
            );
        }
        if cycle.is_zero() {
            document.note(Tone::Accent, say!(lang, "kaprekar-why-zero"));
        }
        let mut differences =
            self.orbit.subtractions().take(MOST_SHOWN).map(|step| step.difference);
        let has_leading_zero =
            |value: &Digits| matches!(value.as_slice(), [0, second, ..] if *second > 0);
        if let Some(value) = differences.find(has_leading_zero) {
            let (kept, dropped) = (brief(&value), brief(&value.trimmed()));
            let remark = say!(
                lang,
                "kaprekar-why-leading-zero",
                keep = self.zeros == Zeros::Keep,
                kept = kept,
                dropped = dropped
            );
            document.note(Tone::Accent, remark);
        }
        if cycle.length() > 1 {
            document.note(
                Tone::Accent,
                match (base, self.routine.width()) {
                    (10, 2) => say!(lang, "kaprekar-why-two-digits"),
                    _ => {
                        let (actual, sorted) =
                            (brief(&cycle.least()), brief(&cycle.least().descending()));
                        say!(lang, "kaprekar-why-sorted", actual = actual, sorted = sorted)
                    }
                },
            );
        }
        document
    }

    fn columns(&self, lang: Lang) -> impl Iterator<Item = Block> {
        (1u64..)
            .zip(self.orbit.subtractions())
            .map(move |(index, step)| column::block(lang, index, &step))
    }

    fn ending(&self, lang: Lang) -> Document {
        let mut document = self.conclusion(lang);
        document.append(self.remarks(lang));
        document
    }
}

impl Answer for Steps {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let cycle = self.orbit.cycle();
        Ok(Object::new()
            .with("base", self.routine.base())
            .with("width", self.routine.width())
            .with("zeros", if self.zeros == Zeros::Keep { "keep" } else { "drop" })
            .with("steps", self.orbit.depth())
            .list("tail", self.orbit.tail().map(|value| value.to_string()))
            .with("cycle", Members(cycle.clone()))
            .list("sorted_cycle", cycle.members().map(|member| member.descending().to_string())))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = self.title(lang);
        document.blocks.extend(self.columns(lang).take(MOST_SHOWN));
        document.append(self.ending(lang));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        if out.format != Format::Text {
            return out.standard(self);
        }
        out.document(&self.title(out.lang))?;
        for column in self.columns(out.lang) {
            writeln!(out)?;
            out.document(&column.into())?;
        }
        writeln!(out)?;
        out.document(&self.ending(out.lang))
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        Ok(view::of(self, lang))
    }
}
