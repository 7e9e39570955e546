//! `recrea kaprekar constants`: the bases that have a constant like 6174.

use std::ops::RangeInclusive;

use recrea::kaprekar::{Digits, constants};
use recrea_document::{Align, Block, Document, Table, Tone};
use serde::Serialize;

use super::args;
use crate::{Answer, Answered, Audience, Call, Command, Lang, Output, Param, Problem};

const BASES: Param<RangeInclusive<u32>> =
    Param::option("bases", "help-kaprekar-constants-bases", |it| it.range(args::BASES))
        .or("2..100");
const BASE: Param<RangeInclusive<u32>> =
    Param::option("base", "help-kaprekar-constants-base", |it| it.range(args::BASES));

pub(super) const COMMAND: Command = Command {
    path: "kaprekar constants",
    audience: Audience::Everyone,
    params: &[&[args::WIDTH.spec, BASES.spec, BASE.spec]],
    formats: &[],
    examples: &["4 --bases 2..999", "5"],
    run,
};

struct Constants {
    width: usize,
    bases: RangeInclusive<u32>,
    found: Vec<Digits>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    BASE.excludes(&BASES, call)?;
    let (width, bases) = (args::WIDTH.get(call)?, BASE.given(call)?.unwrap_or(BASES.get(call)?));
    Ok(Box::new(Constants { width, found: constants(width, bases.clone(), call.watch())?, bases }))
}

impl Answer for Constants {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Constant<'a> {
            base: u32,
            constant: &'a Digits,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            width: usize,
            constants: Vec<Constant<'a>>,
        }
        let constants = self.found.iter().map(|it| Constant { base: it.base(), constant: it });
        out.json(&Json { width: self.width, constants: constants.collect() })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (first, last) = self.bases.clone().into_inner();
        let mut document = Document::titled(say!(
            lang,
            "kaprekar-constants-title",
            width = self.width,
            first,
            last
        ));
        document.paragraph(say!(lang, "kaprekar-constants-count", count = self.found.len()));
        if !self.found.is_empty() {
            let mut table = Table::new([
                (say!(lang, "kaprekar-base"), Align::Right),
                (say!(lang, "kaprekar-constant"), Align::Left),
            ]);
            self.found.iter().for_each(|constant| {
                table.row([constant.base().to_string(), constant.to_string()])
            });
            document.push(Block::Table(table));
        }
        document.note(Tone::Accent, say!(lang, "kaprekar-constants-remark"));
        Ok(document)
    }
}
