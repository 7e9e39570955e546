//! `recrea kaprekar numbers`: complete lists of Kaprekar numbers.

use std::io::Write;

use recrea::kaprekar::{Addition, Definition, Digits, Error, Limit, Numbers, Search};
use recrea::{Natural, Status};
use recrea_document::render::html;
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use recrea_formats::bfile::BFile;
use serde_json::{Value, json};

use super::{DEFINITION, definition, name, raised, sum};
use crate::kaprekar::args;
use crate::kaprekar::writing::brief;
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Message, Object, Output,
    ParamSpec, Problem,
};

pub(in crate::kaprekar) const COMMAND: Command = Command {
    path: "kaprekar numbers",
    audience: Audience::Everyone,
    params: &[
        &[
            ParamSpec::option("below", "help-kaprekar-numbers-below"),
            ParamSpec::option("from", "help-kaprekar-numbers-from"),
            ParamSpec::option("split", "help-kaprekar-numbers-split"),
            ParamSpec::flag("count", "help-kaprekar-numbers-count"),
            args::BASE,
        ],
        DEFINITION,
    ],
    formats: &[Format::Plain, Format::Bfile, Format::Csv],
    examples: &[
        "--below 10^6",
        "--below 10^111 --count",
        "--split 12 --format plain",
        "--below 10^9 --power 3",
    ],
    run,
};

/// Up to this many, each number comes with its proof.
const MOST_PROVED: usize = 300;

struct List {
    base: u32,
    definition: Definition,
    /// Which numbers were asked for.
    scope: Message,
    numbers: Numbers,
    /// The index of the first in the whole sequence, for a b-file.
    first_index: u64,
    count_only: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    call.not_both("split", "below")?;
    call.not_both("split", "from")?;
    let (base, definition, count_only) = (args::base(call)?, definition(call)?, call.has("count"));
    if let Some(format @ (Format::Bfile | Format::Csv)) = call.format.filter(|_| count_only) {
        return Err(msg!("kaprekar-error-count-format", format = format.name()).into());
    }
    let (search, mut first_index) = (Search::new(base, definition)?, 1);
    let (scope, numbers) = if let Some(split) = call.integer::<usize>("split", args::WIDTHS)? {
        (msg!("kaprekar-numbers-split", split = split), search.with_split(split, call.watch())?)
    } else {
        let below = call.natural("below")?.ok_or(msg!("kaprekar-error-bound"))?;
        let from = call.natural("from")?.unwrap_or_default();
        if from > below {
            return Err(msg!("kaprekar-error-bounds").into());
        }
        let numbers = search.between(&from, &below, call.watch())?;
        if call.format == Some(Format::Bfile) {
            first_index += search.between(&Natural::ZERO, &from, call.watch())?.count();
        }
        let typed = |name| Arg::excerpt(call.text(name).unwrap_or_default());
        (
            msg!(
                "kaprekar-numbers-range",
                bounded = from != 0,
                from = typed("from"),
                below = typed("below")
            ),
            numbers,
        )
    };
    if !count_only && numbers.count() > Limit::Candidates.most() {
        return Err(Error::PastLimit(Limit::Candidates).into());
    }
    Ok(Box::new(List { base, definition, scope, numbers, first_index, count_only }))
}

impl List {
    fn head(&self, lang: Lang) -> Document {
        let (count, scope, power) =
            (self.numbers.count(), self.scope.clone(), self.definition.power());
        let mut document = Document::default();
        document.paragraph(say!(
            lang,
            "kaprekar-numbers-count",
            count = count,
            scope = scope,
            power = power,
            base = self.base,
            decimal = self.base == 10
        ));
        document.paragraph(say!(
            lang,
            "kaprekar-numbers-definition",
            any = self.definition == Definition::AnySplit,
            power = power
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

    fn is_small(&self) -> bool {
        self.numbers.count() <= MOST_PROVED as u64
    }

    fn write_lines(&self, out: &mut Output) -> Result<(), Problem> {
        self.numbers.iter().try_for_each(|number| writeln!(out, "{number}"))?;
        Ok(())
    }
}

impl Answer for List {
    fn caveat(&self) -> Option<Message> {
        (self.numbers.status() == Status::Probable).then(|| msg!("kaprekar-numbers-probable"))
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let object = Object::new()
            .with("base", self.base)
            .with("definition", name(self.definition))
            .with("power", self.definition.power())
            .decimal("count", self.numbers.count())
            .with("status", self.numbers.status().to_string());
        Ok(if self.count_only {
            object
        } else {
            object.list("numbers", self.numbers.iter().map(|number| number.to_string()))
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
                writeln!(out, "number,digits,split")?;
                for number in self.numbers.iter() {
                    let (digits, split) = self.digits_and_split(&number)?;
                    writeln!(out, "{number},{digits},{split}")?;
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

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let mut head = self.head(lang);
        if !self.is_small() {
            head.paragraph(say!(lang, "kaprekar-numbers-cut", shown = MOST_PROVED));
        }
        let entry = |number: Natural| {
            let digits = Digits::from_value(&number, self.base)?;
            Ok(json!({ "number": digits.to_string(), "label": brief(&digits) }))
        };
        let numbers =
            self.numbers.iter().take(MOST_PROVED).map(entry).collect::<Result<Vec<_>, Error>>()?;
        Ok(json!({ "html": html::fragment(&head), "numbers": numbers }))
    }
}
