//! Grids, written a row at a time: no writer holds more than one row.

mod cells;
mod digits;
mod layout;
mod npy;
mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use recrea::magic::Value;

use crate::cell::Style;
pub use cells::fits_a_double;
pub use layout::Layout;
pub use npy::write_npy;
pub use svg::write_svg;

/// Writes the `order` rows of a square of integers.
pub fn write_integers(
    out: &mut dyn Write,
    layout: Layout,
    order: usize,
    rows: impl IntoIterator<Item: AsRef<[i64]>>,
) -> io::Result<()> {
    let mut line = digits::RowText::default();
    layout.write(out, order, rows, |out, row| out.write_all(line.of(row.as_ref(), layout)))
}

/// Writes the `order` rows of a square of exact cells and blanks.
///
/// `decimal_comma` applies to the layouts that people read, never to those that programs read.
pub fn write_values(
    out: &mut dyn Write,
    layout: Layout,
    order: usize,
    rows: impl IntoIterator<Item: AsRef<[Option<Value>]>>,
    style: &Style,
    decimal_comma: bool,
) -> io::Result<()> {
    layout.write(out, order, rows, |out, row| {
        let cell =
            |value: &Option<Value>| cells::text(value.as_ref(), layout, style, decimal_comma);
        let cells: Vec<_> = row.as_ref().iter().map(cell).collect();
        out.write_all(cells.join(layout.separator()).as_bytes())
    })
}
