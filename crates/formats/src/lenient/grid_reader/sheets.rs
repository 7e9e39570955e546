//! The grids of a workbook. One may stand anywhere, on any sheet.

use std::collections::BTreeMap;
use std::ops::Range;

use recrea::magic::Place;

use super::fields::{Field, Kind, Row, Separator};
use super::layout::Edges;
use super::parts::{self, FilePart, TableReader};
use super::{
    Cells, Grid, GridError, Ignored, IgnoredKind, MOST_EXACT_ORDER, Reader, Result, check_memory,
    text,
};
use crate::encoding::clean;
use crate::strict::workbook::{MOST_CELLS, Sheet};

/// Cells with more empty rows or columns between them are in different tables.
const MOST_GAP: usize = 20;

type Placed = Vec<(Place, Field)>;

pub(super) fn read(sheets: Vec<Sheet>, reader: &Reader) -> Result<Vec<Grid>> {
    let mut all: Vec<FilePart> = Vec::new();
    let is_alone = sheets.iter().filter(|sheet| !sheet.is_empty()).count() == 1;
    for sheet in sheets.into_iter().filter(|sheet| !sheet.is_empty()) {
        let name = sheet.name.clone();
        let is_read = is_alone || !sheet.is_hidden;
        let mut parts = if is_read { sheet.parts(reader)? } else { Vec::new() };
        // After the square, a sheet may hold a table of anything; before it, it may be the one meant.
        let follows_square = all.iter().any(|part| part.is_table);
        let is_oblong = |part: &FilePart| matches!(part.grid, Err(GridError::NotSquare { .. }));
        let counts = |part: &FilePart| part.is_table && !(follows_square && is_oblong(part));
        if !is_alone && !parts.iter().any(counts) {
            parts.retain(|part| !part.is_table);
            parts.iter_mut().for_each(|part| part.ignored.clear());
            parts.push(FilePart::left_out(vec![Ignored::new(IgnoredKind::Sheet, 1, &name)]));
        }
        let in_sheet = |error| match error {
            GridError::NoGrid => error,
            _ if is_alone => error,
            _ => GridError::InSheet(name.clone(), Box::new(error)),
        };
        all.extend(parts.into_iter().map(|part| {
            let grid = part.grid.map(|grid| Grid { sheet: Some(name.clone()), ..grid });
            FilePart { grid: grid.map_err(in_sheet), ..part }
        }));
    }
    parts::squares(all)
}

impl Sheet {
    fn parts(mut self, reader: &Reader) -> Result<Vec<FilePart>> {
        let field = |(place, text): (Place, String)| (place, Field::whole(&clean(&text), reader));
        let mut fields =
            BTreeMap::from_iter(std::mem::take(&mut self.texts).into_iter().map(field));
        while let Some(frame) = self.next_frame() {
            fill_frame(frame, &mut fields);
        }
        let mut parts = Vec::new();
        for table in neighbours(fields.into_iter().collect(), false, 2) {
            parts.extend(self.read_table(table, reader)?);
        }
        Ok(parts)
    }

    /// The rows and columns that the borders of some touching cells enclose.
    fn next_frame(&mut self) -> Option<[Range<usize>; 2]> {
        let mut open = vec![self.borders.pop_first()?];
        let mut frame = [[usize::MAX, 0]; 2];
        while let Some(((row, column), sides)) = open.pop() {
            let lines = [row, row + 1, column, column + 1];
            for side in (0..4).filter(|&side| sides[side]) {
                let [least, most] = frame[side / 2];
                frame[side / 2] = [least.min(lines[side]), most.max(lines[side])];
            }
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
            open.extend(around.iter().filter_map(|place| self.borders.remove_entry(place)));
        }
        Some(frame.map(|[least, most]| least..most))
    }

    fn read_table(&self, fields: Placed, reader: &Reader) -> Result<Vec<FilePart>> {
        let span = |axis: fn(&Place) -> usize| {
            let all = fields.iter().map(|(place, _)| axis(place));
            all.clone().min().unwrap_or(0)..all.max().map_or(0, |last| last + 1)
        };
        let (high, wide) = (span(|place| place.0), span(|place| place.1));
        if high.len().saturating_mul(wide.len()) > MOST_CELLS {
            return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
        }
        check_memory(100 * (high.len() * wide.len()) as u64, reader.watch)?;
        let numbers =
            fields.iter().filter(|(_, it)| matches!(it.kind, Kind::Number | Kind::Algebra));
        let merged = numbers.map(|it| it.0).find(|place| self.merged.binary_search(place).is_ok());
        let empty = |row| Row::new(row + 1, vec![Field::default(); wide.len()]);
        let mut rows = Vec::from_iter(high.clone().map(empty));
        for ((row, column), field) in fields {
            rows[row - high.start].fields[column - wide.start] = field;
        }
        // A CSV file opened with the wrong separator has whole rows in one column.
        if wide.len() == 1 && rows.len() > 1 {
            let lines = Vec::from_iter(rows.iter().map(|row| &*row.fields[0].text));
            return text::read(&("\n".repeat(high.start) + &lines.join("\n")), reader);
        }
        let table =
            TableReader { edges: Edges::Nothing, between: Separator::TAB, stored: true, reader };
        let mut parts = table.parts(rows)?;
        let is_full = |part: &FilePart| matches!(part.grid, Ok(Grid { cells: Cells::Full(_), .. }));
        let is_whole = parts.len() == 1 && high.len() > 2;
        let spoilt = parts.iter_mut().find(|part| (part.is_table || is_whole) && !is_full(part));
        if let Some((place, part)) = merged.zip(spoilt) {
            *part = FilePart::table(Err(GridError::Merged(place)));
        }
        Ok(parts)
    }
}

/// Framing the empty cells of a square frame as blanks, since the edge of a sheet says nothing.
fn fill_frame(frame: [Range<usize>; 2], fields: &mut BTreeMap<Place, Field>) {
    let [mut rows, columns] = frame;
    if columns.is_empty() || columns.len() > MOST_EXACT_ORDER {
        return;
    }
    // A title or a note may be inside the same frame.
    let has_word = |row| {
        fields.range((row, columns.start)..(row, columns.end)).any(|(_, it)| it.kind == Kind::Word)
    };
    while rows.len() > columns.len() && has_word(rows.start) {
        rows.start += 1;
    }
    while rows.len() > columns.len() && has_word(rows.end - 1) {
        rows.end -= 1;
    }
    let places = || rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
    if rows.len() == columns.len() && rows.len() > 1 && places().any(|it| fields.contains_key(&it))
    {
        for place in places() {
            fields.entry(place).or_insert_with(|| Field { text: "?".into(), kind: Kind::Blank });
        }
    }
}

/// Groups of cells, cut along wide gaps between rows and between columns in turn.
fn neighbours(mut cells: Placed, by_columns: bool, turns: u8) -> Vec<Placed> {
    let at = |((row, column), _): &(Place, Field)| if by_columns { *column } else { *row };
    cells.sort_by_key(at);
    let mut groups = Vec::new();
    while let Some(last) = cells.len().checked_sub(1) {
        let start = (1..=last).rfind(|&index| at(&cells[index]) - at(&cells[index - 1]) > MOST_GAP);
        groups.push(cells.split_off(start.unwrap_or(0)));
    }
    let groups = groups.into_iter().rev();
    match turns {
        0 => groups.collect(),
        _ => groups.flat_map(|group| neighbours(group, !by_columns, turns - 1)).collect(),
    }
}
