//! The numbers that a square must be made of.

use dashu_int::UBig;

use super::{Operation, Puzzle, PuzzleError, Value};
use crate::magic::{Line, Square, ValuesError};
use crate::primes::is_prime;

/// Divisors of a product are found by trial up to here.
const MAX_TRIAL_DIVISOR: u128 = 1 << 20;

/// The numbers that a square must be made of, its givens included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// 1 to n².
    Normal,
    /// Rational numbers, each used at most as often as it is listed.
    List(Vec<Value>),
    /// Distinct whole numbers from 1 on. The constant must be stated, or forced by the lines.
    Positive,
    /// Distinct primes, on the same condition.
    Primes,
}

impl<Number: Into<Value>> FromIterator<Number> for Values {
    /// It takes one number past [`Values::MAX`] at most, which solving then refuses.
    fn from_iter<Numbers: IntoIterator<Item = Number>>(numbers: Numbers) -> Self {
        Self::List(numbers.into_iter().take(Self::MAX + 1).map(Into::into).collect())
    }
}

/// The values that a search may place.
pub(super) struct Candidates {
    pub values: Vec<Value>,
    /// False if there were too many, so that a search among these alone proves nothing.
    pub is_whole: bool,
}

impl Values {
    /// The most numbers in a search.
    pub const MAX: usize = 4096;

    /// The numbers at this order, unless they are infinitely many.
    pub fn listed(&self, order: usize) -> Option<Vec<Value>> {
        match self {
            Self::Normal => Some((1..=(order * order) as i64).map(Value::from).collect()),
            Self::List(values) => Some(values.clone()),
            Self::Positive | Self::Primes => None,
        }
    }

    /// Whether a number is one of them at this order.
    pub fn contains(&self, value: &Value, order: usize) -> bool {
        match self.listed(order) {
            Some(listed) => listed.contains(value),
            None if *self == Self::Primes && value.is_integer() && !value.is_negative() => {
                is_prime(&value.numerator().0)
            }
            None => value.is_integer() && *value > Value::ZERO,
        }
    }

    /// The same for the infinite sets, on a machine integer.
    fn holds(&self, number: i64) -> bool {
        number > 0 && (*self != Self::Primes || is_prime(&UBig::from(number.unsigned_abs())))
    }

    /// The members of an infinite set that lines with this constant can hold.
    pub(super) fn candidates(
        &self,
        puzzle: &Puzzle,
        forced: &Square<Option<Value>>,
        constant: &Value,
    ) -> Result<Candidates, PuzzleError> {
        let known = forced.map(|cell| cell.as_ref()?.to_i64());
        let mut members = Vec::from_iter(known.cells().iter().flatten().copied());
        let (order, room) = (known.order(), Self::MAX - members.len());
        let mut is_whole = true;
        if members.len() < order * order && puzzle.operation == Operation::Multiply {
            members.extend(divisors(constant)?);
        } else if members.len() < order * order {
            let sum = constant.numerator().to_u64().and_then(|sum| i64::try_from(sum).ok());
            let sum = if constant.is_negative() { 0 } else { sum.ok_or(ValuesError::TooLong)? };
            let spare = |row| {
                let known = known.line(Line::Row(row));
                let left = known.clone().flatten().fold(sum, |left, &it| left.saturating_sub(it));
                known.clone().any(Option::is_none).then_some(left)
            };
            let greatest = (0..order).filter_map(spare).max().unwrap_or_default();
            // Enough to fill the grid in any case, so that a sum too small is told as such.
            let all = (1..).filter(|&number| self.holds(number)).enumerate();
            let small =
                all.take_while(|&(rank, number)| number <= greatest || rank <= order * order);
            let mut others = Vec::from_iter(small.map(|(_, number)| number).take(room + 1));
            is_whole = others.len() <= room;
            if !is_whole {
                let mean = sum / order as i64;
                let below = (1..mean).rev().filter(|&number| self.holds(number)).take(room / 2);
                let above = (mean..i64::MAX).filter(|&number| self.holds(number));
                others = below.chain(above).take(room).collect();
            }
            members.extend(others);
        }
        members.sort_unstable();
        members.dedup();
        members.retain(|&number| self.holds(number));
        Ok(Candidates { values: members.into_iter().map(Value::from).collect(), is_whole })
    }
}

/// The divisors of a product that fit in 63 bits; none unless it is a positive whole number.
fn divisors(product: &Value) -> Result<Vec<i64>, ValuesError> {
    if !product.is_integer() || *product <= Value::ZERO {
        return Ok(Vec::new());
    }
    let mut rest =
        u128::try_from(product.numerator().0).map_err(|_| ValuesError::ProductTooLong)?;
    let (mut divisors, mut factor) = (vec![1_u128], 2);
    while rest > 1 {
        if factor * factor > rest || factor > MAX_TRIAL_DIVISOR && is_prime(&rest.into()) {
            factor = rest;
        } else if factor > MAX_TRIAL_DIVISOR {
            return Err(ValuesError::TooLong);
        }
        let coprime = divisors.len();
        while rest.is_multiple_of(factor) {
            rest /= factor;
            let last = Vec::from(&divisors[divisors.len() - coprime..]);
            divisors.extend(last.iter().map(|divisor| divisor * factor));
            if divisors.len() > Values::MAX {
                return Err(ValuesError::TooMany { limit: Values::MAX });
            }
        }
        factor += 1;
    }
    divisors.into_iter().map(|it| it.try_into().map_err(|_| ValuesError::TooLong)).collect()
}
