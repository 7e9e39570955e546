//! One cell of a grid: its text read as an exact value, and a value written in the same style.

mod answer;
mod decimal_mark;
pub(crate) mod latex;
mod list;
mod parser;
mod style;
#[cfg(test)]
mod tests;
mod token;
mod writer;

use recrea::magic::Value;

pub use answer::is_worked_out;
pub use decimal_mark::DecimalMark;
pub use list::{ListError, read_list};
pub use style::{Magnitude, Notation, Style, Term};

/// The most digits in a numerator or a denominator.
pub const MAX_DIGITS: usize = 2_000;
/// The most bytes in the text of a cell.
const MAX_BYTES: usize = 8 * MAX_DIGITS;

/// What people and their tools leave in an empty cell, besides dots, `?` and `_`.
const BLANKS: &str = "null none nan na n/a <na> nil missing nothing blank empty unknown \
    vide manquant manquante inconnu inconnue rien []";

/// Why a text is not a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellError {
    /// It is no number, expression or blank.
    Unreadable,
    /// It divides by zero.
    DivisionByZero,
    /// It divides by a sum with letters, or has a letter in an exponent or under a root.
    NotPolynomial,
    /// What stands under a root is negative, is a root itself, or has more than 15 digits.
    Root,
    /// An exponent is not an integer.
    Exponent,
    /// It has more than [`MAX_DIGITS`] digits, or hundreds of terms.
    TooLarge,
}

/// Reads a cell: its value, or `None` for a blank, and the style that it was written in.
///
/// A comma is a decimal mark here: cutting a row into cells is the caller's work.
pub fn read(text: &str) -> Result<(Option<Value>, Style), CellError> {
    if text.len() > MAX_BYTES {
        return Err(CellError::TooLarge);
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '$');
    if let Ok(integer) = text.parse::<i64>() {
        return Ok((Some(integer.into()), Style::default()));
    }
    let text = &*token::without_markup(text);
    if is_blank(text) {
        return Ok((None, Style::default()));
    }
    let (value, style) = parser::parse(&token::split(text)?)?;
    let spells_roots = text.contains("sqrt");
    Ok((Some(value), Style { comma: text.contains(','), spells_roots, ..style }))
}

/// Reads a cell that stands alone, where commas or points may part the thousands: `1,000,000`,
/// `1.200,5`, and `1,200` if the language's decimal mark is the point.
pub fn read_with(text: &str, mark: DecimalMark) -> Result<(Option<Value>, Style), CellError> {
    read(&mark.ungroup(text))
}

fn is_blank(text: &str) -> bool {
    let word = text.trim_matches(['(', ')', '{', '}']);
    text.chars().all(|sign| "?¿_.…⋯□☐▢◻⬜~".contains(sign))
        || BLANKS.split(' ').any(|blank| word.eq_ignore_ascii_case(blank))
}
