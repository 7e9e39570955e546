//! Finding the square in rows of fields, among titles, labels, margins and totals.

use std::collections::HashMap;
use std::ops::Range;

use super::fields::{Field, Row};
use super::spelling::{self, Kind};
use super::{GridError, Remark, margins};

/// The rows of a square, and what was left out to get it.
pub(super) struct Found<'a> {
    pub rows: Vec<Row<'a>>,
    pub remarks: Vec<Remark>,
}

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

pub(super) fn locate(mut rows: Vec<Row>, edges: Edges) -> Result<Found, GridError> {
    let mut remarks = Vec::new();
    if margins::erase_worded_columns(&mut rows) {
        remarks.push(Remark::Labels);
    }
    let block = block(&rows);
    // If the block is no square, the cause may be a row that a mistyped cell passed off as prose.
    let suspect = suspect(&rows, &block);
    let has_head = block.start > 0;
    let mut rows: Vec<Row> = rows.drain(block).collect();
    if let Some(error) = rows.iter().find_map(first_word) {
        return Err(error);
    }
    if rows.iter().all(Row::is_empty) && rows.iter().any(|row| row.fields.len() != rows.len()) {
        return Err(suspect.unwrap_or(GridError::NoGrid));
    }
    margins::drop_caption(&mut rows);
    let labelled = margins::drop_labels(&mut rows, has_head);
    if labelled && remarks.is_empty() {
        remarks.push(Remark::Labels);
    }
    if margins::drop_totals(&mut rows) {
        remarks.push(Remark::Totals);
    }
    match (squared(rows, edges), suspect) {
        (Ok(rows), Some(suspect)) if rows.len() == 1 => Err(suspect),
        (Ok(rows), _) if rows.is_empty() => Err(GridError::NoGrid),
        (Ok(rows), _) => Ok(Found { rows, remarks }),
        (Err(error), suspect) => Err(suspect.unwrap_or(error)),
    }
}

/// A title, a note or a rule. A line of digits with no letter is never taken for one.
fn is_prose(row: &Row) -> bool {
    let any = |test: fn(char) -> bool| row.fields.iter().any(|field| field.text.contains(test));
    row.count(|kind| kind == Kind::Word) > 0
        && (any(char::is_alphabetic) || !any(|sign| sign.is_ascii_digit()))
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

/// The unreadable cell of a row that is outside the block and looks as if it belonged in it.
fn suspect(rows: &[Row], block: &Range<usize>) -> Option<GridError> {
    let width = rows[block.clone()].iter().map(|row| row.fields.len()).max();
    let mut outside = rows[..block.start].iter().chain(&rows[block.end..]);
    let row = outside.find(|row| {
        let (cells, words) = (row.count(Kind::is_cell), row.count(|kind| kind == Kind::Word));
        let near_miss = row.fields.iter().any(|field| spelling::is_near_miss(field.text));
        let fits = width.is_none_or(|width| width == row.fields.len() || width == cells);
        words > 0 && fits && (cells > words || (cells == words && width.is_some()) || near_miss)
    });
    row.and_then(first_word)
}

fn first_word(row: &Row) -> Option<GridError> {
    let word = row.fields.iter().find(|field| field.kind == Kind::Word)?;
    Some(GridError::cell(row.line, word.text, spelling::fault(word.text)))
}

/// The rows, and the columns, from the first field that is not empty to the last.
pub(super) fn bounds(rows: &[Row]) -> (Range<usize>, Range<usize>) {
    let filled = |field: &Field| field.kind != Kind::Empty;
    let top = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let bottom = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    let left = rows.iter().filter_map(|row| row.fields.iter().position(filled)).min();
    let right = rows.iter().filter_map(|row| row.fields.iter().rposition(filled)).max();
    (top..bottom, left.unwrap_or(0)..right.map_or(0, |last| last + 1))
}

fn squared(mut rows: Vec<Row>, edges: Edges) -> Result<Vec<Row>, GridError> {
    let (high, wide) = bounds(&rows);
    check_lengths(&rows, wide.end)?;
    let length = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let filled = rows.iter().filter(|row| !row.is_empty()).count();
    let cells: usize = rows.iter().map(|row| row.count(Kind::is_cell)).sum();
    let (inner, outer) = (wide.len(), rows.len());

    let is_whole = edges != Edges::Nothing && outer == length;
    let is_inner_square = filled == inner || high.len() == inner;
    if is_whole && (edges == Edges::Blanks || inner == outer || !is_inner_square || inner < 3) {
        return Ok(crop(rows, 0..outer));
    }
    if is_whole && cells < inner * inner {
        // A spreadsheet saves the margins above and to the left of a grid, and no other.
        return match high.end == outer && wide.end == outer {
            true => Err(GridError::AmbiguousMargins { inner, outer }),
            false => Ok(crop(rows, 0..outer)),
        };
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
fn check_lengths(rows: &[Row], right: usize) -> Result<(), GridError> {
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let length = |row: &Row| row.fields.len().min(right);
    let mut tally = HashMap::new();
    filled().for_each(|row| *tally.entry(length(row)).or_insert(0_usize) += 1);
    let height = filled().count();
    let usual = tally.into_iter().max_by_key(|&(length, count)| (count, length == height, length));
    let expected = usual.map_or(0, |(length, _)| length);
    match filled().zip(1..).find(|(row, _)| length(row) != expected) {
        Some((odd, row)) => {
            Err(GridError::Ragged { row, line: odd.line, found: length(odd), expected })
        }
        None => Ok(()),
    }
}

fn crop(mut rows: Vec<Row>, columns: Range<usize>) -> Vec<Row> {
    for row in &mut rows {
        row.fields.resize(columns.end, Field::EMPTY);
        row.fields.drain(..columns.start);
    }
    rows
}

/// All the cells on one line, or one cell a line.
fn folded<'a>(rows: &[Row<'a>], wide: Range<usize>) -> Result<Vec<Row<'a>>, GridError> {
    let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_empty()).collect();
    let is_square = |count: usize| count.isqrt().pow(2) == count;
    let error = GridError::NotSquare { rows: filled.len(), columns: wide.len() };
    let columns = match filled[..] {
        [row] if is_square(row.fields.len()) => 0..row.fields.len(),
        _ => wide,
    };
    let mut cells: Vec<(usize, Field)> = Vec::new();
    for row in &filled {
        cells.extend(row.fields[columns.clone()].iter().map(|&field| (row.line, field)));
    }
    // Lines such as `1,5` or `100 200` are more likely two cells than one.
    let splits = |field: &Field| filled.len() > 1 && field.text.contains([',', ' ']);
    if !is_square(cells.len()) || cells.iter().any(|(_, field)| splits(field)) {
        return Err(error);
    }
    let row = |cells: &[(usize, Field<'a>)]| Row {
        line: cells[0].0,
        fields: cells.iter().map(|&(_, field)| field).collect(),
    };
    Ok(cells.chunks(cells.len().isqrt()).map(row).collect())
}
