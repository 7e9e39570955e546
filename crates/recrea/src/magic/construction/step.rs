//! The steps of a construction, as a person would take them.

use crate::magic::{Place, Square};

/// Rows down and columns to the right. From the first cell, it names a cell that may lie outside.
pub type Offset = (isize, isize);

/// One step of a construction. Replaying every step's `writes` in turn gives the square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildStep {
    /// What is done, and why.
    pub action: BuildAction,
    /// The numbers that this step puts in the square, in order, over any that were there.
    pub writes: Vec<(Place, i64)>,
}

/// How a walk reaches its next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stride {
    /// The first cell.
    Start,
    /// The usual move.
    Advance {
        /// The cell last filled.
        from: Place,
        /// The move.
        by: Offset,
        /// Whether it leaves by one edge and comes back by the opposite one.
        wraps: bool,
    },
    /// The usual move lands on a filled cell, so the walk makes its other move instead.
    Blocked {
        /// The cell last filled.
        from: Place,
        /// The usual move.
        tried: Offset,
        /// The filled cell.
        taken: Place,
        /// The move made.
        by: Offset,
        /// Whether the move made crosses an edge.
        wraps: bool,
    },
}

/// The order in which Conway fills a block of four cells: the pen draws the letter.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LuxLetter {
    /// Top right, bottom left, bottom right, top left.
    L,
    /// Top left, bottom left, bottom right, top right.
    U,
    /// Top left, bottom right, bottom left, top right.
    X,
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildAction {
    /// Siamese, knight: walks to the next cell and writes the next number.
    Walk(Stride),
    /// Bachet: writes n consecutive numbers down a slant of the diamond, inside the square or not.
    Slant(Vec<(Offset, i64)>),
    /// Bachet: a number outside the square slides n cells, into it.
    Slide {
        /// Where it stood.
        from: Offset,
    },
    /// Lozenge: the odd numbers of a run climb a diagonal of the lozenge.
    OddRun,
    /// Lozenge: the even numbers of that run carry on outside the lozenge, wrapping round.
    EvenRun,
    /// Symmetric: writes 1 to n² in reading order.
    Count,
    /// Marks the cells that are about to change.
    Mark(Vec<Place>),
    /// Symmetric: two marked cells, opposite through the centre, exchange their numbers.
    Swap,
    /// LUX: gives a letter to each block of four cells.
    Letters(Square<LuxLetter>),
    /// LUX: the middle block's L and the U below it change places.
    SwapLetters {
        /// The middle block, counted in blocks.
        middle: Place,
    },
    /// LUX: walks to the next block and writes four numbers along its letter.
    Tile {
        /// The block, counted in blocks.
        block: Place,
        /// Its letter.
        letter: LuxLetter,
        /// How the walk reaches it, counted in blocks.
        stride: Stride,
    },
    /// Strachey: fills a quarter with a magic square of half the order.
    Quarter {
        /// The quarter, counted in quarters.
        quarter: Place,
        /// What is added to each number of that square.
        added: i64,
    },
    /// Strachey: the marked cells of a row exchange their numbers with those half the square below.
    Exchange {
        /// The upper row.
        row: usize,
    },
    /// Franklin: n consecutive numbers, one in each row, share two columns.
    ColumnPair(usize, usize),
    /// Magic Franklin: gives the key, which ranks the rows and the columns from 0.
    Key(Vec<usize>),
    /// Magic Franklin: n consecutive numbers, one in each column, share two rows.
    RowPair(usize, usize),
    /// Franklin: adds up a bent diagonal.
    BentDiagonal {
        /// Where its tip points.
        towards: Offset,
        /// Its cells.
        cells: Vec<Place>,
    },
    /// Franklin: adds up the two straight diagonals.
    Diagonals,
    /// Starts from a normal magic square, in the middle.
    Core {
        /// Its order.
        order: usize,
    },
    /// Adds one amount to every number that this step writes.
    Raise {
        /// The amount.
        by: i64,
    },
    /// Bordered: writes a small number in a new border, then its complement facing it.
    Facing {
        /// The order of the square that this border closes.
        order: usize,
    },
    /// Gives the permutation of 0 to n − 1 that a formula reads.
    Permutation(Vec<usize>),
    /// Writes consecutive numbers where a formula puts them.
    Run,
    /// Writes the complement of a number, in the cell that a property demands.
    Complement {
        /// Where that number is.
        of: Place,
        /// Whether the cell is opposite through the centre. If not, it is half a diagonal away.
        opposite: bool,
    },
    /// Product: chooses the two squares.
    Factors {
        /// The one that ranks the blocks.
        outer: Square,
        /// The one that is copied into each block.
        inner: Square,
    },
    /// Product: copies the inner square into the next block.
    Block {
        /// The block, counted in blocks.
        block: Place,
        /// Its number in the outer square.
        rank: i64,
        /// What is added to each number of the copy.
        added: i64,
    },
}

impl BuildAction {
    pub(super) fn writing(self, writes: impl IntoIterator<Item = (Place, i64)>) -> BuildStep {
        BuildStep { action: self, writes: Vec::from_iter(writes) }
    }
}
