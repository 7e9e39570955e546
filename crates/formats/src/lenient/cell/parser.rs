//! The grammar of a cell: sums of products of signed powers.

use recrea::Natural;
use recrea::magic::{Letter, Monomial, Value};

use super::CellError::{self, *};
use super::token::Token;
use super::{MAX_DIGITS, Notation, Style};

const MAX_DEPTH: usize = 40;
const MAX_TERMS: usize = 100;
/// The letters that school algebra multiplies together without a sign.
const FAMILIES: [&str; 3] = ["abcdxyz", "mnpq", "uv"];

type Parsed = Result<Value, CellError>;

pub(super) fn parse(tokens: &[Token]) -> Result<(Value, Style), CellError> {
    let letter = |it: &Token| if let Token::Letter(letter) = *it { Some(letter) } else { None };
    let runs = tokens.split(|token| letter(token).is_none()).filter(|run| run.len() > 1);
    if !runs.map(|run| Vec::from_iter(run.iter().filter_map(letter))).all(|run| is_product(&run)) {
        return Err(Unreadable);
    }
    let mut parser = Parser { tokens, style: Style::default(), depth: 0 };
    let value = parser.sum()?;
    if !parser.tokens.is_empty() {
        return Err(Unreadable);
    }
    let mut style = parser.style;
    style.brackets = matches!(tokens, [Token::Sign('('), Token::Sign('+'), .., Token::Sign(')')]);
    if style.notation != Notation::Powers {
        style.bases.clear();
    }
    Ok((value, style))
}

struct Parser<'a> {
    tokens: &'a [Token],
    style: Style,
    depth: usize,
}

impl Parser<'_> {
    fn take(&mut self, sign: char) -> bool {
        let found = self.tokens.first() == Some(&Token::Sign(sign));
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn note(&mut self, notation: Notation) {
        self.style.notation = self.style.notation.max(notation);
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while let Some(Token::Sign('+' | '-')) = self.tokens.first() {
            sum = bounded(Some(&sum + &self.product()?))?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.power()?;
        loop {
            let next = self.tokens.first();
            let implied = matches!(next, Some(Token::Letter(_) | Token::Root | Token::Sign('(')));
            let factor = if implied || self.take('*') {
                self.power()?
            } else if self.take('/') {
                self.note(Notation::Fraction);
                inverse(&self.power()?)?
            } else {
                return Ok(product);
            };
            product = bounded(product.checked_mul(&factor))?;
        }
    }

    /// The sign binds less tightly than the exponent: -2^2 is -4.
    fn power(&mut self) -> Parsed {
        let negative = !self.take('+') && self.take('-');
        let mut value = self.atom()?;
        if self.take('^') {
            // The way that an exponent is written says nothing of the cell's style.
            let style = self.style.clone();
            let exponent = self.nested(Self::power)?;
            self.style = style;
            if value.is_rational() {
                self.note(Notation::Powers);
                self.style.add_base(value.numerator());
                self.style.add_base(value.denominator());
            }
            value = raise(&value, &exponent)?;
        }
        Ok(if negative { -&value } else { value })
    }

    fn atom(&mut self) -> Parsed {
        let (first, rest) = self.tokens.split_first().ok_or(Unreadable)?;
        self.tokens = rest;
        match first {
            Token::Number(value, notation) => {
                self.note(*notation);
                bounded(Some(value.clone()))
            }
            Token::Letter(letter) => Ok(Value::letter(*letter)),
            Token::Root => {
                let radicand = self.nested(Self::atom)?;
                let error = if radicand.is_number() { Root } else { NotPolynomial };
                radicand.checked_sqrt().ok_or(error)
            }
            Token::Sign('(') => {
                let inside = self.nested(Self::sum)?;
                self.take(')').then_some(inside).ok_or(Unreadable)
            }
            Token::Sign(_) => Err(Unreadable),
        }
    }

    fn nested(&mut self, part: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(Unreadable);
        }
        self.depth += 1;
        let value = part(self);
        self.depth -= 1;
        value
    }
}

fn raise(base: &Value, exponent: &Value) -> Parsed {
    if !exponent.is_number() {
        return Err(NotPolynomial);
    }
    if !exponent.is_integer() {
        return Err(Exponent);
    }
    let exponent = exponent.to_i64().and_then(|exponent| i32::try_from(exponent).ok());
    let exponent = exponent.ok_or(TooLarge)?;
    let base = if exponent < 0 { &inverse(base)? } else { base };
    let bits = |(monomial, times): (Option<&Monomial>, Value)| {
        let root = monomial.and_then(Monomial::radicand).map_or(0, |it| it.ilog2().div_ceil(2));
        times.numerator().bits().max(times.denominator().bits()) - 1 + u64::from(root)
    };
    let times = exponent.unsigned_abs();
    if base.terms().map(bits).max().unwrap_or(0) * u64::from(times) > 4 * MAX_DIGITS as u64 {
        return Err(TooLarge);
    }
    bounded(times.try_into().ok().and_then(|times| base.checked_pow(times)))
}

fn inverse(value: &Value) -> Parsed {
    let error = if *value == Value::ZERO { DivisionByZero } else { NotPolynomial };
    Value::ONE.checked_div(value).ok_or(error)
}

fn bounded(value: Option<Value>) -> Parsed {
    let fits = |part: Natural| {
        part.bits() <= 3 * MAX_DIGITS as u64 || part < Natural::from(10u8).pow(MAX_DIGITS as u32)
    };
    let is_short = |value: &Value| {
        value.term_count() <= MAX_TERMS
            && value.terms().all(|(_, term)| fits(term.numerator()) && fits(term.denominator()))
    };
    value.filter(is_short).ok_or(TooLarge)
}

/// Whether letters side by side are a product, as `ab` and `xyz` are, and not a word or a unit.
pub(super) fn is_product(letters: &[Letter]) -> bool {
    let latin = letters.iter().filter(|it| it.index().is_none() && it.symbol().is_ascii());
    let symbols = Vec::from_iter(latin.map(|letter| letter.symbol()));
    let is_family = |family: &&str| symbols.iter().all(|&symbol| family.contains(symbol));
    match symbols[..] {
        [] | [_] => true,
        [first, second] => first != second && FAMILIES.iter().any(is_family),
        _ => symbols.is_sorted_by(|a, b| a < b) && FAMILIES.iter().any(is_family),
    }
}
