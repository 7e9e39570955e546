//! How the cells of a line are put together.

use super::Value;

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
}
