//! Sums, products, powers and roots of values.

use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use dashu_base::{SquareRootRem, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{Letter, Monomial, Value};
use crate::Natural;

/// No power is computed beyond this size.
const MAX_POWER_BITS: u64 = 1 << 24;
/// No product multiplies more pairs of terms.
const MAX_PAIRS: usize = 10_000;
/// No sum is raised to a higher power.
const MAX_EXPANDED_POWER: u32 = 64;

impl Value {
    /// The product, unless it has thousands of terms, or a root or an exponent past its limit.
    pub fn checked_mul(&self, other: &Self) -> Option<Self> {
        if let Some(factor) = other.as_rational() {
            return Some(self.scaled(factor));
        } else if let Some(factor) = self.as_rational() {
            return Some(other.scaled(factor));
        } else if self.term_count() * other.term_count() > MAX_PAIRS {
            return None;
        }
        let mut product = Self::ZERO;
        for (first, a) in self.parts() {
            for (second, b) in other.parts() {
                let (whole, monomial) = first.times(second)?;
                product.add_term(monomial, a * b * UBig::from(whole));
            }
        }
        Some(product)
    }

    /// The quotient by one nonzero term, or by a number of two terms such as 1 + √2.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        self.checked_mul(&divisor.inverse()?)
    }

    fn inverse(&self) -> Option<Self> {
        if let Some(number) = self.as_rational() {
            return (!number.is_zero()).then(|| Self::rational(RBig::ONE / number));
        }
        match Vec::from_iter(self.parts())[..] {
            [(Monomial { letters, radicand }, times)] => {
                let letters = letters.iter().map(|&(letter, exponent)| (letter, -exponent));
                let monomial = Monomial::new(letters, *radicand)?;
                Some(Self::term(monomial, RBig::ONE / (times * UBig::from(*radicand))))
            }
            [(root, times), _] if self.is_number() => {
                let conjugate = self - &Self::term(root.clone(), times + times);
                conjugate.checked_div(&self.checked_mul(&conjugate)?)
            }
            _ => None,
        }
    }

    /// A rational's size as a whole number times powers of `bases`, which are taken in that order
    /// and are at least 2: with the bases 2 and 5, 3/50 is 3 × 2⁻¹ × 5⁻².
    pub fn as_powers_of(&self, bases: &[&Natural]) -> Option<(Natural, Vec<(Natural, i64)>)> {
        let mut rest = RBig::from_parts(self.numerator().0.into(), self.denominator().0);
        let mut powers = Vec::new();
        for &base in bases.iter().filter(|_| *self != Self::ZERO) {
            // Clear the base from the denominator, then take all that the numerator has of it.
            let mut lift = 0;
            while let next = &rest * RBig::from(base.0.pow(lift + 1))
                && next.denominator() != rest.denominator()
            {
                (rest, lift) = (next, 2 * lift + 1);
            }
            let (above, below) = rest.into_parts();
            let mut above = above.into_parts().1;
            let exponent = above.remove(&base.0)? as i64 - lift as i64;
            rest = RBig::from_parts(above.into(), below);
            powers.extend((exponent != 0).then(|| (base.clone(), exponent)));
        }
        let (above, below) = rest.into_parts();
        below.is_one().then(|| (Natural(above.into_parts().1), powers))
    }

    /// The power, unless it needs a quotient that cannot be taken or is far too long.
    pub fn checked_pow(&self, exponent: i32) -> Option<Self> {
        let times = exponent.unsigned_abs();
        let base = if exponent < 0 { &self.inverse()? } else { self };
        if times == 1 {
            return Some(base.clone());
        } else if (self.bits() - 1) * u64::from(times) > MAX_POWER_BITS {
            return None;
        }
        let (Monomial { letters, radicand }, number) = match Vec::from_iter(base.parts())[..] {
            [] => return Some(if times == 0 { Self::ONE } else { Self::ZERO }),
            [term] => term,
            _ if times > MAX_EXPANDED_POWER => return None,
            _ => return (0..times).try_fold(Self::ONE, |power, _| power.checked_mul(base)),
        };
        let raised = |&(letter, own): &(Letter, i32)| {
            Some((letter, own.checked_mul(times.try_into().ok()?)?))
        };
        let letters: Vec<_> = letters.iter().map(raised).collect::<Option<_>>()?;
        let times = times as usize;
        let above = number.numerator().pow(times) * UBig::from(*radicand).pow(times / 2);
        let monomial = Monomial::new(letters, if times % 2 == 1 { *radicand } else { 1 })?;
        Some(Self::term(monomial, RBig::from_parts(above, number.denominator().pow(times))))
    }

    /// The square root of a rational number that is not negative, unless it must factor a number
    /// of more than 15 digits.
    pub fn checked_sqrt(&self) -> Option<Self> {
        let number = self.as_rational().filter(|number| **number >= RBig::ZERO)?;
        let root = |whole: &UBig| match whole.sqrt_rem() {
            (root, rest) if rest.is_zero() => Some(Self::rational(root.into())),
            _ => Monomial::root_of(whole.try_into().ok()?)
                .map(|(times, it)| Self::term(it, times.into())),
        };
        root(&number.numerator().unsigned_abs())?.checked_div(&root(number.denominator())?)
    }

    /// The single term with this power, positive if there is a choice. It has a square root only
    /// if `may_have_root`.
    pub(crate) fn nth_root(&self, degree: usize, may_have_root: bool) -> Option<Self> {
        let [(monomial, times)] = Vec::from_iter(self.parts())[..] else { return None };
        let root = |whole: &UBig| {
            let fits = !whole.is_one() && degree as u64 <= 3 * self.bits();
            Some(if fits { whole.nth_root(degree) } else { UBig::ONE })
                .filter(|it| it.pow(degree) == *whole)
        };
        // The square of the number is rational, and so must be the square of its root.
        let square = times * times * UBig::from(monomial.radicand);
        let (above, below) =
            (root(&square.numerator().unsigned_abs())?, root(square.denominator())?);
        let size = Self::rational(RBig::from_parts(above.into(), below)).checked_sqrt()?;
        let degree = i32::try_from(degree).ok()?;
        let letters =
            monomial.letters.iter().map(|&(letter, exponent)| (letter, exponent / degree));
        let sign = RBig::from(times.numerator().signum());
        let root = size.checked_mul(&Self::term(Monomial::new(letters, 1)?, sign))?;
        (root.checked_pow(degree)? == *self && (may_have_root || !root.has_root())).then_some(root)
    }

    pub(crate) fn scaled(&self, factor: &RBig) -> Self {
        if factor.is_zero() {
            return Self::ZERO;
        }
        let terms = self.terms.iter().map(|(monomial, times)| (monomial.clone(), times * factor));
        Self { terms: terms.collect(), number: &self.number * factor }
    }

    /// Writes `value` in the place of `letter`, and tells whether the letter was there; `None` if
    /// that needs a power that cannot be taken.
    pub(crate) fn substitute(&mut self, letter: Letter, value: &Self) -> Option<bool> {
        if self.letters().all(|other| other != letter) {
            return Some(false);
        }
        let result = self.parts().try_fold(Self::ZERO, |sum, (monomial, times)| {
            let (exponent, rest) = monomial.without(letter);
            Some(
                &sum + &Self::term(rest, times.clone())
                    .checked_mul(&value.checked_pow(exponent)?)?,
            )
        });
        *self = result?;
        Some(true)
    }

    /// A and B, if this value is A × letter + B.
    pub(crate) fn as_linear_in(&self, letter: Letter) -> Option<[Self; 2]> {
        let [mut slope, mut offset] = [Self::ZERO, Self::ZERO];
        for (monomial, times) in self.parts() {
            match monomial.without(letter) {
                (1, rest) => slope.add_term(rest, times.clone()),
                (0, rest) => offset.add_term(rest, times.clone()),
                _ => return None,
            }
        }
        Some([slope, offset])
    }
}

impl Add for &Value {
    type Output = Value;

    fn add(self, other: Self) -> Value {
        let mut sum = Value { terms: self.terms.clone(), number: &self.number + &other.number };
        other
            .terms
            .iter()
            .for_each(|(monomial, times)| sum.add_term(monomial.clone(), times.clone()));
        sum
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        let terms = self.terms.iter().map(|(monomial, times)| (monomial.clone(), -times));
        Value { terms: terms.collect(), number: -&self.number }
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
