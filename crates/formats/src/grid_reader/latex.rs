//! The rows of a LaTeX array, matrix or table.

use super::dialect::Line;

/// One line a row, its cells apart by tabs and free of markup.
pub(super) fn rows(lines: &[Line]) -> Vec<Line> {
    let uncommented = lines.iter().map(|line| line.text.split('%').next().unwrap_or_default());
    let text = uncommented.collect::<Vec<_>>().join("\n");
    let (start, end) = body(&text);
    let mut line = text[..start].matches('\n').count();
    let mut rows = Vec::new();
    for row in text[start..end].split("\\\\") {
        line += row.matches('\n').count();
        let cells: Vec<_> =
            skip_group(row.trim_start(), ['[', ']']).split('&').map(plain).collect();
        if cells != [""] {
            rows.push(Line { number: lines[line].number, text: cells.join("\t") });
        }
    }
    rows
}

/// The bounds of what the first tabular environment holds, or of the whole text.
fn body(text: &str) -> (usize, usize) {
    let start = text.match_indices("\\begin{").find_map(|(at, opening)| {
        let (name, rest) = text[at + opening.len()..].split_once('}')?;
        let rest = match name {
            "array" | "tabular" | "longtable" | "tblr" => {
                skip_group(skip_group(rest.trim_start(), ['[', ']']), ['{', '}'])
            }
            _ if name.to_lowercase().contains("matrix") => skip_group(rest, ['[', ']']),
            _ => return None,
        };
        Some(text.len() - rest.len())
    });
    let start = start.unwrap_or(0);
    (start, text[start..].find("\\end{").map_or(text.len(), |length| start + length))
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
        "phantom" | "hphantom" | "vphantom" | "cellcolor" | "rowcolor" | "color" | "textcolor"
        | "cline" | "hspace" => return skip(1),
        "rule" => return skip(2),
        "times" | "cdot" => text.push('×'),
        "dots" | "ldots" | "cdots" | "square" | "_" => text.push('?'),
        "hline" | "toprule" | "midrule" | "bottomrule" | "left" | "right" | "displaystyle"
        | "mathbf" | "mathrm" | "textbf" | "boldsymbol" | "text" | "num" | "numprint" | "np"
        | "strut" | "quad" | "(" | ")" | "," | ";" | ":" | "!" | " " => {}
        // An unknown command stays, so that its cell is refused rather than misread.
        _ => text.extend(["\\", command]),
    }
    after
}
