//! What tools print around a grid, taken off to leave plain lines.

use super::{GridError, Remark, latex};

/// A line of text that may hold a row, and its number in the file.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

/// Lines, and what their dialect tells about them.
#[derive(Default)]
pub(super) struct Lines {
    pub lines: Vec<Line>,
    /// Each line is exactly one row of the grid, so that an empty edge is made of blanks.
    pub framed: bool,
    /// The cells are apart by tabs, whatever else they hold.
    pub tabbed: bool,
    pub remark: Option<Remark>,
}

impl Lines {
    pub fn plain(lines: Vec<Line>) -> Self {
        Self { lines, ..Self::default() }
    }

    pub fn table(lines: Vec<Line>) -> Self {
        Self { lines, framed: true, tabbed: true, remark: None }
    }
}

/// Recognises the dialect of a text.
pub(super) fn unwrap(text: &str) -> Result<Lines, GridError> {
    let lines = clean_lines(text);
    let any = |test: fn(&str) -> bool| lines.iter().any(|line| test(&line.text));
    if any(|line| line.contains("\\begin{") || (line.contains('&') && line.contains("\\\\"))) {
        return Ok(Lines::table(latex::rows(&lines)));
    }
    if let Some(line) = lines.iter().find(|line| is_abridged(&line.text)) {
        return Err(GridError::Abridged { line: line.number });
    }
    if any(opens_block) {
        return Ok(Lines::plain(join_blocks(lines)));
    }
    let found = ruled(&lines).or_else(|| super::brackets::rows(&lines));
    Ok(found.unwrap_or_else(|| Lines::plain(without_paragraphs(lines))))
}

/// Beside a tall block of numbers, a paragraph is prose even where it wraps before a number.
fn without_paragraphs(lines: Vec<Line>) -> Vec<Line> {
    let has_word = |block: &&[Line]| {
        let words = block.iter().flat_map(|line| line.text.split(|c: char| !c.is_alphabetic()));
        words.map(str::len).any(|length| length > 3)
    };
    let blocks = || lines.chunk_by(|above, below| above.number + 1 == below.number);
    if blocks().count() == 1 || !blocks().any(|block| block.len() > 15 && !has_word(&block)) {
        return lines;
    }
    blocks().filter(|block| !has_word(block)).flatten().cloned().collect()
}

/// The lines that are neither empty nor comments, free of colour codes and invisible characters.
fn clean_lines(text: &str) -> Vec<Line> {
    let raw = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = raw.zip(1..).map(|(line, number)| Line { number, text: clean(line) });
    let is_comment = |text: &str| {
        ["# ", "##", "//", "%", "```", "~~~", "sep=", "\"sep="].iter().any(|m| text.starts_with(m))
    };
    let is_empty = |text: &str| text.trim().is_empty() && !text.contains('\t');
    lines.filter(|line| !is_empty(&line.text) && !is_comment(line.text.trim_start())).collect()
}

pub(super) fn clean(line: &str) -> String {
    let mut cleaned = String::with_capacity(line.len());
    let mut signs = line.chars();
    while let Some(sign) = signs.next() {
        match sign {
            '\x1b' => drop(signs.find(char::is_ascii_alphabetic)),
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            '\u{feff}' | '\x1a' => {}
            '“' | '”' => cleaned.push('"'),
            // The full-width forms of ASCII.
            '！'..='～' => cleaned.extend(char::from_u32(u32::from(sign) - 0xfee0)),
            _ => cleaned.push(sign),
        }
    }
    cleaned
}

/// NumPy's `[ 1 2 3 ... 9]`, pandas's `[60 rows x 60 columns]` or MATLAB's `1.0e+03 *`.
fn is_abridged(line: &str) -> bool {
    let line = line.trim();
    let numpy = line.trim_start_matches("array(").starts_with("[[")
        && matches!(
            line.split([' ', ','])
                .filter(|word| word.ends_with(|c: char| c == '.' || c.is_ascii_digit()))
                .map(|word| word == "...")
                .collect::<Vec<_>>()[..],
            [false, false, false, true, false, false, ..]
        )
        && !line.contains("]]");
    numpy || line.ends_with(" columns]") || (line.starts_with("1.0") && line.ends_with(" *"))
}

/// MATLAB, Octave and R print a wide matrix as blocks of columns, each under such a line.
fn opens_block(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().take(5).collect();
    let is_rank = |word: &str| word.trim_end_matches(':').parse::<usize>().is_ok();
    match words[..] {
        ["Columns" | "Colonnes", first, "through" | "and" | "à" | "et", last] => {
            is_rank(first) && is_rank(last)
        }
        ["Column" | "Colonne", only] => is_rank(only),
        [first, ..] => first.starts_with("[,") && is_rank(first.trim_matches(['[', ',', ']'])),
        [] => false,
    }
}

fn join_blocks(lines: Vec<Line>) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    let mut next = 0;
    for line in lines.into_iter().skip_while(|line| !opens_block(&line.text)) {
        let cells = line.text.split_once(",]").map_or(&*line.text, |(_label, cells)| cells);
        if opens_block(&line.text) {
            next = 0;
        } else if !cells.trim_start().starts_with('>') {
            if next == rows.len() {
                rows.push(Line { number: line.number, text: String::new() });
            }
            rows[next].text.extend([" ", cells]);
            next += 1;
        }
    }
    rows
}

const BARS: [char; 6] = ['|', '│', '┃', '║', '┆', '┊'];

fn is_rule(line: &str) -> bool {
    let is_stroke = |sign| matches!(sign, '-' | '=' | '─' | '━' | '═' | '╌');
    let is_drawing = |sign| matches!(sign, '\u{2500}'..='\u{257f}' | '|' | '+' | ':' | ' ' | '\t');
    line.contains(is_stroke) && line.chars().all(|sign| is_stroke(sign) || is_drawing(sign))
}

/// The last table drawn with bars, in Markdown or with box characters.
fn ruled(lines: &[Line]) -> Option<Lines> {
    let mut tables: Vec<Vec<&Line>> = vec![Vec::new()];
    for line in lines {
        let text = line.text.trim();
        if text.starts_with(['┌', '╔', '┏', '╭', '╒']) || !(is_rule(text) || text.contains(BARS))
        {
            tables.push(Vec::new());
        } else if !is_rule(text) {
            tables.last_mut()?.push(line);
        }
    }
    let is_closed = |line: &Line| line.text.trim_start().starts_with(BARS);
    tables.retain(|table| table.len() > 1 || table.first().is_some_and(|line| is_closed(line)));
    let table = tables.pop()?;

    let closed = table.iter().all(|line| is_closed(line));
    let ended = closed && table.iter().all(|line| line.text.matches(BARS).count() > 1);
    let count = |line: &&Line| line.text.matches(BARS).count();
    let open_ended = table.iter().all(|line| !line.text.trim_end().ends_with(BARS))
        && table.iter().all(|line| count(line) == table.len());
    let row = |line: &&Line| {
        let mut cells: Vec<_> =
            line.text.split(BARS).map(|c| c.trim().trim_matches(['*', '`'])).collect();
        // What follows the frame is a margin, where sums are written.
        if ended && !open_ended {
            cells.pop();
        }
        Line { number: line.number, text: cells[usize::from(closed)..].join("\t") }
    };
    let mut rows: Vec<Line> = table.iter().map(row).collect();
    // Markdown demands a head, even an empty one.
    if rows[0].text.trim().is_empty() && rows.len() == rows[0].text.len() + 2 {
        rows.remove(0);
    }
    // A frame with no bar between its cells.
    let tabbed = rows.len() == 1 || rows.iter().any(|row| row.text.contains('\t'));
    let remark = (!tables.is_empty()).then_some(Remark::LastGrid);
    Some(Lines { tabbed, remark, ..Lines::table(rows) })
}
