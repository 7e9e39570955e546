//! The answer of `magic build --require` where no square exists.

use recrea::magic::{Impossibility, Property};
use recrea_document::{Document, Text, Tone};
use serde::Serialize;

use crate::{Answer, Choice, Format, Lang, Message, Output, Problem, Verdict};

#[derive(Serialize)]
pub(super) struct NoSquare {
    pub order: usize,
    pub require: Vec<Property>,
    pub obstacle: &'static str,
    pub rows: (),
    #[serde(skip)]
    pub reason: Message,
}

/// That no square has the properties, and why.
pub(crate) fn sentence(
    order: usize,
    wanted: &[Property],
    why: Impossibility,
    lang: Lang,
) -> Message {
    let plain = msg!(format!("magic-impossible-{}", <&str>::from(why)));
    let reason = match why {
        Impossibility::OrderTwo => return msg!("magic-order-two"),
        Impossibility::Undefined(it) => {
            msg!("magic-impossible-undefined", property = Choice(it.name()))
        }
        Impossibility::PandiagonalOfTwiceOdd | Impossibility::TwoComplements
            if wanted.iter().any(|it| matches!(it, Property::Compact | Property::Franklin)) =>
        {
            msg!("magic-impossible-through-compact", reason = plain)
        }
        _ => plain,
    };
    msg!("magic-impossible", order, properties = qualities(wanted, lang), reason)
}

/// "associative and pandiagonal".
pub(super) fn qualities(properties: &[Property], lang: Lang) -> Text {
    lang.all_of(properties.iter().map(|it| {
        let name = msg!("magic-property-name", property = Choice(it.name()));
        say!(lang, "magic-property-quality", property = Choice(it.name()), name)
    }))
}

impl Answer for NoSquare {
    fn verdict(&self) -> Verdict {
        Verdict::No
    }

    fn caveat(&self) -> Option<Message> {
        Some(self.reason.clone())
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::default();
        document.note(Tone::Bad, lang.say(&self.reason));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        if matches!(out.format, Format::Text | Format::Json) { out.standard(self) } else { Ok(()) }
    }
}
