//! The parameters that several commands share.

use std::ops::RangeInclusive;

use recrea::kaprekar::{Digits, Error, Limit, Routine};

use crate::{Arg, Call, Choice, Param, Problem, Typed};

pub(super) const BASES: RangeInclusive<u64> = 2..=Limit::Base.most();
pub(super) const WIDTHS: RangeInclusive<u64> = 1..=Limit::Width.most();

pub(super) const BASE: Param<u32> =
    Param::option("base", "help-kaprekar-base", |it| it.integer(BASES)).or("10");
pub(super) const NUMBER: Param<Digits> = Param::required("number", "help-kaprekar-number", number);
pub(super) const WIDTH: Param<usize> =
    Param::required("width", "help-kaprekar-width", |it| it.integer(WIDTHS));
pub(super) const SUMMARY: Param = Param::flag("summary", "help-kaprekar-summary");

pub(super) fn routine(call: &Call) -> Result<Routine, Problem> {
    Ok(Routine::new(BASE.get(call)?, WIDTH.get(call)?)?)
}

fn number(it: Typed) -> Result<Digits, Problem> {
    let typed = &it.ungrouped();
    Digits::parse(typed, BASE.get(it.call)?).map_err(|error| match error {
        Error::NotADigit { place, base } => {
            let (notation, last) = match char::from_digit(base.min(36) - 1, 36) {
                Some(letter) if (11..=36).contains(&base) => ("letters", letter.to_string()),
                _ => (if base > 36 { "colons" } else { "digits" }, (base - 1).to_string()),
            };
            let (typed, notation) = (Arg::excerpt(typed), Choice(notation));
            msg!("kaprekar-error-digit", typed, place, base, notation, last).into()
        }
        other => other.into(),
    })
}
