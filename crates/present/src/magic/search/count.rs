//! `magic count`: how many normal squares an order has.

use recrea::magic::{Enumeration, SquareKind};
use recrea::{Natural, Shard};
use recrea_document::{Document, Text};
use recrea_formats::shard::Part;
use serde::Serialize;

use crate::{
    Answer, Answered, Audience, Call, Choice, Command, Decimal, Lang, Output, Param, Problem, SHARD,
};

pub(super) const KIND: Param<SquareKind> =
    Param::option("kind", "help-squares-kind", |it| it.variant()).or("magic");
pub(super) const ORDER: Param<Enumeration> = Param::required("order", "help-squares-order", |it| {
    let order = it.natural()?.to_u64().and_then(|order| order.try_into().ok());
    Enumeration::new(order.unwrap_or(usize::MAX), KIND.get(it.call)?)
        .map_err(|_| it.blame(msg!("squares-error-order", limit = Enumeration::MAX_ORDER)))
});

pub(super) const COMMAND: Command = Command {
    path: "magic count",
    audience: Audience::Everyone,
    params: &[&[ORDER.spec, KIND.spec, SHARD.spec]],
    formats: &[],
    examples: &["4", "5 --kind pandiagonal", "5 --shard 2/8 -o part-2.json"],
    run,
};

#[derive(Serialize)]
pub(super) struct Count {
    order: usize,
    kind: SquareKind,
    count: Decimal<u64>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (squares, shard) = (ORDER.get(call)?, SHARD.given(call)?);
    let count = squares.count(shard.unwrap_or(Shard::WHOLE), call.watch())?;
    let Some(shard) = shard else { return Ok(Box::new(Count::new(squares, count))) };
    let (order, kind) = (squares.order() as u32, squares.kind().name());
    Ok(Box::new(Part::magic_count(order, kind, shard, count.into())))
}

/// The answer of the whole, from the total of its parts.
pub(crate) fn join_count<'a>(order: u32, kind: &str, count: &Natural) -> Answered<'a> {
    let whole = || {
        let squares = Enumeration::new(order as usize, kind.parse().ok()?).ok()?;
        // No count of these orders comes near 2^32.
        Some(Count::new(squares, count.to_u64().filter(|&count| count < 1 << 32)?))
    };
    Ok(Box::new(whole().ok_or_else(|| msg!("merge-error-inconsistent"))?))
}

pub(super) fn title(order: usize, kind: SquareKind, lang: Lang) -> Text {
    say!(lang, "squares-title", kind = Choice(kind.name()), order = order)
}

impl Count {
    pub fn new(squares: Enumeration, count: u64) -> Self {
        Self { order: squares.order(), kind: squares.kind(), count: Decimal(count) }
    }

    /// How many there are, and what is counted.
    pub fn total(&self, lang: Lang) -> Text {
        let cells = self.order * self.order;
        match self.count.0 {
            0 => say!(lang, "squares-none", cells = cells),
            _ if self.order == 1 => say!(lang, "squares-only-one"),
            count => say!(lang, "squares-total", count = count, cells = cells, all = 8 * count),
        }
    }
}

impl Answer for Count {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(title(self.order, self.kind, lang));
        document.paragraph(self.total(lang));
        Ok(document)
    }
}
