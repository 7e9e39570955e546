//! What stops a grid from being read.

use std::io;

/// Why the input is not a grid. Lines are those of the file; lines, rows and columns count from 1.
#[derive(Debug)]
pub enum GridError {
    /// The source failed.
    Io(io::Error),
    /// There is nothing but white space.
    Empty,
    /// No line looks like a row of cells.
    NoGrid,
    /// This is not text, nor a known kind of file.
    Binary,
    /// A cell is not a number, an expression or a blank.
    Cell {
        /// Its line, or its row on a sheet.
        line: usize,
        /// What it holds, cut short.
        text: String,
        /// What is wrong with it.
        fault: CellFault,
    },
    /// One row is longer or shorter than the others.
    Ragged {
        /// Its rank among the rows.
        row: usize,
        /// Its line.
        line: usize,
        /// How many cells it has.
        found: usize,
        /// How many the others have.
        expected: usize,
    },
    /// The grid is a rectangle.
    NotSquare {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// Commas give one square as decimal marks and another as separators.
    AmbiguousComma {
        /// The order with decimal marks.
        decimal: usize,
        /// The order with separators.
        separator: usize,
    },
    /// Empty rows and columns are either margins or blanks.
    AmbiguousMargins {
        /// The order without them.
        inner: usize,
        /// The order with them.
        outer: usize,
    },
    /// A tool printed a summary of the array: cells left out, or rounded under a common factor.
    Abridged {
        /// Where it shows.
        line: usize,
    },
    /// A list of `row column value` entries names a cell outside the grid, or gives one two values.
    Entry {
        /// The entry's line.
        line: usize,
    },
    /// The file holds several squares.
    Several {
        /// How many.
        count: usize,
        /// Where two that differ start.
        lines: [usize; 2],
    },
    /// This cell of a sheet, counted from 0, is merged with others.
    Merged(recrea::magic::Place),
    /// The error is on this sheet, of several.
    InSheet(String, Box<GridError>),
    /// Two sheets of a workbook hold different squares.
    Sheets(String, String),
    /// The workbook could not be opened, for this reason.
    Workbook(String),
    /// The NumPy file is damaged or cut short.
    BrokenNpy,
    /// The NumPy array is of this type or shape, which is not a square of numbers.
    UnsupportedNpy(String),
    /// The order is above this limit.
    OrderLimit(usize),
    /// The text is longer than this many bytes, and is not rows of integers.
    SizeLimit(usize),
    /// The cells would take this many bytes, more than is allowed.
    Memory(u64),
    /// The reading was stopped.
    Stopped,
}

/// What is wrong with a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellFault {
    /// It does not parse.
    Syntax(crate::cell::CellError),
    /// It is a date, as a spreadsheet makes of `1/2`.
    Date,
    /// It is a spreadsheet's error, such as `#DIV/0!`.
    SpreadsheetError,
    /// It is a formula, saved without its value.
    Formula,
    /// Its comma is either a decimal mark or a mark between thousands, as in `1,234`.
    Thousands,
    /// Its brackets are either idle or an accountant's minus sign, as in `(12)`.
    Brackets,
    /// It is not an integer of 64 bits, in a grid too large for any other cell.
    NotInteger,
}

impl GridError {
    pub(crate) fn cell(line: usize, text: &str, fault: CellFault) -> Self {
        Self::Cell { line, text: super::ignored::on_one_line(text), fault }
    }
}

impl From<io::Error> for GridError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<recrea::Stopped> for GridError {
    fn from(_: recrea::Stopped) -> Self {
        Self::Stopped
    }
}
