//! Kaprekar numbers: one tested, all of them listed, one rotated.

pub(super) mod list;
pub(super) mod rotations;
pub(super) mod test;

use recrea::kaprekar::{Addition, Definition, Digits, Limit};
use recrea_document::Text;

use super::writing::brief;
use crate::{Call, ParamSpec, Problem};

const POWER: ParamSpec = ParamSpec::option("power", "help-kaprekar-power");
const DEFINITION: &[ParamSpec] =
    &[ParamSpec::option("definition", "help-kaprekar-definition"), POWER];

/// A sum with more terms than this loses its middle.
const MOST_TERMS: usize = 12;

fn power(call: &Call) -> Result<u32, Problem> {
    Ok(call.integer("power", 2..=Limit::PowerDigits.most())?.unwrap_or(2))
}

fn definition(call: &Call) -> Result<Definition, Problem> {
    match (call.choice("definition", &[("any-split", true), ("own-width", false)])?, power(call)?) {
        (None | Some(true), 2) => Ok(Definition::AnySplit),
        (Some(true), _) => Err(msg!("kaprekar-error-definition").into()),
        (_, power) => Ok(Definition::OwnWidth { power }),
    }
}

fn name(definition: Definition) -> &'static str {
    if definition == Definition::AnySplit { "any-split" } else { "own-width" }
}

/// `297² = 88209`.
fn raised(number: &Digits, power: u32, addition: &Addition) -> Text {
    let number = if number.base() > 36 && number.width() > 1 {
        format!("({})", brief(number))
    } else {
        brief(number)
    };
    Text::power(number, power.to_string()) + format!(" = {}", brief(&addition.whole))
}

/// `88 + 209 = 297`.
fn sum(addition: &Addition) -> String {
    sum_of(addition.blocks().map(|block| brief(&block)).collect(), &addition.sum)
}

/// A lone block has nothing to its left, so `0 + 1 = 1`.
fn sum_of(mut terms: Vec<String>, total: &Digits) -> String {
    if terms.len() == 1 {
        terms.insert(0, "0".into());
    }
    if terms.len() > MOST_TERMS {
        terms.splice(MOST_TERMS / 2..terms.len() - MOST_TERMS / 2, ["…".into()]);
    }
    format!("{} = {}", terms.join(" + "), brief(total))
}
