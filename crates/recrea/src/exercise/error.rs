//! Why a worksheet cannot be made.

use super::{Kind, Numbers, Worksheet};
use crate::magic::{Method, Operation, PuzzleError};

/// Why a worksheet cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The count is not from 1 to [`Worksheet::MAX_COUNT`].
    #[error("a part holds 1 to {max} exercises, not {0}", max = Worksheet::MAX_COUNT)]
    Count(usize),
    /// The order is not among [`Worksheet::ORDERS`].
    #[error("the order must be from 3 to 6, not {0}")]
    Order(usize),
    /// Powers are not added, and expressions are not multiplied.
    #[error("{0:?} do not go with {1:?}")]
    Operation(Numbers, Operation),
    /// The method is not among [`Worksheet::METHODS`], or does not fit this order.
    #[error("no exercise by the {0} method at order {1}")]
    Method(Method, usize),
    /// The largest cell must be from this number to [`SheetPart::MAX_CELL`](super::SheetPart::MAX_CELL).
    #[error("the largest cell must be from {0} to {max}", max = super::SheetPart::MAX_CELL)]
    Max(u32),
    /// Powers take no largest cell.
    #[error("powers take no largest cell")]
    MaxOfPowers,
    /// The numbers from 1 to n² were asked for with other numbers, a product or a largest cell.
    #[error("the numbers from 1 to n² go with no other choice of numbers")]
    Normal,
    /// A part's [`Picks`](super::Picks) show a draw twice or one that was not made, or are too many.
    #[error("the picks of a part do not hold together")]
    Picks,
    /// The first edition has no groups, tests, examples or own grids, and narrows no numbers.
    #[error("the first edition lacks one of these settings")]
    FirstEdition,
    /// The teacher's own grid has nothing to find.
    #[error("the grid has no blank")]
    NoBlank,
    /// The teacher's own grid cannot be completed.
    #[error("the grid has no solution")]
    NoSolution,
    /// The teacher's own grid is beyond the solver.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A test has only so many different versions of equal work.
    #[error("only {0} versions take equal work")]
    Unequal(usize),
    /// There are too few different exercises of this kind.
    #[error("too few different exercises of kind {}", .0.name())]
    Exhausted(Kind),
}
