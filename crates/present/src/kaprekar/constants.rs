//! `recrea kaprekar constants`: the bases that have a constant like 6174.

use std::ops::RangeInclusive;

use recrea::kaprekar::{Digits, constants};
use recrea_document::{Align, Block, Document, Table, Tone};
use serde_json::json;

use super::args;
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, ParamSpec, Problem};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar constants",
    audience: Audience::Everyone,
    params: &[&[
        args::WIDTH,
        ParamSpec::option("bases", "help-kaprekar-constants-bases"),
        ParamSpec::option("base", "help-kaprekar-constants-base"),
    ]],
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
    call.not_both("base", "bases")?;
    let bases = call
        .range(if call.has("base") { "base" } else { "bases" }, args::BASES)?
        .unwrap_or(2..=100);
    let width = args::width(call)?;
    Ok(Box::new(Constants { width, found: constants(width, bases.clone(), call.watch())?, bases }))
}

impl Answer for Constants {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let entry = |constant: &Digits| json!({ "base": constant.base(), "constant": constant.to_string() });
        Ok(Object::new().with("width", self.width).list("constants", self.found.iter().map(entry)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (first, last) = self.bases.clone().into_inner();
        let mut document = Document::titled(say!(
            lang,
            "kaprekar-constants-title",
            width = self.width,
            first = first,
            last = last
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
