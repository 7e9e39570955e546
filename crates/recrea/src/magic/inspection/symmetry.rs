//! Rotations, reflections, and other orders of the rows and columns.

use crate::magic::{Place, Square};

/// Why a list is not a new order for the rows, or for the columns, of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PermutationError {
    /// The list is not as long as the square's order.
    #[error("the list has {0} entries, not one for each line")]
    Length(usize),
    /// This index is outside the square.
    #[error("there is no line {0}")]
    Outside(usize),
    /// This index comes twice.
    #[error("line {0} comes twice")]
    Repeated(usize),
}

/// One of the 8 rotations and reflections, as three bits: where a cell of the image comes from.
#[derive(Clone, Copy)]
struct Symmetry(u8);

impl Symmetry {
    const TRANSPOSE: u8 = 1;
    const REVERSE_ROWS: u8 = 2;
    const REVERSE_COLUMNS: u8 = 4;

    fn source(self, order: usize, (r, c): Place) -> Place {
        let (r, c) = if self.0 & Self::TRANSPOSE == 0 { (r, c) } else { (c, r) };
        let reversed = |bit, i| if self.0 & bit == 0 { i } else { order - 1 - i };
        (reversed(Self::REVERSE_ROWS, r), reversed(Self::REVERSE_COLUMNS, c))
    }
}

impl<Cell: Clone> Square<Cell> {
    /// Turned clockwise by this many quarter turns; anticlockwise if it is negative.
    pub fn rotated(&self, quarter_turns: i32) -> Self {
        self.image(Symmetry(match quarter_turns.rem_euclid(4) {
            0 => 0,
            1 => Symmetry::TRANSPOSE | Symmetry::REVERSE_ROWS,
            2 => Symmetry::REVERSE_ROWS | Symmetry::REVERSE_COLUMNS,
            _ => Symmetry::TRANSPOSE | Symmetry::REVERSE_COLUMNS,
        }))
    }

    /// With left and right exchanged.
    pub fn flipped_horizontally(&self) -> Self {
        self.image(Symmetry(Symmetry::REVERSE_COLUMNS))
    }

    /// With top and bottom exchanged.
    pub fn flipped_vertically(&self) -> Self {
        self.image(Symmetry(Symmetry::REVERSE_ROWS))
    }

    /// With rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        self.image(Symmetry(Symmetry::TRANSPOSE))
    }

    /// The 8 rotations and reflections, starting with the square itself.
    pub fn symmetries(&self) -> impl Iterator<Item = Self> {
        (0..8).map(|bits| self.image(Symmetry(bits)))
    }

    /// Frénicle's standard form: the least of the 8 rotations and reflections, read row by row.
    ///
    /// ```
    /// use recrea::magic::Square;
    ///
    /// let lo_shu = Square::from_rows([[4, 9, 2], [3, 5, 7], [8, 1, 6]]).unwrap();
    /// assert_eq!(lo_shu.standard_form().cells(), [2, 7, 6, 9, 5, 1, 4, 3, 8]);
    /// ```
    pub fn standard_form(&self) -> Self
    where
        Cell: Ord,
    {
        let n = self.order();
        let read = |symmetry: Symmetry| {
            let places = (0..n).flat_map(move |r| (0..n).map(move |c| (r, c)));
            places.map(move |place| &self[symmetry.source(n, place)])
        };
        let least = (0..8).map(Symmetry).min_by(|&a, &b| read(a).cmp(read(b)));
        self.image(least.unwrap_or(Symmetry(0)))
    }

    /// With the old rows in this new order. A magic square stays semi-magic, at least.
    pub fn with_rows(&self, rows: &[usize]) -> Result<Self, PermutationError> {
        check_permutation(rows, self.order())?;
        Ok(self.rearranged(|(r, c)| (rows[r], c)))
    }

    /// With the old columns in this new order. A magic square stays semi-magic, at least.
    pub fn with_columns(&self, columns: &[usize]) -> Result<Self, PermutationError> {
        check_permutation(columns, self.order())?;
        Ok(self.rearranged(|(r, c)| (r, columns[c])))
    }

    fn image(&self, symmetry: Symmetry) -> Self {
        self.rearranged(|place| symmetry.source(self.order(), place))
    }

    pub(super) fn rearranged(&self, source: impl Fn(Place) -> Place) -> Self {
        Self::from_fn(self.order(), |place| self[source(place)].clone())
    }
}

impl Square {
    /// Each cell taken from the sum of the least and the greatest: n² + 1 in a normal square.
    pub fn complement(&self) -> Self {
        let bounds = (i64::MAX, i64::MIN);
        let (least, most) = self.cells().iter().fold(bounds, |(a, b), &v| (a.min(v), b.max(v)));
        // The result lies between the two, whatever wraps on the way.
        self.map(|&cell| least.wrapping_add(most).wrapping_sub(cell))
    }
}

fn check_permutation(indices: &[usize], order: usize) -> Result<(), PermutationError> {
    if indices.len() != order {
        return Err(PermutationError::Length(indices.len()));
    }
    let mut seen = vec![false; order];
    for &index in indices {
        let seen = seen.get_mut(index).ok_or(PermutationError::Outside(index))?;
        if std::mem::replace(seen, true) {
            return Err(PermutationError::Repeated(index));
        }
    }
    Ok(())
}
