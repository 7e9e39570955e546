//! What multiplies the coefficient of a term.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use dashu_base::Gcd;

use super::Letter;

/// No number under a root is larger: it must be factored.
const MAX_RADICAND: u64 = 10_u64.pow(15);
/// No exponent of a letter is larger in size.
const MAX_EXPONENT: u32 = 1_000_000;

/// Powers of letters, times a square root: `a²b`, `√2`, `x√3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Monomial {
    /// In alphabetical order. No exponent is zero.
    pub(super) letters: Vec<(Letter, i32)>,
    /// It has no square factor, and is 1 where there is no root.
    pub(super) radicand: u64,
}

impl Monomial {
    pub(super) const ONE: Self = Self { letters: Vec::new(), radicand: 1 };

    /// Its letters in alphabetical order, each with its exponent, which may be negative.
    pub fn letters(&self) -> &[(Letter, i32)] {
        &self.letters
    }

    /// The number under its root, which has no square factor.
    pub fn radicand(&self) -> Option<u64> {
        (self.radicand > 1).then_some(self.radicand)
    }

    /// √8 as 2 and √2.
    pub(super) fn root_of(number: u64) -> Option<(u64, Self)> {
        let (mut rest, mut outside, mut radicand) =
            (Some(number).filter(|&it| it <= MAX_RADICAND)?, 1, 1);
        for factor in (2..).take_while(|factor: &u64| factor.pow(3) <= number) {
            while rest.is_multiple_of(factor * factor) {
                (rest, outside) = (rest / (factor * factor), outside * factor);
            }
            if rest.is_multiple_of(factor) {
                (rest, radicand) = (rest / factor, radicand * factor);
            }
        }
        // What is left has two prime factors at most.
        if rest.isqrt().pow(2) == rest {
            outside *= rest.isqrt()
        } else {
            radicand *= rest
        }
        Some((outside, Self { radicand, ..Self::ONE }))
    }

    /// The product, and the whole number that comes out of its root.
    pub(super) fn times(&self, other: &Self) -> Option<(u64, Self)> {
        let mut exponents = BTreeMap::from_iter(self.letters.iter().copied());
        for &(letter, exponent) in &other.letters {
            *exponents.entry(letter).or_default() += exponent;
        }
        let common = self.radicand.gcd(other.radicand);
        let radicand = (self.radicand / common).checked_mul(other.radicand / common)?;
        Some((common, Self::new(exponents, radicand)?))
    }

    pub(super) fn new(
        letters: impl IntoIterator<Item = (Letter, i32)>,
        radicand: u64,
    ) -> Option<Self> {
        let letters = Vec::from_iter(letters.into_iter().filter(|&(_, exponent)| exponent != 0));
        let fits = letters.iter().all(|(_, exponent)| exponent.unsigned_abs() <= MAX_EXPONENT);
        (fits && radicand <= MAX_RADICAND).then_some(Self { letters, radicand })
    }

    /// The exponent of a letter, and the monomial without it.
    pub(super) fn without(&self, letter: Letter) -> (i32, Self) {
        let (own, letters): (Vec<_>, _) = self.letters.iter().partition(|(it, _)| *it == letter);
        (own.first().map_or(0, |&(_, exponent)| exponent), Self { letters, ..*self })
    }
}

/// As the terms of a polynomial are written: by falling degree, then alphabetically.
impl Ord for Monomial {
    fn cmp(&self, other: &Self) -> Ordering {
        let degree = |it: &Self| {
            let degree: i64 = it.letters.iter().map(|&(_, exponent)| i64::from(exponent)).sum();
            (it.letters.is_empty(), Reverse(degree))
        };
        let falling = |&(letter, exponent): &(Letter, i32)| (letter, Reverse(exponent));
        (degree(self).cmp(&degree(other)))
            .then_with(|| self.letters.iter().map(falling).cmp(other.letters.iter().map(falling)))
            .then(self.radicand.cmp(&other.radicand))
    }
}

impl PartialOrd for Monomial {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
