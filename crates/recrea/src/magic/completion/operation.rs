//! How the cells of a line are put together.

use dashu_int::{IBig, UBig};

use super::{PuzzleError, Value};

/// About a line of the longest cells multiplied, twice over; longer fractions are slow to reduce.
const MAX_BITS: u64 = 400_000;

/// Whether the lines of a square share a sum or a product.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
pub enum Operation {
    /// The lines share a sum.
    #[default]
    Add,
    /// The lines share a product.
    Multiply,
}

impl Operation {
    /// The sum or the product of these values, unless a product has thousands of terms.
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
    /// Factors are single terms, and not zero.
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
    /// A square root may be brought in only where the givens have one.
    pub(super) fn share(self, total: &Value, times: &UBig, has_roots: bool) -> Option<Value> {
        if self == Self::Add || times.is_one() {
            return total.checked_div(&Value::rational(times.clone().into()));
        }
        total.nth_root(times.try_into().ok()?, has_roots)
    }

    /// Whether a value and its opposite make the same total when counted `times` times.
    pub(super) fn loses_sign(self, times: &UBig) -> bool {
        self == Self::Multiply && times % 2u8 == 0
    }
}
