//! `recrea kaprekar steps`: one number's subtractions, to its cycle.

pub(super) mod column;
mod path;

use std::io::Write;

use recrea::kaprekar::{Cycle, Digits, Orbit, Routine, Zeros};
use recrea_document::{Block, Document, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER, WIDTHS};
use super::writing::{brief, chain, cycle_remark, size};
use crate::{Answer, Audience, Call, Command, Format, Lang, List, Output, Param, Problem};

const WIDTH: Param<usize> =
    Param::option("width", "help-kaprekar-steps-width", |it| it.integer(WIDTHS));
const ZEROS: Param<Zeros> =
    Param::option("zeros", "help-kaprekar-steps-zeros", |it| it.variant()).or("keep");

pub(super) const COMMAND: Command = Command {
    path: "kaprekar steps",
    audience: Audience::Everyone,
    params: &[&[NUMBER.spec, BASE.spec, WIDTH.spec, ZEROS.spec]],
    formats: &[Format::Svg],
    examples: &["3524", "54321", "2111 --zeros drop", "c0de --base 16"],
    run: |call| Ok(Box::new(Steps::of(call, usize::MAX)?)),
};

/// A document shows this many subtractions; text streams them all.
pub(super) const MOST_SHOWN: usize = 200;

pub(super) struct Steps {
    start: Digits,
    routine: Routine,
    zeros: Zeros,
    pub orbit: Orbit,
}

impl Steps {
    /// The steps of a call's number, if a page that shows `most` digits can show it.
    pub fn of(call: &Call, most: usize) -> Result<Self, Problem> {
        let (typed, zeros) = (NUMBER.get(call)?, ZEROS.get(call)?);
        let padded = typed.padded(WIDTH.given(call)?.unwrap_or(typed.width()))?;
        let start = if zeros == Zeros::Drop { padded.trimmed() } else { padded };
        if start.width() > most {
            return Err(msg!("kaprekar-limit-page-width", most).into());
        }
        let routine = Routine::new(start.base(), start.width())?;
        Ok(Self { orbit: Orbit::new(&start, zeros, call.watch())?, start, routine, zeros })
    }

    fn title(&self, lang: Lang) -> Document {
        Document::titled(say!(
            lang,
            "kaprekar-steps-title",
            number = brief(&self.start),
            size = size(self.routine)
        ))
    }

    pub fn conclusion(&self, lang: Lang) -> Document {
        let (cycle, steps) = (self.orbit.cycle(), self.orbit.depth());
        let (number, members) = (brief(&self.start), chain(cycle.members()));
        let mut document = Document::default();
        document.note(
            Tone::Good,
            match cycle.length() {
                1 => say!(lang, "kaprekar-steps-fixed", number, steps, end = members),
                length => say!(lang, "kaprekar-steps-cycle", number, steps, length),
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
    pub fn remarks(&self, lang: Lang) -> Document {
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
                kept,
                dropped
            );
            document.note(Tone::Accent, remark);
        }
        document.blocks.extend((cycle.length() > 1).then(|| cycle_remark(lang, cycle)));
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
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            routine: Routine,
            zeros: Zeros,
            steps: u64,
            tail: List<'a, Digits>,
            cycle: &'a Cycle,
            sorted_cycle: List<'a, Digits>,
        }
        let Self { routine, zeros, ref orbit, .. } = *self;
        let (steps, tail, cycle) = (orbit.depth(), List::new(orbit.tail()), orbit.cycle());
        let sorted_cycle = List::new(cycle.members().map(|member| member.descending()));
        out.json(&Json { routine, zeros, steps, tail, cycle, sorted_cycle })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = self.title(lang);
        document.blocks.extend(self.columns(lang).take(MOST_SHOWN));
        document.append(self.ending(lang));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        if out.format == Format::Svg {
            return out.svg(&path::picture(
                &self.orbit,
                chain(self.orbit.subtractions().map(|it| it.number)).into(),
            )?);
        }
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
}
