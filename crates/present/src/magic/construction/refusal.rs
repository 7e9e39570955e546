//! Why a square is not built, in words.

use recrea::magic::{BuildError, Method, Misfit};
use recrea_document::Text;

use crate::{Lang, Message, Problem};

pub(super) fn problem(error: &BuildError, lang: Lang) -> Problem {
    Problem::refused(match *error {
        BuildError::WrongOrder { method, order, reason } => {
            let fitting = Method::ALL.iter().filter(|other| other.fits(order).is_ok());
            msg!(
                "magic-wrong-order",
                method = method.name(),
                order = order,
                reason = misfit(method, order, reason),
                others = lang.one_of(fitting.map(|other| Text::code(other.name()))),
            )
        }
        BuildError::TooLarge { limit } => msg!("magic-steps-limit", limit = limit),
        // The order is at least 1, and `numbers` asks only for sums that exist.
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
