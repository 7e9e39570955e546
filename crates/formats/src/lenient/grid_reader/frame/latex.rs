//! LaTeX arrays, matrices and tables.

use std::ops::Range;

use super::{FoundTable, Frame, GridLine, Joined};
use crate::cell::latex::{argument, plain, skip_group};

pub(super) fn tables(lines: &[GridLine]) -> Vec<FoundTable> {
    let joined = Joined::new(lines, uncommented);
    let text = &*joined.text;
    let (mut bodies, mut from) = (Vec::new(), 0);
    for (at, _) in text.match_indices("\\begin{") {
        if let Some(body) = (at >= from).then(|| body(text, at)).flatten() {
            from = body.end;
            bodies.push((at, body));
        }
    }
    let has_rows = text.contains("\\\\") || text.contains("\\cr");
    if has_rows && text.contains('&') && !text.contains("\\begin{") {
        bodies.push((0, 0..text.len()));
    }
    let table = |at, body: Range<_>| joined.table(at..body.end, rows(text, body), Frame::Cells);
    bodies.into_iter().map(|(at, body)| table(at, body)).collect()
}

fn uncommented(line: &str) -> &str {
    let comment = line.match_indices('%').find(|&(at, _)| !line[..at].ends_with('\\'));
    comment.map_or(line, |(at, _)| &line[..at])
}

/// The bounds of what the environment that opens there holds, if it is tabular.
fn body(text: &str, at: usize) -> Option<Range<usize>> {
    let (name, rest) = text[at + "\\begin{".len()..].split_once(['}', '\\', '\n'])?;
    let rest = match name {
        "array" | "tabular" | "longtable" | "tblr" | "NiceTabular" => {
            skip_group(skip_group(rest.trim_start(), ['[', ']']), ['{', '}'])
        }
        "tabularx" => argument(argument(rest).1).1,
        _ if name.to_lowercase().contains("matrix") => skip_group(rest, ['[', ']']),
        _ => return None,
    };
    let start = text.len() - rest.len();
    Some(start..rest.find("\\end{").map_or(text.len(), |length| start + length))
}

/// Each row's offset, and its cells, apart by tabs and free of markup.
fn rows(text: &str, body: Range<usize>) -> Vec<(usize, String)> {
    // Each end of a row keeps its length, so that offsets hold.
    let rows = text[body.clone()].replace("\\cr", "\\\\ ");
    let rows = rows.replace("\\tabularnewline", "\\\\             ");
    let mut end = body.start;
    let row = |row: &str| {
        end += row.len() + 2;
        let cells = Vec::from_iter(skip_group(row.trim_start(), ['[', ']']).split('&').map(plain));
        (cells != [""]).then(|| (end - 2, cells.join("\t")))
    };
    rows.split("\\\\").filter_map(row).collect()
}
