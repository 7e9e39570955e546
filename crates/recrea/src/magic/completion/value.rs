//! What a cell holds.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use dashu_base::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;

use super::Letter;
use crate::Natural;

/// A text is not a value, or a letter, as they print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a number or an expression")]
pub struct ParseValueError;

/// An exact cell: a rational number of any size, plus rational multiples of letters.
///
/// A value forgets how it was written: 0.25, 1/4 and 2⁻² are one value. Numbers are ordered by
/// size, and come before expressions.
///
/// ```
/// use recrea::magic::Value;
///
/// let sixth = Value::fraction(1, 6).unwrap();
/// assert_eq!((&sixth - &Value::from(1)).to_string(), "-5/6");
/// assert_eq!((&Value::letter('x') - &Value::from(2)).to_string(), "x-2");
/// assert_eq!(Value::from(2).checked_pow(-2), Value::fraction(1, 4));
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value {
    /// No coefficient is zero.
    letters: BTreeMap<Letter, RBig>,
    number: RBig,
}

impl Value {
    /// The number 0.
    pub const ZERO: Self = Self::rational(RBig::ZERO);
    /// The number 1.
    pub const ONE: Self = Self::rational(RBig::ONE);
    /// No power is computed beyond this size.
    const MAX_POWER_BITS: u64 = 1 << 24;

    pub(crate) const fn rational(number: RBig) -> Self {
        Self { letters: BTreeMap::new(), number }
    }

    pub(crate) fn integer(integer: i128) -> Self {
        Self::rational(integer.into())
    }

    /// The least number that makes all these numbers whole, unless it has thousands of digits.
    pub fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        numbers.into_iter().try_fold(Self::ONE, |common, number| {
            let grown = common.checked_mul(&number.checked_mul(&common)?.denominator().into())?;
            (grown.bits() < 10_000).then_some(grown)
        })
    }

    /// The quotient of two integers, unless the denominator is zero.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Self> {
        Self::from(numerator).checked_div(&denominator.into())
    }

    /// A letter on its own.
    pub fn letter(letter: impl Into<Letter>) -> Self {
        Self { letters: [(letter.into(), RBig::ONE)].into(), number: RBig::ZERO }
    }

    /// The letter, if this value is nothing more.
    pub fn as_letter(&self) -> Option<Letter> {
        let (&letter, coefficient) = self.letters.first_key_value()?;
        (self.letters.len() == 1 && coefficient.is_one() && self.number.is_zero()).then_some(letter)
    }

    /// Whether it has no letter.
    pub fn is_number(&self) -> bool {
        self.letters.is_empty()
    }

    /// Whether it is an integer, of any size.
    pub fn is_integer(&self) -> bool {
        self.is_number() && self.number.denominator().is_one()
    }

    /// Whether it is a number below zero.
    pub fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    /// This value, if it is an integer that fits in 64 bits.
    pub fn to_i64(&self) -> Option<i64> {
        self.is_integer().then(|| i64::try_from(self.number.numerator()).ok())?
    }

    /// The numerator of the term without a letter, in lowest terms and without its sign.
    pub fn numerator(&self) -> Natural {
        Natural(self.number.numerator().unsigned_abs())
    }

    /// The denominator of the term without a letter, in lowest terms.
    pub fn denominator(&self) -> Natural {
        Natural(self.number.denominator().clone())
    }

    /// The nonzero terms: each letter with its coefficient, alphabetically, then the number.
    pub fn summands(&self) -> impl Iterator<Item = (Option<Letter>, Self)> {
        let letters = self.letters.iter().map(|(&letter, times)| (Some(letter), times));
        let number = (!self.number.is_zero()).then_some((None, &self.number));
        letters.chain(number).map(|(letter, times)| (letter, Self::rational(times.clone())))
    }

    /// The same, with each letter's index left out.
    pub fn terms(&self) -> impl Iterator<Item = (Option<char>, Self)> {
        self.summands().map(|(letter, times)| (letter.map(Letter::symbol), times))
    }

    /// The product, unless both values have letters.
    pub fn checked_mul(&self, other: &Self) -> Option<Self> {
        match other.as_rational() {
            Some(factor) => Some(self.scaled(factor)),
            None => Some(other.scaled(self.as_rational()?)),
        }
    }

    /// The quotient, unless the divisor is zero or has letters.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        let divisor = divisor.as_rational().filter(|divisor| !divisor.is_zero())?;
        Some(self.scaled(&(RBig::ONE / divisor)))
    }

    /// The power, unless it divides by zero, multiplies letters or has millions of digits.
    pub fn checked_pow(&self, exponent: i32) -> Option<Self> {
        if exponent == 1 {
            return Some(self.clone());
        }
        let (base, times) = (self.as_rational()?, exponent.unsigned_abs());
        if (self.bits() - 1) * u64::from(times) > Self::MAX_POWER_BITS {
            return None;
        }
        let (above, below) = (base.numerator(), base.denominator());
        let power = RBig::from_parts(above.pow(times as usize), below.pow(times as usize));
        let power = Self::rational(power);
        if exponent < 0 { Self::ONE.checked_div(&power) } else { Some(power) }
    }

    /// The binary digits of its longest numerator or denominator; at least 1.
    pub(crate) fn bits(&self) -> u64 {
        let bits = |n: &RBig| n.numerator().unsigned_abs().bit_len().max(n.denominator().bit_len());
        self.letters.values().map(bits).fold(bits(&self.number), usize::max) as u64
    }

    pub(crate) fn as_rational(&self) -> Option<&RBig> {
        self.is_number().then_some(&self.number)
    }

    pub(crate) fn scaled(&self, factor: &RBig) -> Self {
        if factor.is_zero() {
            return Self::ZERO;
        }
        let letters = self.letters.iter().map(|(&letter, times)| (letter, times * factor));
        Self { letters: letters.collect(), number: &self.number * factor }
    }

    /// Writes `value` in the place of `letter`, and tells whether the letter was there.
    pub(crate) fn substitute(&mut self, letter: Letter, value: &Self) -> bool {
        let Some(times) = self.letters.remove(&letter) else { return false };
        *self = &*self + &value.scaled(&times);
        true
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

impl Add for &Value {
    type Output = Value;

    fn add(self, other: Self) -> Value {
        let mut letters = self.letters.clone();
        for (&letter, times) in &other.letters {
            let total = letters.remove(&letter).unwrap_or_default() + times;
            if !total.is_zero() {
                letters.insert(letter, total);
            }
        }
        Value { letters, number: &self.number + &other.number }
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        let letters = self.letters.iter().map(|(&letter, times)| (letter, -times));
        Value { letters: letters.collect(), number: -&self.number }
    }
}

impl Sub for &Value {
    type Output = Value;

    fn sub(self, other: Self) -> Value {
        self + &-other
    }
}

impl<'a> Sum<&'a Value> for Value {
    fn sum<I: Iterator<Item = &'a Value>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| &total + term)
    }
}

/// In ASCII but for the letters, without spaces: `-5/6`, `2a+b`, `3x/2-1`.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (letter, times) in self.summands() {
            if times.is_negative() {
                text.push('-');
            } else if !text.is_empty() {
                text.push('+');
            }
            if letter.is_none() || times.numerator() != 1 {
                text += &times.numerator().to_string();
            }
            text.extend(letter.map(|letter| letter.to_string()));
            if !times.is_integer() {
                text += &format!("/{}", times.denominator());
            }
        }
        formatter.pad(if text.is_empty() { "0" } else { &text })
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
