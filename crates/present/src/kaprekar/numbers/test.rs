//! `recrea kaprekar test`: is it a Kaprekar number, and by which split.

use recrea::kaprekar::{Addition, Definition, Digits};
use recrea_document::render::html;
use recrea_document::{Block, Document, Text, Tone};
use serde_json::{Value, json};

use super::{DEFINITION, definition, name, raised, sum, sum_of};
use crate::kaprekar::args;
use crate::kaprekar::writing::brief;
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, Problem, Verdict};

pub(in crate::kaprekar) const COMMAND: Command = Command {
    path: "kaprekar test",
    audience: Audience::Everyone,
    params: &[&[args::NUMBER, args::BASE], DEFINITION],
    formats: &[],
    examples: &["297", "4879 --definition own-width", "2322 --power 3"],
    run,
};

/// Up to this width, a "no" shows every cut that was tried.
const MOST_DIGITS_TRIED: usize = 8;

struct Test {
    number: Digits,
    definition: Definition,
    split: Option<usize>,
    /// The split that only [`Definition::AnySplit`] allows, if the two definitions disagree.
    disputed: Option<usize>,
    /// At the split, else at the number's width.
    addition: Addition,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (number, definition) = (args::number(call)?.trimmed(), definition(call)?);
    let widest = if definition.power() == 2 { Definition::AnySplit } else { definition };
    let found = widest.split(&number)?;
    let disputed = found.filter(|&split| split != number.width());
    let split = found.filter(|_| disputed.is_none() || definition == Definition::AnySplit);
    let addition =
        Addition::of_power(&number, definition.power(), split.unwrap_or(number.width()))?;
    Ok(Box::new(Test { number, definition, split, disputed, addition }))
}

impl Test {
    /// The blocks to show, and their sum. The square of 100 is shown as 100 + 00, the tempting cut
    /// that the definition forbids.
    fn cut(&self) -> (Vec<String>, &Digits) {
        if let [1, zeros @ ..] = self.number.as_slice()
            && let Ok(right) = Digits::new(zeros.to_vec(), self.number.base())
            && self.definition == Definition::AnySplit
            && right.value() == 0
        {
            return (vec![brief(&self.number), brief(&right)], &self.number);
        }
        (self.addition.blocks().map(|block| brief(&block)).collect(), &self.addition.sum)
    }

    fn sums(&self) -> Result<Vec<Text>, Problem> {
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

    fn verdict_in_words(&self, lang: Lang) -> Document {
        let (number, power) = (brief(&self.number), self.definition.power());
        let mut document = Document::default();
        match self.split {
            Some(split) => document.note(
                Tone::Good,
                say!(lang, "kaprekar-test-yes", number = number, power = power, split = split),
            ),
            None => {
                let any = self.definition == Definition::AnySplit;
                document.note(
                    Tone::Bad,
                    say!(lang, "kaprekar-test-no", number = number, any = any, power = power),
                )
            }
        };
        if self.split.is_none() && *self.cut().1 == self.number {
            document.note(Tone::Accent, say!(lang, "kaprekar-test-zero"));
        }
        if let Some(split) = self.disputed {
            document.note(
                Tone::Accent,
                say!(lang, "kaprekar-test-disputed", split = split, width = self.number.width()),
            );
        }
        document
    }
}

impl Answer for Test {
    fn verdict(&self) -> Verdict {
        self.split.is_some().into()
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new()
            .with("number", self.number.to_string())
            .with("base", self.number.base())
            .with("definition", name(self.definition))
            .with("power", self.definition.power())
            .with("kaprekar", self.split.is_some())
            .list("splits", self.split)
            .with("definitions_agree", self.disputed.is_none()))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut lines = vec![raised(&self.number, self.definition.power(), &self.addition)];
        lines.extend(self.sums()?);
        let mut document = Document::from(Block::Formulas(lines));
        document.append(self.verdict_in_words(lang));
        Ok(document)
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let (blocks, total) = self.cut();
        let mut rest = self.verdict_in_words(lang);
        let others = self.sums()?.split_off(1);
        if !others.is_empty() {
            rest.paragraph(say!(lang, "kaprekar-test-other-cuts")).push(Block::Formulas(others));
        }
        Ok(json!({
            "power": html::text(&raised(&self.number, self.definition.power(), &self.addition)),
            "blocks": (blocks.len() <= 100).then_some(blocks),
            "sum": brief(total),
            "kaprekar": self.split.is_some(),
            "html": html::fragment(&rest),
        }))
    }
}
