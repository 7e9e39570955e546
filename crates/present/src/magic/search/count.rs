//! `magic count`: how many normal squares an order has.

use recrea::magic::{Enumeration, SquareKind};
use recrea::{Natural, Shard};
use recrea_document::Document;
use recrea_formats::shard::Part;

use super::family::{self, Family};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, Problem, SHARD};

pub(super) const COMMAND: Command = Command {
    path: "magic count",
    audience: Audience::Everyone,
    params: &[family::PARAMS, &[SHARD.spec]],
    formats: &[],
    examples: &["4", "5 --kind pandiagonal", "5 --shard 2/8 -o part-2.json"],
    run,
};

struct Count {
    family: Family,
    count: u64,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (family, shard) = (Family::read(call)?, SHARD.given(call)?);
    let count = family.enumeration.count(shard.unwrap_or(Shard::WHOLE), call.watch())?;
    match shard {
        Some(shard) => {
            Ok(Box::new(Part::magic_count(family.order, family.kind.name(), shard, count.into())))
        }
        None => Ok(Box::new(Count { family, count })),
    }
}

/// The answer of the whole, from the total of its parts.
pub(crate) fn join_count<'a>(order: u32, kind: &str, count: &Natural) -> Answered<'a> {
    let whole = || {
        let kind = *SquareKind::ALL.iter().find(|known| known.name() == kind)?;
        let enumeration = Enumeration::new(order as usize, kind).ok()?;
        // No count of these orders comes near 2^32.
        let count = count.to_u64().filter(|&count| count < 1 << 32)?;
        Some(Count { family: Family { order, kind, enumeration }, count })
    };
    Ok(Box::new(whole().ok_or_else(|| msg!("merge-error-inconsistent"))?))
}

impl Answer for Count {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(self.family.json().decimal("count", self.count))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.family.title(lang));
        document.paragraph(self.family.total(self.count, lang));
        Ok(document)
    }
}
