//! The grammar of a cell: sums of products of signed powers.

use recrea::Natural;
use recrea::magic::Value;

use super::token::Token;
use super::{CellError, MAX_DIGITS, Notation, Style};

const MAX_DEPTH: usize = 40;

pub(super) fn parse(tokens: &[Token]) -> Result<(Value, Style), CellError> {
    // Three letters in a row are a word, such as a title, rather than a product.
    if tokens.windows(3).any(|run| run.iter().all(|token| matches!(token, Token::Letter(_)))) {
        return Err(CellError::Unreadable);
    }
    let mut parser = Parser { tokens, style: Style::default(), depth: 0 };
    let value = parser.sum()?;
    if !parser.tokens.is_empty() {
        return Err(CellError::Unreadable);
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

    fn sum(&mut self) -> Result<Value, CellError> {
        let mut sum = self.product()?;
        while let Some(Token::Sign('+' | '-')) = self.tokens.first() {
            sum = bounded(&sum + &self.product()?)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Value, CellError> {
        let mut product = self.power()?;
        loop {
            let implied = matches!(self.tokens.first(), Some(Token::Letter(_) | Token::Sign('(')));
            product = if implied || self.take('*') {
                bounded(product.checked_mul(&self.power()?).ok_or(CellError::NotLinear)?)?
            } else if self.take('/') {
                let divisor = self.power()?;
                self.quotient(&product, &divisor)?
            } else {
                return Ok(product);
            };
        }
    }

    fn quotient(&mut self, dividend: &Value, divisor: &Value) -> Result<Value, CellError> {
        self.note(Notation::Fraction);
        let error =
            if divisor.is_number() { CellError::DivisionByZero } else { CellError::NotLinear };
        bounded(dividend.checked_div(divisor).ok_or(error)?)
    }

    /// The sign binds less tightly than the exponent: -2^2 is -4.
    fn power(&mut self) -> Result<Value, CellError> {
        let negative = !self.take('+') && self.take('-');
        let mut value = self.atom()?;
        if self.take('^') {
            // The way that an exponent is written says nothing of the cell's style.
            let style = self.style.clone();
            let exponent = self.nested(Self::power)?;
            self.style = style;
            self.note(Notation::Powers);
            self.style.add_base(value.numerator());
            self.style.add_base(value.denominator());
            value = raise(&value, &exponent)?;
        }
        Ok(if negative { -&value } else { value })
    }

    fn atom(&mut self) -> Result<Value, CellError> {
        let (first, rest) = self.tokens.split_first().ok_or(CellError::Unreadable)?;
        self.tokens = rest;
        match first {
            Token::Number(value, notation) => {
                self.note(*notation);
                bounded(value.clone())
            }
            Token::Letter(letter) => Ok(Value::letter(*letter)),
            Token::Fraction => {
                let (above, below) = (self.nested(Self::atom)?, self.nested(Self::atom)?);
                self.quotient(&above, &below)
            }
            Token::Sign('(') => {
                let inside = self.nested(Self::sum)?;
                self.take(')').then_some(inside).ok_or(CellError::Unreadable)
            }
            Token::Sign(_) => Err(CellError::Unreadable),
        }
    }

    fn nested(
        &mut self,
        part: fn(&mut Self) -> Result<Value, CellError>,
    ) -> Result<Value, CellError> {
        if self.depth == MAX_DEPTH {
            return Err(CellError::Unreadable);
        }
        self.depth += 1;
        let value = part(self);
        self.depth -= 1;
        value
    }
}

fn raise(base: &Value, exponent: &Value) -> Result<Value, CellError> {
    if !base.is_number() || !exponent.is_number() {
        return Err(CellError::NotLinear);
    }
    if !exponent.is_integer() {
        return Err(CellError::Exponent);
    }
    let exponent = exponent.to_i64().and_then(|exponent| i32::try_from(exponent).ok());
    let exponent = exponent.ok_or(CellError::TooLarge)?;
    let bits = base.numerator().bits().max(base.denominator().bits());
    if (bits - 1) * u64::from(exponent.unsigned_abs()) > 4 * MAX_DIGITS as u64 {
        return Err(CellError::TooLarge);
    }
    bounded(base.checked_pow(exponent).ok_or(CellError::DivisionByZero)?)
}

fn bounded(value: Value) -> Result<Value, CellError> {
    let fits = |part: Natural| {
        part.bits() <= 3 * MAX_DIGITS as u64 || part < Natural::from(10u8).pow(MAX_DIGITS as u32)
    };
    let fits = value.summands().all(|(_, term)| fits(term.numerator()) && fits(term.denominator()));
    fits.then_some(value).ok_or(CellError::TooLarge)
}
