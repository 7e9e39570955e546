//! The pages on Kaprekar numbers: one tested, a list, and the rotations.

use recrea::kaprekar::{Digits, Error};
use recrea_document::Block;
use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use super::MOST_ROTATED_DIGITS;
use crate::kaprekar::numbers::{MOST_PROVED, NumberList};
use crate::kaprekar::rotations;
use crate::kaprekar::test::NumberTest;
use crate::kaprekar::writing::{brief, signs};
use crate::{Call, Problem, View};

/// A power of more blocks than this is not drawn.
const MOST_BLOCKS: usize = 100;

#[derive(Serialize, TS)]
pub(super) struct TestView {
    power: String,
    blocks: Option<Vec<String>>,
    sum: String,
    kaprekar: bool,
    html: String,
}

impl View for TestView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (test, lang) = (NumberTest::of(call)?, call.lang());
        let ((blocks, total), mut words) = (test.cut(), test.verdict_in_words(lang));
        let others = test.sums()?.split_off(1);
        if !others.is_empty() {
            words.paragraph(say!(lang, "kaprekar-test-other-cuts")).push(Block::Formulas(others));
        }
        Ok(Self {
            power: html::text(&test.power()),
            blocks: (blocks.len() <= MOST_BLOCKS).then_some(blocks),
            sum: brief(total),
            kaprekar: test.split.is_some(),
            html: html::fragment(&words),
        })
    }
}

#[derive(Serialize, TS)]
pub(super) struct NumbersView {
    html: String,
    numbers: Vec<ListedNumber>,
}

#[derive(Serialize, TS)]
struct ListedNumber {
    number: String,
    label: String,
}

impl View for NumbersView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (list, lang) = (NumberList::of(call)?, call.lang());
        let mut head = list.head(lang);
        if !list.is_small() {
            head.paragraph(say!(lang, "kaprekar-numbers-cut", shown = MOST_PROVED));
        }
        let numbers = list.numbers.iter().take(MOST_PROVED).map(|number| {
            let digits = Digits::from_value(&number, list.base)?;
            Ok(ListedNumber { number: digits.to_string(), label: brief(&digits) })
        });
        Ok(Self { html: html::fragment(&head), numbers: numbers.collect::<Result<_, Error>>()? })
    }
}

#[derive(Serialize, TS)]
pub(super) struct RotationsView {
    digits: Vec<String>,
    /// Empty for a number that is not a Kaprekar number.
    turns: Vec<TurnView>,
    html: String,
}

#[derive(Serialize, TS)]
struct TurnView {
    title: String,
    lines: Vec<String>,
    outcome: String,
    /// By how many places the result is rotated.
    landing: usize,
}

impl View for RotationsView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (rotations, lang) = (rotations::of(call)?, call.lang());
        if rotations.split() > MOST_ROTATED_DIGITS {
            return Err(msg!("kaprekar-limit-page-width", most = MOST_ROTATED_DIGITS).into());
        }
        let (mut words, mut digits) = (rotations.head(lang), Vec::new());
        if let Some((_, unturned)) = rotations.turns().next() {
            digits = signs(&unturned.rotated);
            // The page has its own title.
            words.blocks.remove(0);
            words.append(rotations.reason(lang));
        }
        let turns = rotations.turns().map(|(places, turn)| {
            let [title, outcome] = rotations.sentences(lang, places, &turn);
            TurnView {
                title: title.to_string(),
                lines: rotations.lines(&turn).iter().map(html::text).collect(),
                outcome: html::text(&outcome),
                landing: turn.result_places,
            }
        });
        Ok(Self { digits, turns: turns.collect(), html: html::fragment(&words) })
    }
}
