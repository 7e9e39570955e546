//! `recrea kaprekar numbers`: complete lists of Kaprekar numbers.

use std::io::Write;

use recrea::kaprekar::{Addition, Definition, Digits, Error, Limit, Numbers, Search};
use recrea::{Natural, Status};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use recrea_formats::bfile::BFile;
use serde::Serialize;

use super::args::{BASE, WIDTHS};
use super::powers::{DEFINITION, DefinitionJson, definition, raised, sum};
use super::writing::write_row;
use crate::{
    Answer, Arg, Audience, Call, Command, Decimal, Format, Lang, List, Message, Output, Param,
    Problem,
};

const BELOW: Param<Natural> =
    Param::option("below", "help-kaprekar-numbers-below", |it| it.natural());
const FROM: Param<Natural> =
    Param::option("from", "help-kaprekar-numbers-from", |it| it.natural()).or("0");
const SPLIT: Param<usize> =
    Param::option("split", "help-kaprekar-numbers-split", |it| it.integer(WIDTHS));
const COUNT: Param = Param::flag("count", "help-kaprekar-numbers-count");

pub(super) const COMMAND: Command = Command {
    path: "kaprekar numbers",
    audience: Audience::Everyone,
    params: &[&[BELOW.spec, FROM.spec, SPLIT.spec, COUNT.spec, BASE.spec], DEFINITION],
    formats: &[Format::Plain, Format::Bfile, Format::Csv],
    examples: &[
        "--below 1e6",
        "--below 1e111 --count",
        "--split 12 --format plain",
        "--below 1e9 --power 3",
    ],
    run: |call| Ok(Box::new(NumberList::of(call)?)),
};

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
    count_only: bool,
}

impl NumberList {
    pub fn of(call: &Call) -> Result<Self, Problem> {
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
        Ok(Self { base, definition, scope, numbers, first_index, count_only })
    }

    pub fn head(&self, lang: Lang) -> Document {
        let (count, scope, power) =
            (self.numbers.count(), self.scope.clone(), self.definition.power());
        let mut document = Document::default();
        document.paragraph(say!(
            lang,
            "kaprekar-numbers-count",
            count,
            scope,
            power,
            base = self.base,
            decimal = self.base == 10
        ));
        document.paragraph(say!(
            lang,
            "kaprekar-numbers-definition",
            any = self.definition == Definition::AnySplit,
            power
        ));
        document.blocks.extend(self.caveat().map(|it| Block::Note(Tone::Accent, lang.say(&it))));
        document
    }

    fn digits_and_split(&self, number: &Natural) -> Result<(Digits, usize), Error> {
        let digits = Digits::from_value(number, self.base)?;
        let split = self.definition.split(&digits)?.unwrap_or(digits.width());
        Ok((digits, split))
    }

    /// A number's power, and the sum of the blocks.
    fn proof(&self, number: &Natural) -> Result<(Text, String), Error> {
        let ((digits, split), power) = (self.digits_and_split(number)?, self.definition.power());
        let addition = Addition::of_power(&digits, power, split)?;
        Ok((raised(&digits, power, &addition), sum(&addition)))
    }

    pub fn is_small(&self) -> bool {
        self.numbers.count() <= MOST_PROVED as u64
    }

    fn write_lines(&self, out: &mut Output) -> Result<(), Problem> {
        self.numbers.iter().try_for_each(|number| writeln!(out, "{number}"))?;
        Ok(())
    }
}

impl Answer for NumberList {
    fn caveat(&self) -> Option<Message> {
        (self.numbers.status() == Status::Probable).then(|| msg!("kaprekar-numbers-probable"))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            definition: DefinitionJson,
            count: Decimal<u64>,
            status: Status,
            #[serde(skip_serializing_if = "Option::is_none")]
            numbers: Option<List<'a, Natural>>,
        }
        out.json(&Json {
            definition: DefinitionJson::new(self.base, self.definition),
            count: Decimal(self.numbers.count()),
            status: self.numbers.status(),
            numbers: (!self.count_only).then(|| List::new(self.numbers.iter())),
        })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = self.head(lang);
        if !self.count_only && self.is_small() && self.numbers.count() > 0 {
            let mut table = Table::new([
                (say!(lang, "kaprekar-numbers-column", decimal = self.base == 10), Align::Right),
                (say!(lang, "kaprekar-power"), Align::Left),
                (say!(lang, "kaprekar-sum"), Align::Left),
            ]);
            for number in self.numbers.iter() {
                let (raised, sum) = self.proof(&number)?;
                table.row([Text::from(number.to_string()).strong(), raised, sum.into()]);
            }
            document.push(Block::Table(table));
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Plain if self.count_only => writeln!(out, "{}", self.numbers.count())?,
            Format::Plain => self.write_lines(out)?,
            Format::Bfile => {
                let mut file = BFile::new(out, self.first_index);
                self.numbers.iter().try_for_each(|number| file.push(number))?;
            }
            Format::Csv => {
                write_row(out, &[&"number", &"digits", &"split"])?;
                for number in self.numbers.iter() {
                    let (digits, split) = self.digits_and_split(&number)?;
                    write_row(out, &[&number, &digits, &split])?;
                }
            }
            Format::Text if !self.count_only && !self.is_small() => {
                out.standard(self)?;
                writeln!(out)?;
                self.write_lines(out)?;
            }
            _ => out.standard(self)?,
        }
        Ok(())
    }
}
