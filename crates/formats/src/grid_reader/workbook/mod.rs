//! Spreadsheets: xlsx, xls and ods. The grid may stand anywhere, on any sheet.

mod excel;
mod ods;
mod sheet;

use std::io::Cursor;

use super::parts::{self, Part};
use super::{Grid, GridError, Ignored, IgnoredKind, MOST_BYTES, Reader};

/// The most bytes that a workbook may unpack to.
const MOST_UNPACKED: usize = 16 * MOST_BYTES;

pub(super) fn read(bytes: &[u8], reader: &Reader) -> Result<Vec<Grid>, GridError> {
    if bytes.len() > MOST_BYTES {
        return Err(GridError::SizeLimit(MOST_BYTES));
    }
    let sheets = if bytes.starts_with(b"PK") {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        if archive.decompressed_size().is_some_and(|size| size > MOST_UNPACKED as u128) {
            return Err(GridError::SizeLimit(MOST_BYTES));
        }
        match archive.by_name("content.xml") {
            Ok(content) => ods::sheets(content, reader.watch)?,
            Err(_) => excel::xlsx_sheets(bytes, reader.watch)?,
        }
    } else {
        excel::xls_sheets(bytes, reader.watch)?
    };

    let mut all: Vec<Part> = Vec::new();
    let is_alone = sheets.iter().filter(|sheet| !sheet.is_empty()).count() == 1;
    for sheet in sheets.into_iter().filter(|sheet| !sheet.is_empty()) {
        let name = sheet.name.clone();
        let mut parts =
            if sheet.is_hidden && !is_alone { Vec::new() } else { sheet.parts(reader)? };
        // After the square, a sheet may hold a table of anything; before it, it may be the one meant.
        let follows_square = all.iter().any(|part| part.is_table);
        let counts = |part: &Part| {
            part.is_table
                && !(follows_square && matches!(part.grid, Err(GridError::NotSquare { .. })))
        };
        if !is_alone && !parts.iter().any(counts) {
            parts.retain(|part| !part.is_table);
            parts.iter_mut().for_each(|part| part.ignored.clear());
            parts.push(Part::left_out(vec![Ignored::new(IgnoredKind::Sheet, 1, &name)]));
        }
        let in_sheet = |error| match error {
            GridError::NoGrid => error,
            _ if is_alone => error,
            _ => GridError::InSheet(name.clone(), Box::new(error)),
        };
        all.extend(parts.into_iter().map(|part| {
            let grid = part.grid.map(|grid| Grid { sheet: Some(name.clone()), ..grid });
            Part { grid: grid.map_err(in_sheet), ..part }
        }));
    }
    parts::squares(all)
}

fn broken(error: impl ToString) -> GridError {
    GridError::Workbook(error.to_string())
}
