//! Telling a result from the calculation that a pupil was asked to do.

use recrea::magic::Value;

use super::token::{self, Token};
use super::{DecimalMark, Notation, Style, read_with};

/// Whether a text is a result, rather than a calculation such as `45^2`, `9652-2569` or `x+x`.
///
/// A fraction need not be reduced, unless it is a whole number. Powers are a result only in a
/// `style` of powers, and then each base must come once. A text that is no value passes.
pub fn is_worked_out(text: &str, style: &Style) -> bool {
    let Ok((Some(value), _)) = read_with(text, DecimalMark::Comma) else { return true };
    let typed = token::split(&DecimalMark::Comma.ungroup(text.trim_matches([' ', '$'])));
    let reduced = token::split(&Style::from(Notation::Fraction).write(&value));
    let (Ok(typed), Ok(reduced)) = (typed, reduced) else { return true };
    let (typed, reduced) = (Shape::of(&typed), Shape::of(&reduced));
    if typed.sums != reduced.sums || typed.letters > reduced.letters || typed.roots > reduced.roots
    {
        return false;
    }
    // `1x` and `1/2x` spell out a coefficient that the reduced form leaves unwritten.
    let is_plain = !typed.raises_number
        && !typed.multiplies_numbers
        && typed.numbers.len() <= reduced.numbers.len() + reduced.letters + reduced.roots;
    is_plain || style.notation == Notation::Powers && typed.is_product_of_powers(style)
}

/// What a text is made of.
#[derive(Default)]
struct Shape<'a> {
    /// The numbers that are no exponent.
    numbers: Vec<&'a Value>,
    letters: usize,
    roots: usize,
    /// The signs `+` and `-` that stand between two terms.
    sums: usize,
    raises_number: bool,
    multiplies_numbers: bool,
    divides: bool,
}

impl<'a> Shape<'a> {
    fn of(tokens: &'a [Token]) -> Self {
        let mut shape = Self::default();
        // The last number or letter, and whether an exponent or a factor is awaited after it.
        let (mut after_number, mut in_exponent, mut in_product) = (false, false, false);
        let mut ends_term = false;
        for token in tokens {
            match token {
                Token::Number(..) if in_exponent => in_exponent = false,
                Token::Number(number, _) => {
                    shape.multiplies_numbers |= after_number && in_product;
                    shape.numbers.push(number);
                    (after_number, in_product) = (true, true);
                }
                Token::Letter(_) => (shape.letters, after_number) = (shape.letters + 1, false),
                Token::Sign('^') => {
                    shape.raises_number |= after_number;
                    in_exponent = true;
                }
                Token::Sign('+' | '-') if ends_term => {
                    (shape.sums, after_number) = (shape.sums + 1, false);
                }
                Token::Sign('/') => (shape.divides, in_product) = (true, false),

                Token::Root => (shape.roots, after_number) = (shape.roots + 1, false),
                Token::Sign(_) => {}
            }
            ends_term = matches!(token, Token::Number(..) | Token::Letter(_) | Token::Sign(')'));
        }
        shape
    }

    fn is_product_of_powers(&self, style: &Style) -> bool {
        let is_base = |number: &&&Value| style.bases.contains(&number.numerator());
        let mut distinct = self.numbers.clone();
        distinct.sort_unstable();
        distinct.dedup();
        distinct.len() == self.numbers.len()
            && self.numbers.len()
                <= self.numbers.iter().filter(is_base).count() + usize::from(self.raises_number)
            && !self.divides
    }
}
