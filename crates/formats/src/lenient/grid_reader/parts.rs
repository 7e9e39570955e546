//! A file as parts, each a square, a table that is none, or a note; and which of them count.

use super::fields::{self, Kind, Row, Separator};
use super::layout::{self, Edges};
use super::{Grid, GridError, Ignored, IgnoredKind, Reader, Result, cells, totals};

/// Rows that belong together.
pub(super) struct FilePart {
    pub grid: Result<Grid>,
    /// It is meant for a grid, so that it cannot be left out.
    pub is_table: bool,
    /// The number of its cells, if it has the shape of a square.
    pub area: usize,
    /// What to report if it is left out.
    pub ignored: Vec<Ignored>,
}

impl FilePart {
    pub fn table(grid: Result<Grid>) -> Self {
        Self { grid, is_table: true, area: 0, ignored: Vec::new() }
    }

    pub fn left_out(ignored: Vec<Ignored>) -> Self {
        Self { grid: Err(GridError::NoGrid), is_table: false, area: 0, ignored }
    }
}

/// What is known of a table before its rows are looked at.
#[derive(Clone, Copy)]
pub(super) struct TableReader<'a> {
    pub edges: Edges,
    pub between: Separator,
    /// Its numbers were stored as binary floats.
    pub stored: bool,
    pub reader: &'a Reader<'a>,
}

type Split = fn(&[Row]) -> Vec<Vec<Row>>;

/// The ways to cut rows that are not one square, the surest first.
const SPLITS: [Split; 4] = [at_titles, at_gaps, at_empty_columns, at_line_ends];

impl TableReader<'_> {
    /// The rows as one square, or else as several parts of which one at least is a square.
    pub fn parts(self, rows: Vec<Row>) -> Result<Vec<FilePart>> {
        self.split(rows, &SPLITS)
    }

    fn split(self, rows: Vec<Row>, splits: &[Split]) -> Result<Vec<FilePart>> {
        self.reader.watch.check()?;
        let whole = self.part(&rows)?;
        let is_misfilled =
            matches!(whole.grid, Err(GridError::Cell { .. })) && layout::is_square(&rows);
        let is_ambiguous = matches!(whole.grid, Err(GridError::AmbiguousMargins { .. }));
        if is_misfilled && rows.len() > 2 && matches!(self.between, Separator::Sign(_)) {
            // No other cutting may pass its bad row off as a note.
            return Ok(vec![FilePart { area: rows.len().pow(2), ..FilePart::table(whole.grid) }]);
        } else if whole.area > 1 || is_misfilled || is_ambiguous {
            return Ok(vec![whole]);
        }
        let mut pieces = splits.iter().map(|split| split(&rows)).zip(1..);
        let Some((pieces, used)) = pieces.find(|(pieces, _)| pieces.len() > 1) else {
            return Ok(vec![whole]);
        };
        let inner = Self { edges: Edges::Nothing, ..self };
        // A note is known by its place among the parts, and its width.
        let (mut parts, mut notes) = (Vec::new(), Vec::new());
        for piece in pieces {
            let width = piece.iter().map(Row::cells).max().unwrap_or(0);
            let found = inner.split(piece, &splits[used..])?;
            if let [FilePart { is_table: false, grid: Err(GridError::NotSquare { .. }), .. }] =
                found[..]
            {
                notes.push((parts.len(), width));
            }
            parts.extend(found);
        }
        let squares = parts.iter().filter(|part| part.is_table && part.area > 0);
        let orders = Vec::from_iter(squares.map(|part| part.area.isqrt()));
        if orders.is_empty() || orders == [2] {
            return Ok(vec![whole]);
        }
        // A lone line as wide as a square is one of its rows, and not a note.
        if let Some(&(stray, _)) = notes.iter().find(|(_, it)| *it > 2 && orders.contains(it)) {
            parts[stray] = FilePart::table(whole.grid);
        }
        Ok(parts)
    }

    fn part(self, rows: &[Row]) -> Result<FilePart> {
        let found = layout::locate(rows.to_vec(), self.edges);
        let area = found.as_ref().map_or(0, |(rows, _)| rows.len().pow(2));
        let grid = found.and_then(|(rows, margins)| {
            let totals = totals::written(&rows, margins.last_row.as_ref());
            let grid = cells::read(rows, self.between, self.stored, self.reader)?;
            let wrong = totals::wrong(totals, &grid.cells, self.stored);
            Ok(Grid { ignored: [margins.ignored, wrong].concat(), ..grid })
        });
        if let Err(error @ (GridError::Stopped | GridError::Memory(_))) = grid {
            return Err(error);
        }
        let is_row = |row: &&Row| row.count(Kind::Word) < 2 && row.count(Kind::Number) > 0;
        let rows_of = |least| rows.iter().filter(is_row).filter(|row| row.cells() >= least).count();
        let is_table = area > 4
            || (area == 4 && rows_of(2) == 2)
            || rows_of(3) > 1
            || rows_of(2) > 2 && area == 0 && matches!(grid, Err(GridError::Cell { .. }));
        Ok(FilePart { grid, is_table, area, ignored: layout::as_titles(rows) })
    }
}

/// Starts a piece at each row that `opens` one, given the last row above it that is not empty.
fn cut_rows(rows: &[Row], opens: impl Fn(&Row, &Row, bool) -> bool) -> Vec<Vec<Row>> {
    let (mut starts, mut above) = (vec![0], None::<usize>);
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
        let opens = |above: usize| opens(&rows[above], row, row.marks.gap || above + 1 < index);
        starts.extend(above.is_some_and(opens).then_some(index));
        above = Some(index);
    }
    starts.push(rows.len());
    let spans = starts.windows(2).filter(|_| starts.len() > 2);
    spans.map(|span| rows[span[0]..span[1]].to_vec()).collect()
}

fn at_titles(rows: &[Row]) -> Vec<Vec<Row>> {
    cut_rows(rows, |above, row, _| !layout::is_title(above) && layout::is_title(row))
}

fn at_gaps(rows: &[Row]) -> Vec<Vec<Row>> {
    cut_rows(rows, |_, _, gap| gap)
}

/// One square a line, as `magic list` writes them. A square that lacks a row or two is not that.
fn at_line_ends(rows: &[Row]) -> Vec<Vec<Row>> {
    let width = rows.iter().map(Row::cells).max().unwrap_or(0);
    cut_rows(rows, |above, row, _| above.line != row.line && rows.len().abs_diff(width) > 2)
}

fn at_empty_columns(rows: &[Row]) -> Vec<Vec<Row>> {
    let mut is_filled = vec![false; fields::width(rows)];
    rows.iter().flat_map(Row::filled).for_each(|(column, _)| is_filled[column] = true);
    let columns = Vec::from_iter((0..is_filled.len()).filter(|&column| is_filled[column]));
    let runs = columns.chunk_by(|left, right| left + 1 == *right);
    let piece = |run: &[usize]| {
        let fields = |row: &Row| row.fields.iter().skip(run[0]).take(run.len()).cloned().collect();
        rows.iter()
            .map(|row| Row { fields: fields(row), line: row.line, marks: row.marks.clone() })
            .collect()
    };
    // Many pieces of many rows would cost more than the table itself.
    if (2..=100).contains(&runs.clone().count()) { runs.map(piece).collect() } else { Vec::new() }
}

/// How many cells the squares among some parts have.
pub(super) fn cells_found(parts: &[FilePart]) -> usize {
    parts.iter().filter(|part| part.is_table || parts.len() == 1).map(|part| part.area).sum()
}

/// With no table at all, the first part that has cells counts as one: `7`, or `8 1`.
fn settle(parts: &mut [FilePart]) {
    if !parts.iter().any(|part| part.is_table) {
        let has_cells = |part: &&mut FilePart| !matches!(part.grid, Err(GridError::NoGrid));
        parts.iter_mut().filter(has_cells).take(1).for_each(|part| part.is_table = true);
    }
}

/// Every square, with the notes that stand before it. A table that is no square is an error.
pub(super) fn squares(mut parts: Vec<FilePart>) -> Result<Vec<Grid>> {
    settle(&mut parts);
    let (mut grids, mut notes) = (Vec::<Grid>::new(), Vec::new());
    for part in parts {
        if part.is_table {
            grids.push(part.grid?);
        } else {
            notes.extend(part.ignored);
        }
    }
    for note in notes {
        let is_before = |grid: &Grid| grid.line < note.line && grid.sheet.is_none();
        let next = grids.partition_point(is_before).min(grids.len().saturating_sub(1));
        grids.get_mut(next).ok_or(GridError::NoGrid)?.ignored.push(note);
    }
    for grid in &mut grids {
        grid.ignored.sort_by_key(|it| (it.kind == IgnoredKind::Sheet, it.line));
    }
    if grids.is_empty() { Err(GridError::NoGrid) } else { Ok(grids) }
}

/// The last table. A 2 × 2 block is no rival for a larger one.
pub(super) fn last(mut parts: Vec<FilePart>) -> Result<Grid> {
    settle(&mut parts);
    let tables = parts.into_iter().filter(|part| part.is_table);
    tables.max_by_key(|part| part.area != 4).map_or(Err(GridError::NoGrid), |part| part.grid)
}
