//! The library's errors, in words.

use recrea::kaprekar::{Error, Limit};

use crate::Problem;

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::refused(match error {
            Error::Stopped(stopped) => return stopped.into(),
            Error::Memory { needed, allowed } => return Self::memory(needed.into(), allowed),
            Error::Unfactored { split, digits } => {
                return Self::gave_up(msg!("kaprekar-error-unfactored", split, digits));
            }
            Error::NoFamilies => msg!("kaprekar-error-families"),
            Error::NoDigit => msg!("kaprekar-error-empty"),
            Error::TooNarrow { needed } => msg!("kaprekar-error-narrow", needed),
            Error::PastLimit(limit @ Limit::Width) => {
                msg!("kaprekar-limit-width", most = limit.most())
            }
            Error::PastLimit(limit @ Limit::PowerDigits) => {
                msg!("kaprekar-limit-power", most = limit.most())
            }
            Error::PastLimit(limit @ Limit::Cells) => {
                msg!("kaprekar-limit-cells", most = limit.most())
            }
            Error::PastLimit(limit @ Limit::Candidates) => {
                msg!("kaprekar-limit-candidates", most = limit.most())
            }
            Error::PastLimit(limit @ Limit::SplitBits) => {
                msg!("kaprekar-limit-split", most = limit.most())
            }
            // The commands check their own arguments, so the rest can only come from a shard file.
            _ => msg!("merge-error-inconsistent"),
        })
    }
}
