//! An exact cell or a blank, as each format spells it.

use recrea::magic::Value;

use super::Layout;
use crate::cell::{Notation, Style};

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
        (Layout::Matlab, Some(value)) => style.write_code(value),
        (Layout::Latex, Some(value)) => style.write_latex(value, comma),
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
