//! `recrea kaprekar rotations`: the rotation property, with each addition shown.

use std::io::Write;

use recrea::Watch;
use recrea::kaprekar::{Digits, Rotation, rotations};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER};
use super::powers::{POWER, raised, sum};
use super::writing::brief;
use crate::{Answer, Audience, Call, Command, Format, Lang, List, Output, Problem, Verdict};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar rotations",
    audience: Audience::Everyone,
    params: &[&[NUMBER.spec, BASE.spec, POWER.spec]],
    formats: &[],
    examples: &["297", "297 --power 3", "4879"],
    run: |call| Ok(Box::new(of(call)?)),
};

pub(super) struct Rotations<'a, I> {
    number: Digits,
    power: u32,
    /// None for a number that is not a Kaprekar number.
    turns: Option<I>,
    watch: &'a Watch,
}

pub(super) fn of<'a>(
    call: &'a Call<'a>,
) -> Result<Rotations<'a, impl ExactSizeIterator<Item = Rotation> + Clone + use<>>, Problem> {
    let (number, power) = (NUMBER.get(call)?.trimmed(), POWER.get(call)?);
    Ok(Rotations { turns: rotations(&number, power)?, number, power, watch: call.watch() })
}

impl<I: ExactSizeIterator<Item = Rotation> + Clone> Rotations<'_, I> {
    pub fn split(&self) -> usize {
        self.turns.as_ref().map_or(0, I::len)
    }

    pub fn turns(&self) -> impl Iterator<Item = (usize, Rotation)> + use<I> {
        self.turns.clone().into_iter().flatten().enumerate()
    }

    pub fn head(&self, lang: Lang) -> Document {
        let number = brief(&self.number);
        if self.turns.is_none() {
            return Block::Note(Tone::Bad, say!(lang, "kaprekar-rotations-no", number)).into();
        }
        let mut document = Document::titled(say!(lang, "kaprekar-rotations-title", number));
        document.paragraph(say!(
            lang,
            "kaprekar-rotations-rule",
            split = self.split(),
            power = self.power
        ));
        document
    }

    pub fn lines(&self, turn: &Rotation) -> Vec<Text> {
        let first = turn.additions.first().map(|first| raised(&turn.rotated, self.power, first));
        first
            .into_iter()
            .chain(turn.additions.iter().map(|addition| sum(addition).into()))
            .collect()
    }

    /// The title of a turn, and what it gives.
    pub fn sentences(&self, lang: Lang, places: usize, turn: &Rotation) -> [Text; 2] {
        let (result, number, landing) =
            (brief(&turn.result), brief(&self.number), turn.result_places);
        [
            say!(lang, "kaprekar-rotations-turn", places, rotated = brief(&turn.rotated)),
            say!(lang, "kaprekar-rotations-result", result, number, places = landing),
        ]
    }

    fn block(&self, lang: Lang, places: usize, turn: &Rotation) -> Document {
        let [title, outcome] = self.sentences(lang, places, turn);
        let lines =
            self.lines(turn).into_iter().chain([outcome]).map(|line| Text::from("  ") + line);
        Block::Formulas(std::iter::once(title.toned(Tone::Accent)).chain(lines).collect()).into()
    }

    pub fn reason(&self, lang: Lang) -> Document {
        let modulus = Text::power(self.number.base().to_string(), self.split().to_string())
            + "\u{a0}−\u{a0}1";
        let reason = say!(
            lang,
            "kaprekar-rotations-why",
            modulus,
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

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Turn {
            rotation: Digits,
            sums: Vec<Digits>,
            result: Digits,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            number: &'a Digits,
            base: u32,
            power: u32,
            kaprekar: bool,
            split: Option<usize>,
            rotations: List<'a, Turn>,
        }
        let turns = self.turns().map(|(_, Rotation { rotated, additions, result, .. })| Turn {
            rotation: rotated,
            sums: additions.into_iter().map(|it| it.sum).collect(),
            result,
        });
        out.json(&Json {
            number: &self.number,
            base: self.number.base(),
            power: self.power,
            kaprekar: self.turns.is_some(),
            split: self.turns.as_ref().map(I::len),
            rotations: List::new(turns),
        })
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
}
