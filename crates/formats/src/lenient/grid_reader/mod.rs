//! Grids as people bring them: typed, pasted from a tool, or saved by one.
//!
//! A text goes through four stages:
//! 1. `frame` finds its tables, and strips what frames their rows;
//! 2. `fields` cuts the rows in each plausible way;
//! 3. `layout` finds the square among titles, labels and totals, and `parts` finds several;
//! 4. `cells` reads the fields of a square.
//!
//! A sheet of a workbook enters at stage 3. A very large grid can only hold integers, and is read
//! in one pass by `long_text` or `npy`.

mod cells;
mod entries;
mod error;
mod fields;
mod floats;
mod frame;
mod ignored;
mod integers;
mod layout;
mod long_text;
mod margins;

mod parts;
#[cfg(not(target_arch = "wasm32"))]
mod sheets;
mod text;
mod totals;
mod words;

use std::io::{BufRead, BufReader, Read};

use recrea::Watch;
use recrea::magic::{AnySquare, Square, Value};

use crate::cell::{self, DecimalMark, Notation, Style};
use crate::encoding::{self, Utf8Reader};
use crate::strict::npy;
pub(crate) use cells::read_stored;
pub use error::{CellFault, GridError};
pub use ignored::{Ignored, IgnoredKind};
pub(crate) use integers::Integers;

pub(crate) type Result<T, E = GridError> = std::result::Result<T, E>;

/// The greatest order of a grid of 64-bit integers.
pub const MOST_ORDER: usize = 20_000;
/// The greatest order of a grid with any other cell.
pub const MOST_EXACT_ORDER: usize = AnySquare::MAX_EXACT_ORDER;
/// The longest text, or workbook, that is not simply rows of integers.
pub const MOST_BYTES: usize = 16_000_000;
/// A longer text is first tried as rows of integers.
const SHORT_TEXT: usize = 1 << 20;

/// What a comma means, where a text can be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comma {
    /// `1,250` is one and a quarter.
    Decimal,
    /// `1,250` is two cells.
    Separator,
    /// `1,250` is one thousand two hundred and fifty.
    Thousands,
}

/// A square that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// What it holds.
    pub cells: Cells,
    /// How its numbers were written.
    pub style: Style,
    /// How each cell was written, in reading order, unless all are integers.
    pub notations: Vec<Notation>,
    /// The line of its first row, from 1.
    pub line: usize,
    /// Its sheet, in a workbook.
    pub sheet: Option<String>,
    /// What was left out on the way.
    pub ignored: Vec<Ignored>,
}

/// The cells of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cells {
    /// None is blank.
    Full(AnySquare),
    /// Some are blank.
    Partial(Square<Option<Value>>),
}

impl Cells {
    /// The number of rows.
    pub fn order(&self) -> usize {
        match self {
            Self::Full(square) => square.order(),
            Self::Partial(square) => square.order(),
        }
    }

    /// The cells as exact values, unless the order is above [`MOST_EXACT_ORDER`].
    pub fn into_exact(self) -> Result<Square<Option<Value>>> {
        match self {
            Self::Partial(square) => Ok(square),
            _ if self.order() > MOST_EXACT_ORDER => Err(GridError::OrderLimit(MOST_EXACT_ORDER)),
            Self::Full(square) => Ok(square.values().map(|cell| Some(cell.clone()))),
        }
    }
}

impl From<Square<Option<Value>>> for Cells {
    fn from(square: Square<Option<Value>>) -> Self {
        square.filled().map_or(Self::Partial(square), |full| Self::Full(full.into()))
    }
}

impl From<Cells> for Grid {
    fn from(cells: Cells) -> Self {
        let (style, notations, sheet, ignored) = Default::default();
        Self { cells, line: 1, style, notations, sheet, ignored }
    }
}

/// Reads grids from files of any kind, which are recognised by their content.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// What the user says that a comma means.
    pub comma: Option<Comma>,
    /// The decimal mark of the user's language, for `1,200`.
    pub decimal_mark: DecimalMark,
    /// One more text that is a blank, such as `0`.
    pub blank: Option<&'a str>,
    /// Bounds and stops the work.
    pub watch: &'a Watch,
}

impl<'a> Reader<'a> {
    /// A reader with no option set.
    pub fn new(watch: &'a Watch) -> Self {
        Self { comma: None, decimal_mark: DecimalMark::default(), blank: None, watch }
    }

    /// The one square of a file. Several are refused, unless they are all the same.
    pub fn read(&self, source: impl Read) -> Result<Grid> {
        let mut grids = self.read_all(source)?.into_iter();
        let count = grids.len();
        let mut first = grids.next().ok_or(GridError::NoGrid)?;
        for other in grids {
            if other.cells != first.cells {
                return Err(match first.sheet.zip(other.sheet).filter(|(a, b)| a != b) {
                    Some((first, second)) => GridError::Sheets(first, second),
                    None => GridError::Several { count, lines: [first.line, other.line] },
                });
            }
            first.ignored.push(Ignored::new(IgnoredKind::Copy, other.line, ""));
            first.ignored.extend(other.ignored);
        }
        Ok(first)
    }

    /// Every square of a file; there is at least one.
    pub fn read_all(&self, mut source: impl Read) -> Result<Vec<Grid>> {
        let mut start = Vec::new();
        source.by_ref().take(6).read_to_end(&mut start)?;
        let grids = if start == b"\x93NUMPY" {
            vec![npy::read(&mut start.chain(source), self)?]
        } else {
            source.by_ref().take((MOST_BYTES + 1 - start.len()) as u64).read_to_end(&mut start)?;
            self.read_bytes(&start, &mut source)?
        };
        grids.into_iter().map(|grid| self.with_blank_number(grid)).collect()
    }

    /// The last grid of a text that may hold drafts and prose, such as a model's reply.
    pub fn read_last(&self, text: &str) -> Result<Grid> {
        if text.len() > MOST_BYTES {
            return Err(GridError::SizeLimit(MOST_BYTES));
        }
        self.with_blank_number(parts::last(text::read(text, self)?)?)
    }

    /// `rest` is empty unless `start` is past the limit.
    fn read_bytes(&self, start: &[u8], rest: &mut dyn Read) -> Result<Vec<Grid>> {
        #[cfg(not(target_arch = "wasm32"))]
        if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0") {
            return sheets::read(crate::strict::workbook::sheets(start, self.watch)?, self);
        }
        let is_binary = |head: &[u8]| head.iter().take(4096).any(|&byte| byte < 7);
        if start.len() > SHORT_TEXT {
            let mut whole = BufReader::with_capacity(1 << 17, Utf8Reader::new(start.chain(rest)));
            if is_binary(whole.fill_buf()?) {
                return Err(GridError::Binary);
            }
            let commas_are_plain = self.comma.is_none_or(|comma| comma == Comma::Separator);
            match long_text::read(&mut whole, self.watch) {
                read if start.len() > MOST_BYTES => return Ok(vec![read?]),
                Ok(grid) if commas_are_plain => return Ok(vec![grid]),
                _ => {}
            }
        }
        let text = encoding::decode(start);
        if is_binary(text.as_bytes()) {
            return Err(GridError::Binary);
        }
        parts::squares(text::read(&text, self)?)
    }

    /// The blank's value, if it is a number. Until the cells are read, `0` may be a label.
    fn blank_number(&self) -> Option<Value> {
        cell::read(self.blank?).ok()?.0.filter(Value::is_number)
    }

    fn with_blank_number(&self, grid: Grid) -> Result<Grid> {
        let Some(blank) = self.blank_number() else { return Ok(grid) };
        let cells = grid.cells.into_exact()?.map(|cell| cell.clone().filter(|it| *it != blank));
        Ok(Grid { cells: cells.into(), ..grid })
    }
}

/// Refuses work that needs more memory than the watch allows.
pub(crate) fn check_memory(bytes: u64, watch: &Watch) -> Result<()> {
    if bytes > watch.memory() { Err(GridError::Memory(bytes)) } else { Ok(()) }
}
