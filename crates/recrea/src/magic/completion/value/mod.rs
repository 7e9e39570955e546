//! What a cell holds.

mod arithmetic;
mod letter;
mod monomial;
mod text;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use dashu_base::{BitTest, SquareRoot, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

pub use letter::Letter;
pub use monomial::Monomial;
pub use text::ParseValueError;

use crate::Natural;

/// An exact cell: a rational number of any size, plus rational multiples of [`Monomial`]s.
///
/// A value forgets how it was written: 0.25, 1/4 and 25% are one value, and so are √8 and 2√2.
/// Numbers are ordered by size, and come before expressions.
///
/// ```
/// use recrea::magic::Value;
///
/// let sixth = Value::fraction(1, 6).unwrap();
/// assert_eq!((&sixth - &Value::from(1)).to_string(), "-5/6");
/// assert_eq!(Value::from(8).checked_sqrt(), "2√2".parse().ok());
/// assert_eq!("x+1".parse::<Value>()?.checked_pow(2), "x^2+2x+1".parse().ok());
/// # Ok::<(), recrea::magic::ParseValueError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Value {
    /// No coefficient is zero, and no monomial is 1.
    terms: BTreeMap<Monomial, RBig>,
    number: RBig,
}

impl Value {
    /// The number 0.
    pub const ZERO: Self = Self::rational(RBig::ZERO);
    /// The number 1.
    pub const ONE: Self = Self::rational(RBig::ONE);

    pub(crate) const fn rational(number: RBig) -> Self {
        Self { terms: BTreeMap::new(), number }
    }

    pub(crate) fn integer(integer: i128) -> Self {
        Self::rational(integer.into())
    }

    /// The quotient of two integers, unless the denominator is zero.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Self> {
        Self::from(numerator).checked_div(&denominator.into())
    }

    /// A letter on its own.
    pub fn letter(letter: impl Into<Letter>) -> Self {
        Self::term(Monomial { letters: vec![(letter.into(), 1)], radicand: 1 }, RBig::ONE)
    }

    fn term(monomial: Monomial, coefficient: RBig) -> Self {
        let mut value = Self::ZERO;
        value.add_term(monomial, coefficient);
        value
    }

    fn add_term(&mut self, monomial: Monomial, coefficient: RBig) {
        if monomial == Monomial::ONE {
            self.number += coefficient;
            return;
        }
        let total = self.terms.remove(&monomial).unwrap_or_default() + coefficient;
        if !total.is_zero() {
            self.terms.insert(monomial, total);
        }
    }

    /// The least number that makes all these fractions whole, unless it has thousands of digits.
    pub fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        numbers.into_iter().try_fold(Self::ONE, |common, number| {
            let grown = common.checked_mul(&number.checked_mul(&common)?.denominator().into())?;
            (grown.bits() < 10_000).then_some(grown)
        })
    }

    /// The letter, if this value is nothing more.
    pub fn as_letter(&self) -> Option<Letter> {
        let (monomial, coefficient) = self.terms.first_key_value()?;
        let is_alone = self.term_count() == 1 && coefficient.is_one() && monomial.radicand == 1;
        if let [(letter, 1)] = monomial.letters[..]
            && is_alone
        {
            Some(letter)
        } else {
            None
        }
    }

    /// Its letters, each once for every term that has it.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.terms.keys().flat_map(|monomial| &monomial.letters).map(|&(letter, _)| letter)
    }

    /// Whether it has no letter.
    pub fn is_number(&self) -> bool {
        self.letters().next().is_none()
    }

    /// Whether it has no letter and no root.
    pub fn is_rational(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether it is an integer, of any size.
    pub fn is_integer(&self) -> bool {
        self.is_rational() && self.number.denominator().is_one()
    }

    /// Whether it is a number below zero.
    pub fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    /// This value, if it is an integer that fits in 64 bits.
    pub fn to_i64(&self) -> Option<i64> {
        self.is_integer().then(|| i64::try_from(self.number.numerator()).ok())?
    }

    /// The numerator of its rational term, in lowest terms and without its sign.
    pub fn numerator(&self) -> Natural {
        Natural(self.number.numerator().unsigned_abs())
    }

    /// The denominator of its rational term, in lowest terms.
    pub fn denominator(&self) -> Natural {
        Natural(self.number.denominator().clone())
    }

    /// The nonzero terms with their coefficients, in the order of writing: `x² − x + 1 + √2`.
    pub fn terms(&self) -> impl Iterator<Item = (Option<&Monomial>, Self)> {
        let leads = |(it, _): &(&Monomial, _)| !it.letters.is_empty() || self.number < RBig::ZERO;
        let (before, after) =
            (self.terms.iter().filter(leads), self.terms.iter().filter(move |it| !leads(it)));
        let named = |(monomial, times)| (Some(monomial), times);
        let number = (!self.number.is_zero()).then_some((None, &self.number));
        let all = before.map(named).chain(number).chain(after.map(named));
        all.map(|(monomial, times)| (monomial, Self::rational(times.clone())))
    }

    /// Each term, the rational one last.
    fn parts(&self) -> impl Iterator<Item = (&Monomial, &RBig)> {
        static ONE: Monomial = Monomial::ONE;
        self.terms.iter().chain((!self.number.is_zero()).then_some((&ONE, &self.number)))
    }

    /// How many terms it has; none for 0.
    pub fn term_count(&self) -> usize {
        self.terms.len() + usize::from(!self.number.is_zero())
    }

    pub(crate) fn has_root(&self) -> bool {
        self.terms.keys().any(|monomial| monomial.radicand > 1)
    }

    /// The binary digits of its longest numerator, denominator or radicand; at least 1.
    pub(crate) fn bits(&self) -> u64 {
        let bits = |(monomial, times): (&Monomial, &RBig)| {
            let longest =
                times.numerator().unsigned_abs().bit_len().max(times.denominator().bit_len());
            longest.max(monomial.radicand.bit_len())
        };
        self.parts().map(bits).fold(1, usize::max) as u64
    }

    pub(crate) fn as_rational(&self) -> Option<&RBig> {
        self.is_rational().then_some(&self.number)
    }

    /// The sign of a number with roots. They are independent over the rationals, so it is not
    /// zero, and enough digits of each show it.
    fn sign_of_roots(&self) -> Ordering {
        let error: RBig = self
            .terms
            .values()
            .map(|it| if *it < RBig::ZERO { -it } else { it.clone() })
            .fold(RBig::ZERO, |a, b| a + b);
        let mut precision = 32;
        loop {
            let scaled = |(monomial, times): (&Monomial, &RBig)| {
                times * (UBig::from(monomial.radicand) << (2 * precision)).sqrt()
            };
            let estimate = self.parts().map(scaled).fold(RBig::ZERO, |a, b| a + b);
            if estimate > error || estimate < -&error {
                return estimate.cmp(&RBig::ZERO);
            }
            precision *= 2;
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.terms == other.terms {
            return self.number.cmp(&other.number);
        }
        match (self.is_number(), other.is_number()) {
            (true, true) => (self - other).sign_of_roots(),
            (first, second) => second.cmp(&first).then_with(|| self.terms.cmp(&other.terms)),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::rational(integer.into())
    }
}

impl From<Natural> for Value {
    fn from(natural: Natural) -> Self {
        Self::rational(natural.0.into())
    }
}
