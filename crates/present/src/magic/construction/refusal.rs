//! Why a square is not built, in words.

use recrea::magic::{BuildError, BuildOptions, Method, Misfit, Operation, Value};
use recrea_document::Text;
use recrea_formats::cell::Style;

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
                order = order,
                reason = misfit(method, order, reason),
                others = lang.one_of(fitting.map(|&other| name(other))),
            )
        }
        BuildError::ZeroStep => msg!("magic-step-zero"),
        BuildError::SumDisagrees { found } => {
            let sum = options.sum.as_ref().map(text).unwrap_or_default();
            msg!("magic-sum-disagrees", sum = sum, found = text(&found))
        }
        BuildError::SumBetween { below } => {
            let above = text(&(&below + &(order as i64).into()));
            msg!("magic-sum-method", order = order, below = text(&below), above = above)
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
            msg!("magic-misfit-no-centre", order = order)
        }
        Misfit::NotOdd => msg!("magic-misfit-no-middle", order = order),
        Misfit::NotMultipleOfFour => msg!("magic-misfit-quarter", order = order),
        Misfit::NotTwiceOdd if is_odd => msg!("magic-misfit-no-half", order = order),
        Misfit::NotTwiceOdd => msg!("magic-misfit-even-half", order = order, half = order / 2),
        Misfit::NotMultipleOfEight => msg!("magic-misfit-eight", order = order),
        Misfit::NoFactors => msg!("magic-misfit-factors", order = order),
        _ => msg!("magic-misfit-no-square", order = order),
    }
}
