//! The name of an unknown or of a parameter.

use std::fmt;
use std::str::FromStr;

use super::ParseValueError;

/// A letter, with an index or without: `x`, `c1`.
///
/// It prints as `c1`, and as `c₁` in the alternate form `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter {
    symbol: char,
    index: Option<u16>,
}

impl Letter {
    /// A letter with an index.
    pub fn indexed(symbol: char, index: u16) -> Self {
        Self { symbol, index: Some(index) }
    }

    /// The letter without its index.
    pub fn symbol(self) -> char {
        self.symbol
    }

    /// Its index, if it has one.
    pub fn index(self) -> Option<u16> {
        self.index
    }
}

impl From<char> for Letter {
    fn from(symbol: char) -> Self {
        Self { symbol, index: None }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zero = if formatter.alternate() { '₀' } else { '0' };
        let digits = self.index.map(|index| index.to_string()).unwrap_or_default();
        let digits = digits.chars().filter_map(|d| char::from_u32(zero as u32 + d.to_digit(10)?));
        formatter.pad(&String::from_iter([self.symbol].into_iter().chain(digits)))
    }
}

impl FromStr for Letter {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let mut signs = text.chars();
        let symbol = signs.next().filter(|sign| sign.is_alphabetic()).ok_or(ParseValueError)?;
        let index = Some(signs.as_str()).filter(|index| !index.is_empty()).map(str::parse);
        Ok(Self { symbol, index: index.transpose().map_err(|_| ParseValueError)? })
    }
}
