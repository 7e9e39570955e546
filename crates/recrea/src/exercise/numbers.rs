//! What the cells of a square hold.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::magic::{Operation, Value};

/// A kind of number. Given several, the squares take each in turn, but for
/// [`Negatives`](Self::Negatives), which gives signs to all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Numbers {
    /// Integers.
    Whole,
    /// With one or two decimal places.
    Decimals,
    /// Numbers of both signs; among powers, exponents of both signs.
    Negatives,
    /// With small denominators.
    Fractions,
    /// Powers of one base, which are multiplied.
    Powers,
    /// ax + b, which are added.
    Expressions,
}

impl Numbers {
    /// Every kind of number.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Its name on the command line and in JSON, such as `decimals`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The operations that these numbers go with, the usual one first.
    pub(super) fn operations(self) -> &'static [Operation] {
        match self {
            Self::Powers => &[Operation::Multiply],
            Self::Expressions => &[Operation::Add],
            _ => &[Operation::Add, Operation::Multiply],
        }
    }
}

/// The numbers of one square, and what is done with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arithmetic {
    /// How its cells are meant to be written; never [`Numbers::Negatives`].
    pub numbers: Numbers,
    /// Whether they, or their exponents, have both signs.
    pub negatives: bool,
    /// Whether its lines share a sum or a product.
    pub operation: Operation,
    /// The base of its powers.
    pub base: Option<u8>,
}

impl Arithmetic {
    /// The exponent of a value, if it is a power of the base.
    pub fn exponent(self, value: &Value) -> Option<i32> {
        let base = self.base?;
        let logarithm = |power: crate::Natural| {
            let guess = (power.bits() as f64 / f64::from(base).log2()) as i32;
            let (base, power) = (Value::from(i64::from(base)), Some(power.into()));
            (guess - 1..=guess).find(|&it| base.checked_pow(it) == power)
        };
        Some(logarithm(value.numerator())? - logarithm(value.denominator())?)
    }

    /// The least bound on the cells that leaves a choice of squares of this order.
    pub(super) fn least_max(self, order: usize) -> u32 {
        match (self.operation, order) {
            (Operation::Add, _) => (order * order) as u32,
            (Operation::Multiply, 3) => 100,
            (Operation::Multiply, _) => 400,
        }
    }
}
