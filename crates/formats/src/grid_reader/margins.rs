//! Labels and totals: the rows and columns beside a grid that are not part of it.

use super::fields::{Field, Row};
use super::layout::bounds;
use super::spelling::Kind;

/// Empties a first or last column that holds a word on every row of numbers, such as `Row 1`.
pub(super) fn erase_worded_columns(rows: &mut [Row]) -> bool {
    let is_data = |row: &&Row| {
        row.count(|kind| kind == Kind::Number) > 1 && row.count(|kind| kind == Kind::Word) <= 2
    };
    let mut erased = false;
    for last in [false, true] {
        let end = |row: &Row| {
            let mut filled = row.fields.iter().enumerate().filter(|(_, f)| f.kind != Kind::Empty);
            let (column, field) = if last { filled.next_back() } else { filled.next() }?;
            let is_label = field.kind == Kind::Word && field.text.starts_with(char::is_alphabetic);
            is_label.then_some(column)
        };
        let ends: Vec<_> = rows.iter().filter(is_data).map(end).collect();
        if let [Some(column), _, _, ..] = ends[..]
            && ends.iter().all(|&end| end == Some(column))
        {
            let fields = rows.iter_mut().filter_map(|row| row.fields.get_mut(column));
            fields.filter(|field| field.kind == Kind::Word).for_each(|field| *field = Field::EMPTY);
            erased = true;
        }
    }
    erased
}

/// Drops a first line that is a cell in itself, but only names the square below: `3`, `3×3` or `A`.
pub(super) fn drop_caption(rows: &mut Vec<Row>) {
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else { return };
    let order = rows[first + 1..].iter().filter(|row| !row.is_empty()).count();
    let words: String = rows[first].fields.iter().flat_map(|field| field.text.split(' ')).collect();
    let is_size = words.split(['x', '×']).all(|side| side.parse() == Ok(order));
    let is_name = words.len() == 1 && words.starts_with(char::is_alphabetic);
    let is_alone = rows[first].count(Kind::is_cell) == 1 || words.contains(['x', '×']);
    if (is_size || is_name) && is_alone && order > 2 && bounds(&rows[first + 1..]).1.len() == order
    {
        // With blanks beside it, a lone cell may be the first row of a larger square.
        if rows[first].fields.len() != rows.len() - first || words.len() > 2 {
            rows.drain(..=first);
        }
    }
}

/// How a run of labels starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    FromZero,
    FromOne,
    Letters,
}

/// Recognises 0, 1, 2... or 1, 2, 3... or A, B, C...
fn labels<'a>(fields: impl Iterator<Item = Option<&'a Field<'a>>>) -> Option<Labels> {
    let texts: Vec<&str> = fields.map(|field| Some(field?.text)).collect::<Option<_>>()?;
    let counts_from = |first: usize| texts.iter().zip(first..).all(|(t, i)| t.parse() == Ok(i));
    let is_letter = |(text, letter): (&&str, u8)| text.as_bytes().eq_ignore_ascii_case(&[letter]);
    match texts.len() {
        0 | 1 => None,
        _ if counts_from(0) => Some(Labels::FromZero),
        _ if counts_from(1) => Some(Labels::FromOne),
        ..=26 if texts.iter().zip(b'a'..=b'z').all(is_letter) => Some(Labels::Letters),
        _ => None,
    }
}

/// Drops the labels that a tool added. `has_head` says that a line of words stands above.
pub(super) fn drop_labels(rows: &mut Vec<Row>, has_head: bool) -> bool {
    let (high, wide) = bounds(rows);
    let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_empty()).collect();
    let [head, body @ ..] = &filled[..] else { return false };
    let side = |rows: &[&Row]| labels(rows.iter().map(|row| row.fields.get(wide.start)));
    let across = |columns: std::ops::Range<usize>| labels(columns.map(|c| head.fields.get(c)));

    // Between spaces, an empty corner leaves no trace but a shorter line.
    let is_cornered = match head.fields.get(wide.start) {
        _ if head.fields.len() + 1 == wide.len() => across(0..head.fields.len()).is_some(),
        Some(corner) if corner.kind == Kind::Empty => across(wide.start + 1..wide.end).is_some(),
        _ => false,
    };
    // A rectangle that starts 1, 2, 3 is more likely a mistake than a labelled square.
    let (drop_head, drop_side) = if is_cornered && side(body).is_some() {
        (true, true)
    } else if filled.len() == wide.len() + 1 {
        let algebra = |row: &&Row| row.count(|kind| kind == Kind::Algebra);
        let is_named = algebra(head) == wide.len() && body.iter().all(|row| algebra(row) == 0);
        (is_named || across(wide.clone()).is_some_and(|labels| labels != Labels::FromOne), false)
    } else if filled.len() + 1 == wide.len() {
        (false, side(&filled).is_some_and(|labels| labels == Labels::Letters || has_head))
    } else {
        (false, false)
    };
    if drop_head {
        rows.drain(..=high.start);
    }
    if drop_side {
        rows.iter_mut()
            .for_each(|row| drop(row.fields.drain(..row.fields.len().min(wide.start + 1))));
    }
    drop_head || drop_side
}

/// Drops a last column of row sums, a last row of column sums, or both, beside a square of integers.
///
/// No magic square is lost: if its last column held such sums, they would all be 0.
pub(super) fn drop_totals(rows: &mut Vec<Row>) -> bool {
    let (high, wide) = bounds(rows);
    let order = match (high.len(), wide.len()) {
        (height, width) if height == width => height.saturating_sub(1),
        (height, width) if height.abs_diff(width) == 1 => height.min(width),
        _ => 0,
    };
    let integer = |(r, c): (usize, usize)| {
        let field = rows[high.start + r].fields.get(wide.start + c)?;
        field.text.parse::<i64>().ok().map(i128::from)
    };
    let has_totals = |place: fn(usize, usize) -> (usize, usize)| {
        let total = |line| integer(place(line, order));
        let sum = |line| (0..order).map(|i| integer(place(line, i))).sum::<Option<i128>>();
        (0..order).all(|line| total(line).is_some() && total(line) == sum(line))
            && (0..order).any(|line| total(line) != Some(0))
    };
    let found = order >= 3
        && (wide.len() == order || has_totals(|r, c| (r, c)))
        && (high.len() == order || has_totals(|c, r| (r, c)));
    if found {
        rows.truncate(high.start + order);
        rows.iter_mut().for_each(|row| row.fields.truncate(wide.start + order));
    }
    found
}
