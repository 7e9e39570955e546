//! A grid given by its filled cells, as in the files of CSPLib's problem 019: the order and the
//! number of entries, then one `row column value` a line.

use super::fields::{Field, Row};
use super::frame::GridLine;
use super::{GridError, MOST_EXACT_ORDER, Reader, Result, check_memory};

/// The grid, if the lines have exactly that form. No grid written in rows has it.
pub(super) fn read(lines: &[GridLine], reader: &Reader) -> Option<Result<Vec<Row>>> {
    let (head, body) = lines.split_first()?;
    let [order, count] = words(head)?.map(str::parse::<usize>);
    let (order, count) = (order.ok().filter(|&order| order > 2)?, count.ok()?);
    let entries: Vec<[&str; 3]> = body.iter().map(words).collect::<Option<_>>()?;
    // `3 2` over two rows of three cells is a square of order 3 that lacks a cell.
    if count != entries.len() || (order, count) == (3, 2) || count == 0 {
        return None;
    }
    if order > MOST_EXACT_ORDER {
        return Some(Err(GridError::OrderLimit(MOST_EXACT_ORDER)));
    }
    if let Err(error) = check_memory(128 * (order * order) as u64, reader.watch) {
        return Some(Err(error));
    }
    let mut rows = vec![Row::new(head.number, vec![Field::default(); order]); order];
    for ([row, column, value], line) in entries.into_iter().zip(body) {
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&i| i < order);
        match index(row).zip(index(column)).map(|(r, c)| &mut rows[r].fields[c]) {
            Some(cell) if ["", value].contains(&&*cell.text) => *cell = Field::new(value, reader),
            _ => return Some(Err(GridError::Entry { line: line.number })),
        }
    }
    Some(Ok(rows))
}

fn words<const COUNT: usize>(line: &GridLine) -> Option<[&str; COUNT]> {
    line.text.split_whitespace().take(COUNT + 1).collect::<Vec<_>>().try_into().ok()
}
