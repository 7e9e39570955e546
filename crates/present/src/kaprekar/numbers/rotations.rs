//! `recrea kaprekar rotations`: the rotation property, with each addition shown.

use std::io::Write;

use recrea::Watch;
use recrea::kaprekar::{Digits, Rotation, rotations};
use recrea_document::render::html;
use recrea_document::{Block, Document, Text, Tone};
use serde_json::{Value, json};

use super::{POWER, power, raised, sum};
use crate::kaprekar::args;
use crate::kaprekar::writing::{brief, signs};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, Problem, Verdict,
};

pub(in crate::kaprekar) const COMMAND: Command = Command {
    path: "kaprekar rotations",
    audience: Audience::Everyone,
    params: &[&[args::NUMBER, args::BASE, POWER]],
    formats: &[],
    examples: &["297", "297 --power 3", "4879"],
    run,
};

/// The digits that fit round the page's wheel.
const MOST_IN_PAGE: usize = 30;

struct Rotations<'a, I> {
    number: Digits,
    power: u32,
    /// None for a number that is not a Kaprekar number.
    turns: Option<I>,
    watch: &'a Watch,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (number, power) = (args::number(call)?.trimmed(), power(call)?);
    let turns = rotations(&number, power)?;
    if call.format.is_none() && turns.as_ref().is_some_and(|turns| turns.len() > MOST_IN_PAGE) {
        return Err(msg!("kaprekar-limit-page-width", most = MOST_IN_PAGE).into());
    }
    Ok(Box::new(Rotations { number, power, turns, watch: call.watch() }))
}

impl<I: ExactSizeIterator<Item = Rotation> + Clone> Rotations<'_, I> {
    fn split(&self) -> usize {
        self.turns.as_ref().map_or(0, I::len)
    }

    fn turns(&self) -> impl Iterator<Item = (usize, Rotation)> + use<I> {
        self.turns.clone().into_iter().flatten().enumerate()
    }

    /// By how many places the result is rotated.
    fn landing(&self, places: usize) -> usize {
        (places as u64 * u64::from(self.power) % self.split() as u64) as usize
    }

    fn head(&self, lang: Lang) -> Document {
        let number = brief(&self.number);
        if self.turns.is_none() {
            return Block::Note(Tone::Bad, say!(lang, "kaprekar-rotations-no", number = number))
                .into();
        }
        let mut document =
            Document::titled(say!(lang, "kaprekar-rotations-title", number = number));
        document.paragraph(say!(
            lang,
            "kaprekar-rotations-rule",
            split = self.split(),
            power = self.power
        ));
        document
    }

    fn lines(&self, turn: &Rotation) -> Vec<Text> {
        let first = turn.additions.first().map(|first| raised(&turn.rotated, self.power, first));
        first
            .into_iter()
            .chain(turn.additions.iter().map(|addition| sum(addition).into()))
            .collect()
    }

    fn outcome(&self, lang: Lang, places: usize, turn: &Rotation) -> Text {
        let (result, number) = (brief(&turn.result), brief(&self.number));
        say!(
            lang,
            "kaprekar-rotations-result",
            result = result,
            number = number,
            places = self.landing(places)
        )
    }

    fn block(&self, lang: Lang, places: usize, turn: &Rotation) -> Document {
        let title =
            say!(lang, "kaprekar-rotations-turn", places = places, rotated = brief(&turn.rotated));
        let lines = self.lines(turn).into_iter().chain([self.outcome(lang, places, turn)]);
        let lines = lines.map(|line| Text::from("  ") + line);
        Block::Formulas(std::iter::once(title.toned(Tone::Accent)).chain(lines).collect()).into()
    }

    fn reason(&self, lang: Lang) -> Document {
        let modulus = Text::power(self.number.base().to_string(), self.split().to_string())
            + "\u{a0}−\u{a0}1";
        let reason = say!(
            lang,
            "kaprekar-rotations-why",
            modulus = modulus,
            base = self.number.base(),
            power = self.power
        );
        Block::Note(Tone::Accent, reason).into()
    }
}

impl<I: ExactSizeIterator<Item = Rotation> + Clone> Answer for Rotations<'_, I> {
    fn verdict(&self) -> Verdict {
        self.turns.is_some().into()
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let entry = |(_, turn): (usize, Rotation)| {
            let sums: Vec<String> =
                turn.additions.iter().map(|addition| addition.sum.to_string()).collect();
            json!({ "rotation": turn.rotated.to_string(), "sums": sums, "result": turn.result.to_string() })
        };
        Ok(Object::new()
            .with("number", self.number.to_string())
            .with("base", self.number.base())
            .with("power", self.power)
            .with("kaprekar", self.turns.is_some())
            .with("split", self.turns.as_ref().map(I::len))
            .list("rotations", self.turns().map(entry)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        Ok(self.head(lang))
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)?;
        if out.format == Format::Text && self.turns.is_some() {
            for (places, turn) in self.turns() {
                self.watch.report(places as u64, self.split() as u64)?;
                writeln!(out)?;
                out.document(&self.block(out.lang, places, &turn))?;
            }
            writeln!(out)?;
            out.document(&self.reason(out.lang))?;
        }
        Ok(())
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let turns: Vec<_> = self.turns().collect();
        let Some((_, unturned)) = turns.first() else {
            return Ok(
                json!({ "digits": [], "turns": [], "html": html::fragment(&self.head(lang)) }),
            );
        };
        let entry = |(places, turn): &(usize, Rotation)| {
            let title = say!(
                lang,
                "kaprekar-rotations-turn",
                places = *places,
                rotated = brief(&turn.rotated)
            );
            json!({
                "title": title.to_string(),
                "lines": self.lines(turn).iter().map(html::text).collect::<Vec<_>>(),
                "outcome": html::text(&self.outcome(lang, *places, turn)),
                "landing": self.landing(*places),
            })
        };
        let mut words = Document { blocks: self.head(lang).blocks.split_off(1) };
        words.append(self.reason(lang));
        let entries: Vec<Value> = turns.iter().map(entry).collect();
        Ok(
            json!({ "digits": signs(&unturned.rotated), "turns": entries, "html": html::fragment(&words) }),
        )
    }
}
