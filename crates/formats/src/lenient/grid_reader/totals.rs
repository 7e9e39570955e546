//! The totals that were left out of a grid, checked against its lines.

use recrea::magic::Value;

use super::fields::Row;
use super::{Cells, Ignored, IgnoredKind, floats, words};
use crate::cell::{self, DecimalMark};

pub(super) struct Total {
    text: Box<str>,
    line: usize,
    /// The first cell that it counts, in reading order, and the step to the next.
    cells: (usize, usize),
}

/// The totals after the rows of a square, and those of the row under it.
pub(super) fn written(rows: &[Row], last_row: Option<&Row>) -> Vec<Total> {
    let (order, mut totals) = (rows.len(), Vec::new());
    let mut add = |text: &str, line, cells| {
        let word = words::of(text).find(|word| words::names_total(word));
        let text = word.and_then(|word| text.rsplit(word).next()).unwrap_or(text);
        let number = text.rsplit(['=', ':', '>', '→', '⇒', '⟶', '‖']).next().unwrap_or_default();
        let number = number.trim_matches([' ', '\t', '|', '(', ')', '[', ']']);
        totals.push(Total { text: number.into(), line, cells });
    };
    for (index, row) in rows.iter().enumerate() {
        row.marks.total.iter().for_each(|text| add(text, row.line, (index * order, 1)));
    }
    // One more may stand in the corner. With two more, none is known to be under its column.
    if let Some(row) = last_row.filter(|row| (order..=order + 1).contains(&row.cells())) {
        let cells = row.fields.iter().filter(|field| field.kind.is_cell());
        cells.zip(0..order).for_each(|(field, column)| add(&field.text, row.line, (column, order)));
    }
    totals
}

/// Those that are neither the sum nor the product of a full line, however a comma is read.
pub(super) fn wrong(mut totals: Vec<Total>, cells: &Cells, stored: bool) -> Vec<Ignored> {
    let square = totals.first().and_then(|_| cells.clone().into_exact().ok());
    floats::simplify(totals.iter_mut().map(|total| &mut total.text), stored);
    let wrong = |Total { text, line, cells: (first, step) }| {
        let square = square.as_ref()?;
        let cells = square.cells()[first..].iter().step_by(step).take(square.order());
        let cells: Vec<&Value> = cells.map(Option::as_ref).collect::<Option<_>>()?;
        let sum: Value = cells.iter().copied().sum();
        // No total can be typed for a longer product.
        let is_short = |it: &Value| it.numerator().bits() + it.denominator().bits() < 1 << 16;
        let times = |product: Value, it: &&Value| product.checked_mul(it).filter(is_short);
        let product = || cells.iter().try_fold(Value::ONE, times);
        let is_wrong = |mark| {
            let total = cell::read_with(&text, mark).ok().and_then(|read| read.0);
            total.is_some_and(|total| total != sum && Some(total) != product())
        };
        let is_wrong = is_wrong(DecimalMark::Point) && is_wrong(DecimalMark::Comma);
        is_wrong.then(|| Ignored::new(IgnoredKind::WrongTotal, line, &text))
    };
    totals.into_iter().filter_map(wrong).collect()
}
