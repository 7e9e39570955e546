//! Why a worksheet cannot be made.

use super::{Kind, Numbers, Worksheet};
use crate::magic::{Method, Operation};

/// Why a worksheet cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The count is not from 1 to [`Worksheet::MAX_COUNT`].
    #[error("a copy holds 1 to {max} exercises of a kind, not {0}", max = Worksheet::MAX_COUNT)]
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
    /// There are too few different exercises of this kind.
    #[error("too few different exercises of kind {}", .0.name())]
    Exhausted(Kind),
}
