//! The sheets of Excel's files.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xls, Xlsx};
use recrea::Watch;
use recrea::magic::Place;

use super::{Sheet, Sides, broken};
use crate::grid_reader::Result;

pub(super) fn xlsx_sheets(bytes: &[u8], watch: &Watch) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let mut sheets = worksheets(workbook.sheets_metadata());
    for sheet in &mut sheets {
        let name = sheet.name.clone();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(broken)? {
            let text = match (cell.value.into(), cell.formula) {
                (Data::Empty, Some(formula)) => format!("={formula}"),
                (value, _) => shown(&value),
            };
            sheet.put(place(cell.pos), &text, Sides::default(), watch)?;
        }
        drop(cells);
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some((row, column, style)) = cells.next_style_id().map_err(broken)? {
            if let Some(it) = &cells.styles()[style].borders {
                let sides = [&it.top, &it.bottom, &it.left, &it.right].map(|it| it.is_visible());
                sheet.put(place((row, column)), "", sides, watch)?;
            }
        }
        drop(cells);
        sheet.merged = first_cells(workbook.merge_cells_by_sheet_name(&name).map_err(broken)?);
    }
    Ok(sheets)
}

pub(super) fn xls_sheets(bytes: &[u8], watch: &Watch) -> Result<Vec<Sheet>> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(broken)?;
    let mut sheets = worksheets(workbook.sheets_metadata());
    for sheet in &mut sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(broken)?;
        let (top, left) = place(range.start().unwrap_or_default());
        for (row, column, value) in range.used_cells() {
            sheet.put((top + row, left + column), &shown(value), Sides::default(), watch)?;
        }
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name);
        sheet.merged = first_cells(merged.map_err(broken)?);
    }
    Ok(sheets)
}

fn worksheets(sheets: &[calamine::Sheet]) -> Vec<Sheet> {
    let worksheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    worksheets.map(|it| Sheet::new(it.name.clone(), it.visible != SheetVisible::Visible)).collect()
}

fn place((row, column): (u32, u32)) -> Place {
    (row as usize, column as usize)
}

fn first_cells(ranges: Vec<Dimensions>) -> Vec<Place> {
    let mut places = Vec::from_iter(ranges.iter().map(|range| place(range.start)));
    places.sort_unstable();
    places
}

fn shown(cell: &Data) -> String {
    let Data::DateTime(date) = cell else { return cell.to_string() };
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    format!("{year:04}-{month:02}-{day:02}")
}
