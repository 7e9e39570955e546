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
            Error::PastLimit(limit) => match (limit, limit.most()) {
                (Limit::Width, most) => msg!("kaprekar-limit-width", most),
                (Limit::PowerDigits, most) => msg!("kaprekar-limit-power", most),
                (Limit::Cells, most) => msg!("kaprekar-limit-cells", most),
                (Limit::Candidates, most) => msg!("kaprekar-limit-candidates", most),
                (Limit::SplitBits, most) => msg!("kaprekar-limit-split", most),
                _ => msg!("merge-error-inconsistent"),
            },
            // The commands check their own arguments, so the rest can only come from a shard file.
            _ => msg!("merge-error-inconsistent"),
        })
    }
}
