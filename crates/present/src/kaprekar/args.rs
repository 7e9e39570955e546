//! The parameters that several commands share.

use std::ops::RangeInclusive;

use recrea::kaprekar::{Digits, Error, Limit, Routine, Zeros};

use crate::{Arg, Call, Choice, ParamSpec, Problem};

pub(super) const BASE: ParamSpec = ParamSpec::option("base", "help-kaprekar-base");
pub(super) const NUMBER: ParamSpec = ParamSpec::required("number", "help-kaprekar-number");
pub(super) const WIDTH: ParamSpec = ParamSpec::required("width", "help-kaprekar-width");
pub(super) const SUMMARY: ParamSpec = ParamSpec::flag("summary", "help-kaprekar-summary");

pub(super) const BASES: RangeInclusive<u64> = 2..=Limit::Base.most();
pub(super) const WIDTHS: RangeInclusive<u64> = 1..=Limit::Width.most();

pub(super) fn base(call: &Call) -> Result<u32, Problem> {
    Ok(call.integer("base", BASES)?.unwrap_or(10))
}

pub(super) fn width(call: &Call) -> Result<usize, Problem> {
    call.need("width", call.integer("width", WIDTHS)?)
}

pub(super) fn routine(call: &Call) -> Result<Routine, Problem> {
    Ok(Routine::new(base(call)?, width(call)?)?)
}

pub(super) fn zeros(call: &Call) -> Result<Option<Zeros>, Problem> {
    call.choice("zeros", &[("keep", Zeros::Keep), ("drop", Zeros::Drop)])
}

pub(super) fn number(call: &Call) -> Result<Digits, Problem> {
    let typed = call.need("number", call.text("number"))?.trim();
    Digits::parse(typed, base(call)?).map_err(|error| match error {
        Error::NotADigit { place, base } => {
            let (notation, last) = match char::from_digit(base.min(36) - 1, 36) {
                Some(letter) if (11..=36).contains(&base) => ("letters", letter.to_string()),
                _ => (if base > 36 { "colons" } else { "digits" }, (base - 1).to_string()),
            };
            let (typed, notation) = (Arg::excerpt(typed), Choice(notation));
            msg!(
                "kaprekar-error-digit",
                typed = typed,
                place = place,
                base = base,
                notation = notation,
                last = last
            )
            .into()
        }
        other => other.into(),
    })
}
