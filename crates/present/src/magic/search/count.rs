//! `magic count`: how many normal squares an order has.

use recrea::magic::{Enumeration, Impossibility, SquareKind};
use recrea::{Natural, Shard};
use recrea_document::{Block, Text};
use recrea_formats::shard::ShardFile;
use serde::Serialize;

use crate::magic::construction::impossible;
use crate::{Call, Choice, Command, Format, Lang, Output, Param, Result, SHARD};

pub(super) const KIND: Param<SquareKind> =
    Param::option("kind", "help-squares-kind", |it| it.variant()).or("magic");
/// An order too large to hold is past every limit.
pub(super) const ORDER: Param<usize> = Param::required("order", "help-squares-order", |it| {
    Ok(it.natural()?.to_u64().and_then(|order| order.try_into().ok()).unwrap_or(usize::MAX))
});

pub(super) const COMMAND: Command =
    Command::new("magic count", run).taking(&[&[ORDER.spec, KIND.spec, SHARD.spec]]).examples(&[
        "4",
        "5 --kind pandiagonal",
        "12 --kind most-perfect",
        "5 --shard 2/8 -o part-2.json",
    ]);

#[derive(Serialize)]
pub(super) struct SquareCount {
    order: usize,
    kind: SquareKind,
    count: Natural,
    /// `formula`, unless every square was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'static str>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (order, kind, shard) = (ORDER.get(call)?, KIND.get(call)?, SHARD.given(call)?);
    if order > Enumeration::MAX_ORDER
        && let Some(count) = kind.count_by_formula(order)
    {
        if shard.is_some() {
            return Err(SHARD.blame(call, msg!("squares-error-shard")));
        }
        return SquareCount { order, kind, count, method: Some("formula") }.write(out);
    }
    let squares = enumeration(call)?;
    let count = squares.count(shard.unwrap_or(Shard::WHOLE), call.watch())?;
    let Some(shard) = shard else { return SquareCount::new(squares, count).write(out) };
    out.json(&ShardFile::magic_count(order as u32, kind.name(), shard, count.into()))
}

/// The squares to go through. Past the limit, the refusal cites any published count.
pub(super) fn enumeration(call: &Call) -> Result<Enumeration> {
    let (order, kind) = (ORDER.get(call)?, KIND.get(call)?);
    Enumeration::new(order, kind).map_err(|_| {
        let limit = Enumeration::max_order(kind);
        let reason = match kind.published_count(order) {
            Some(it) => {
                msg!("squares-published", limit, count = it.count, source = it.source)
            }
            None if kind == SquareKind::MostPerfect => {
                msg!("squares-error-formula", limit, most = SquareKind::MAX_FORMULA_ORDER)
            }
            None => msg!("squares-error-order", limit),
        };
        ORDER.blame(call, reason)
    })
}

/// The answer of the whole, from the total of its parts.
pub(crate) fn join_count(order: u32, kind: &str, count: &Natural, out: &mut Output) -> Result {
    let whole = || {
        let squares = Enumeration::new(order as usize, kind.parse().ok()?).ok()?;
        // No count of these orders comes near 2^32.
        Some(SquareCount::new(squares, count.to_u64().filter(|&count| count < 1 << 32)?))
    };
    whole().ok_or_else(|| msg!("merge-error-inconsistent"))?.write(out)
}

pub(super) fn title(order: usize, kind: SquareKind, lang: Lang) -> Text {
    say!(lang, "squares-title", kind = Choice(kind.name()), order)
}

impl SquareCount {
    pub fn new(squares: Enumeration, count: u64) -> Self {
        Self { order: squares.order(), kind: squares.kind(), count: count.into(), method: None }
    }

    /// How many there are, and what is counted.
    pub fn total(&self, lang: Lang) -> Text {
        let cells = self.order * self.order;
        let all = &self.count * &8_u64.into();
        match self.count.to_u64() {
            Some(0) => say!(lang, "squares-none", cells),
            _ if self.order == 1 => say!(lang, "squares-only-one"),
            _ => say!(lang, "squares-total", count = &self.count, cells, all),
        }
    }

    fn write(&self, out: &mut Output) -> Result {
        if out.format == Format::Json {
            return out.json(self);
        }
        let (lang, order, wanted) = (out.lang, self.order, [self.kind.property()]);
        out.show([Block::Heading(1, title(order, self.kind, lang)), self.total(lang).into()])?;
        match Impossibility::of(order, &wanted).filter(|_| order != 2) {
            Some(why) => out.show(lang.say(&impossible::sentence(order, &wanted, why, lang))),
            None if self.method.is_some() => out.show(say!(lang, "squares-by-formula")),
            None => Ok(()),
        }
    }
}
