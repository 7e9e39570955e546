//! How the cells of a line are put together.

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{PuzzleError, Value};

/// About a line of the longest cells multiplied, twice over; longer fractions are slow to reduce.
const MAX_BITS: u64 = 400_000;

/// Whether the lines of a square share a sum or a product.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Operation {
    /// The lines share a sum.
    #[default]
    Add,
    /// The lines share a product.
    Multiply,
}

impl Operation {
    /// The sum or the product of these values, unless letters would have to be multiplied.
    ///
    /// ```
    /// use recrea::magic::{Operation, Value};
    ///
    /// let line = [2, 9, 12].map(Value::from);
    /// assert_eq!(Operation::Multiply.total(&line), Some(Value::from(216)));
    /// ```
    pub fn total<'a>(self, values: impl IntoIterator<Item = &'a Value>) -> Option<Value> {
        let mut values = values.into_iter();
        match self {
            Self::Add => Some(values.sum()),
            Self::Multiply => values.try_fold(Value::ONE, |total, value| total.checked_mul(value)),
        }
    }

    /// The total of nothing.
    pub(super) fn neutral(self) -> Value {
        match self {
            Self::Add => Value::ZERO,
            Self::Multiply => Value::ONE,
        }
    }

    /// `total` with `value` counted `times` more: added so often, or multiplied as that power.
    ///
    /// Factors are nonzero numbers.
    pub(super) fn count(
        self,
        total: &Value,
        times: &IBig,
        value: &Value,
    ) -> Result<Value, PuzzleError> {
        let total = match self {
            Self::Add if times.is_one() => Some(total + value),
            Self::Add => Some(total + &value.scaled(&times.clone().into())),
            Self::Multiply => i32::try_from(times)
                .ok()
                .filter(|times| (value.bits() - 1) * u64::from(times.unsigned_abs()) <= MAX_BITS)
                .and_then(|times| total.checked_mul(&value.checked_pow(times)?)),
        };
        total.filter(|total| total.bits() <= MAX_BITS).ok_or(PuzzleError::TooLarge)
    }

    /// The total of values that each count some number of times.
    pub(super) fn weighted<'a>(
        self,
        terms: impl IntoIterator<Item = (&'a IBig, &'a Value)>,
    ) -> Result<Value, PuzzleError> {
        let mut terms = terms.into_iter().filter(|(times, _)| !times.is_zero());
        terms.try_fold(self.neutral(), |total, (times, value)| self.count(&total, times, value))
    }

    /// What makes `total` when counted `times` times: a share, or a root, positive if it can be.
    pub(super) fn share(self, total: &Value, times: &UBig) -> Option<Value> {
        if self == Self::Add || times.is_one() {
            return total.checked_div(&Value::rational(times.clone().into()));
        }
        let number = total.as_rational()?;
        let root = |whole: &UBig| {
            if whole.is_one() {
                return Some(UBig::ONE);
            }
            let degree = usize::try_from(times).ok().filter(|&d| d as u64 <= total.bits())?;
            Some(whole.nth_root(degree)).filter(|root| root.pow(degree) == *whole)
        };
        let (above, below) =
            (root(&number.numerator().unsigned_abs())?, root(number.denominator())?);
        let root = Value::rational(RBig::from_parts(above.into(), below));
        if total.is_negative() { (!self.loses_sign(times)).then(|| -&root) } else { Some(root) }
    }

    /// Whether a value and its opposite make the same total when counted `times` times.
    pub(super) fn loses_sign(self, times: &UBig) -> bool {
        self == Self::Multiply && times % 2u8 == 0
    }
}
