//! Stage 3: finding one square in rows of fields, among titles, labels, margins and totals.

use std::collections::HashMap;
use std::ops::Range;

use super::fields::{Field, Kind, Row, filled, width};
use super::margins::{self, Margins};
use super::{GridError, Ignored, IgnoredKind, Result, cells, words};

/// What the empty fields round the edge of a table mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edges {
    /// They are blanks: the table has a frame.
    Blanks,
    /// They are nothing: a sheet has no edge.
    Nothing,
    /// They may be either, as in a CSV file.
    Unknown,
}

/// The rows of a square, and what was left out to get it.
pub(super) fn locate(mut rows: Vec<Row>, edges: Edges) -> Result<(Vec<Row>, Margins)> {
    let mut margins = Margins::default();
    margins.strip_worded(&mut rows);
    let block = block(&rows);
    let below = rows.split_off(block.end);
    let mut body = rows.split_off(block.start);
    let above = rows;
    if let Some(error) = body.iter().find_map(first_word) {
        return Err(error);
    }
    let (beside, height) = (prose_beside(&above, &body, &below), body.len());
    // If the block is no square, the cause may be a row that a mistyped cell passed off as prose.
    let suspect = suspect(above.iter().chain(&below), &body);
    if body.iter().all(Row::is_empty) && (body.is_empty() || !is_square(&body)) {
        return Err(misread_row(&beside, height, &[]).or(suspect).unwrap_or(GridError::NoGrid));
    }
    margins.has_labels |= !above.is_empty();
    margins.strip(&mut body);
    let square = squared(body, edges);
    match (misread_row(&beside, height, square.as_deref().unwrap_or_default()), square, suspect) {
        (Some(error), ..) | (_, Err(_), Some(error)) | (_, Err(error), _) => Err(error),
        (_, Ok(rows), Some(suspect)) if rows.len() == 1 => Err(suspect),
        (_, Ok(rows), _) => {
            margins.ignored.extend(as_titles(&above).into_iter().chain(as_titles(&below)));
            Ok((rows, margins))
        }
    }
}

/// Rows that are left out.
pub(super) fn as_titles(rows: &[Row]) -> Vec<Ignored> {
    filled(rows).iter().map(|row| Ignored::new(IgnoredKind::Title, row.line, &row.text())).collect()
}

/// Whether each row has as many fields as there are rows.
pub(super) fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.fields.len() == rows.len())
}

/// A row with words. A line of digits with no letter is never taken for one.
fn is_prose(row: &Row) -> bool {
    let any = |test: fn(char) -> bool| row.fields.iter().any(|field| field.text.contains(test));
    row.words().next().is_some() && (any(char::is_alphabetic) || !any(|sign| sign.is_ascii_digit()))
}

/// Prose that is no row with a mistyped cell.
pub(super) fn is_title(row: &Row) -> bool {
    let is_row = row.cells() > row.words().count() || is_near_miss(row);
    is_prose(row) && (!is_row || (row.words().any(words::is_note) && row.cells() < 3))
}

/// From the first row of cells to the last, with the empty rows that touch them.
fn block(rows: &[Row]) -> Range<usize> {
    let is_cells = |row: &Row| !row.is_empty() && !is_prose(row);
    let first = rows.iter().position(is_cells).unwrap_or(rows.len());
    let end = rows.iter().rposition(is_cells).map_or(first, |last| last + 1);
    let above = rows[..first].iter().rev().take_while(|row| row.is_empty()).count();
    let below = rows[end..].iter().take_while(|row| row.is_empty()).count();
    first - above..end + below
}

/// The rows of prose next to a block, which may be rows of the grid, and whether each touches cells.
fn prose_beside<'a>(above: &'a [Row], body: &[Row], below: &'a [Row]) -> Vec<(&'a Row, bool)> {
    let starts = body.first().is_some_and(|row| !row.is_empty() && !row.marks.gap);
    let ends = body.last().is_some_and(|row| !row.is_empty());
    let above = above.last().map(|row| (row, starts));
    let below = below.first().map(|row| (row, ends && !row.marks.gap));
    let is_plain = |row: &Row| row.words().any(words::is_note) || margins::is_head(row);
    above.into_iter().chain(below).filter(|(row, _)| !is_plain(row)).collect()
}

/// A line that has the table's shape is a row, and its word is an error.
fn misread_row(beside: &[(&Row, bool)], height: usize, square: &[Row]) -> Option<GridError> {
    let has_blank = |row: &Row| row.count(Kind::Empty) + row.count(Kind::Blank) > 0;
    let is_full = square.len() > 2 && !square.iter().any(has_blank);
    let is_row = |&&(row, touches): &&(&Row, bool)| {
        let (cells, words, width) = (row.cells(), row.count(Kind::Word), row.fields.len());
        // Without it, the grid would lose a column too.
        let squares_table = width > height.max(square.len()) && width <= height + beside.len();
        (touches && (is_near_miss(row) || (cells >= words && cells + words == square.len())))
            || (squares_table
                && cells + words < width
                && (!is_full || is_near_miss(row) || cells > 0))
    };
    beside.iter().find(is_row).and_then(|(row, _)| first_word(row))
}

/// Whether its only word is plainly meant for a cell.
fn is_near_miss(row: &Row) -> bool {
    row.count(Kind::Word) == 1 && row.words().all(words::is_meant_for_cell)
}

/// The unreadable cell of a row that is outside the block and looks as if it belonged in it.
fn suspect<'a>(mut outside: impl Iterator<Item = &'a Row>, body: &[Row]) -> Option<GridError> {
    let width = body.iter().map(|row| row.fields.len()).max();
    let row = outside.find(|row| {
        let (cells, words) = (row.cells(), row.words().count());
        let fits = width.is_none_or(|width| width == row.fields.len() || width == cells);
        words > 0 && fits && (cells > words || (cells == words && width.is_some()))
    });
    row.and_then(first_word)
}

fn first_word(row: &Row) -> Option<GridError> {
    row.words().next().map(|word| cells::unreadable(row.line, word))
}

/// The rows, and the columns, from the first field that is not empty to the last.
pub(super) fn bounds(rows: &[Row]) -> (Range<usize>, Range<usize>) {
    let top = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let bottom = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    let left = rows.iter().filter_map(|row| Some(row.filled().next()?.0)).min();
    let right = rows.iter().filter_map(|row| Some(row.filled().next_back()?.0)).max();
    (top..bottom, left.unwrap_or(0)..right.map_or(0, |last| last + 1))
}

fn squared(mut rows: Vec<Row>, edges: Edges) -> Result<Vec<Row>> {
    let (high, wide) = bounds(&rows);
    check_lengths(&rows, wide.end)?;
    let (length, filled) = (width(&rows), filled(&rows).len());
    let cells: usize = rows.iter().map(|row| row.cells()).sum();
    let (inner, outer) = (wide.len(), rows.len());

    let is_whole = edges != Edges::Nothing && outer == length;
    let is_inner_square = filled == inner || high.len() == inner;
    if is_whole && (edges == Edges::Blanks || inner == outer || !is_inner_square || inner < 3) {
        return Ok(crop(rows, 0..outer));
    }
    if is_whole && cells < inner * inner {
        // A spreadsheet saves the margins above and to the left of a grid, and no other.
        let is_ambiguous = high.end == outer && wide.end == outer;
        let error = GridError::AmbiguousMargins { inner, outer };
        return if is_ambiguous { Err(error) } else { Ok(crop(rows, 0..outer)) };
    }
    if is_inner_square {
        rows.truncate(high.end);
        rows.drain(..high.start);
        if rows.len() > inner {
            rows.retain(|row| !row.is_empty());
        }
        return Ok(crop(rows, wide));
    }
    if filled == 1 || (inner == 1 && filled == high.len()) {
        return folded(&rows, wide);
    }
    // A blank edge, in a table whose other direction has empty margins.
    if edges != Edges::Nothing && length == high.len() && length > inner {
        return Ok(crop(rows.drain(high).collect(), 0..length));
    }
    if edges != Edges::Nothing && outer == inner {
        return Ok(crop(rows, wide));
    }
    Err(GridError::NotSquare { rows: filled, columns: inner })
}

/// Fails on a row that stops short of the others' cells, or whose cells go past their end.
fn check_lengths(rows: &[Row], right: usize) -> Result<()> {
    let (rows, length) = (filled(rows), |row: &Row| row.fields.len().min(right));
    let mut tally = HashMap::new();
    rows.iter().for_each(|row| *tally.entry(length(row)).or_insert(0_usize) += 1);
    let usual = tally.into_iter().max_by_key(|&(it, count)| (count, it == rows.len(), it));
    let expected = usual.map_or(0, |(length, _)| length);
    let Some(odd) = rows.iter().position(|row| length(row) != expected) else { return Ok(()) };
    Err(GridError::Ragged {
        row: odd + 1,
        line: rows[odd].line,
        found: length(rows[odd]),
        expected,
    })
}

fn crop(mut rows: Vec<Row>, columns: Range<usize>) -> Vec<Row> {
    for row in &mut rows {
        row.fields.resize(columns.end, Field::default());
        row.fields.drain(..columns.start);
    }
    rows
}

/// All the cells on one line, or one cell a line.
fn folded(rows: &[Row], wide: Range<usize>) -> Result<Vec<Row>> {
    let filled = filled(rows);
    let is_square = |count: usize| count.isqrt().pow(2) == count;
    let error = GridError::NotSquare { rows: filled.len(), columns: wide.len() };
    let columns = match filled[..] {
        [row] if is_square(row.fields.len()) => 0..row.fields.len(),
        _ => wide,
    };
    let mut cells: Vec<(usize, &Field)> = Vec::new();
    for row in &filled {
        cells.extend(row.fields[columns.clone()].iter().map(|field| (row.line, field)));
    }
    // Lines such as `1,5`, `100 200` or `8-1-6` are more likely several cells than one.
    let splits = |text: &str| text.contains([',', ' ']) || text.matches(['-', '+']).count() > 1;
    if !is_square(cells.len()) || (filled.len() > 1 && cells.iter().any(|it| splits(&it.1.text))) {
        return Err(error);
    }
    let row = |cells: &[(usize, &Field)]| Row::new(cells[0].0, cells.iter().map(|it| it.1.clone()));
    Ok(cells.chunks(cells.len().isqrt()).map(row).collect())
}
