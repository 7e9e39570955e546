//! Why a square is not built, in words.

use recrea::magic::{BuildError, BuildOptions, Method, Misfit, Operation, Property, Value};
use recrea_document::Text;
use recrea_formats::cell::Style;

use super::impossible::{qualities, sentence};
use super::title;
use crate::shared::NumberStyle;
use crate::{Call, Message, Problem};

pub(super) fn problem(
    error: BuildError,
    order: usize,
    options: &BuildOptions,
    style: &Style,
    call: &Call,
) -> Problem {
    let lang = call.lang();
    let text = |value: &Value| NumberStyle { style, operation: Operation::Add, lang }.value(value);
    let name = |method: Method| match call.format {
        None => lang.say(&title(method.name())).strong(),
        Some(_) => Text::code(method.name()),
    };
    Problem::refused(match error {
        BuildError::WrongOrder { method, reason, .. } => {
            let fitting = Method::ALL.iter().filter(|other| other.fits(order).is_ok());
            msg!(
                "magic-wrong-order",
                page = call.format.is_none(),
                method = name(method),
                order,
                reason = misfit(method, order, reason),
                others = lang.one_of(fitting.map(|&other| name(other))),
            )
        }
        BuildError::Impossible(why) => sentence(order, &options.require, why, lang),
        BuildError::NoConstruction => {
            let properties = qualities(&options.require, lang);
            let bimagic = options.require.contains(&Property::Bimagic);
            msg!("magic-no-construction", order, properties, bimagic)
        }
        BuildError::NotByMethod(method) => {
            let (method, properties) = (name(method), qualities(&options.require, lang));
            msg!("magic-not-by-method", method, order, properties)
        }
        BuildError::Renumbered => msg!("magic-require-normal", cells = (order as u64).pow(2)),
        BuildError::ZeroStep => msg!("magic-step-zero"),
        BuildError::SumDisagrees { found } => {
            let sum = options.sum.as_ref().map(text).unwrap_or_default();
            msg!("magic-sum-disagrees", sum, found = text(&found))
        }
        BuildError::SumBetween { below } => {
            let above = text(&(&below + &(order as i64).into()));
            let option =
                Text::code(if options.method.is_some() { "--method" } else { "--require" });
            msg!("magic-sum-method", option, order, below = text(&below), above)
        }
        // The order is within the limits, and only sums that exist are asked for.
        _ => msg!("magic-order-two"),
    })
}

/// A clause that says what stops the method at this order.
pub(super) fn misfit(method: Method, order: usize, reason: Misfit) -> Message {
    let is_odd = order % 2 == 1;
    match reason {
        Misfit::NotOdd if matches!(method, Method::Bachet | Method::Lozenge) => {
            msg!("magic-misfit-no-centre", order)
        }
        Misfit::NotOdd => msg!("magic-misfit-no-middle", order),
        Misfit::NotMultipleOfFour => msg!("magic-misfit-quarter", order),
        Misfit::NotTwiceOdd if is_odd => msg!("magic-misfit-no-half", order),
        Misfit::NotTwiceOdd => msg!("magic-misfit-even-half", order, half = order / 2),
        Misfit::NotMultipleOfEight => msg!("magic-misfit-eight", order),
        Misfit::NoFactors => msg!("magic-misfit-factors", order),
        _ => msg!("magic-misfit-no-square", order),
    }
}
