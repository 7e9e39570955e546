//! An exact cell or a blank, as each format spells it.

use recrea::magic::Value;

use super::Layout;
use crate::cell::{Magnitude, Notation, Style, Term};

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
        (Layout::Plain, Some(value)) => style.write(value),
        (Layout::Csv, Some(value)) => not_a_formula(style.write(value)),
        (Layout::Spreadsheet { is_french }, Some(value)) => {
            let text = not_a_formula(style.write(value));
            // Without a space before it, `1/2` would become a date.
            let lead = if text.contains('/') && !text.starts_with('(') { " " } else { "" };
            lead.to_owned() + &if is_french { text.replace('.', ",") } else { text }
        }
        (Layout::Markdown, Some(value)) => for_people(value),
        (Layout::Matlab, Some(value)) => with_products(&style.write(value)),
        (Layout::Latex, Some(value)) => latex(style.terms(value), comma),
    }
}

/// A spreadsheet takes `-x+7` and `-5/6` for formulas, and `(-x+7)` for text.
fn not_a_formula(text: String) -> String {
    if text.starts_with('-') && text.parse::<f64>().is_err() { format!("({text})") } else { text }
}

/// Whether a double keeps every number that is written for this value: an integer exactly, and a
/// decimal to its last digit.
pub fn fits_a_double(value: &Value, style: &Style) -> bool {
    let is_kept = |number: &str| {
        let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        number.parse::<f64>().is_ok_and(|double| format!("{double:.decimals$}") == number)
    };
    // A product of powers is kept only if its result is.
    let text = if style.notation == Notation::Powers {
        Style::default().write(value)
    } else {
        style.write(value)
    };
    text.split(|sign: char| !sign.is_ascii_digit() && sign != '.')
        .all(|it| it.is_empty() || is_kept(it))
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
        text.extend(letter.map(|letter| latex_letter(letter.symbol())));
        text.extend(letter.and_then(|letter| letter.index()).map(|index| format!("_{{{index}}}")));
    }
    text
}

fn latex_letter(letter: char) -> String {
    const GREEK: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi \
        o pi rho varsigma sigma tau upsilon varphi chi psi omega";
    match (letter as usize).checked_sub('α' as usize).and_then(|rank| GREEK.split(' ').nth(rank)) {
        Some("o") => "o".into(),
        Some(name) => format!("\\{name} "),
        None => letter.into(),
    }
}
