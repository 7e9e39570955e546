//! Grids as people bring them: typed, pasted from a tool, or saved by one.
//!
//! A text goes through four stages: `dialect` takes off what a tool printed round the grid,
//! `fields` cuts the lines in each plausible way, `layout` looks for a square in each cutting,
//! and `spelling` reads its cells. A sheet enters at `layout`. A giant, which can only be
//! integers, takes the short roads of `giant` and `npy`.

mod brackets;
mod dialect;
mod entries;
mod error;
mod fields;
mod float;
mod giant;
mod integers;
mod latex;
mod layout;
mod margins;
mod npy;
mod spelling;
mod text;
#[cfg(not(target_arch = "wasm32"))]
mod workbook;

use std::io::{BufRead, Read};

use recrea::Watch;
use recrea::magic::{Square, Value};

use crate::cell::Style;
use crate::encoding::Utf8Reader;
pub use error::{CellFault, GridError, Remark, Remark as Ignored};

/// The greatest order of a grid of 64-bit integers.
pub const MOST_ORDER: usize = 20_000;
/// The greatest order of a grid with any other cell.
pub const MOST_EXACT_ORDER: usize = 1_000;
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
    /// What was left out on the way.
    pub remarks: Vec<Remark>,
}

/// The cells, in as little memory as their kind and number call for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cells {
    /// A giant's integers, when they fit in 32 bits.
    Narrow(Square<i32>),
    /// Integers.
    Integers(Square),
    /// A grid with a blank (`None`), or with a cell that is not a 64-bit integer.
    Exact(Square<Option<Value>>),
}

impl Cells {
    /// The number of rows.
    pub fn order(&self) -> usize {
        match self {
            Self::Narrow(square) => square.order(),
            Self::Integers(square) => square.order(),
            Self::Exact(square) => square.order(),
        }
    }

    /// The cells as exact values, unless the order is above [`MOST_EXACT_ORDER`].
    pub fn into_exact(self) -> Result<Square<Option<Value>>, GridError> {
        match self {
            Self::Exact(square) => Ok(square),
            _ if self.order() > MOST_EXACT_ORDER => Err(GridError::OrderLimit(MOST_EXACT_ORDER)),
            Self::Narrow(square) => Ok(square.map(|&cell| Some(i64::from(cell).into()))),
            Self::Integers(square) => Ok(square.map(|&cell| Some(cell.into()))),
        }
    }
}

impl From<Cells> for Grid {
    fn from(cells: Cells) -> Self {
        Self { cells, style: Style::default(), remarks: Vec::new() }
    }
}

/// Reads a grid from a file of any kind, which is recognised by its content.
pub fn read(mut source: impl Read, comma: Option<Comma>, watch: &Watch) -> Result<Grid, GridError> {
    let mut signature = Vec::new();
    source.by_ref().take(6).read_to_end(&mut signature)?;
    let whole: &mut dyn Read = &mut signature.as_slice().chain(source);
    match signature[..] {
        [0x93, b'N', b'U', b'M', b'P', b'Y'] => npy::read(whole, watch),
        #[cfg(not(target_arch = "wasm32"))]
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            workbook::read(whole, comma, watch)
        }
        _ => read_text(&mut Utf8Reader::new(whole), comma, watch),
    }
}

fn read_text(
    source: &mut dyn BufRead,
    comma: Option<Comma>,
    watch: &Watch,
) -> Result<Grid, GridError> {
    let mut start = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut start)?;
    if start.iter().take(4096).any(|&byte| byte < 7) {
        return Err(GridError::Binary);
    }
    if start.len() > MOST_BYTES {
        return giant::read(&mut start.as_slice().chain(source), watch);
    }
    if start.len() > SHORT_TEXT
        && comma.is_none_or(|comma| comma == Comma::Separator)
        && let Ok(grid) = giant::read(&mut start.as_slice(), watch)
    {
        return Ok(grid);
    }
    text::read(&crate::encoding::decode(&start), comma, watch)
}

/// Refuses work that needs more memory than the watch allows.
fn afford(bytes: u64, watch: &Watch) -> Result<(), GridError> {
    if bytes > watch.memory() { Err(GridError::Memory(bytes)) } else { Ok(()) }
}
