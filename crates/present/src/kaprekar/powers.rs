//! What the commands on Kaprekar numbers share: the definition, and how a power is added up.

use recrea::kaprekar::{Addition, Definition, Digits, Limit};
use recrea_document::Text;
use serde::Serialize;

use super::writing::brief;
use crate::{Call, Param, ParamSpec, Problem};

pub(super) const DEFINITIONS: [Definition; 2] =
    [Definition::AnySplit, Definition::OwnWidth { power: 2 }];

pub(super) const POWER: Param<u32> =
    Param::option("power", "help-kaprekar-power", |it| it.integer(2..=Limit::PowerDigits.most()))
        .or("2");
const CUT: Param<Definition> = Param::option("definition", "help-kaprekar-definition", |it| {
    it.among(&DEFINITIONS, Into::into)
});
pub(super) const DEFINITION: &[ParamSpec] = &[CUT.spec, POWER.spec];

/// A sum with more terms than this loses its middle.
const MOST_TERMS: usize = 12;

pub(super) fn definition(call: &Call) -> Result<Definition, Problem> {
    match (CUT.given(call)?, POWER.get(call)?) {
        (None | Some(Definition::AnySplit), 2) => Ok(Definition::AnySplit),
        (Some(Definition::AnySplit), _) => Err(CUT.blame(call, msg!("kaprekar-error-definition"))),
        (_, power) => Ok(Definition::OwnWidth { power }),
    }
}

#[derive(Serialize)]
pub(super) struct DefinitionJson {
    base: u32,
    definition: &'static str,
    power: u32,
}

impl DefinitionJson {
    pub fn new(base: u32, definition: Definition) -> Self {
        Self { base, definition: definition.into(), power: definition.power() }
    }
}

/// `297² = 88209`.
pub(super) fn raised(number: &Digits, power: u32, addition: &Addition) -> Text {
    let number = if number.base() > 36 && number.width() > 1 {
        format!("({})", brief(number))
    } else {
        brief(number)
    };
    Text::power(number, power.to_string()) + format!(" = {}", brief(&addition.whole))
}

/// `88 + 209 = 297`.
pub(super) fn sum(addition: &Addition) -> String {
    sum_of(addition.blocks().map(|block| brief(&block)).collect(), &addition.sum)
}

/// A lone block has nothing to its left, so `0 + 1 = 1`.
pub(super) fn sum_of(mut terms: Vec<String>, total: &Digits) -> String {
    if terms.len() == 1 {
        terms.insert(0, "0".into());
    }
    if terms.len() > MOST_TERMS {
        terms.splice(MOST_TERMS / 2..terms.len() - MOST_TERMS / 2, ["…".into()]);
    }
    format!("{} = {}", terms.join(" + "), brief(total))
}
