//! Spreadsheets: xlsx, xls and ods. The grid may stand anywhere, on any sheet.

use std::io::{Cursor, Read};

use calamine::{Data, Range, Reader, SheetVisible};
use recrea::Watch;

use super::fields::{Field, Row, Separator};
use super::layout::{self, Edges};
use super::{Comma, Grid, GridError, MOST_BYTES, MOST_EXACT_ORDER, float, spelling, text};

pub(super) fn read(
    source: &mut dyn Read,
    comma: Option<Comma>,
    watch: &Watch,
) -> Result<Grid, GridError> {
    let mut bytes = Vec::new();
    if source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(GridError::SizeLimit(MOST_BYTES));
    }
    let broken = |error: calamine::Error| GridError::Workbook(error.to_string());
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(broken)?;
    let sheets = workbook.sheets_metadata().to_vec();

    let mut found: Option<(String, Grid)> = None;
    let mut failure = GridError::NoGrid;
    for sheet in sheets.into_iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
        let range = workbook.worksheet_range(&sheet.name).map_err(broken);
        match (range.and_then(|range| read_sheet(&range, comma, watch)), &found) {
            // A lone number on a sheet of notes is not a rival.
            (Ok(grid), Some(_)) if grid.cells.order() == 1 => {}
            (Ok(grid), Some((name, first))) if first.cells.order() > 1 => {
                if grid.cells != first.cells {
                    return Err(GridError::Sheets(name.clone(), sheet.name));
                }
            }
            (Ok(grid), _) => found = Some((sheet.name, grid)),
            (Err(GridError::Stopped), _) => return Err(GridError::Stopped),
            (Err(error), _) if matches!(failure, GridError::NoGrid) => failure = error,
            (Err(_), _) => {}
        }
    }
    let is_the_subject =
        |grid: &Grid| grid.cells.order() > 1 || matches!(failure, GridError::NoGrid);
    found.map(|(_, grid)| grid).filter(is_the_subject).ok_or(failure)
}

fn read_sheet(range: &Range<Data>, comma: Option<Comma>, watch: &Watch) -> Result<Grid, GridError> {
    if range.height() * range.width() > 2 * MOST_EXACT_ORDER * MOST_EXACT_ORDER {
        return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
    }
    let top = range.start().map_or(0, |(row, _)| row as usize);
    let texts: Vec<Vec<String>> = range.rows().map(|row| row.iter().map(shown).collect()).collect();
    let rows = texts.iter().zip(top + 1..).map(|(texts, line)| Row {
        line,
        fields: texts.iter().map(|text| Field::new(text)).collect(),
    });
    match layout::locate(rows.collect(), Edges::Nothing) {
        Ok(found) => {
            let grid = spelling::grid(&found.rows, comma, Separator::Sign('\t'), watch)?;
            Ok(Grid { remarks: found.remarks, ..grid })
        }
        // A CSV file opened with the wrong separator has whole rows in one column.
        Err(error) if range.width() == 1 => {
            text::read(&texts.concat().join("\n"), comma, watch).map_err(|_| error)
        }
        Err(error) => Err(error),
    }
}

fn shown(cell: &Data) -> String {
    match cell {
        Data::Float(number) => float::text(*number),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        _ => super::dialect::clean(&cell.to_string()),
    }
}
