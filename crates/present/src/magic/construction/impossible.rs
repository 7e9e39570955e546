//! The answer of `magic build --require` where no square exists.

use recrea::magic::{Impossibility, Property};
use recrea_document::{Text, Tone};
use serde::Serialize;

use crate::shared::property;
use crate::{Choice, Format, Lang, Message, Output, Result};

#[derive(Serialize)]
struct NoSquareJson<'a> {
    order: usize,
    require: &'a [Property],
    obstacle: &'static str,
    rows: (),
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
    lang.all_of(properties.iter().map(|&it| lang.say(&property::quality(it))))
}

pub(super) fn write(
    order: usize,
    require: &[Property],
    why: Impossibility,
    out: &mut Output,
) -> Result {
    let reason = sentence(order, require, why, out.lang);
    (out.verdict, out.caveat) = (false, Some(reason.clone()));
    match out.format {
        Format::Text => out.notes(Tone::Bad, [reason]),
        Format::Json => out.json(&NoSquareJson { order, require, obstacle: why.into(), rows: () }),
        _ => Ok(()),
    }
}
