//! Writing a grid in every format.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use recrea::magic::{AnySquare, Operation, Square, Value};
use recrea_document::Cell;
use recrea_formats::cell::{Notation, Style};
use recrea_formats::grid_writer::{self, Layout};

use super::{JsonCell, NumberStyle, square_picture};
use crate::{Arg, Format, Lang, List, Output, Result};

/// The formats of a grid, beyond text and JSON.
pub(crate) const GRID_FORMATS: &[Format] = &[
    Format::Plain,
    Format::Csv,
    Format::Markdown,
    Format::Latex,
    Format::Matlab,
    Format::Svg,
    Format::Npy,
];

/// Larger squares are drawn a row at a time, without being held as a picture.
const LARGEST_PICTURE: usize = 100;

type Stream<'a, Cell> = Box<dyn Iterator<Item = Vec<Cell>> + 'a>;

/// A square on its way out, a row at a time.
pub(crate) struct GridOutput<'a> {
    pub order: usize,
    /// The most characters in a cell.
    width: usize,
    /// Bounds on the cells, when they are all machine integers.
    bounds: Option<RangeInclusive<i64>>,
    rows: Rows<'a>,
}

enum Rows<'a> {
    Integers(Stream<'a, i64>),
    Values(Stream<'a, Option<Value>>, Style),
}

impl<'a> GridOutput<'a> {
    pub fn square(square: &'a AnySquare, style: &Style) -> Self {
        let order = square.order();
        let is_plain = style.notation != Notation::Powers || order > AnySquare::MAX_EXACT_ORDER;
        match square.integers().filter(|_| is_plain) {
            Some(square) => {
                let bounds = bounds(square.cells().iter().copied().map(Some)).unwrap_or(0..=0);
                let row = move |row| square.cells()[row * order..][..order].to_vec();
                Self::streamed_integers(order, bounds, (0..order).map(row))
            }
            None => Self::values(&square.values().map(|cell| Some(cell.clone())), style),
        }
    }

    pub fn integers(square: &'a Square) -> Self {
        let bounds = bounds(square.cells().iter().copied().map(Some)).unwrap_or(0..=0);
        Self::streamed_integers(square.order(), bounds, square.rows().map(<[_]>::to_vec))
    }

    pub fn values(square: &Square<Option<Value>>, style: &Style) -> Self {
        let cells = square.cells().iter();
        let width = cells.clone().flatten().map(|cell| style.write(cell).chars().count()).max();
        let rows = Vec::from_iter(square.rows().map(<[_]>::to_vec)).into_iter();
        let bounds = bounds(cells.map(|cell| cell.as_ref()?.to_i64()));
        Self { bounds, ..Self::streamed_values(square.order(), width.unwrap_or(1), rows, style) }
    }

    /// Rows whose cells all lie within `bounds`.
    pub fn streamed_integers(
        order: usize,
        bounds: RangeInclusive<i64>,
        rows: impl Iterator<Item = Vec<i64>> + 'a,
    ) -> Self {
        let width = bounds.start().to_string().len().max(bounds.end().to_string().len());
        Self { order, width, bounds: Some(bounds), rows: Rows::Integers(Box::new(rows)) }
    }

    /// Rows whose cells take about `width` characters.
    pub fn streamed_values(
        order: usize,
        width: usize,
        rows: impl Iterator<Item = Vec<Option<Value>>> + 'a,
        style: &Style,
    ) -> Self {
        Self { order, width, bounds: None, rows: Rows::Values(Box::new(rows), style.clone()) }
    }

    /// Writes it in one of [`GRID_FORMATS`], or else as bare aligned columns.
    pub fn write(self, out: &mut Output) -> Result {
        let layout = match out.format {
            Format::Npy => return self.npy(out),
            Format::Svg => return self.svg(out),
            Format::Plain => Layout::Plain,
            Format::Csv if out.is_download => {
                Layout::Spreadsheet { is_french: out.lang == Lang::Fr }
            }
            Format::Csv => Layout::Csv,
            Format::Markdown => Layout::Markdown,
            Format::Latex => Layout::Latex,
            Format::Matlab => return self.matlab(out),
            _ => Layout::Aligned(self.width),
        };
        self.write_rows(out, layout)
    }

    fn write_rows(self, out: &mut Output, layout: Layout) -> Result {
        let lang = out.lang;
        Ok(match self.rows {
            Rows::Integers(rows) => grid_writer::write_integers(out, layout, self.order, rows),
            Rows::Values(rows, style) => {
                let comma = lang == Lang::Fr || style.comma;
                grid_writer::write_values(out, layout, self.order, rows, &style, comma)
            }
        }?)
    }

    /// Writes the contract's `rows`.
    pub fn json(self, out: &mut dyn Write) -> Result {
        match self.rows {
            Rows::Integers(rows) if self.bounds.as_ref().is_some_and(are_doubles) => {
                Ok(grid_writer::write_integers(out, Layout::Json, self.order, rows)?)
            }
            rows => {
                let (rows, style) = rows.into_values();
                let cell = |cell: Option<Value>| cell.map(|it| JsonCell::new(&it, &style));
                let rows = List::new(rows.map(|row| Vec::from_iter(row.into_iter().map(cell))));
                Ok(serde_json::to_writer(out, &rows).map_err(io::Error::from)?)
            }
        }
    }

    /// Every cell as text that reads back, so with no separator of thousands.
    pub fn cells(self, lang: Lang) -> Vec<Vec<Cell>> {
        let (rows, style) = self.rows.into_values();
        let point = if lang == Lang::Fr || style.comma { "," } else { "." };
        let text = |cell: Value| style.write(&cell).replace('-', "−").replace('.', point);
        let cell = |cell: Option<Value>| Cell::from(cell.map(text).unwrap_or_default());
        rows.map(|row| row.into_iter().map(cell).collect()).collect()
    }

    /// MATLAB keeps doubles, so a cell that one would round is refused before anything is written.
    fn matlab(self, out: &mut Output) -> Result {
        if self.bounds.as_ref().is_some_and(are_doubles) {
            return self.write_rows(out, Layout::Matlab);
        }
        if self.order > AnySquare::MAX_EXACT_ORDER {
            return Err(msg!("magic-matlab-order", most = AnySquare::MAX_EXACT_ORDER).into());
        }
        let (rows, style) = self.rows.into_values();
        let refusal =
            |cell: &Value| msg!("magic-matlab-rounds", cell = Arg::excerpt(&style.write(cell)));
        let checked = rows.map(|row| {
            let rounded =
                row.iter().flatten().find(|cell| !grid_writer::fits_a_double(cell, &style));
            rounded.map(refusal).map_or(Ok(row), Err)
        });
        let rows = checked.collect::<Result<Vec<_>, _>>()?.into_iter();
        GridOutput::streamed_values(self.order, self.width, rows, &style)
            .write_rows(out, Layout::Matlab)
    }

    fn npy(self, out: &mut Output) -> Result {
        let bounds = self.bounds.ok_or_else(|| msg!("magic-npy-needs-integers"))?;
        let integers =
            |row: Vec<Option<Value>>| row.iter().flatten().flat_map(Value::to_i64).collect();
        let rows: Stream<i64> = match self.rows {
            Rows::Integers(rows) => rows,
            Rows::Values(rows, _) => Box::new(rows.map(integers)),
        };
        Ok(grid_writer::write_npy(out, self.order, bounds, rows)?)
    }

    fn svg(self, out: &mut Output) -> Result {
        let (order, lang) = (self.order, out.lang);
        let (rows, style) = self.rows.into_values();
        let pen = NumberStyle { style: &style, operation: Operation::Add, lang };
        let text = |cell: Option<Value>| cell.map(|cell| pen.value(&cell)).unwrap_or_default();
        let rows = rows.map(|row| row.into_iter().map(text));
        if order > LARGEST_PICTURE {
            let rows = rows.map(|row| row.map(|text| text.to_string()).collect());
            return Ok(grid_writer::write_svg(out, order, self.width + self.width / 3, rows)?);
        }
        let description = say!(lang, "magic-grid-picture", order);
        let cells = Square::from_rows(rows.map(|row| row.map(Cell::from)));
        cells.map_or(Ok(()), |cells| out.svg(&square_picture(&cells, description)))
    }
}

impl<'a> Rows<'a> {
    fn into_values(self) -> (Stream<'a, Option<Value>>, Style) {
        let values = |row: Vec<i64>| row.into_iter().map(|cell| Some(cell.into())).collect();
        match self {
            Self::Integers(rows) => (Box::new(rows.map(values)), Style::default()),
            Self::Values(rows, style) => (rows, style),
        }
    }
}

fn are_doubles(bounds: &RangeInclusive<i64>) -> bool {
    bounds.start().unsigned_abs().max(bounds.end().unsigned_abs()) < JsonCell::LIMIT
}

fn bounds(mut cells: impl Iterator<Item = Option<i64>>) -> Option<RangeInclusive<i64>> {
    let widen =
        |(least, most): (i64, i64), cell: Option<i64>| Some((least.min(cell?), most.max(cell?)));
    cells.try_fold((i64::MAX, i64::MIN), widen).map(|(least, most)| least..=most)
}
