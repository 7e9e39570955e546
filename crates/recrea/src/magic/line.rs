//! The geometry of a square: its cells, and the lines that must agree.

/// A cell's row and column, from 0.
pub type Place = (usize, usize);

/// One of the 2n + 2 lines of a square of order n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Line {
    /// A row, from 0 at the top.
    Row(usize),
    /// A column, from 0 on the left.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
}

impl Line {
    /// The rows, then the columns, then the two diagonals.
    pub fn all(order: usize) -> impl Iterator<Item = Self> + Clone {
        let rows = (0..order).map(Self::Row);
        let columns = (0..order).map(Self::Column);
        rows.chain(columns).chain([Self::Diagonal, Self::Antidiagonal])
    }

    /// The cells of this line in a square of that order, in reading order.
    pub fn places(self, order: usize) -> impl Iterator<Item = Place> + Clone {
        (0..order).map(move |index| self.place(order, index))
    }

    pub(crate) fn place(self, order: usize, index: usize) -> Place {
        match self {
            Self::Row(row) => (row, index),
            Self::Column(column) => (index, column),
            Self::Diagonal => (index, index),
            Self::Antidiagonal => (index, order - 1 - index),
        }
    }
}
