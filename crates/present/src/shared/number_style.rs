//! A cell's value, in words.

use recrea::magic::{Operation, Value};
use recrea_document::Text;
use recrea_formats::cell::{Magnitude, Notation, Style, Term};

use crate::{Choice, Lang};

/// Writes values and calculations as the pupil of one grid would.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberStyle<'a> {
    pub style: &'a Style,
    pub operation: Operation,
    pub lang: Lang,
}

impl NumberStyle<'_> {
    /// A value on its own: `−1,5`, `2³ × 5`, `x − 2`, or `(+3)` in a style with brackets.
    pub fn value(&self, value: &Value) -> Text {
        let mut text = Text::default();
        for term in self.style.terms(value) {
            let sign = match (text.is_empty(), term.negative) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => "\u{a0}+\u{a0}",
                (false, true) => "\u{a0}−\u{a0}",
            };
            text = text + sign + self.term(term);
        }
        match (self.shows_sign(value), value.is_negative()) {
            (true, true) => bracketed(text),
            (true, false) => bracketed(Text::from("+") + text),
            (false, _) => text,
        }
    }

    /// A value inside a calculation, in brackets where it needs them.
    pub fn operand(&self, value: &Value) -> Text {
        let terms = self.style.terms(value);
        let compound = match &terms[..] {
            [Term { negative: false, magnitude, monomial }] => match magnitude {
                // 6a ÷ 2a and 2a³ would be misread.
                Magnitude::Digits(digits) => monomial.is_some_and(|it| {
                    let factors = it.letters().len() + usize::from(it.radicand().is_some());
                    self.operation == Operation::Multiply && (digits != "1" || factors > 1)
                }),
                Magnitude::Percent(_) => false,
                // On one line, 1/2 ÷ 3/4 would be misread.
                Magnitude::Fraction(..) => self.operation == Operation::Multiply,
                Magnitude::Powers(powers) => powers.len() > 1,
            },
            _ => true,
        };
        let text = self.value(value);
        if compound && !self.shows_sign(value) { bracketed(text) } else { text }
    }

    /// The sum or the product of some values, written out: `8 + (−1) + 6`.
    pub fn total<'v>(&self, values: impl IntoIterator<Item = &'v Value>) -> Text {
        Text::join(values.into_iter().map(|value| self.operand(value)), self.sign())
    }

    /// The sign between the cells of a line, with its spaces.
    pub fn sign(&self) -> &'static str {
        if self.operation == Operation::Add { " + " } else { " × " }
    }

    /// Picks a message's `[add]` or `[multiply]` variant.
    pub fn variant(&self) -> Choice {
        Choice(self.operation.into())
    }

    /// The least common denominator of fractions that are added, unless it is 1.
    pub fn common(&self, terms: &[&Value]) -> Option<Value> {
        let by_hand = self.operation == Operation::Add && self.style.notation == Notation::Fraction;
        if !(by_hand && terms.iter().all(|it| it.is_rational())) {
            return None;
        }
        Value::common_denominator(terms.iter().copied()).filter(|it| *it != Value::ONE)
    }

    /// A fraction over a multiple of its denominator.
    pub fn over(&self, value: &Value, common: &Value) -> Text {
        let above = value.checked_mul(common).unwrap_or_default().numerator();
        let sign = Text::from(if value.is_negative() { "−" } else { "" });
        sign + Text::fraction(self.lang.number(above), self.lang.number(common))
    }

    fn shows_sign(&self, value: &Value) -> bool {
        self.style.brackets && value.is_rational() && *value != Value::ZERO
    }

    fn term(&self, Term { magnitude, monomial, .. }: Term) -> Text {
        let lang = if self.style.comma { Lang::Fr } else { self.lang };
        let with_monomial = |digits: String| {
            let Some(monomial) = monomial else { return Text::from(lang.number(digits)) };
            let letters = monomial.letters().iter().map(|&(letter, exponent)| match exponent {
                1 => format!("{letter:#}").into(),
                _ => Text::power(format!("{letter:#}"), lang.number(exponent)),
            });
            let coefficient = if digits == "1" { String::new() } else { lang.number(digits) };
            let root = monomial.radicand().map(|it| format!("√{it}")).unwrap_or_default();
            Text::from(coefficient) + Text::join(letters, "") + root
        };
        match magnitude {
            Magnitude::Digits(digits) => with_monomial(digits),
            Magnitude::Percent(digits) => {
                with_monomial(digits) + if self.lang == Lang::Fr { "\u{a0}%" } else { "%" }
            }
            Magnitude::Fraction(above, below) => {
                Text::fraction(with_monomial(above.to_string()), lang.number(below))
            }
            Magnitude::Powers(powers) => {
                let powers = powers.into_iter().map(|(base, exponent)| match exponent {
                    1 => lang.number(base).into(),
                    _ => Text::power(lang.number(base), lang.number(exponent)),
                });
                Text::join(powers, "\u{a0}×\u{a0}")
            }
        }
    }
}

/// `a = b = c`. Of two neighbours that read alike the later is kept, since it may be in bold.
pub(crate) fn chain(
    members: impl IntoIterator<Item = Text, IntoIter: DoubleEndedIterator>,
) -> Text {
    let mut members = Vec::from_iter(members.into_iter().rev());
    members.dedup_by_key(|member| member.to_string());
    Text::join(members.into_iter().rev(), " = ")
}

/// The same text, between round brackets.
pub(crate) fn bracketed(text: Text) -> Text {
    Text::from("(") + text + ")"
}

#[cfg(test)]
mod tests {
    use recrea_formats::cell::read;

    use super::*;
    use crate::shared::JsonCell;

    #[test]
    fn a_value_is_written_as_it_was_typed() {
        for (typed, lang, alone, operand, in_json) in [
            ("-1.5", Lang::Fr, "−1,5", "(−1,5)", r#""-1.5""#),
            ("1,5", Lang::En, "1,5", "1,5", r#""1.5""#),
            ("(+3)", Lang::En, "(+3)", "(+3)", "3"),
            ("5^-4*7^3", Lang::En, "5⁻⁴ × 7³", "(5⁻⁴ × 7³)", r#""5^-4*7^3""#),
            ("x/2-2", Lang::En, "x/2 − 2", "(x/2 − 2)", r#""x/2-2""#),
            ("2^53", Lang::En, "2⁵³", "2⁵³", r#""2^53""#),
            ("2^3", Lang::En, "2³", "2³", "8"),
        ] {
            let (Some(value), style) = read(typed).unwrap() else { panic!("{typed} is blank") };
            let numbers = NumberStyle { style: &style, operation: Operation::Add, lang };
            let plain = |text: Text| text.to_string().replace('\u{a0}', " ");
            assert_eq!(plain(numbers.value(&value)), alone);
            assert_eq!(plain(numbers.operand(&value)), operand);
            assert_eq!(serde_json::to_string(&JsonCell::new(&value, &style)).unwrap(), in_json);
        }
    }
}
