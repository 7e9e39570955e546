//! An exact cell or a blank, as each format spells it.

use recrea::magic::Value;

use super::Layout;
use crate::cell::{Magnitude, Style, Term};

pub(super) fn text(value: Option<&Value>, layout: Layout, style: &Style, comma: bool) -> String {
    let for_people = |value| {
        let text = style.write(value).replace('*', "×");
        if comma { text.replace('.', ",") } else { text }
    };
    match (layout, value) {
        (Layout::Aligned(width), _) => format!("{:>width$}", value.map_or("?".into(), for_people)),
        (Layout::Plain, None) => "?".into(),
        (Layout::Matlab, None) => "NaN".into(),
        (Layout::Json, _) => serde_json::json!(value.map(|value| style.write(value))).to_string(),
        (_, None) => String::new(),
        (Layout::Plain | Layout::Csv, Some(value)) => style.write(value),
        (Layout::Markdown, Some(value)) => for_people(value),
        (Layout::Matlab, Some(value)) => with_products(&style.write(value)),
        (Layout::Latex, Some(value)) => latex(style.terms(value), comma),
    }
}

/// `2*x` for `2x`.
fn with_products(text: &str) -> String {
    let mut spelt = String::new();
    for sign in text.chars() {
        if sign.is_alphabetic() && spelt.ends_with(|last: char| last.is_ascii_digit()) {
            spelt.push('*');
        }
        spelt.push(sign);
    }
    spelt
}

fn latex(terms: Vec<Term>, comma: bool) -> String {
    let mut text = String::new();
    for Term { negative, magnitude, letter } in terms {
        if negative || !text.is_empty() {
            text.push(if negative { '-' } else { '+' });
        }
        text += &match magnitude {
            Magnitude::Digits(digits) if digits == "1" && letter.is_some() => String::new(),
            Magnitude::Digits(digits) => digits.replace('.', if comma { "{,}" } else { "." }),
            Magnitude::Fraction(above, below) => format!("\\frac{{{above}}}{{{below}}}"),
            Magnitude::Powers(powers) => {
                let powers = powers.iter().map(|(base, exponent)| match exponent {
                    1 => base.to_string(),
                    _ => format!("{base}^{{{exponent}}}"),
                });
                Vec::from_iter(powers).join(" \\times ")
            }
        };
        text.extend(letter.map(|letter| letter.symbol()));
        text.extend(letter.and_then(|letter| letter.index()).map(|index| format!("_{{{index}}}")));
    }
    text
}
