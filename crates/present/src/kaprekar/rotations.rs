//! `recrea kaprekar rotations`: the rotation property, with each addition shown.

use recrea::kaprekar::{Digits, Rotation, rotations};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER};
use super::powers::{POWER, raised, sum};
use super::writing::brief;
use crate::{Call, Command, Format, Lang, List, Output, Result};

pub(super) const COMMAND: Command = Command::new("kaprekar rotations", run)
    .taking(&[&[NUMBER.spec, BASE.spec, POWER.spec]])
    .examples(&["297", "297 --power 3", "4879"]);

pub(super) struct Rotations<I> {
    number: Digits,
    power: u32,
    /// None for a number that is not a Kaprekar number.
    turns: Option<I>,
}

pub(super) fn of(
    call: &Call,
) -> Result<Rotations<impl ExactSizeIterator<Item = Rotation> + Clone + use<>>> {
    let (number, power) = (NUMBER.get(call)?.trimmed(), POWER.get(call)?);
    Ok(Rotations { turns: rotations(&number, power)?, number, power })
}

impl<I: ExactSizeIterator<Item = Rotation> + Clone> Rotations<I> {
    pub fn split(&self) -> usize {
        self.turns.as_ref().map_or(0, I::len)
    }

    pub fn turns(&self) -> impl Iterator<Item = (usize, Rotation)> + use<I> {
        self.turns.clone().into_iter().flatten().enumerate()
    }

    pub fn head(&self, lang: Lang) -> Document {
        let (number, split, power) = (brief(&self.number), self.split(), self.power);
        if self.turns.is_none() {
            return Block::Note(Tone::Bad, say!(lang, "kaprekar-rotations-no", number)).into();
        }
        let title = Block::Heading(1, say!(lang, "kaprekar-rotations-title", number));
        [title, say!(lang, "kaprekar-rotations-rule", split, power).into()].into()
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

    pub fn reason(&self, lang: Lang) -> Document {
        let (base, power) = (self.number.base(), self.power);
        let modulus = Text::power(base.to_string(), self.split().to_string()) + "\u{a0}−\u{a0}1";
        Block::Note(Tone::Accent, say!(lang, "kaprekar-rotations-why", modulus, base, power)).into()
    }
}

#[derive(Serialize)]
struct RotationsJson<'a> {
    number: &'a Digits,
    base: u32,
    power: u32,
    kaprekar: bool,
    split: Option<usize>,
    rotations: List<'a, TurnJson>,
}

#[derive(Serialize)]
struct TurnJson {
    rotation: Digits,
    sums: Vec<Digits>,
    result: Digits,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (all, lang) = (of(call)?, call.lang());
    let (number, power, kaprekar) = (&all.number, all.power, all.turns.is_some());
    out.verdict = kaprekar;
    if out.format == Format::Json {
        let rotations = List::new(all.turns().map(|(_, turn)| {
            let sums = turn.additions.into_iter().map(|it| it.sum).collect();
            TurnJson { rotation: turn.rotated, sums, result: turn.result }
        }));
        let (base, split) = (number.base(), kaprekar.then(|| all.split()));
        return out.json(&RotationsJson { number, base, power, kaprekar, split, rotations });
    }
    out.show(all.head(lang))?;
    for (places, turn) in all.turns() {
        call.watch().report(places as u64, all.split() as u64)?;
        let [title, outcome] = all.sentences(lang, places, &turn);
        let lines = all.lines(&turn).into_iter().chain([outcome]).map(|it| Text::from("  ") + it);
        out.show(Block::Formulas([title.toned(Tone::Accent)].into_iter().chain(lines).collect()))?;
    }
    if kaprekar { out.show(all.reason(lang)) } else { Ok(()) }
}
