//! Completing a grid with a set of values.
//!
//! A puzzle is reduced to a [`problem`] of small weights. Four searches then take turns on it
//! ([`portfolio`]): [`exact`] alone can count and prove; [`levelling`], [`anneal`] and [`beam`] only
//! find.

mod anneal;
mod beam;
mod bits;
mod built;
mod exact;
mod levelling;
mod logarithm;
mod narrowing;
mod portfolio;
mod problem;
mod propagation;
mod slots;
mod sums;
mod usable;
mod weights;

use std::ops::ControlFlow;

use crate::magic::completion::Rules;
use crate::magic::{Line, Place, Square, Value, Values};
use crate::{Stopped, Watch};
use problem::WeightedPuzzle;

/// The widest gap between two values of an additive puzzle: the sum of a line then fits 63 bits.
const MAX_SPREAD: u64 = 10_u64.pow(16);

/// A grid whose blanks must take their numbers from a set, and make a magic square.
///
/// The set includes the givens. A value is used at most as often as it is listed, and there may
/// be more values than cells. Results are the same on every machine and any number of threads.
///
/// ```
/// use recrea::Watch;
/// use recrea::magic::{Square, ValuePuzzle};
///
/// let grid = Square::from_rows([[Some(4), Some(9), None], [None; 3], [None; 3]]).unwrap();
/// let puzzle = ValuePuzzle::additive(&grid, 1..=9)?;
/// let completions = puzzle.count(2, &Watch::default())?;
/// assert_eq!(completions.count, 1);
/// assert_eq!(completions.first, Square::from_rows([[4, 9, 2], [3, 5, 7], [8, 1, 6]]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuePuzzle {
    grid: Square<Option<i64>>,
    /// In increasing order.
    values: Vec<i64>,
    multiplicative: bool,
    constant: Option<i128>,
    rules: Rules,
    /// Whether each value may be used any number of times.
    repeats: bool,
}

/// A set of values that is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValuesError {
    /// The set is too large.
    #[error("more than {limit} values")]
    TooMany {
        /// The most values allowed.
        limit: usize,
    },
    /// The least and the greatest value are too far apart.
    #[error("values more than {limit} apart")]
    TooFarApart {
        /// The widest gap allowed.
        limit: u64,
    },
    /// Over a common denominator, a value has more than 18 digits.
    #[error("values of more than 18 digits")]
    TooLong,
    /// There are more values than cells, and the product has more than 38 digits.
    #[error("a product of more than 38 digits")]
    ProductTooLong,
}

/// A reason, seen without searching, why a puzzle has no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The set cannot fill the grid.
    TooFewValues {
        /// The size of the set.
        values: usize,
        /// The size of the grid.
        cells: usize,
    },
    /// This given is not in the set, or earlier givens have used it up.
    Unavailable(Place),
    /// The values cannot be shared equally among the rows, or cannot give the stated constant.
    NoConstant,
    /// Every value is used, which implies another sum than the stated one.
    OtherConstant {
        /// The total of the values, divided by the order.
        implied: Value,
    },
    /// No choice of the remaining values brings this line to the constant.
    Line(Line),
    /// The sum asks for less than the least values give, or for more than the greatest do.
    Total {
        /// The nearest that the cells can come to it, all together.
        total: Value,
        /// Whether that is their least total, and not their greatest.
        is_least: bool,
    },
    /// A row has only values that differ by multiples of a number, and those cannot give the sum.
    Remainder {
        /// That number.
        modulus: Value,
        /// How many values differ otherwise: fewer than there are rows.
        odd_ones: usize,
    },
    /// A most-perfect square needs an order that 4 divides.
    MostPerfectOrder,
    /// At an order 4k + 2, a pandiagonal or associative square has a quarter of its cells that makes
    /// a quarter of its total, which these values cannot do (Planck, 1919).
    Quarter,
    /// Without the values that fit in no line, the set cannot fill the grid.
    TooFewUsable {
        /// How many are left.
        usable: usize,
        /// The size of the grid.
        cells: usize,
        /// One that fits in no line.
        unusable: Value,
    },
}

impl Obstacle {
    /// The same obstacle for values on another scale.
    pub(crate) fn map_numbers(mut self, image: impl Fn(&Value) -> Value) -> Self {
        if let Self::OtherConstant { implied: number }
        | Self::Total { total: number, .. }
        | Self::Remainder { modulus: number, .. }
        | Self::TooFewUsable { unusable: number, .. } = &mut self
        {
            *number = image(number);
        }
        self
    }
}

/// How many ways a puzzle can be completed. Rotations and reflections count as different ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// The exact number if it is below the limit asked for; otherwise, that limit.
    pub count: u64,
    /// One of them, unless the count is 0.
    pub first: Option<Square>,
}

impl ValuePuzzle {
    /// The lines must have one sum. At most 4,096 values, at most 10^16 apart.
    pub fn additive(
        grid: &Square<Option<i64>>,
        values: impl IntoIterator<Item = i64>,
    ) -> Result<Self, ValuesError> {
        let puzzle = Self { multiplicative: false, ..Self::multiplicative(grid, values)? };
        match puzzle.values[..] {
            [least, .., greatest] if greatest.abs_diff(least) > MAX_SPREAD => {
                Err(ValuesError::TooFarApart { limit: MAX_SPREAD })
            }
            _ => Ok(puzzle),
        }
    }

    /// The lines must have one product. At most 4,096 values.
    pub fn multiplicative(
        grid: &Square<Option<i64>>,
        values: impl IntoIterator<Item = i64>,
    ) -> Result<Self, ValuesError> {
        let mut values = Vec::from_iter(values.into_iter().take(Values::MAX + 1));
        if values.len() > Values::MAX {
            return Err(ValuesError::TooMany { limit: Values::MAX });
        }
        values.sort_unstable();
        let (constant, rules, repeats) = Default::default();
        Ok(Self { grid: grid.clone(), values, multiplicative: true, constant, rules, repeats })
    }

    /// States the sum, or the product, that every line must have.
    pub fn with_constant(self, constant: i128) -> Self {
        Self { constant: Some(constant), ..self }
    }

    pub(crate) fn with_rules(mut self, rules: Rules, repeats: bool) -> Self {
        if repeats {
            self.values.dedup();
        }
        Self { rules, repeats, ..self }
    }

    /// Whether the values have a zero for every row.
    fn may_have_zero_product(&self) -> bool {
        let zeros = self.values.iter().filter(|&&value| value == 0).count();
        zeros >= if self.repeats { 1 } else { self.grid.order() }
    }

    fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.rules.lines(self.grid.order())
    }

    /// Why there is no completion, when that is plain without a search.
    pub fn obstacle(&self) -> Option<Obstacle> {
        WeightedPuzzle::new(self).err()
    }

    /// One completion. `None` is a proof that there is none.
    pub fn find(&self, watch: &Watch) -> Result<Option<Square>, Stopped> {
        Ok(self.count(1, watch)?.first)
    }

    /// Counts the completions, up to `limit`: 2 settles uniqueness, `u64::MAX` counts them all.
    pub fn count(&self, limit: u64, watch: &Watch) -> Result<Completions, Stopped> {
        let mut tally = Completions::default();
        if limit == u64::MAX {
            return WeightedPuzzle::new(self)
                .map_or(Ok(tally), |it| portfolio::count_all(&it, watch));
        }
        self.for_each(limit, watch, |square| {
            tally.first.get_or_insert(square);
            tally.count += 1;
            ControlFlow::Continue(())
        })?;
        Ok(tally)
    }

    /// Gives `visit` each completion once, until it breaks or has had `limit` of them.
    pub fn for_each(
        &self,
        limit: u64,
        watch: &Watch,
        mut visit: impl FnMut(Square) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        match WeightedPuzzle::new(self) {
            Ok(problem) if limit > 0 => portfolio::for_each(&problem, limit, watch, &mut visit),
            _ => Ok(()),
        }
    }
}
