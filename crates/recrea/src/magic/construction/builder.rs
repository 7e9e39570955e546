//! What every method provides, and the arithmetic that they share.

use std::fmt::Debug;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::panic::RefUnwindSafe;

use super::BuildStep;
use crate::magic::{Place, Square};

/// A method at one order, with all its choices made.
pub(super) trait Builder: Debug + Send + Sync + RefUnwindSafe {
    fn order(&self) -> usize;

    /// One row, by formula.
    fn row(&self, row: usize) -> Vec<i64>;

    /// The same in half the bytes, when the numbers fit. The usual methods compute it directly.
    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.row(row).into_iter().map(i32::of).collect()
    }

    /// The whole square, by hand.
    fn steps(&self) -> Vec<BuildStep>;

    fn largest(&self) -> i64 {
        area(self.order())
    }

    fn square(&self) -> Square {
        let order = self.order();
        let mut cells = Vec::with_capacity(order * order);
        (0..order).for_each(|row| cells.extend(self.row(row)));
        Square::from_cells(cells).expect("a builder has n rows of n cells")
    }
}

/// The integers that a row is computed in. A vector instruction takes twice as many narrow ones.
pub(super) trait CellInteger:
    Copy + Add<Output = Self> + AddAssign + Sub<Output = Self> + Mul<Output = Self>
{
    fn of(number: i64) -> Self;

    /// Of a table kept in both widths, the one of this width.
    fn pick<'a>(narrow: &'a [i32], wide: &'a [i64]) -> &'a [Self];
}

impl CellInteger for i32 {
    fn of(number: i64) -> Self {
        number as Self
    }

    fn pick<'a>(narrow: &'a [i32], _: &'a [i64]) -> &'a [Self] {
        narrow
    }
}

impl CellInteger for i64 {
    fn of(number: i64) -> Self {
        number
    }

    fn pick<'a>(_: &'a [i32], wide: &'a [i64]) -> &'a [Self] {
        wide
    }
}

/// n², which overflows a 32-bit `usize`.
pub(super) fn area(order: usize) -> i64 {
    (order as i64).pow(2)
}

/// The sum of each line of a normal magic square, up to order 2,097,151.
///
/// ```
/// assert_eq!([3, 4, 5].map(recrea::magic::normal_sum), [15, 34, 65]);
/// ```
pub fn normal_sum(order: usize) -> i64 {
    order as i64 * (area(order) + 1) / 2
}

/// The number whose rank from 0 has these two digits in base n.
pub(super) fn from_digits(order: usize, high: usize, low: usize) -> i64 {
    order as i64 * high as i64 + low as i64 + 1
}

/// Every cell, in reading order.
pub(super) fn places(order: usize) -> impl Iterator<Item = Place> {
    (0..order).flat_map(move |row| (0..order).map(move |column| (row, column)))
}

/// The writes that copy a square, its first cell at `corner`, adding one amount to each number.
pub(super) fn copy(square: &Square, corner: Place, added: i64) -> Vec<(Place, i64)> {
    places(square.order())
        .map(|(row, column)| ((corner.0 + row, corner.1 + column), square[(row, column)] + added))
        .collect()
}
