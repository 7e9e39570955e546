//! Arrays in brackets: JSON, Python, NumPy, MATLAB, Mathematica and their kin.

use super::{FoundTable, Frame, GridLine, Joined};

/// The keys under which a JSON object keeps its grid, the likeliest first.
const KEYS: [&str; 7] = ["rows", "grid", "squares", "square", "matrix", "data", "cells"];

/// Rows, each with its offset.
type Rows = Vec<(usize, String)>;

pub(super) fn tables(lines: &[GridLine]) -> Vec<FoundTable> {
    let joined = Joined::new(lines, |line| line);
    let text = &*joined.text;
    let is_json = text.trim_start().starts_with(['{', '[']);
    let mut keyed = KEYS.iter().filter(|_| is_json).map(|key| values_of(key, text));
    let keyed = keyed.find(|starts| !starts.is_empty());
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let all_digits = digits(text);

    let (mut tables, mut from) = (Vec::new(), 0);
    for (at, _) in text.match_indices(['[', '{', '(']) {
        let is_value = keyed.as_ref().is_some_and(|starts| starts.binary_search(&at).is_ok());
        let is_list = |from: usize| text[from..at].bytes().all(|byte| b" \n,[".contains(&byte));
        let is_in_value = |starts: &[usize]| {
            let before = starts[..starts.partition_point(|&start| start <= at)].last();
            before.is_some_and(|&start| is_list(start.max(from)))
        };
        if at < from || keyed.as_deref().is_some_and(|starts| !is_in_value(starts)) {
            continue;
        }
        let pair = row_brackets(&text[at..]);
        let is_flat =
            text[at..].starts_with('[') && !text[at + 1..].trim_start().starts_with(['[', '{']);
        let (end, rows) = match pair {
            Some(pair) => nested(text, at, pair),
            None if is_flat => flat(text, at, is_value),
            None => {
                // So that deep nesting is not looked at again for each bracket.
                from = at;
                continue;
            }
        };
        // Single brackets may be a mere aside, or one row of several.
        if pair.is_some() || is_value || rows.len() > 2 || 2 * digits(&text[at..end]) > all_digits {
            let span = if keyed.is_some() { 0..text.len() } else { at..end };
            tables.push(joined.table(span, rows, Frame::Rows));
        }
        from = end + usize::from(text[end..].starts_with([']', '}', ')']));
    }
    tables
}

/// The brackets of the rows, if an array of arrays opens the text.
fn row_brackets(text: &str) -> Option<[char; 2]> {
    let inner = text[1..].trim_start();
    let cells = inner.get(1..)?.trim_start();
    // `(8, 1, 6)`, and not a negative number such as `(-1,5)`.
    let is_tuple = || {
        let inside = cells.split(['(', ')']).next().unwrap_or_default();
        inside.contains(", ") || inside.matches(',').count() > 1
    };
    match [text.as_bytes()[0], inner.as_bytes()[0]] {
        [b'[', b'['] if !cells.starts_with('[') => Some(['[', ']']),
        [b'{', b'{'] if !cells.starts_with('{') => Some(['{', '}']),
        [b'[' | b'(', b'('] if is_tuple() => Some(['(', ')']),
        _ => None,
    }
}

/// Where an array of arrays ends, and its rows.
fn nested(text: &str, start: usize, [open, close]: [char; 2]) -> (usize, Rows) {
    let (mut rows, mut row, mut depth) = (Vec::new(), start, 0_usize);
    for (at, sign) in text[start + 1..].char_indices().map(|(at, sign)| (start + 1 + at, sign)) {
        if sign == open {
            row = if depth == 0 { at + 1 } else { row };
            depth += 1;
        } else if depth == 0 && (sign == close || sign == ']') {
            return (at, rows);
        } else if sign == close {
            depth -= 1;
            rows.extend((depth == 0).then(|| cells(text, row, at)).flatten());
        }
    }
    rows.extend((depth > 0).then(|| cells(text, row, text.len())).flatten());
    (text.len(), rows)
}

/// Where single brackets close, and their rows: MATLAB ends one at a semicolon or a line break.
fn flat(text: &str, start: usize, is_one_row: bool) -> (usize, Rows) {
    let end = text[start + 1..].find(['[', ']']).map_or(text.len(), |length| start + 1 + length);
    let breaks = text[start..end].match_indices([';', '\n']).filter(|_| !is_one_row);
    let mut from = start + 1;
    let rows = breaks.map(|(at, _)| start + at).chain([end]);
    (end, rows.filter_map(|to| cells(text, std::mem::replace(&mut from, to + 1), to)).collect())
}

fn cells(text: &str, from: usize, to: usize) -> Option<(usize, String)> {
    let row = text[from..to].trim().trim_end_matches(',');
    (!row.is_empty()).then(|| (from, row.replace(['\n', '\t'], " ").replace('\'', "\"")))
}

/// Where the arrays of a JSON key open, in the outermost objects that have it.
fn values_of(key: &str, text: &str) -> Vec<usize> {
    let (mut depth, mut counted) = (0_isize, 0);
    let quoted = format!("\"{key}\"");
    let arrays = text.match_indices(&quoted).filter_map(|(at, _)| {
        let value = text[at + quoted.len()..].trim_start().strip_prefix(':')?.trim_start();
        let step = |byte| isize::from(byte == b'{') - isize::from(byte == b'}');
        depth += text[counted..at].bytes().map(step).sum::<isize>();
        counted = at;
        value.starts_with('[').then_some((depth, text.len() - value.len()))
    });
    let arrays: Vec<_> = arrays.collect();
    let least = arrays.iter().map(|&(depth, _)| depth).min();
    arrays.into_iter().filter(|&(depth, _)| Some(depth) == least).map(|(_, at)| at).collect()
}

/// NumPy's `[ 1 2 3 ... 9]`, pandas's `[60 rows x 60 columns]` or MATLAB's `1.0e+03 *`.
pub(super) fn is_abridged(line: &str) -> bool {
    let line = line.trim();
    let words =
        line.split([' ', ',']).filter(|it| it.ends_with(|c: char| c == '.' || c.is_ascii_digit()));
    let numpy = line.trim_start_matches("array(").starts_with("[[")
        && !line.contains("]]")
        && words.take(6).map(|word| word == "...").eq([false, false, false, true, false, false]);
    numpy || line.ends_with(" columns]") || (line.starts_with("1.0") && line.ends_with(" *"))
}
