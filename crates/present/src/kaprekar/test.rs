//! `recrea kaprekar test`: is it a Kaprekar number, and by which split.

use recrea::kaprekar::{Addition, Definition, Digits};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{BASE, NUMBER};
use super::powers::{DEFINITION, DefinitionJson, definition, raised, sum, sum_of};
use super::writing::brief;
use crate::{Answer, Audience, Call, Command, Lang, Output, Problem, Verdict};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar test",
    audience: Audience::Everyone,
    params: &[&[NUMBER.spec, BASE.spec], DEFINITION],
    formats: &[],
    examples: &["297", "4879 --definition own-width", "2322 --power 3"],
    run: |call| Ok(Box::new(NumberTest::of(call)?)),
};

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
    pub fn of(call: &Call) -> Result<Self, Problem> {
        let (number, definition) = (NUMBER.get(call)?.trimmed(), definition(call)?);
        let (power, width) = (definition.power(), number.width());
        let found = if power == 2 { Definition::AnySplit } else { definition }.split(&number)?;
        let disputed = found.filter(|&split| split != width);
        let split = found.filter(|_| disputed.is_none() || definition == Definition::AnySplit);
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

    pub fn sums(&self) -> Result<Vec<Text>, Problem> {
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
        let (number, power) = (brief(&self.number), self.definition.power());
        let mut document = Document::default();
        match self.split {
            Some(split) => {
                document.note(Tone::Good, say!(lang, "kaprekar-test-yes", number, power, split))
            }
            None => {
                let any = self.definition == Definition::AnySplit;
                document.note(Tone::Bad, say!(lang, "kaprekar-test-no", number, any, power))
            }
        };
        if self.split.is_none() && *self.cut().1 == self.number {
            document.note(Tone::Accent, say!(lang, "kaprekar-test-zero"));
        }
        if let Some(split) = self.disputed {
            document.note(
                Tone::Accent,
                say!(lang, "kaprekar-test-disputed", split, width = self.number.width()),
            );
        }
        document
    }
}

impl Answer for NumberTest {
    fn verdict(&self) -> Verdict {
        self.split.is_some().into()
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            number: &'a Digits,
            #[serde(flatten)]
            definition: DefinitionJson,
            kaprekar: bool,
            splits: &'a [usize],
            definitions_agree: bool,
        }
        out.json(&Json {
            number: &self.number,
            definition: DefinitionJson::new(self.number.base(), self.definition),
            kaprekar: self.split.is_some(),
            splits: self.split.as_slice(),
            definitions_agree: self.disputed.is_none(),
        })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document =
            Document::from(Block::Formulas([vec![self.power()], self.sums()?].concat()));
        document.append(self.verdict_in_words(lang));
        Ok(document)
    }
}
