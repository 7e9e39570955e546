//! Why a square is not built.

use super::{Impossibility, Method};
use crate::Stopped;
use crate::magic::Value;

/// Why a method does not work at some order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Misfit {
    /// The order is 0 or 2.
    #[error("no normal magic square has this order")]
    NoSquare,
    /// The method starts from a middle row or column.
    #[error("the order must be odd")]
    NotOdd,
    /// The method marks half of each half-row.
    #[error("the order must be a multiple of 4")]
    #[cfg_attr(feature = "serde", serde(rename = "not-multiple-of-4"))]
    NotMultipleOfFour,
    /// The method doubles a square of odd order.
    #[error("the order must be twice an odd number")]
    NotTwiceOdd,
    /// The method balances half-rows and bent diagonals.
    #[error("the order must be a multiple of 8")]
    #[cfg_attr(feature = "serde", serde(rename = "not-multiple-of-8"))]
    NotMultipleOfEight,
    /// The method multiplies two smaller magic squares.
    #[error("the order must be a product of two numbers of at least 3")]
    NoFactors,
}

/// Why a square is not built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The order is 0 or 2.
    #[error("no normal magic square has order {0}")]
    NoSquare(usize),
    /// Other methods work at this order, but not this one.
    #[error("method {method} does not fit order {order}: {reason}")]
    WrongOrder {
        /// The method asked for.
        method: Method,
        /// The order asked for.
        order: usize,
        /// What the method needs.
        reason: Misfit,
    },
    /// The order is past the limit of this operation.
    #[error("the order is above the limit of {limit}")]
    TooLarge {
        /// The greatest order allowed.
        limit: usize,
    },
    /// A square given to build on is not magic, or does not hold 1 to n² once each.
    #[error("the square is not a normal magic square")]
    NotNormalMagic,
    /// Distinct positive integers cannot make so small a sum.
    #[error("the least sum of distinct positive integers at this order is {least}")]
    SumTooSmall {
        /// The constant of a normal square.
        least: i64,
    },
    /// At order 3 the centre is a third of the sum.
    #[error("at order 3 the sum of integers must be a multiple of 3")]
    SumNotMultipleOfThree,
    /// The first number and the step give another sum.
    #[error("with this first number and this step, the sum is {found}")]
    SumDisagrees {
        /// The sum that they give.
        found: Value,
    },
    /// With consecutive integers, a method's sums go up by the order at a time.
    #[error("the nearest sums of consecutive integers are {below} and that plus the order")]
    SumBetween {
        /// The nearest one below.
        below: Value,
    },
    /// Every cell would be the same.
    #[error("the step is 0")]
    ZeroStep,
    /// No normal square has the properties.
    #[error(transparent)]
    Impossible(Impossibility),
    /// A normal square may have the properties, but no construction here gives it.
    #[error("no construction here gives these properties at this order")]
    NoConstruction,
    /// The method's squares are not sure to have the properties.
    #[error("method {0} does not give these properties at this order")]
    NotByMethod(Method),
    /// The square was to be normal, and to hold other numbers.
    #[error("a normal square holds 1 to n², and no other numbers")]
    Renumbered,
    /// A buffer does not have n² cells, or they are too narrow for the numbers.
    #[error("the buffer does not fit the square")]
    WrongBuffer,
    /// The work was stopped.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
