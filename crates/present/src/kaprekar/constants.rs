//! `recrea kaprekar constants`: the bases that have a constant like 6174.

use std::ops::RangeInclusive;

use recrea::kaprekar::{Digits, constants};
use recrea_document::{Align, Block, Document, Table, Tone};
use serde::Serialize;

use super::args;
use crate::{Call, Command, Format, Output, Param, Result};

const BASES: Param<RangeInclusive<u32>> =
    Param::option("bases", "help-kaprekar-constants-bases", |it| it.range(args::BASES))
        .or("2..100");
const BASE: Param<RangeInclusive<u32>> =
    Param::option("base", "help-kaprekar-constants-base", |it| it.range(args::BASES));

pub(super) const COMMAND: Command = Command::new("kaprekar constants", run)
    .taking(&[&[args::WIDTH.spec, BASES.spec, BASE.spec]])
    .examples(&["4 --bases 2..999", "5"]);

#[derive(Serialize)]
struct ConstantsJson {
    width: usize,
    constants: Vec<ConstantJson>,
}

#[derive(Serialize)]
struct ConstantJson {
    base: u32,
    constant: Digits,
}

fn run(call: &Call, out: &mut Output) -> Result {
    BASE.excludes(&BASES, call)?;
    let (width, bases) = (args::WIDTH.get(call)?, BASE.given(call)?.unwrap_or(BASES.get(call)?));
    let (lang, found) = (call.lang(), constants(width, bases.clone(), call.watch())?);
    if out.format == Format::Json {
        let constants = found.into_iter().map(|it| ConstantJson { base: it.base(), constant: it });
        return out.json(&ConstantsJson { width, constants: constants.collect() });
    }
    let (first, last) = bases.into_inner();
    out.show(Document::titled(say!(lang, "kaprekar-constants-title", width, first, last)))?;
    out.show(say!(lang, "kaprekar-constants-count", count = found.len()))?;
    if !found.is_empty() {
        let mut table = Table::new([
            (say!(lang, "kaprekar-base"), Align::Right),
            (say!(lang, "kaprekar-constant"), Align::Left),
        ]);
        found.iter().for_each(|it| table.row([it.base().to_string(), it.to_string()]));
        out.show(Block::Table(table))?;
    }
    out.notes(Tone::Accent, [msg!("kaprekar-constants-remark")])
}
