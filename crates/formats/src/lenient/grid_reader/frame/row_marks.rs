//! What people write round one row: a label before it, a total after it, brackets, a rule.

use super::GridLine;
use super::drawn::{BARS, is_rule};
use crate::cell;
use crate::grid_reader::words;

/// They stand between a row and its total.
const TOTAL_SIGNS: [&str; 7] = ["=", "->", "→", "⇒", "⟶", "||", "‖"];
/// They say that a row was checked.
const TICKS: [char; 4] = ['✓', '✔', '✅', '\u{fe0f}'];

pub(super) fn strip_margins(line: &mut GridLine) {
    // A model is asked to give its answer in these tags.
    line.text = line.text.replace("<answer>", "").replace("</answer>", "");
    line.text.truncate(line.text.trim_end_matches(TICKS).len());
    if let Some(row) = after_label(&line.text) {
        (line.text, line.marks.label) = (row.to_owned(), true);
    }
    if let Some(row) = before_total(&line.text) {
        (line.marks.total, line.text) = (Some(line.text[row.len()..].into()), row.to_owned());
    }
}

/// Whether a text has three cells or more, and no prose.
fn is_row(text: &str) -> bool {
    let cells = text.split([' ', ',', ';', '\t', '|']).filter(|cell| !cell.is_empty());
    let is_prose = |text: &str| words::has_word(text) && cell::read(text).is_err();
    cells.clone().count() > 2 && !cells.into_iter().any(is_prose)
}

/// The row of `Row 1: 2 7 6` or `a) 2 7 6`, or the whole grid of `Answer: 8 1 6; 3 5 7; 4 9 2`.
fn after_label(line: &str) -> Option<&str> {
    let at = line.find([':', '=', ')'])?;
    let (label, rest) =
        (line[..at].trim_matches([' ', '*', '(']), line[at + 1..].trim_matches('*'));
    let row = before_total(rest).unwrap_or(rest);
    let is_rank = label.chars().count() <= 3 && label.chars().all(char::is_alphanumeric);
    let is_short = !label.is_empty() && label.len() < 30 && !label.contains([',', ';', '\t', '|']);
    let names_row = match &line[at..=at] {
        ")" => is_rank && !(line.trim_start().starts_with('(') && label.parse::<u32>().is_ok()),
        _ => is_rank && !words::has_word(label) && !row.contains(" + ") || words::names_row(label),
    };
    let holds_grid = [";", " / ", "|"].iter().any(|end| row.matches(end).count() > 1);
    // The bracket of `sqrt(8)` ends a cell, not a label.
    let names_grid = holds_grid && words::has_word(label) && !line[at..].starts_with(')');
    let is_label = (is_short && names_row) || names_grid;
    (is_label && is_row(row)).then_some(rest)
}

/// The row of `8 1 6 = 15` or `8 1 6 (sum 15)`.
fn before_total(line: &str) -> Option<&str> {
    let sign = TOTAL_SIGNS.iter().filter_map(|sign| line.find(sign));
    let word = words::of(line).find(|word| words::names_total(word)).and_then(|it| line.find(it));
    let at = sign.chain(word).min()?;
    let (row, total) = line.split_at(at);
    let is_field = row.ends_with([',', ';', '\t']) && words::is_formula(total);
    let is_one_total = total.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_total = matches!(is_one_total.count(), 1 | 2) && total.matches("||").count() < 2;
    (is_row(row) && is_total && !is_field).then(|| match total.starts_with("||") {
        true if row.trim_start().starts_with(BARS) => &line[..=at],
        _ => row.trim_end_matches([' ', '(', '[', ',', ';', '\t', '-', ':']),
    })
}

pub(super) fn strip_rules_and_brackets(lines: &mut Vec<GridLine>) {
    let mut above = None;
    for mut line in std::mem::take(lines) {
        let is_bracket = line.text.trim().chars().all(|sign| "[]{}()$\\".contains(sign));
        if is_rule(&line.text) || is_bracket && !line.text.contains('\t') {
            above = Some(line);
            continue;
        }
        if let Some(above) = above.take() {
            line.marks.gap |= above.marks.gap;
            line.marks.rule = is_rule(&above.text);
        }
        let rows = bracketed(&line.text).unwrap_or_else(|| vec![std::mem::take(&mut line.text)]);
        lines.extend(rows.into_iter().map(|text| GridLine { text, ..line.clone() }));
    }
}

/// The rows of `[8 1 6]`, `(8, 1, 6), (3, 5, 7)` or `[8][ ][6]`: a line that is all in brackets.
fn bracketed(line: &str) -> Option<Vec<String>> {
    let gaps = [' ', ',', ';', '\t', '.'];
    let (mut rest, mut groups) = (line.trim(), Vec::new());
    let pairs = [['[', ']'], ['{', '}'], ['(', ')'], ['`', '`']];
    let [open, close] = pairs.into_iter().find(|pair| rest.starts_with(pair[0]))?;
    while !rest.is_empty() {
        let (group, after) = rest.strip_prefix(open)?.split_once(close)?;
        groups.push(group.trim().replace('\'', "\""));
        rest = after.trim_start_matches(gaps);
    }
    let is_several = |group: &String| group.contains([' ', ',']) && !group.contains(open);
    // `(-1,5)` and `(x + 1)` are cells.
    let is_sum = |it: &str| it.contains(" + ") || it.contains(" - ");
    let is_tuple = |it: &String| is_row(it) && it.matches([',', ' ']).count() > 1 && !is_sum(it);
    match open {
        '(' => groups.iter().all(is_tuple).then_some(groups),
        _ if groups.iter().all(is_several) => Some(groups),
        _ => Some(vec![groups.join("\t")]),
    }
}
