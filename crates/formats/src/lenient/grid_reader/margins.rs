//! Labels and totals: the rows and columns beside a grid that are not part of it.

use recrea::magic::Value;

use super::fields::{Field, Kind, Row, filled};
use super::layout::bounds;
use super::{Ignored, IgnoredKind, words};
use crate::cell;

/// What stands beside a grid.
#[derive(Default)]
pub(super) struct Margins {
    /// Words say that a first column that counts the rows holds labels.
    pub has_labels: bool,
    /// Words say that the last column holds totals.
    has_totals: bool,
    /// The totals of the columns.
    pub last_row: Option<Row>,
    pub ignored: Vec<Ignored>,
}

impl Margins {
    fn report(&mut self, kind: IgnoredKind, line: usize) {
        if !self.ignored.iter().any(|other| other.kind == kind) {
            self.ignored.push(Ignored::new(kind, line, ""));
        }
    }

    /// Strips the margins that words mark: a row that starts `Total`, a column of `Row 1`, `Row 2`...
    pub fn strip_worded(&mut self, rows: &mut Vec<Row>) {
        let names_total = |end: Option<(usize, &Field)>| {
            end.is_some_and(|(_, it)| words::names_total(&it.text) && it.kind != Kind::Number)
        };
        let first = rows
            .iter()
            .position(|row| row.cells() > 1 && row.words().next().is_none())
            .unwrap_or(1);
        let is_head = |row: &Row| row.filled().count() > 2 && names_total(row.filled().next_back());
        self.has_totals = rows.iter().take(first.max(1)).any(is_head);
        if let Some(last) = rows.iter().rposition(|row| row.cells() > 2)
            && last > 2
            && names_total(rows[last].filled().next())
        {
            self.report(IgnoredKind::Totals, rows[last].line);
            self.last_row = Some(rows.remove(last));
        }

        for at_end in [false, true] {
            let label = |row: &Row| {
                let (column, field) =
                    if at_end { row.filled().last() } else { row.filled().next() }?;
                let is_label =
                    field.kind == Kind::Word && field.text.starts_with(char::is_alphabetic);
                (is_label && !words::is_meant_for_cell(&field.text)).then_some(column)
            };
            let is_data = |row: &&Row| {
                row.words().count() <= 2
                    && (row.count(Kind::Number) > 1 || row.words().any(words::names_row))
            };
            let labels =
                Vec::from_iter(rows.iter().filter(is_data).map(|row| (label(row), row.line)));
            if let [(Some(column), line), _, _, ..] = labels[..]
                && labels.iter().all(|label| label.0 == Some(column))
            {
                // The column's own head stays a word, so that its row stays prose.
                for row in
                    rows.iter_mut().filter(|row| row.line >= line && row.fields.len() > column)
                {
                    if row.fields[column].kind == Kind::Word && is_data(&&*row) {
                        row.fields.remove(column);
                    }
                }
                self.has_labels |= !at_end;
                self.report(IgnoredKind::Labels, line);
            }
        }
    }

    /// Strips a caption, labels and totals from a block of cells.
    pub fn strip(&mut self, rows: &mut Vec<Row>) {
        if let Some(caption) = take_caption(rows) {
            self.ignored.push(Ignored::new(IgnoredKind::Title, caption.line, &caption.text()));
        }
        let line = rows.iter().find(|row| !row.is_empty()).map_or(1, |row| row.line);
        if strip_labels(rows, self) || rows.iter().any(|row| row.marks.label) {
            self.report(IgnoredKind::Labels, line);
        }
        if strip_totals(rows, self) || rows.iter().any(|row| row.marks.total.is_some()) {
            self.report(IgnoredKind::Totals, line);
        }
    }
}

/// A first line that is a cell in itself, but only names the square below: `3`, `3×3` or `A`.
fn take_caption(rows: &mut Vec<Row>) -> Option<Row> {
    let first = rows.iter().position(|row| !row.is_empty())?;
    let order = filled(&rows[first + 1..]).len();
    let text = rows[first].text().replace(' ', "");
    let is_size = text.split(['x', '×']).all(|side| side.parse() == Ok(order));
    let is_name = text.len() == 1 && text.starts_with(char::is_alphabetic);
    let is_alone = rows[first].cells() == 1 || text.contains(['x', '×']);
    // With blanks beside it, a lone cell may be the first row of a larger square.
    let is_no_row = rows[first].fields.len() != rows.len() - first || text.len() > 2;
    let fits = order > 2 && bounds(&rows[first + 1..]).1.len() == order;
    ((is_size || is_name) && is_alone && is_no_row && fits)
        .then(|| rows.drain(..=first).next_back())?
}

/// How a run of labels counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    FromZero,
    FromOne,
    /// `A`, `B`, `C`; or `R1`, `R2`, `R3`; or `1.`, `2.`, `3.`
    Named,
}

fn labels<'a>(fields: impl Iterator<Item = Option<&'a Field>>) -> Option<Labels> {
    let texts: Vec<&str> = fields.map(|field| Some(&*field?.text)).collect::<Option<_>>()?;
    let (before, after) = texts.first()?.split_once(['0', '1']).unwrap_or_default();
    let is_rank = |(text, rank): (&&str, usize)| **text == format!("{before}{rank}{after}");
    let counts_from = |first: usize| texts.iter().zip(first..).all(is_rank);
    let is_letter = |(text, letter): (&&str, u8)| text.as_bytes().eq_ignore_ascii_case(&[letter]);
    let is_named = before.starts_with(char::is_alphabetic) && !before.contains(['+', '-']);
    match (texts.len(), before, after) {
        (..=1, ..) => None,
        (_, "", "") if counts_from(0) => Some(Labels::FromZero),
        (_, "", "") if counts_from(1) => Some(Labels::FromOne),
        _ if (is_named || after == ".") && (0..2).any(counts_from) => Some(Labels::Named),
        (..=26, ..) if texts.iter().zip(b'a'..=b'z').all(is_letter) => Some(Labels::Named),
        _ => None,
    }
}

/// A word for a corner, then the labels of the columns.
pub(super) fn is_head(row: &Row) -> bool {
    labels(row.filled().skip(1).map(|(_, field)| Some(field))).is_some()
}

fn strip_labels(rows: &mut Vec<Row>, said: &Margins) -> bool {
    let (high, wide) = bounds(rows);
    let filled = filled(rows);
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
    let (strips_head, strips_side) = if is_cornered && side(body).is_some() {
        (true, true)
    } else if filled.len() == wide.len() + 1 {
        let is_named = head.count(Kind::Algebra) == wide.len()
            && body.iter().all(|row| row.count(Kind::Algebra) == 0);
        let is_sure = |labels| labels != Labels::FromOne || said.has_labels;
        (is_named || across(wide.clone()).is_some_and(is_sure), false)
    } else if filled.len() + 1 + usize::from(said.has_totals) == wide.len() {
        (false, side(&filled).is_some_and(|labels| labels == Labels::Named || said.has_labels))
    } else {
        (false, false)
    };
    if strips_head {
        rows.drain(..=high.start);
    }
    for row in rows.iter_mut().filter(|_| strips_side) {
        row.fields.drain(..row.fields.len().min(wide.start + 1));
    }
    strips_head || strips_side
}

/// Strips a last column of totals, a last row, or both: when all are right, or when a label or a
/// rule says what they are.
///
/// No magic square is lost by the first: if its last column held such sums, they would all be 0.
fn strip_totals(rows: &mut Vec<Row>, said: &mut Margins) -> bool {
    let (high, wide) = bounds(rows);
    let order = high.len().max(wide.len()).saturating_sub(1);
    if order < 3 || high.len().abs_diff(wide.len()) > 1 {
        return false;
    }
    let (table, last) = (&rows[high.clone()], &rows[high.end - 1]);
    let value = |(r, c): (usize, usize)| {
        let field = table.get(r)?.fields.get(wide.start + c).filter(|it| it.kind != Kind::Empty)?;
        cell::read(&field.text).ok()?.0
    };
    let sum = |place: &dyn Fn(usize) -> (usize, usize)| {
        (0..order).try_fold(Value::ZERO, |sum, index| Some(&sum + &value(place(index))?))
    };
    let are_right = |place: fn(usize, usize) -> (usize, usize)| {
        let total = |line| value(place(line, order));
        let is_right = |line| total(line).is_some() && total(line) == sum(&|at| place(line, at));
        (0..order).all(is_right) && (0..order).any(|line| total(line) != Some(Value::ZERO))
    };
    let corner_is_right = || {
        let sums = [sum(&|i| (i, i)), sum(&|i| (i, order - 1 - i)), sum(&|i| (i, order))];
        value((order, order)).is_none_or(|corner| sums.contains(&Some(corner)))
    };
    let rows_had_totals = table[..order].iter().all(|row| row.marks.total.is_some());
    // A rule under the head, or between all the rows, says nothing.
    let is_ruled_off = last.marks.rule && !table[order - 1].marks.rule;
    let is_apart = rows_had_totals && !(last.marks.total.is_some() && wide.len() > order);
    let row_is_said = last.cells() >= order && (is_ruled_off || is_apart);
    let column_is_said = said.has_totals || (rows_had_totals && table[0].cells() == order);
    let found = (wide.len() == order || column_is_said || are_right(|r, c| (r, c)))
        && (high.len() == order || row_is_said || (are_right(|c, r| (r, c)) && corner_is_right()));
    if found {
        said.last_row = rows.drain(high.start + order..high.end).next().or(said.last_row.take());
        rows.truncate(high.start + order);
        for row in rows.iter_mut().filter(|row| row.fields.len() > wide.start + order) {
            let total = row.fields.drain(wide.start + order..).find(|it| it.kind.is_cell());
            row.marks.total = total.map(|it| it.text).or(row.marks.total.take());
        }
    }
    found
}
