//! From fields to values, with what only the whole grid can tell about its commas and brackets.

use std::borrow::Cow;

use recrea::Watch;
use recrea::magic::{Square, Value};

use super::fields::{Row, Separator};
use super::{CellFault, Cells, Comma, Grid, GridError, MOST_EXACT_ORDER, afford};
use crate::cell::{self, CellError, Style};

/// What a field looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing: a blank, or a margin.
    Empty,
    /// A sign for a blank, such as `?`.
    Blank,
    Number,
    /// A letter or an expression.
    Algebra,
    /// Not a cell.
    Word,
}

impl Kind {
    pub fn of(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        // Most fields are plain decimals, which need no exact reading yet.
        let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        if whole.parse::<i64>().is_ok() && decimals.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::Number;
        }
        match cell::read(text) {
            _ if is_missing(text) => Self::Blank,
            _ if is_date(text) => Self::Word,
            Ok((None, _)) => Self::Blank,
            Ok((Some(value), _)) if !value.is_number() => Self::Algebra,
            // A number that cannot be is refused later, and never mistaken for a title.
            Ok(_) | Err(CellError::TooLarge | CellError::DivisionByZero) => Self::Number,
            // `8,100,600` is a row of a CSV file, rather than a large number.
            _ if is_grouped(text, '.', ',') && text.contains(',') => Self::Number,
            _ if is_grouped(text, ',', '.') && text.contains('.') => Self::Number,
            Err(_) => Self::Word,
        }
    }

    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Word)
    }
}

fn is_missing(text: &str) -> bool {
    ["n/a", "<na>", "missing", "nothing", "nil"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// `01/02/2026`, `2026-02-01`, `2-Jan` or `01-févr`: what a spreadsheet makes of `1/2`.
fn is_date(text: &str) -> bool {
    const MONTHS: &str = "jan feb fév mar apr avr may mai jun jui jul aug aoû sep oct nov dec déc";
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month =
        |part: &str| MONTHS.split(' ').any(|month| part.to_lowercase().starts_with(month));
    match day.splitn(4, ['/', '-']).collect::<Vec<_>>()[..] {
        [a, b, c] if [a, b, c].into_iter().all(digits) => {
            b.len() <= 2 && (a.len() == 4 || c.len() == 4 || day.matches('/').count() == 2)
        }
        [a, b, ..] => (digits(a) && is_month(b)) || (is_month(a) && digits(b)),
        _ => false,
    }
}

/// A word that was surely meant for a cell.
pub(super) fn is_near_miss(text: &str) -> bool {
    text.starts_with('#') && text.ends_with(['!', '?', 'A'])
}

/// Why a word is not a cell.
pub(super) fn fault(text: &str) -> CellFault {
    match cell::read(text) {
        _ if is_date(text) => CellFault::Date,
        _ if is_near_miss(text) => CellFault::Formula,
        reading => CellFault::Syntax(reading.err().unwrap_or(CellError::Unreadable)),
    }
}

/// Whether a number has its thousands apart by `mark`, as in `-1,234.5`.
fn is_grouped(text: &str, mark: char, point: char) -> bool {
    let text = text.trim_start_matches(['-', '−', '+']);
    let (whole, decimals) = text.split_once(point).unwrap_or((text, ""));
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let Some((first, groups)) = whole.split_once(mark) else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && digits(first)
        && digits(decimals)
        && groups.split(mark).all(|group| group.len() == 3 && digits(group))
}

/// The mark between thousands, if the grid has one.
fn thousands_mark(
    rows: &[Row],
    comma: Option<Comma>,
    between: Separator,
) -> Result<Option<char>, GridError> {
    let texts = || rows.iter().flat_map(|row| row.fields.iter().map(|f| (row.line, f.text)));
    if texts().any(|(_, text)| text.contains(',') && is_grouped(text, '.', ',')) {
        return Ok(Some('.'));
    }
    let with_commas = || texts().filter(|(_, text)| text.contains(','));
    let Some((line, first)) = with_commas().next() else { return Ok(None) };
    let may_group = with_commas().all(|(_, text)| is_grouped(text, ',', '.'));
    let has_points = texts().any(|(_, text)| text.contains('.') && Kind::of(text) != Kind::Blank);
    // A formatted column has its decimals in every cell, but its thousands only where needed.
    let is_english_export = between == Separator::Sign(',')
        || (between == Separator::Sign('\t') && texts().any(|(_, t)| t.parse::<i64>().is_ok()));
    match comma {
        Some(Comma::Thousands) => Ok(Some(',')),
        Some(Comma::Decimal) => Ok(None),
        _ if may_group && has_points => Ok(Some(',')),
        _ if may_group && is_english_export => {
            Err(GridError::cell(line, first, CellFault::Thousands))
        }
        _ => Ok(None),
    }
}

/// Fails on `(12)`, unless the grid writes signed numbers in brackets as a school book does.
fn check_brackets(rows: &[Row]) -> Result<(), GridError> {
    let inside = |text| str::strip_prefix(text, '(')?.strip_suffix(')');
    let all = rows.iter().flat_map(|row| row.fields.iter().map(|field| (row.line, field.text)));
    let is_unsigned = |text: &str| {
        text.chars().all(|sign| sign.is_ascii_digit() || ".,".contains(sign))
            && text.contains(|sign| ('1'..='9').contains(&sign))
    };
    let is_signed = |text: &str| text.starts_with(['+', '-', '−']);
    match all.clone().find(|&(_, text)| inside(text).is_some_and(is_unsigned)) {
        Some((line, text)) if !all.clone().any(|(_, text)| inside(text).is_some_and(is_signed)) => {
            Err(GridError::cell(line, text, CellFault::Brackets))
        }
        _ => Ok(()),
    }
}

/// Reads the cells of a square of fields.
pub(super) fn grid(
    rows: &[Row],
    comma: Option<Comma>,
    between: Separator,
    watch: &Watch,
) -> Result<Grid, GridError> {
    let fields = rows.iter().flat_map(|row| &row.fields);
    if let Some(cells) = fields.map(|field| field.text.parse().ok()).collect() {
        return Ok(Cells::Integers(Square::from_cells(cells).ok_or(GridError::NoGrid)?).into());
    }
    if rows.len() > MOST_EXACT_ORDER {
        return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
    }
    let mark = thousands_mark(rows, comma, between)?;
    check_brackets(rows)?;
    let (mut cells, mut style, mut bytes) = (Vec::new(), Style::default(), 0);
    for row in rows {
        watch.check()?;
        for field in &row.fields {
            let text = match mark {
                _ if is_missing(field.text) => Cow::Borrowed(""),
                Some(',') if is_grouped(field.text, ',', '.') => field.text.replace(',', "").into(),
                Some('.') if is_grouped(field.text, '.', ',') => field.text.replace('.', "").into(),
                _ => field.text.into(),
            };
            let fault = |error| GridError::cell(row.line, field.text, CellFault::Syntax(error));
            let (value, written) = cell::read(&text).map_err(fault)?;
            bytes += value.as_ref().map_or(0, size);
            style.merge(&written);
            cells.push(value);
        }
        afford(bytes, watch)?;
    }
    let cells = match cells.iter().map(|cell| cell.as_ref()?.to_i64()).collect() {
        Some(integers) => Square::from_cells(integers).map(Cells::Integers),
        None => Square::from_cells(cells).map(Cells::Exact),
    };
    Ok(Grid { cells: cells.ok_or(GridError::NoGrid)?, style, remarks: Vec::new() })
}

/// About how many bytes a value takes: `9^999` is short to type and long to keep.
fn size(value: &Value) -> u64 {
    let term = |(letter, times): (Option<char>, Value)| {
        (times.numerator().bits() + times.denominator().bits()) / 8 + letter.map_or(0, |_| 600)
    };
    size_of::<Value>() as u64 + value.terms().map(term).sum::<u64>()
}
