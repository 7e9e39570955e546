//! A square array of anything.

use std::ops::{Index, IndexMut};

use super::{Line, Place};

/// A square array of order 1 or more, magic or not. Its cells are integers unless said otherwise.
///
/// ```
/// use recrea::magic::{Line, Square};
///
/// let lo_shu = Square::from_rows([[4, 9, 2], [3, 5, 7], [8, 1, 6]]).unwrap();
/// assert_eq!(lo_shu[(0, 1)], 9);
/// assert_eq!(lo_shu.line(Line::Diagonal).sum::<i64>(), 15);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<Cell = i64> {
    order: usize,
    cells: Vec<Cell>,
}

impl<Cell> Square<Cell> {
    /// The square with these cells in reading order, if their number is a nonzero square.
    pub fn from_cells(cells: Vec<Cell>) -> Option<Self> {
        let order = cells.len().isqrt();
        (order > 0 && order * order == cells.len()).then_some(Self { order, cells })
    }

    /// The square with these rows, if each has as many cells as there are rows.
    pub fn from_rows<Row: IntoIterator<Item = Cell>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Option<Self> {
        let rows: Vec<Vec<Cell>> = rows.into_iter().map(Vec::from_iter).collect();
        let square = rows.iter().all(|row| row.len() == rows.len());
        square.then(|| Self::from_cells(rows.into_iter().flatten().collect()))?
    }

    /// `order` is at least 1.
    pub(crate) fn from_fn(order: usize, mut cell: impl FnMut(Place) -> Cell) -> Self {
        debug_assert!(order > 0);
        let cells = (0..order * order).map(|i| cell((i / order, i % order))).collect();
        Self { order, cells }
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Their places, in the same order.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<Cell> {
        let order = self.order;
        (0..order * order).map(move |index| (index / order, index % order))
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.cells.chunks_exact(self.order)
    }

    /// The cells of one line. Like indexing, it panics outside the square.
    pub fn line(&self, line: Line) -> impl Iterator<Item = &Cell> + Clone {
        line.places(self.order).map(|place| &self[place])
    }

    /// The square of the cells' images.
    pub fn map<Image>(&self, image: impl FnMut(&Cell) -> Image) -> Square<Image> {
        Square { order: self.order, cells: self.cells.iter().map(image).collect() }
    }

    fn offset(&self, (row, column): Place) -> usize {
        assert!(column < self.order, "column {column} is outside the square");
        row * self.order + column
    }
}

impl<Cell: Clone> Square<Option<Cell>> {
    /// The square of its cells, if none is blank.
    pub fn filled(&self) -> Option<Square<Cell>> {
        Square::from_cells(self.cells.iter().cloned().collect::<Option<_>>()?)
    }
}

impl<Cell> Index<Place> for Square<Cell> {
    type Output = Cell;

    fn index(&self, place: Place) -> &Cell {
        &self.cells[self.offset(place)]
    }
}

impl<Cell> IndexMut<Place> for Square<Cell> {
    fn index_mut(&mut self, place: Place) -> &mut Cell {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}

/// A list of rows.
#[cfg(feature = "serde")]
impl<Cell: serde::Serialize> serde::Serialize for Square<Cell> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

#[cfg(feature = "serde")]
impl<'de, Cell: serde::Deserialize<'de>> serde::Deserialize<'de> for Square<Cell> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let square = Self::from_rows(Vec::<Vec<Cell>>::deserialize(deserializer)?);
        square.ok_or_else(|| serde::de::Error::custom("the rows make no square"))
    }
}
