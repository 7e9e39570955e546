//! Other numbers than 1 to n²: a first number, a step and a sum, of which any two settle the third.

use super::{BuildError, Construction, Method};
use crate::magic::{Property, Square, Value};

/// All that can be asked of a square to build. The default is the usual square of 1 to n².
///
/// ```
/// use recrea::magic::{BuildOptions, Value};
///
/// let options = BuildOptions { first: Some(2.into()), sum: Some(30.into()), ..Default::default() };
/// let even = options.build(3)?;
/// assert_eq!(even.step, Value::from(2));
/// assert_eq!(even.rows().next(), Some([16, 2, 12].map(Value::from).to_vec()));
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    /// Without one, the usual method of the order, or what the properties or the sum need.
    pub method: Option<Method>,
    /// What the square must be, beyond magic.
    pub require: Vec<Property>,
    /// Picks one of the squares that the method can give.
    pub seed: Option<u64>,
    /// The number that takes the place of 1.
    pub first: Option<Value>,
    /// The difference from each number to the next.
    pub step: Option<Value>,
    /// The sum of each line. Alone, it is made of distinct positive integers whenever it can be.
    pub sum: Option<Value>,
}

/// A construction, with each of its numbers k replaced by first + (k − 1) × step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NumberedSquare {
    /// Where each number goes.
    pub construction: Construction,
    /// The number that takes the place of 1.
    pub first: Value,
    /// The difference from each number to the next; never 0.
    pub step: Value,
    /// Why no distinct positive integers make the sum that was asked for.
    pub obstacle: Option<SumObstacle>,
}

/// Why no distinct positive integers make a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
pub enum SumObstacle {
    /// It is not an integer.
    NotWhole,
    /// It is below the sum of a normal square.
    TooSmall,
    /// At order 3 the centre is a third of the sum.
    #[cfg_attr(feature = "serde", serde(rename = "not-multiple-of-3"))]
    #[strum(serialize = "not-multiple-of-3")]
    NotMultipleOfThree,
}

impl BuildOptions {
    /// The square of this order.
    pub fn build(&self, order: usize) -> Result<NumberedSquare, BuildError> {
        let construction = Construction::require(order, &self.require, self.method, self.seed)?;
        let [first, step] = [&self.first, &self.step].map(|it| it.clone().unwrap_or(Value::ONE));
        let mut square = NumberedSquare { construction, first, step, obstacle: None };
        if let Some(sum) = &self.sum {
            self.reach(sum, &mut square)?;
        }
        if square.is_renumbered() && self.require.contains(&Property::Normal) {
            return Err(BuildError::Renumbered);
        }
        if square.step == Value::ZERO { Err(BuildError::ZeroStep) } else { Ok(square) }
    }

    /// Settles whichever of the first number and the step was left out.
    fn reach(&self, sum: &Value, square: &mut NumberedSquare) -> Result<(), BuildError> {
        let order = square.construction.order() as i64;
        let lacking = sum - &square.constant();
        let steps_in_line = square.construction.constant() - order;
        if self.first.is_none() {
            if self.step.is_none() && sum.is_number() {
                self.keep_whole(&lacking, square)?;
            }
            square.first = &square.first + &divided(&(sum - &square.constant()), order);
        } else if self.step.is_none() && steps_in_line > 0 {
            square.step = &square.step + &divided(&lacking, steps_in_line);
        } else if lacking != Value::ZERO {
            return Err(BuildError::SumDisagrees { found: square.constant() });
        }
        Ok(())
    }

    /// Changes the construction if need be, so that adding a whole number makes up what is lacking.
    fn keep_whole(&self, lacking: &Value, square: &mut NumberedSquare) -> Result<(), BuildError> {
        let (order, least) = (square.construction.order(), square.construction.constant());
        let excess = (0..order as i64)
            .find(|&excess| divided(&(lacking - &excess.into()), order as i64).is_integer());
        square.obstacle = match excess {
            None => Some(SumObstacle::NotWhole),
            Some(_) if lacking.is_negative() => Some(SumObstacle::TooSmall),
            Some(1..) if order == 3 => Some(SumObstacle::NotMultipleOfThree),
            Some(_) => None,
        };
        let Some(excess @ 1..) = excess.filter(|_| order > 3) else { return Ok(()) };
        if self.method.is_some() || !self.require.is_empty() {
            return Err(BuildError::SumBetween { below: lacking + &(least - excess).into() });
        }
        square.construction = Construction::with_sum(order, least + excess)?;
        Ok(())
    }
}

impl NumberedSquare {
    /// Whether its numbers differ from the construction's.
    pub fn is_renumbered(&self) -> bool {
        self.first != Value::ONE || self.step != Value::ONE
    }

    /// What a number of the construction becomes.
    pub fn cell(&self, number: i64) -> Value {
        &self.first + &times(&self.step, number - 1)
    }

    /// The sum of each row and column.
    pub fn constant(&self) -> Value {
        self.line(self.construction.constant())
    }

    /// The sums of the falling and the rising diagonal.
    pub fn diagonals(&self) -> [Value; 2] {
        self.construction.diagonals().map(|sum| self.line(sum))
    }

    /// The rows from the top, each computed when it is asked for.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<Value>> {
        self.construction.rows().map(|row| row.into_iter().map(|it| self.cell(it)).collect())
    }

    /// The same rows, much more quickly, if every cell is an integer that fits in 64 bits.
    pub fn integer_rows(&self) -> Option<impl ExactSizeIterator<Item = Vec<i64>> + use<>> {
        self.cell(self.construction.largest()).to_i64()?;
        let (first, step) = (self.first.to_i64()?, self.step.to_i64()?);
        Some(self.construction.rows().map(move |mut row| {
            if (first, step) != (1, 1) {
                // The result fits, even where the product does not.
                row.iter_mut().for_each(|k| *k = first.wrapping_add(step.wrapping_mul(*k - 1)));
            }
            row
        }))
    }

    /// The whole square, up to [`Construction::MAX_SQUARE_ORDER`].
    pub fn square(&self) -> Result<Square<Value>, BuildError> {
        Ok(self.construction.square()?.map(|&number| self.cell(number)))
    }

    /// What the sum of a line of the construction becomes.
    fn line(&self, sum: i64) -> Value {
        let order = self.construction.order() as i64;
        &times(&self.first, order) + &times(&self.step, sum - order)
    }
}

fn times(value: &Value, factor: i64) -> Value {
    value.checked_mul(&factor.into()).expect("any value can be multiplied by a number")
}

fn divided(value: &Value, divisor: i64) -> Value {
    value.checked_div(&divisor.into()).expect("the divisor is a positive number")
}
