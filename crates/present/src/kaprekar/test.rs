//! `recrea kaprekar test`: is it a Kaprekar number, and by which split.

use recrea::kaprekar::{Addition, Definition, Digits};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER};
use super::powers::{DEFINITION, DefinitionJson, definition, raised, sum, sum_of};
use super::writing::brief;
use crate::{Call, Command, Format, Lang, Output, Result};

pub(super) const COMMAND: Command = Command::new("kaprekar test", run)
    .taking(&[&[NUMBER.spec, BASE.spec], DEFINITION])
    .examples(&["297", "4879 --definition own-width", "2322 --power 3"]);

/// Up to this width, a "no" shows every cut that was tried.
const MOST_DIGITS_TRIED: usize = 8;

pub(super) struct NumberTest {
    number: Digits,
    definition: Definition,
    pub split: Option<usize>,
    /// The split that only [`Definition::AnySplit`] allows, if the two definitions disagree.
    disputed: Option<usize>,
    /// At the split, else at the number's width.
    addition: Addition,
}

impl NumberTest {
    pub fn of(call: &Call) -> Result<Self> {
        let (number, definition) = (NUMBER.get(call)?.trimmed(), definition(call)?);
        let (power, width) = (definition.power(), number.width());
        let (split, disputed) = definition.compared(&number)?;
        let addition = Addition::of_power(&number, power, split.unwrap_or(width))?;
        Ok(Self { number, definition, split, disputed, addition })
    }

    pub fn power(&self) -> Text {
        raised(&self.number, self.definition.power(), &self.addition)
    }

    /// The blocks to show, and their sum. The square of 100 is shown as 100 + 00, the tempting cut
    /// that the definition forbids.
    pub fn cut(&self) -> (Vec<String>, &Digits) {
        if let [1, zeros @ ..] = self.number.as_slice()
            && let Ok(right) = Digits::new(zeros.to_vec(), self.number.base())
            && self.definition == Definition::AnySplit
            && right.value() == 0
        {
            return (vec![brief(&self.number), brief(&right)], &self.number);
        }
        (self.addition.blocks().map(|block| brief(&block)).collect(), &self.addition.sum)
    }

    pub fn sums(&self) -> Result<Vec<Text>> {
        let (width, (blocks, total)) = (self.number.width(), self.cut());
        let mut sums = vec![sum_of(blocks, total).into()];
        if *total != self.number
            && self.definition == Definition::AnySplit
            && width <= MOST_DIGITS_TRIED
        {
            for split in width + 1..self.addition.whole.width() {
                sums.push(sum(&Addition::of_power(&self.number, 2, split)?).into());
            }
        }
        Ok(sums)
    }

    pub fn verdict_in_words(&self, lang: Lang) -> Document {
        let (number, width) = (brief(&self.number), self.number.width());
        let (power, any) = (self.definition.power(), self.definition == Definition::AnySplit);
        let mut document = Document::from(match self.split {
            Some(split) => {
                Block::Note(Tone::Good, say!(lang, "kaprekar-test-yes", number, power, split))
            }
            None => Block::Note(Tone::Bad, say!(lang, "kaprekar-test-no", number, any, power)),
        });
        if self.split.is_none() && *self.cut().1 == self.number {
            document.note(Tone::Accent, say!(lang, "kaprekar-test-zero"));
        }
        if let Some(split) = self.disputed {
            document.note(Tone::Accent, say!(lang, "kaprekar-test-disputed", split, width));
        }
        document
    }
}

#[derive(Serialize)]
struct TestJson<'a> {
    number: &'a Digits,
    #[serde(flatten)]
    definition: DefinitionJson,
    kaprekar: bool,
    splits: &'a [usize],
    definitions_agree: bool,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let test = NumberTest::of(call)?;
    out.verdict = test.split.is_some();
    if out.format == Format::Json {
        return out.json(&TestJson {
            number: &test.number,
            definition: DefinitionJson::new(test.number.base(), test.definition),
            kaprekar: test.split.is_some(),
            splits: test.split.as_slice(),
            definitions_agree: test.disputed.is_none(),
        });
    }
    out.show(Block::Formulas([vec![test.power()], test.sums()?].concat()))?;
    out.show(test.verdict_in_words(call.lang()))
}
