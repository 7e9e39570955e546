//! A square of any cells, kept as compactly as they allow.

use std::borrow::Cow;

use crate::magic::{Place, Square, Value};

/// A square with no blank, of integers or of exact [`Value`]s, that can be
/// [inspected](Self::inspect) and [transformed](Self::transformed) whatever it holds.
///
/// ```
/// use recrea::Watch;
/// use recrea::magic::{AnySquare, Operation, Transform, Value, build};
///
/// let watch = Watch::default();
/// let thirds = AnySquare::from(build(3)?.map(|&cell| Value::fraction(cell, 3).unwrap()));
/// let turned = thirds.transformed(&Transform::Rotate(1), Operation::Add, &watch)?;
/// assert_eq!(turned.inspect(Operation::Add, &watch)?.constant(), Some(&Value::from(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnySquare(pub(super) Storage);

#[derive(Clone, Debug)]
pub(super) enum Storage {
    Narrow(Square<i32>),
    Wide(Square),
    Exact(Square<Value>),
}

/// Evaluates `$body` on the square, whatever the type of its cells.
macro_rules! on_square {
    ($any:expr, $square:ident => $body:expr) => {
        match &$any.0 {
            Storage::Narrow($square) => $body,
            Storage::Wide($square) => $body,
            Storage::Exact($square) => $body,
        }
    };
}
pub(super) use on_square;

impl From<Square<i32>> for AnySquare {
    fn from(square: Square<i32>) -> Self {
        Self(Storage::Narrow(square))
    }
}

impl From<Square> for AnySquare {
    fn from(square: Square) -> Self {
        Self(Storage::Wide(square))
    }
}

impl From<Square<Value>> for AnySquare {
    fn from(square: Square<Value>) -> Self {
        let integers = square.cells().iter().map(Value::to_i64).collect::<Option<_>>();
        Self(integers.and_then(Square::from_cells).map_or(Storage::Exact(square), Storage::Wide))
    }
}

impl AnySquare {
    /// The greatest order at which integers are made exact values, as products need.
    pub const MAX_EXACT_ORDER: usize = 1_000;

    /// The number of rows.
    pub fn order(&self) -> usize {
        on_square!(self, square => square.order())
    }

    /// One cell. It panics outside the square.
    pub fn value(&self, place: Place) -> Value {
        match &self.0 {
            Storage::Narrow(square) => i64::from(square[place]).into(),
            Storage::Wide(square) => square[place].into(),
            Storage::Exact(square) => square[place].clone(),
        }
    }

    /// The square as exact values.
    pub fn values(&self) -> Cow<'_, Square<Value>> {
        match &self.0 {
            Storage::Exact(square) => Cow::Borrowed(square),
            _ => Cow::Owned(Square::from_fn(self.order(), |place| self.value(place))),
        }
    }

    /// The square as 64-bit integers, if that is what it holds.
    pub fn integers(&self) -> Option<Cow<'_, Square>> {
        match &self.0 {
            Storage::Narrow(square) => Some(Cow::Owned(square.map(|&cell| cell.into()))),
            Storage::Wide(square) => Some(Cow::Borrowed(square)),
            Storage::Exact(_) => None,
        }
    }

    /// With rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        on_square!(self, square => square.transposed().into())
    }
}

impl PartialEq for AnySquare {
    fn eq(&self, other: &Self) -> bool {
        match (self.integers(), other.integers()) {
            (None, None) => self.values() == other.values(),
            (one, other) => one == other,
        }
    }
}

impl Eq for AnySquare {}
