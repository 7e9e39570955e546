//! Stage 4: from fields to values, with what only the whole grid can tell about its commas,
//! its brackets and its floats.

use recrea::magic::{Square, Value};

use super::fields::{Field, Kind, Row, Separator};
use super::{
    CellFault, Cells, Comma, Grid, GridError, MOST_EXACT_ORDER, Reader, Result, check_memory,
    floats, words,
};
use crate::cell::{self, CellError, DecimalMark, Style};

/// Reads a square of fields. `stored` says that its numbers were binary floats.
pub(super) fn read(
    mut rows: Vec<Row>,
    between: Separator,
    stored: bool,
    reader: &Reader,
) -> Result<Grid> {
    let line = rows.first().map_or(1, |row| row.line);
    if let Some(integers) = texts(&rows).map(|(_, text)| text.parse::<i64>().ok()).collect() {
        let square = Square::from_cells(integers).ok_or(GridError::NoGrid)?;
        return Ok(Grid { line, ..Cells::Full(square.into()).into() });
    }
    if rows.len() > MOST_EXACT_ORDER {
        return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
    }
    let mark = decimal_mark(&rows, between, reader)?;
    check_brackets(&rows)?;
    let has_thousands_points =
        texts(&rows).any(|(_, text)| text.find('.').is_some_and(|at| text[at..].contains(',')));
    let fields = rows.iter_mut().flat_map(|row| &mut row.fields);
    floats::simplify(fields.map(|field| &mut field.text), stored);

    let (mut cells, mut notations) = (Vec::new(), Vec::new());
    let (mut style, mut bytes) = (Style::default(), 0);
    for row in &rows {
        reader.watch.check()?;
        for field in &row.fields {
            let (value, written) = match field.kind {
                Kind::Empty | Kind::Blank => Ok((None, Style::default())),
                _ if has_thousands_points && is_grouped(&field.text, '.') => {
                    cell::read(&field.text.replace('.', ""))
                }
                _ => cell::read_with(&field.text, mark),
            }
            .map_err(|_| unreadable(row.line, &field.text))?;
            bytes += value.as_ref().map_or(0, size);
            style.merge(&written);
            notations.push(written.notation);
            cells.push(value);
        }
        check_memory(bytes, reader.watch)?;
    }
    let cells: Cells = Square::from_cells(cells).ok_or(GridError::NoGrid)?.into();
    Ok(Grid { style, notations, line, ..cells.into() })
}

/// Reads rows of numbers that were stored in binary.
pub(crate) fn read_stored(rows: Vec<Vec<String>>, reader: &Reader) -> Result<Grid> {
    let row = |(texts, line): (Vec<String>, _)| {
        Row::new(line, texts.iter().map(|it| Field::new(it, reader)))
    };
    read(rows.into_iter().zip(1..).map(row).collect(), Separator::Spaces, true, reader)
}

/// Why a field is not a cell.
pub(super) fn unreadable(line: usize, text: &str) -> GridError {
    let fault = match cell::read(text) {
        _ if words::is_date(text) => CellFault::Date,
        _ if words::is_spreadsheet_error(text) => CellFault::SpreadsheetError,
        _ if words::is_formula(text) => CellFault::Formula,
        reading => CellFault::Syntax(reading.err().unwrap_or(CellError::Unreadable)),
    };
    GridError::cell(line, text, fault)
}

fn texts(rows: &[Row]) -> impl Iterator<Item = (usize, &str)> + Clone {
    rows.iter().flat_map(|row| row.fields.iter().map(|field| (row.line, &*field.text)))
}

/// `1,200`, with that mark.
fn is_grouped(text: &str, mark: char) -> bool {
    let groups = text.trim_start_matches(['-', '−', '+']).split_once(mark);
    groups.is_some_and(|(first, rest)| {
        rest.len() == 3 && matches!(first.parse(), Ok(1..1000_u16)) && rest.parse::<u16>().is_ok()
    })
}

/// What settles `1,200`: the user, else the other cells, else the file's kind and the language.
fn decimal_mark(rows: &[Row], between: Separator, reader: &Reader) -> Result<DecimalMark> {
    let shown = DecimalMark::shown_by(texts(rows).map(|(_, text)| text));
    let Some((line, open)) = texts(rows).find(|(_, text)| text.contains(',')) else {
        return Ok(reader.decimal_mark);
    };
    // A formatted column has its decimals in every cell, but its thousands only where needed.
    let has_integers = texts(rows).any(|(_, text)| text.parse::<i64>().is_ok());
    let is_export = between == Separator::Sign(b',') || (between == Separator::TAB && has_integers);
    // Semicolons part the cells where the comma is a decimal mark.
    let is_foreign = between == Separator::Sign(b';') && reader.decimal_mark != DecimalMark::Comma;
    match (reader.comma, shown) {
        (Some(Comma::Thousands), _) => Ok(DecimalMark::Point),
        (Some(Comma::Decimal), _) => Ok(DecimalMark::Comma),
        (_, None) if is_export || is_foreign => {
            Err(GridError::cell(line, open, CellFault::Thousands))
        }
        _ => Ok(shown.unwrap_or(reader.decimal_mark)),
    }
}

/// Fails on `(12)`, unless the grid writes signed numbers in brackets as a school book does.
fn check_brackets(rows: &[Row]) -> Result<()> {
    let inside = |text| str::strip_prefix(text, '(')?.strip_suffix(')');
    let is_unsigned = |text: &str| {
        text.chars().all(|sign| sign.is_ascii_digit() || ".,".contains(sign))
            && text.contains(|sign| ('1'..='9').contains(&sign))
    };
    let is_signed = |text: &str| text.starts_with(['+', '-', '−']);
    match texts(rows).find(|&(_, text)| inside(text).is_some_and(is_unsigned)) {
        Some((line, text)) if !texts(rows).any(|(_, text)| inside(text).is_some_and(is_signed)) => {
            Err(GridError::cell(line, text, CellFault::Brackets))
        }
        _ => Ok(()),
    }
}

/// About how many bytes a value takes: `9^999` is short to type and long to keep.
fn size(value: &Value) -> u64 {
    let letters = if value.is_number() { 0 } else { 600 + 4 * value.to_string().len() as u64 };
    let bits = value.numerator().bits() + value.denominator().bits();
    size_of::<Value>() as u64 + bits / 8 + letters
}
