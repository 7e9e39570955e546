//! A value as text, and back. The many ways in which people type one are read in `recrea-formats`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Letter, Value};
use crate::Natural;

/// A text is not a value, or a letter, as they print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a number or an expression")]
pub struct ParseValueError;

/// Without spaces: `-5/6`, `2a+b`, `3x^2/2-1`, `1+2√2`.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (monomial, times) in self.terms() {
            if times.is_negative() || !text.is_empty() {
                text.push(if times.is_negative() { '-' } else { '+' });
            }
            if monomial.is_none() || times.numerator() != 1 {
                write!(text, "{}", times.numerator())?;
            }
            for (letter, exponent) in monomial.iter().flat_map(|it| it.letters()) {
                text += &if *exponent == 1 {
                    letter.to_string()
                } else {
                    format!("{letter}^{exponent}")
                };
            }
            text.extend(monomial.and_then(|it| it.radicand()).map(|it| format!("√{it}")));
            if !times.is_integer() {
                write!(text, "/{}", times.denominator())?;
            }
        }
        formatter.pad(if text.is_empty() { "0" } else { &text })
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let apart = text.replace('-', "+-").replace("^+-", "^-");
        let mut terms = apart.strip_prefix('+').unwrap_or(&apart).split('+');
        terms.try_fold(Self::ZERO, |sum, it| Some(&sum + &term(it)?)).ok_or(ParseValueError)
    }
}

fn term(text: &str) -> Option<Value> {
    let whole = |digits: &str| digits.parse::<Natural>().ok().map(Value::from);
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let (mut rest, radicand) = above.split_once('√').unwrap_or((above, "1"));
    let mut value = whole(radicand)?.checked_sqrt()?.checked_mul(&sign.into())?;
    while let Some(start) = rest.rfind(char::is_alphabetic) {
        let (letter, exponent) = rest[start..].split_once('^').unwrap_or((&rest[start..], "1"));
        let letter = Value::letter(letter.parse::<Letter>().ok()?);
        value = value.checked_mul(&letter.checked_pow(exponent.parse().ok()?)?)?;
        rest = &rest[..start];
    }
    let coefficient = if rest.is_empty() && !above.is_empty() { Value::ONE } else { whole(rest)? };
    value.checked_mul(&coefficient)?.checked_div(&whole(below)?)
}

/// In serde, a type is the string that it prints as.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

serde_as_text!(Value, Letter);
