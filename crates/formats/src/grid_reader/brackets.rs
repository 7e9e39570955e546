//! Arrays in brackets: JSON, Python, NumPy, MATLAB, Mathematica and their kin.

use super::dialect::{Line, Lines};

/// The keys under which a JSON object keeps its grid, the likeliest first.
const KEYS: [&str; 6] = ["rows", "grid", "square", "matrix", "data", "cells"];

/// The rows of the array that the text is about, if it is about one.
pub(super) fn rows(lines: &[Line]) -> Option<Lines> {
    let text = lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n");
    let named = KEYS.iter().find_map(|key| value_of(key, &text));
    let (start, pair, nested) = match named {
        Some(start) => (start, ['[', ']'], text[start + 1..].trim_start().starts_with('[')),
        None => nested_array(&text).or_else(|| Some((text.find('[')?, ['[', ']'], false)))?,
    };
    let mut line = text[..start].matches('\n').count();
    let mut rows: Vec<Line> = Vec::new();
    let (mut row, mut depth) = (String::new(), 1_usize);
    let row_depth = 1 + usize::from(nested);
    let mut end_row = |row: &mut String, line: usize| {
        let cells = std::mem::take(row).trim().trim_end_matches(',').replace('\'', "\"");
        if !cells.is_empty() {
            rows.push(Line { number: lines[line].number, text: cells });
        }
    };
    for sign in text[start + 1..].chars() {
        match sign {
            _ if sign == pair[0] && depth < row_depth => depth += 1,
            _ if sign == pair[1] && depth <= row_depth => {
                end_row(&mut row, line);
                depth = depth.saturating_sub(1);
                // Rows in brackets of their own may follow one another, as Sage prints them.
                if depth == 0 && (nested || named.is_some()) {
                    break;
                }
            }
            ']' if pair[0] == '(' && depth == 1 => break,
            ';' | '\n' if !nested && named.is_none() => end_row(&mut row, line),
            _ if depth >= row_depth => {
                depth = depth + usize::from(sign == pair[0]) - usize::from(sign == pair[1]);
                row.push(if matches!(sign, '\n' | '\t') { ' ' } else { sign });
            }
            _ => {}
        }
        line += usize::from(sign == '\n');
    }
    end_row(&mut row, line);

    // Single brackets may be a mere aside, in the title of a plain grid.
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let inside: usize = rows.iter().map(|row| digits(&row.text)).sum();
    let is_the_subject = nested || named.is_some() || 2 * inside >= digits(&text);
    is_the_subject.then_some(Lines { lines: rows, framed: true, ..Lines::default() })
}

/// Where the array of a JSON key opens. A key of the outermost object comes before any other.
fn value_of(key: &str, text: &str) -> Option<usize> {
    let (mut depth, mut counted) = (0_isize, 0);
    let quoted = format!("\"{key}\"");
    let arrays = text.match_indices(&quoted).filter_map(|(at, _)| {
        let value = text[at + quoted.len()..].trim_start().strip_prefix(':')?.trim_start();
        let step = |byte| isize::from(byte == b'{') - isize::from(byte == b'}');
        depth += text[counted..at].bytes().map(step).sum::<isize>();
        counted = at;
        value.starts_with('[').then_some((depth, text.len() - value.len()))
    });
    arrays.min().map(|(_, start)| start)
}

/// Where an array of arrays opens, and the brackets of its rows.
fn nested_array(text: &str) -> Option<(usize, [char; 2], bool)> {
    text.match_indices(['[', '{', '(']).find_map(|(at, outer)| {
        let inner = text[at + 1..].trim_start();
        let pair = match (outer, inner.chars().next()?) {
            ("[", '[') if !inner[1..].trim_start().starts_with('[') => ['[', ']'],
            ("{", '{') => ['{', '}'],
            ("[" | "(", '(') if is_tuple(inner) => ['(', ')'],
            _ => return None,
        };
        Some((at, pair, true))
    })
}

/// `(8, 1, 6)`, and not a negative number such as `(-1,5)`.
fn is_tuple(text: &str) -> bool {
    let inside = text[1..].split(['(', ')']).next().unwrap_or_default();
    inside.contains(", ") || inside.matches(',').count() > 1
}
