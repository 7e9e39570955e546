//! One sheet, kept as its filled cells alone: a far note costs nothing.

use std::collections::BTreeMap;
use std::ops::Range;

use recrea::Watch;
use recrea::magic::Place;

use crate::grid_reader::fields::{Field, Kind, Row, Separator};
use crate::grid_reader::layout::Edges;
use crate::grid_reader::parts::{Part, Table};
use crate::grid_reader::{Cells, GridError, MOST_EXACT_ORDER, Reader, check_memory, frame, text};

/// The most cells of a sheet, or of the rectangle round neighbouring ones.
const MOST_CELLS: usize = 2 * MOST_EXACT_ORDER * MOST_EXACT_ORDER;
/// Cells with more empty rows or columns between them are in different tables.
const MOST_GAP: usize = 20;

/// Whether a cell has a border at its top, bottom, left and right.
pub(super) type Sides = [bool; 4];

#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// The first cell of each merged range.
    pub merged: Vec<Place>,
    texts: BTreeMap<Place, String>,
    borders: BTreeMap<Place, Sides>,
    bytes: u64,
}

impl Sheet {
    pub fn new(name: String, is_hidden: bool) -> Self {
        Self { name, is_hidden, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.borders.is_empty()
    }

    pub fn put(
        &mut self,
        place: Place,
        text: &str,
        sides: Sides,
        watch: &Watch,
    ) -> Result<(), GridError> {
        if !text.trim().is_empty() {
            self.bytes += 250 + 3 * text.len() as u64;
            self.texts.insert(place, frame::clean(text));
        }
        if sides.contains(&true) && self.borders.len() < MOST_CELLS {
            self.bytes += 50;
            self.borders.insert(place, sides);
        }
        if self.texts.len() > MOST_CELLS {
            return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
        }
        watch.check()?;
        check_memory(self.bytes, watch)
    }

    pub fn parts(mut self, reader: &Reader) -> Result<Vec<Part>, GridError> {
        let field = |(place, text): (Place, String)| (place, Field::whole(&text, reader));
        let mut fields =
            BTreeMap::from_iter(std::mem::take(&mut self.texts).into_iter().map(field));
        while let Some(frame) = self.next_frame() {
            fill_frame(frame, &mut fields, reader);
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

    fn read_table(
        &self,
        fields: Vec<(Place, Field)>,
        reader: &Reader,
    ) -> Result<Vec<Part>, GridError> {
        let span = |axis: fn(&Place) -> usize| {
            let all = fields.iter().map(|(place, _)| axis(place));
            all.clone().min().unwrap_or(0)..all.max().map_or(0, |last| last + 1)
        };
        let (high, wide) = (span(|place| place.0), span(|place| place.1));
        if high.len().saturating_mul(wide.len()) > MOST_CELLS {
            return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
        }
        check_memory(100 * (high.len() * wide.len()) as u64, reader.watch)?;
        let is_merged = |(place, field): &&(Place, Field)| {
            matches!(field.kind, Kind::Number | Kind::Algebra)
                && self.merged.binary_search(place).is_ok()
        };
        let merged = fields.iter().find(is_merged).map(|(place, _)| *place);
        let mut rows = Vec::from_iter(
            high.clone().map(|row| Row::new(row + 1, vec![Field::empty(); wide.len()])),
        );
        for ((row, column), field) in fields {
            rows[row - high.start].fields[column - wide.start] = field;
        }
        // A CSV file opened with the wrong separator has whole rows in one column.
        if wide.len() == 1 && rows.len() > 1 {
            let lines = Vec::from_iter(rows.iter().map(|row| &*row.fields[0].text));
            return text::read(&("\n".repeat(high.start) + &lines.join("\n")), reader);
        }
        let table = Table { edges: Edges::Nothing, between: Separator::TAB, stored: true, reader };
        let mut parts = table.parts(rows)?;
        let is_full =
            |part: &Part| matches!(&part.grid, Ok(grid) if matches!(grid.cells, Cells::Full(_)));
        let is_spoilt = |part: &&mut Part| (part.is_table || high.len() > 2) && !is_full(part);
        let is_whole = parts.len() == 1;
        if let (Some(place), Some(part)) =
            (merged, parts.iter_mut().filter(|it| it.is_table || is_whole).find(is_spoilt))
        {
            *part = Part::table(Err(GridError::Merged(place)));
        }
        Ok(parts)
    }
}

/// Marks the empty cells of a square frame as blanks, since the edge of a sheet says nothing.
fn fill_frame(
    [mut rows, columns]: [Range<usize>; 2],
    fields: &mut BTreeMap<Place, Field>,
    reader: &Reader,
) {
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
    if rows.len() == columns.len()
        && rows.len() > 1
        && places().any(|place| fields.contains_key(&place))
    {
        for place in places() {
            fields.entry(place).or_insert_with(|| Field::new("?", reader));
        }
    }
}

/// Groups of cells, cut along wide gaps between rows and between columns in turn.
fn neighbours(
    mut cells: Vec<(Place, Field)>,
    by_columns: bool,
    turns: u8,
) -> Vec<Vec<(Place, Field)>> {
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
