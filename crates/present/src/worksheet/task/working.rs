//! A calculation as a teacher writes it, so that a key shows the very step being taught.

use recrea::exercise::Class;
use recrea::magic::{Operation, Value};
use recrea_document::Text;
use recrea_formats::cell::Notation;

use super::square::SquareWriter;
use crate::shared::{bracketed, chain};

impl SquareWriter {
    /// The sum or the product of some cells, with its result in bold if it is `found`.
    pub fn total(&self, terms: &[&Value], found: bool) -> Text {
        let total = self.operation().total(terms.iter().copied()).unwrap_or_default();
        let (mut links, result) =
            (self.combined(terms, self.numbers().common(terms).as_ref()), self.value(&total));
        links.push(if found { result.strong() } else { result });
        chain(links)
    }

    /// What the `known` cells lack to make `whole`: their total first, then the difference.
    pub fn rest(&self, whole: &Value, known: &[&Value], rest: &Value) -> Text {
        let part = self.operation().total(known.iter().copied()).unwrap_or_default();
        let common = self.numbers().common(&[known, &[whole]].concat());
        let (found, adds) = (self.value(rest).strong(), self.operation() == Operation::Add);
        // A partial sum of fractions stays over the denominator that the next step needs.
        let over =
            |value| common.as_ref().map_or_else(|| self.value(value), |it| self.over(value, it));
        let taken = |value: &Value| match &common {
            Some(common) => self.operand_over(value, common),
            None => self.operand(value),
        };
        let mut first = self.combined(known, common.as_ref());
        first.push(over(&part));
        let mut links = vec![self.value(whole) + if adds { " − " } else { " ÷ " } + taken(&part)];
        if let Some(power) = self.power(&[whole, &part], " − ") {
            links.push(power);
        } else if !adds {
            let inverse = Value::ONE
                .checked_div(&part)
                .filter(|_| self.style.notation == Notation::Fraction && !part.is_integer());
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
        // A young reader has it whole, on one line.
        let second = match counts_on && self.voice.is_before(Class::Cm2) {
            true => self.value(&part) + "\u{a0}+\u{a0}" + found + "\u{a0}= " + self.value(whole),
            false => chain(links),
        };
        match known {
            [_] => second,
            _ => say!(self, "worksheet-then", first = chain(first), second),
        }
    }

    /// From some terms towards their total, which is left to the caller.
    fn combined(&self, terms: &[&Value], common: Option<&Value>) -> Vec<Text> {
        let sign = self.numbers().sign();
        let mut links = vec![Text::join(terms.iter().map(|term| self.operand(term)), sign)];
        links.extend(self.power(terms, " + "));
        if let Some(common) = common {
            let aligned = terms.iter().map(|it| self.operand_over(it, common));
            links.push(Text::join(aligned, sign));
            links.push(self.over(&terms.iter().copied().sum(), common));
        }
        links
    }

    fn over(&self, value: &Value, common: &Value) -> Text {
        if *value == Value::ZERO { self.value(value) } else { self.numbers().over(value, common) }
    }

    fn operand_over(&self, value: &Value, common: &Value) -> Text {
        let over = self.over(value, common);
        if value.is_negative() { bracketed(over) } else { over }
    }

    /// The base of some powers, under their exponents, which are still to be added or subtracted.
    fn power(&self, powers: &[&Value], sign: &str) -> Option<Text> {
        let (lang, mut exponents) = (self.voice.lang, Vec::new());
        for power in powers {
            let it = self.arithmetic.exponent(power)?;
            let shown = Text::from(lang.number(it));
            exponents.push(if it < 0 && !exponents.is_empty() { bracketed(shown) } else { shown });
        }
        Some(Text::power(lang.number(self.arithmetic.base?), Text::join(exponents, sign)))
    }
}
