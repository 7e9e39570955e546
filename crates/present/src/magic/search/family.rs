//! What `magic count` and `magic list` share: an order and a kind.

use recrea::magic::{Enumeration, SquareKind};
use recrea_document::Text;

use crate::{Call, Choice, Lang, Object, ParamSpec, Problem};

pub(super) const PARAMS: &[ParamSpec] = &[
    ParamSpec::required("order", "help-squares-order"),
    ParamSpec::option("kind", "help-squares-kind"),
];

#[derive(Clone, Copy)]
pub(super) struct Family {
    pub order: u32,
    pub kind: SquareKind,
    pub enumeration: Enumeration,
}

impl Family {
    pub fn read(call: &Call) -> Result<Self, Problem> {
        let kinds = Vec::from_iter(SquareKind::ALL.iter().map(|&kind| (kind.name(), kind)));
        let kind = call.choice("kind", &kinds)?.unwrap_or_default();
        let order = call.need("order", call.natural("order")?)?;
        let order = order.to_u64().and_then(|order| order.try_into().ok()).unwrap_or(u32::MAX);
        let enumeration = Enumeration::new(order as usize, kind).map_err(|_| {
            call.blame("order", msg!("squares-error-order", limit = Enumeration::MAX_ORDER))
        })?;
        Ok(Self { order, kind, enumeration })
    }

    pub fn json<'a>(self) -> Object<'a> {
        Object::new().with("order", self.order).with("kind", self.kind.name())
    }

    pub fn title(self, lang: Lang) -> Text {
        say!(lang, "squares-title", kind = Choice(self.kind.name()), order = self.order)
    }

    /// How many there are, and what is counted.
    pub fn total(self, count: u64, lang: Lang) -> Text {
        let cells = self.order * self.order;
        match count {
            0 => say!(lang, "squares-none", cells = cells),
            _ if self.order == 1 => say!(lang, "squares-only-one"),
            _ => say!(lang, "squares-total", count = count, cells = cells, all = 8 * count),
        }
    }
}
