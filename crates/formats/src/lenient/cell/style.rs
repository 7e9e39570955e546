//! Writing a value back the way that its grid was written.

use recrea::Natural;
use recrea::magic::{Monomial, Value};

/// More bases than this are not a style of writing.
const MAX_BASES: usize = 12;

/// A way of writing numbers. In a grid that mixes them, the later one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    /// Integers; a fraction where there is no choice.
    #[default]
    Whole,
    /// `1.6`; a fraction where the decimals would never end.
    Decimal,
    /// `160%`.
    Percent,
    /// `8/5`.
    Fraction,
    /// `2^3*5^-1`.
    Powers,
}

/// How a cell, or a whole grid, was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// The kind of number.
    pub notation: Notation,
    /// The bases of the powers, in increasing order, each at least 2.
    pub bases: Vec<Natural>,
    /// Whether every number shows its sign, in brackets: `(+3)`.
    pub brackets: bool,
    /// Whether decimals were typed with a comma.
    pub comma: bool,
    /// Whether roots were typed as `sqrt(2)`, and not as `√2`.
    pub spells_roots: bool,
}

/// One term of a value, ready to be typeset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term<'a> {
    /// Whether it is subtracted.
    pub negative: bool,
    /// The number, or the monomial's coefficient.
    pub magnitude: Magnitude,
    /// Its letters and its root, if it has any.
    pub monomial: Option<&'a Monomial>,
}

/// A number without its sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Magnitude {
    /// Digits, with a decimal point or not.
    Digits(String),
    /// The digits before a percent sign.
    Percent(String),
    /// A numerator and a denominator.
    Fraction(Natural, Natural),
    /// Bases and their nonzero exponents.
    Powers(Vec<(Natural, i64)>),
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        Self { notation, ..Self::default() }
    }
}

impl Style {
    /// Powers of these bases.
    pub fn powers(bases: impl IntoIterator<Item = u64>) -> Self {
        let mut style = Self::from(Notation::Powers);
        bases.into_iter().for_each(|base| style.add_base(base.into()));
        style
    }

    /// Takes in the style of one more cell.
    pub fn merge(&mut self, other: &Self) {
        self.notation = self.notation.max(other.notation);
        self.brackets |= other.brackets;
        self.comma |= other.comma;
        self.spells_roots |= other.spells_roots;
        other.bases.iter().for_each(|base| self.add_base(base.clone()));
    }

    pub(super) fn add_base(&mut self, base: Natural) {
        if let Err(index) = self.bases.binary_search(&base)
            && base.bits() > 1
            && self.bases.len() < MAX_BASES
        {
            self.bases.insert(index, base);
        }
    }

    /// The terms of a value in this style; there is at least one.
    pub fn terms<'a>(&self, value: &'a Value) -> Vec<Term<'a>> {
        let term = |(monomial, number): (Option<&'a Monomial>, Value)| {
            let magnitude = match self.notation {
                Notation::Powers if value.is_rational() => self.as_powers(&number),
                Notation::Percent if monomial.is_none() => self.as_percent(&number),
                _ => None,
            };
            let magnitude = magnitude.unwrap_or_else(|| self.as_quotient(&number));
            Term { negative: number.is_negative(), magnitude, monomial }
        };
        let zero = (*value == Value::ZERO).then_some((None, Value::ZERO));
        value.terms().chain(zero).map(term).collect()
    }

    fn as_percent(&self, number: &Value) -> Option<Magnitude> {
        match self.as_quotient(&number.checked_mul(&100.into())?) {
            Magnitude::Digits(digits) => Some(Magnitude::Percent(digits)),
            _ => None,
        }
    }

    fn as_quotient(&self, number: &Value) -> Magnitude {
        let (above, below) = (number.numerator(), number.denominator());
        if below == 1 {
            return Magnitude::Digits(above.to_string());
        }
        if matches!(self.notation, Notation::Decimal | Notation::Percent) {
            let places = below.bits() as usize;
            let shifted = &above * &Natural::from(10u8).pow(places as u32);
            if let Some((digits, _)) = shifted.checked_div_rem(&below).filter(|it| it.1 == 0) {
                let digits = "0".repeat(places) + &digits.to_string();
                let (whole, decimals) = digits.split_at(digits.len() - places);
                let (whole, decimals) =
                    (whole.trim_start_matches('0'), decimals.trim_end_matches('0'));
                return Magnitude::Digits(format!("{whole:0>1}.{decimals}"));
            }
        }
        Magnitude::Fraction(above, below)
    }

    /// The shortest of a few factorings, since bases such as 2 and 10 allow several.
    fn as_powers(&self, number: &Value) -> Option<Magnitude> {
        let singles = self.bases.iter().map(|base| vec![base]);
        let orders =
            singles.chain([self.bases.iter().collect(), self.bases.iter().rev().collect()]);
        let (rest, mut powers) = orders
            .filter_map(|bases| number.as_powers_of(&bases))
            .min_by_key(|(rest, powers)| (rest.clone(), powers.len()))?;
        if powers.iter().all(|&(_, exponent)| exponent == 1) && (rest != 1 || powers.is_empty()) {
            return None;
        }
        powers.sort();
        if rest != 1 {
            let last = powers.iter().all(|(base, _)| *base < rest && *base != 10);
            powers.insert(if last { powers.len() } else { 0 }, (rest, 1));
        }
        Some(Magnitude::Powers(powers))
    }
}
