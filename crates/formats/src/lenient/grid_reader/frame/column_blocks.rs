//! A wide matrix, which MATLAB, Octave and R print as blocks of columns.

use super::{FoundTable, Frame, Framing, GridLine, Region};

pub(super) fn tables(lines: &[GridLine]) -> Vec<FoundTable> {
    let mut tables: Vec<FoundTable> = Vec::new();
    // The row that the next line goes on with, while a block is open.
    let (mut next, mut has_labels) = (None, false);
    for (index, line) in lines.iter().enumerate() {
        if let Some(column) = first_column(&line.text) {
            if column == 1 || next.is_none() {
                tables.push((index..index, Region { lines: Vec::new(), frame: Frame::Rows }));
            }
            (next, has_labels) = (Some(0), line.text.contains("[,"));
            continue;
        }
        let cells = line.text.split_once(",]").map_or(&*line.text, |(_label, cells)| cells);
        next = next.filter(|_| {
            !cells.contains(['=', '>']) && cells.contains(char::is_numeric) || cells.contains("NA")
        });
        if let (Some(row), Some((span, table))) = (&mut next, tables.last_mut()) {
            if *row == table.lines.len() {
                let marks = Framing { label: has_labels, ..Framing::default() };
                table.lines.push(GridLine { number: line.number, text: String::new(), marks });
            }
            table.lines[*row].text.extend([" ", cells]);
            (span.end, *row) = (index + 1, *row + 1);
        }
    }
    tables.retain(|(_, table)| table.lines.len() > 1);
    tables
}

/// The first column of the block that a line such as `Columns 1 through 13` opens.
fn first_column(line: &str) -> Option<usize> {
    let rank = |word: &str| word.trim_end_matches(':').parse().ok();
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["Columns" | "Colonnes", first, "through" | "and" | "à" | "et", last] => {
            rank(last).and(rank(first))
        }
        ["Column" | "Colonne", only] => rank(only).filter(|&column| column > 1),
        [first, ..] => rank(first.strip_prefix("[,")?.strip_suffix(']')?),
        [] => None,
    }
}
