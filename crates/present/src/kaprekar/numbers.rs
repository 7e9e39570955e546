//! `recrea kaprekar numbers`: complete lists of Kaprekar numbers.

use std::io::Write;

use recrea::kaprekar::{Addition, Definition, Digits, Error, Limit, Numbers, Search};
use recrea::{Natural, Status};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use recrea_formats::bfile;
use serde::Serialize;

use super::args::{BASE, WIDTHS};
use super::powers::{DEFINITION, DefinitionJson, definition, raised, sum};
use super::writing::write_row;
use crate::{Arg, Call, Command, Decimal, Format, Lang, List, Message, Output, Param, Result};

const BELOW: Param<Natural> =
    Param::option("below", "help-kaprekar-numbers-below", |it| it.natural());
const FROM: Param<Natural> =
    Param::option("from", "help-kaprekar-numbers-from", |it| it.natural()).or("0");
const SPLIT: Param<usize> =
    Param::option("split", "help-kaprekar-numbers-split", |it| it.integer(WIDTHS));
const COUNT: Param = Param::flag("count", "help-kaprekar-numbers-count");

pub(super) const COMMAND: Command = Command::new("kaprekar numbers", run)
    .taking(&[&[BELOW.spec, FROM.spec, SPLIT.spec, COUNT.spec, BASE.spec], DEFINITION])
    .writing(&[Format::Plain, Format::Bfile, Format::Csv])
    .examples(&[
        "--below 1e6",
        "--below 1e111 --count",
        "--split 12 --format plain",
        "--below 1e9 --power 3",
    ]);

/// Up to this many, each number comes with its proof.
pub(super) const MOST_PROVED: usize = 300;

pub(super) struct NumberList {
    pub base: u32,
    definition: Definition,
    /// Which numbers were asked for.
    scope: Message,
    pub numbers: Numbers,
    /// The index of the first in the whole sequence, for a b-file.
    first_index: u64,
}

impl NumberList {
    pub fn of(call: &Call) -> Result<Self> {
        SPLIT.excludes(&BELOW, call)?;
        SPLIT.excludes(&FROM, call)?;
        let (base, definition, count_only) =
            (BASE.get(call)?, definition(call)?, COUNT.is_given(call));
        if let Some(format @ (Format::Bfile | Format::Csv)) = call.format.filter(|_| count_only) {
            return Err(msg!("kaprekar-error-count-format", format = format.name()).into());
        }
        let (search, watch, mut first_index) = (Search::new(base, definition)?, call.watch(), 1);
        let (scope, numbers) = if let Some(split) = SPLIT.given(call)? {
            (msg!("kaprekar-numbers-split", split), search.with_split(split, watch)?)
        } else if call.format.is_some() && !BELOW.is_given(call) {
            return Err(msg!("kaprekar-error-bound").into());
        } else {
            let (from, below) = (FROM.get(call)?, BELOW.get(call)?);
            if from > below {
                return Err(msg!("kaprekar-error-bounds").into());
            }
            let (bounded, numbers) = (from != 0, search.between(&from, &below, watch)?);
            if call.format == Some(Format::Bfile) {
                first_index += search.between(&Natural::ZERO, &from, watch)?.count();
            }
            let [from, below] =
                [FROM, BELOW].map(|it| Arg::excerpt(it.text(call).unwrap_or_default()));
            (msg!("kaprekar-numbers-range", bounded, from, below), numbers)
        };
        if !count_only && numbers.count() > Limit::Candidates.most() {
            return Err(Error::PastLimit(Limit::Candidates).into());
        }
        Ok(Self { base, definition, scope, numbers, first_index })
    }

    pub fn head(&self, lang: Lang) -> Document {
        let (count, scope, base) = (self.numbers.count(), self.scope.clone(), self.base);
        let (power, any) = (self.definition.power(), self.definition == Definition::AnySplit);
        let count =
            say!(lang, "kaprekar-numbers-count", count, scope, power, base, decimal = base == 10);
        let mut document = Document::from(count);
        document.paragraph(say!(lang, "kaprekar-numbers-definition", any, power));
        document.blocks.extend(self.caveat().map(|it| Block::Note(Tone::Accent, lang.say(&it))));
        document
    }

    fn digits_and_split(&self, number: &Natural) -> Result<(Digits, usize), Error> {
        let digits = Digits::from_value(number, self.base)?;
        let split = self.definition.split(&digits)?.unwrap_or(digits.width());
        Ok((digits, split))
    }

    pub fn is_small(&self) -> bool {
        self.numbers.count() <= MOST_PROVED as u64
    }

    fn caveat(&self) -> Option<Message> {
        (self.numbers.status() == Status::Probable).then(|| msg!("kaprekar-numbers-probable"))
    }

    /// Each number with its power, and the sum of the blocks.
    fn proofs(&self, lang: Lang) -> Result<Block> {
        let mut table = Table::new([
            (say!(lang, "kaprekar-numbers-column", decimal = self.base == 10), Align::Right),
            (say!(lang, "kaprekar-power"), Align::Left),
            (say!(lang, "kaprekar-sum"), Align::Left),
        ]);
        for number in self.numbers.iter() {
            let ((digits, split), power) =
                (self.digits_and_split(&number)?, self.definition.power());
            let addition = Addition::of_power(&digits, power, split)?;
            let number = Text::from(number.to_string()).strong();
            table.row([number, raised(&digits, power, &addition), sum(&addition).into()]);
        }
        Ok(Block::Table(table))
    }
}

#[derive(Serialize)]
struct NumbersJson<'a> {
    #[serde(flatten)]
    definition: DefinitionJson,
    count: Decimal<u64>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<List<'a, Natural>>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (list, count_only) = (NumberList::of(call)?, COUNT.is_given(call));
    let count = list.numbers.count();
    // A count alone may be of far more numbers than can be listed.
    let mut numbers = (!count_only).then(|| list.numbers.iter()).into_iter().flatten();
    out.caveat = list.caveat();
    match out.format {
        Format::Json => out.json(&NumbersJson {
            definition: DefinitionJson::new(list.base, list.definition),
            count: Decimal(count),
            status: list.numbers.status(),
            numbers: (!count_only).then(|| List::new(numbers)),
        }),
        Format::Plain if count_only => Ok(writeln!(out, "{count}")?),
        Format::Plain => Ok(numbers.try_for_each(|number| writeln!(out, "{number}"))?),
        Format::Bfile => Ok(bfile::write(out, list.first_index, numbers)?),
        Format::Csv => {
            write_row(out, &[&"number", &"digits", &"split"])?;
            numbers.try_for_each(|number| {
                let (digits, split) = list.digits_and_split(&number)?;
                Ok(write_row(out, &[&number, &digits, &split])?)
            })
        }
        _ if count_only || count == 0 => out.show(list.head(out.lang)),
        _ => {
            out.show(list.head(out.lang))?;
            if list.is_small() {
                return out.show(list.proofs(out.lang)?);
            }
            writeln!(out)?;
            Ok(numbers.try_for_each(|number| writeln!(out, "{number}"))?)
        }
    }
}
