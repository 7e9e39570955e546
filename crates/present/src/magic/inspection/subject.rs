//! A square with no blank, whichever way its cells are kept.

use std::borrow::Cow;
use std::io::Write;

use recrea::magic::{Line, Operation, Place, Square, Value};
use recrea_document::{Block, Tone};
use recrea_formats::cell::{Notation, Style};
use recrea_formats::grid_reader::{Cells, MOST_EXACT_ORDER};

use crate::magic::input::{self, Source};
use crate::magic::line;
use crate::magic::output::Grid;
use crate::magic::value::Pen;
use crate::{Call, Output, Problem};

/// The greatest order that is drawn in boxes.
pub(super) const MOST_DRAWN: usize = 32;

#[derive(Clone)]
pub(super) enum Subject {
    Narrow(Square<i32>),
    Integers(Square),
    Exact(Square<Value>),
}

/// Evaluates `$body` on the square, whatever the type of its cells.
macro_rules! on_square {
    ($subject:expr, $square:ident => $body:expr) => {
        match $subject {
            Subject::Narrow($square) => $body,
            Subject::Integers($square) => $body,
            Subject::Exact($square) => $body,
        }
    };
}
pub(super) use on_square;

impl From<Square<i32>> for Subject {
    fn from(square: Square<i32>) -> Self {
        Self::Narrow(square)
    }
}

impl From<Square> for Subject {
    fn from(square: Square) -> Self {
        Self::Integers(square)
    }
}

impl From<Square<Value>> for Subject {
    fn from(square: Square<Value>) -> Self {
        Self::Exact(square)
    }
}

impl Subject {
    /// The square of a file. For products, which outgrow machine integers, its cells are exact.
    pub fn read(
        call: &Call,
        file: Option<&str>,
        operation: Operation,
    ) -> Result<(Self, Source), Problem> {
        let (cells, source) = input::read(call, file)?;
        let subject = match cells {
            Cells::Narrow(square) => square.into(),
            Cells::Integers(square) => square.into(),
            Cells::Exact(square) => {
                if let Some(at) = square.cells().iter().position(Option::is_none) {
                    let place = line::place((at / square.order(), at % square.order()));
                    return Err(source.blame(msg!("magic-check-blank", place = place)));
                }
                Self::Exact(square.map(|cell| cell.clone().unwrap_or_default()))
            }
        };
        match operation {
            Operation::Multiply if subject.order() > MOST_EXACT_ORDER => {
                Err(source.blame(msg!("magic-check-product-order", most = MOST_EXACT_ORDER)))
            }
            Operation::Multiply => Ok((Self::Exact(subject.exact().into_owned()), source)),
            Operation::Add => Ok((subject, source)),
        }
    }

    pub fn order(&self) -> usize {
        on_square!(self, square => square.order())
    }

    pub fn value(&self, place: Place) -> Value {
        match self {
            Self::Narrow(square) => i64::from(square[place]).into(),
            Self::Integers(square) => square[place].into(),
            Self::Exact(square) => square[place].clone(),
        }
    }

    pub fn exact(&self) -> Cow<'_, Square<Value>> {
        match self {
            Self::Narrow(square) => Cow::Owned(square.map(|&cell| i64::from(cell).into())),
            Self::Integers(square) => Cow::Owned(square.map(|&cell| cell.into())),
            Self::Exact(square) => Cow::Borrowed(square),
        }
    }

    /// The square as 64-bit integers, if that is what it holds.
    pub fn integers(&self) -> Option<Cow<'_, Square>> {
        match self {
            Self::Narrow(square) => Some(Cow::Owned(square.map(|&cell| cell.into()))),
            Self::Integers(square) => Some(Cow::Borrowed(square)),
            Self::Exact(square) => {
                let cells = square.cells().iter().map(Value::to_i64).collect::<Option<_>>()?;
                Square::from_cells(cells).map(Cow::Owned)
            }
        }
    }

    /// Writes it in the output's format for grids.
    pub fn write(&self, style: &Style, out: &mut Output) -> Result<(), Problem> {
        self.with_grid(style, |grid| grid.write(out))
    }

    /// Writes its rows as JSON.
    pub fn json(&self, style: &Style, out: &mut dyn Write) -> Result<(), Problem> {
        self.with_grid(style, |grid| grid.json(out))
    }

    fn with_grid<T>(&self, style: &Style, work: impl FnOnce(Grid) -> T) -> T {
        let is_plain = style.notation != Notation::Powers || self.order() > MOST_EXACT_ORDER;
        match self.integers().filter(|_| is_plain) {
            Some(square) => work(Grid::integers(&square)),
            None => work(Grid::values(&self.exact().map(|cell| Some(cell.clone())), style)),
        }
    }

    /// The square in boxes, with the cells of the `marked` lines in red.
    pub fn drawn(&self, pen: Pen, marked: &[Line]) -> Block {
        let n = self.order();
        let mut rows = self.with_grid(pen.style, |grid| grid.cells(pen.lang));
        // A square that is red all over would point at nothing.
        for (r, c) in marked.iter().filter(|_| marked.len() <= 4).flat_map(|line| line.places(n)) {
            rows[r][c].tone = Tone::Bad;
        }
        Block::Grid(rows)
    }
}
