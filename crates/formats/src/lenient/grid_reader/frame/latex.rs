//! LaTeX arrays, matrices and tables.

use std::ops::Range;

use super::{Frame, Joined, Table, TextLine};

/// Commands that only change the look of a cell, besides `\text...` and `\math...`.
const STYLES: &str = "hline hdashline toprule midrule bottomrule left right displaystyle boldsymbol \
    bm bf it rm tt bfseries itshape emph underline boxed fbox mbox hbox large Large huge small num \
    numprint np strut quad qquad space enspace hfill centering matrix pmatrix";

pub(super) fn tables(lines: &[TextLine]) -> Vec<Table> {
    let joined = Joined::new(lines, uncommented);
    let text = &*joined.text;
    let (mut bodies, mut from) = (Vec::new(), 0);
    for (at, _) in text.match_indices("\\begin{") {
        if let Some(body) = (at >= from).then(|| body(text, at)).flatten() {
            from = body.end;
            bodies.push((at, body));
        }
    }
    if !text.contains("\\begin{")
        && text.contains('&')
        && (text.contains("\\\\") || text.contains("\\cr"))
    {
        bodies.push((0, 0..text.len()));
    }
    let table = |(at, body): (usize, Range<usize>)| {
        joined.table(at..body.end, rows(text, body), Frame::Cells)
    };
    bodies.into_iter().map(table).collect()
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
    let rows = text[body.clone()]
        .replace("\\cr", "\\\\ ")
        .replace("\\tabularnewline", "\\\\             ");
    let mut end = body.start;
    let row = |row: &str| {
        end += row.len() + 2;
        let cells = Vec::from_iter(skip_group(row.trim_start(), ['[', ']']).split('&').map(plain));
        (cells != [""]).then(|| (end - 2, cells.join("\t")))
    };
    rows.split("\\\\").filter_map(row).collect()
}

/// The group that opens the text, and what follows it.
fn group(text: &str, [open, close]: [char; 2]) -> Option<(&str, &str)> {
    let text = text.strip_prefix(open)?;
    let mut depth = 1;
    let end = text.find(|sign| {
        depth += i32::from(sign == open) - i32::from(sign == close);
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

fn skip_group(text: &str, pair: [char; 2]) -> &str {
    group(text, pair).map_or(text, |(_, rest)| rest)
}

/// A command's argument, in braces or of one character, and what follows it.
fn argument(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let first = text.chars().next().map_or(0, char::len_utf8);
    group(text, ['{', '}']).unwrap_or(text.split_at(first))
}

fn plain(cell: &str) -> String {
    let mut text = String::new();
    write_plain(cell, 0, &mut text);
    text.trim().to_owned()
}

fn write_plain(mut rest: &str, depth: usize, text: &mut String) {
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        match sign {
            '$' | '{' | '}' | '~' => {}
            '\n' | '\t' => text.push(' '),
            '\\' => {
                let length = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
                let first = rest.chars().next().map_or(0, char::len_utf8);
                let (command, after) = rest.split_at(length.max(first));
                rest = write_command(command, after, depth, text);
            }
            _ => text.push(sign),
        }
    }
}

/// Writes what a command stands for, and returns the text after its arguments.
fn write_command<'a>(command: &str, after: &'a str, depth: usize, text: &mut String) -> &'a str {
    let skip = |arguments| (0..arguments).fold(skip_group(after, ['[', ']']), |t, _| argument(t).1);
    match command {
        "frac" | "dfrac" | "tfrac" | "nicefrac" | "sfrac" if depth < 4 => {
            let (above, rest) = argument(after);
            let (below, rest) = argument(rest);
            let [above, below] = [above, below].map(|part| {
                let mut inner = String::new();
                write_plain(part, depth + 1, &mut inner);
                let is_simple = inner.trim_start_matches('-').chars().all(char::is_alphanumeric);
                if is_simple { inner } else { format!("({inner})") }
            });
            // `1\frac{1}{2}` is not eleven halves.
            let gap = if text.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            text.extend([gap, &above, "/", &below]);
            return rest;
        }
        "sqrt" if depth < 4 => {
            let (inside, rest) = argument(after);
            text.push_str("√(");
            write_plain(inside, depth + 1, text);
            text.push(')');
            return rest;
        }
        "multicolumn" if argument(after).0 == "1" => return skip(2),
        "%" => text.push('%'),
        "phantom" | "hphantom" | "vphantom" | "cellcolor" | "rowcolor" | "color" | "textcolor"
        | "cline" | "hspace" | "vspace" => return skip(1),
        "rule" => return skip(2),
        "times" | "cdot" => text.push('×'),
        "dots" | "ldots" | "cdots" | "square" | "Box" | "_" => text.push('?'),
        "(" | ")" | "[" | "]" | "," | ";" | ":" | "!" | " " => {}
        _ if command.starts_with("text") || command.starts_with("math") => {}
        _ if STYLES.split(' ').any(|style| style == command) => {}
        // An unknown command stays, so that its cell is refused rather than misread.
        _ => text.extend(["\\", command]),
    }
    after
}
