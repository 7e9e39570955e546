//! `recrea kaprekar steps`: one number's subtractions, to its cycle.

pub(super) mod column;
mod path;

use recrea::kaprekar::{Cycle, Digits, Orbit, Routine, Zeros};
use recrea_document::{Block, Document, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER, WIDTHS};
use super::writing::{brief, chain, cycle_remark, size};
use crate::{Call, Command, Format, Lang, List, Output, Param, Result};

const WIDTH: Param<usize> =
    Param::option("width", "help-kaprekar-steps-width", |it| it.integer(WIDTHS));
const ZEROS: Param<Zeros> =
    Param::option("zeros", "help-kaprekar-steps-zeros", |it| it.variant()).or("keep");

pub(super) const COMMAND: Command = Command::new("kaprekar steps", run)
    .taking(&[&[NUMBER.spec, BASE.spec, WIDTH.spec, ZEROS.spec]])
    .writing(&[Format::Svg])
    .examples(&["3524", "54321", "2111 --zeros drop", "c0de --base 16"]);

/// A page or a picture shows this many subtractions; text streams them all.
pub(super) const MOST_SHOWN: usize = 200;

pub(super) struct Steps {
    start: Digits,
    routine: Routine,
    zeros: Zeros,
    pub orbit: Orbit,
}

impl Steps {
    /// The steps of a call's number, if a page that shows `most` digits can show it.
    pub fn of(call: &Call, most: usize) -> Result<Self> {
        let (typed, zeros) = (NUMBER.get(call)?, ZEROS.get(call)?);
        let padded = typed.padded(WIDTH.given(call)?.unwrap_or(typed.width()))?;
        let start = if zeros == Zeros::Drop { padded.trimmed() } else { padded };
        if start.width() > most {
            return Err(msg!("kaprekar-limit-page-width", most).into());
        }
        let routine = Routine::new(start.base(), start.width())?;
        Ok(Self { orbit: Orbit::new(&start, zeros, call.watch())?, start, routine, zeros })
    }

    pub fn conclusion(&self, lang: Lang) -> Document {
        let (cycle, steps) = (self.orbit.cycle(), self.orbit.depth());
        let (number, members) = (brief(&self.start), chain(cycle.members()));
        let words = match cycle.length() {
            1 => say!(lang, "kaprekar-steps-fixed", number, steps, end = members),
            length => say!(lang, "kaprekar-steps-cycle", number, steps, length),
        };
        let mut document = Document::from(Block::Note(Tone::Good, words));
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
}

#[derive(Serialize)]
struct StepsJson<'a> {
    #[serde(flatten)]
    routine: Routine,
    zeros: Zeros,
    steps: u64,
    tail: List<'a, Digits>,
    cycle: &'a Cycle,
    sorted_cycle: List<'a, Digits>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (steps, lang) = (Steps::of(call, usize::MAX)?, call.lang());
    let Steps { ref start, routine, zeros, ref orbit } = steps;
    if out.format == Format::Json {
        let (steps, tail, cycle) = (orbit.depth(), List::new(orbit.tail()), orbit.cycle());
        let sorted_cycle = List::new(cycle.members().map(|member| member.descending()));
        return out.json(&StepsJson { routine, zeros, steps, tail, cycle, sorted_cycle });
    }
    if out.format == Format::Svg {
        let description = chain(orbit.subtractions().map(|step| step.number));
        return out.svg(&path::picture(orbit, description.into())?);
    }
    let (number, size) = (brief(start), size(routine));
    out.show(Document::titled(say!(lang, "kaprekar-steps-title", number, size)))?;
    for (index, step) in (1..).zip(orbit.subtractions()) {
        out.show(column::block(lang, index, &step))?;
    }
    out.show(steps.conclusion(lang))?;
    out.show(steps.remarks(lang))
}
