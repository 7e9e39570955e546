//! NumPy's array file, version 1.0.

use std::io::{self, Write};
use std::ops::RangeInclusive;

/// A write of this many bytes goes past any buffer, and is not copied again.
const BATCH: usize = 1 << 16;

/// Writes a square of integers: `int32` if `bounds`, which holds every cell, fits; else `int64`.
pub fn write_npy<Cell: Copy + Into<i64>>(
    out: &mut dyn Write,
    order: usize,
    bounds: RangeInclusive<i64>,
    rows: impl IntoIterator<Item: AsRef<[Cell]>>,
) -> io::Result<()> {
    if i32::try_from(*bounds.start()).is_ok() && i32::try_from(*bounds.end()).is_ok() {
        write(out, order, rows, |cell| (cell as i32).to_le_bytes())
    } else {
        write(out, order, rows, i64::to_le_bytes)
    }
}

fn write<Cell: Copy + Into<i64>, const SIZE: usize>(
    out: &mut dyn Write,
    order: usize,
    rows: impl IntoIterator<Item: AsRef<[Cell]>>,
    bytes: impl Fn(i64) -> [u8; SIZE],
) -> io::Result<()> {
    let header =
        format!("{{'descr': '<i{SIZE}', 'fortran_order': False, 'shape': ({order}, {order}), }}");
    // Padded with spaces and a newline, so that the data starts at byte 128.
    out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(out, "{header:117}")?;
    let mut batch = Vec::new();
    for row in rows {
        batch.extend(row.as_ref().iter().map(|&cell| bytes(cell.into())));
        if batch.len() * SIZE >= BATCH {
            out.write_all(batch.as_flattened())?;
            batch.clear();
        }
    }
    out.write_all(batch.as_flattened())
}
