//! A calculation as a teacher writes it, so that a key shows the very step being taught.

use recrea::exercise::Class;
use recrea::magic::{Operation, Value};
use recrea_document::{Span, Text};
use recrea_formats::cell::Notation;

use super::square::SquareWriter;

/// Equal things, each said once.
fn chain(mut links: Vec<Text>) -> Text {
    // Of two that read alike the later is kept, since it may be in bold.
    links.reverse();
    links.dedup_by_key(|link| link.to_string());
    links.reverse();
    Text::join(links, " = ")
}

fn bracketed(text: Text, needed: bool) -> Text {
    if needed { Text::from("(") + text + ")" } else { text }
}

impl SquareWriter {
    /// The sum or the product of some cells, with its result in bold if it is `found`.
    pub fn total(&self, terms: &[&Value], found: bool) -> Text {
        let total = self.operation().total(terms.iter().copied()).unwrap_or_default();
        let (mut links, result) =
            (self.combined(terms, self.common(terms).as_ref()), self.value(&total));
        links.push(if found { result.strong() } else { result });
        chain(links)
    }

    /// What the `known` cells lack to make `whole`: their total first, then the difference.
    pub fn rest(&self, whole: &Value, known: &[&Value], rest: &Value) -> Text {
        let part = self.operation().total(known.iter().copied()).unwrap_or_default();
        let common = self.common(&[known, &[whole]].concat());
        let (found, adds) = (self.value(rest).strong(), self.operation() == Operation::Add);
        // A partial sum of fractions stays over the denominator that the next step needs.
        let over =
            |value| common.as_ref().map_or_else(|| self.value(value), |it| self.over(value, it));
        let taken = |value: &Value| match &common {
            Some(common) => bracketed(self.over(value, common), value.is_negative()),
            None => self.operand(value),
        };
        let mut first = self.combined(known, common.as_ref());
        first.push(over(&part));
        let mut links = vec![self.value(whole) + if adds { " − " } else { " ÷ " } + taken(&part)];
        if let Some([whole, part]) =
            self.exponent(whole).zip(self.exponent(&part)).map(<[_; 2]>::from)
        {
            links.push(self.power(&[whole, part], " − "));
        } else if !adds {
            let inverse =
                Value::ONE.checked_div(&part).filter(|_| self.is_fractions() && !part.is_integer());
            links.extend(inverse.map(|it| self.value(whole) + " × " + self.operand(&it)));
        } else if !part.is_number() {
            let opposite = self.value(&-&part).to_string();
            let opposite =
                opposite.strip_prefix('−').map_or(format!("+ {opposite}"), |it| format!("− {it}"));
            links.push(self.value(whole) + " " + self.italic(opposite.into()));
        } else if part.is_negative() {
            links.push(over(whole) + " + " + taken(&-&part));
        } else if common.is_some() {
            links.push(over(whole) + " − " + taken(&part));
        }
        links.extend([over(rest), found.clone()]);
        let counts_on = adds && common.is_none() && !self.arithmetic.negatives && part.is_number();
        let second = match counts_on && self.voice.is_before(Class::Cm2) {
            true => self.value(&part) + " + " + found + " = " + self.value(whole),
            false => chain(links),
        };
        match known {
            [_] => second,
            _ => say!(self.voice.lang, "worksheet-then", first = chain(first), second = second),
        }
    }

    /// From some terms towards their total, which is left to the caller.
    fn combined(&self, terms: &[&Value], common: Option<&Value>) -> Vec<Text> {
        let sign = if self.operation() == Operation::Add { " + " } else { " × " };
        let mut links = vec![Text::join(terms.iter().map(|term| self.operand(term)), sign)];
        let exponents: Option<Vec<_>> = terms.iter().map(|term| self.exponent(term)).collect();
        links.extend(exponents.map(|exponents| self.power(&exponents, " + ")));
        if let Some(common) = common {
            let aligned = terms.iter().map(|it| bracketed(self.over(it, common), it.is_negative()));
            links.extend([
                Text::join(aligned, sign),
                self.over(&terms.iter().copied().sum(), common),
            ]);
        }
        links
    }

    fn is_fractions(&self) -> bool {
        self.style.notation == Notation::Fraction
    }

    /// The least common denominator of fractions that are added, unless it is 1.
    fn common(&self, terms: &[&Value]) -> Option<Value> {
        let by_hand = self.is_fractions() && self.operation() == Operation::Add;
        let common = terms.iter().try_fold(Value::ONE, |common, term| {
            let scaled = term.checked_mul(&common).filter(|it| by_hand && it.is_number())?;
            common.checked_mul(&scaled.denominator().into())
        });
        common.filter(|common| *common != Value::ONE)
    }

    fn over(&self, value: &Value, common: &Value) -> Text {
        if *value == Value::ZERO {
            return self.value(value);
        }
        let (lang, above) = (self.voice.lang, value.checked_mul(common).unwrap_or_default());
        let sign = Text::from(if value.is_negative() { "−" } else { "" });
        sign + Text::fraction(lang.number(above.numerator()), lang.number(common))
    }

    /// In a square of powers of one base.
    fn exponent(&self, value: &Value) -> Option<i64> {
        let base = u64::from(self.arithmetic.base?);
        let logarithm = |power: recrea::Natural| {
            let guess = (power.bits() as f64 / (base as f64).log2()) as i32;
            let base = Value::from(base as i64);
            (guess - 1..=guess).find(|&it| base.checked_pow(it) == Some(power.clone().into()))
        };
        Some(i64::from(logarithm(value.numerator())? - logarithm(value.denominator())?))
    }

    /// The base, under exponents that are still to be added or subtracted.
    fn power(&self, exponents: &[i64], sign: &str) -> Text {
        let lang = self.voice.lang;
        let term =
            |(index, &it): (usize, &i64)| bracketed(lang.number(it).into(), index > 0 && it < 0);
        let exponent = Text::join(exponents.iter().enumerate().map(term), sign);
        Text::from(lang.number(self.arithmetic.base.unwrap_or(1))) + Span::Raised(exponent)
    }
}
