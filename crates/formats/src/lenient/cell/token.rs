//! The many ways of typing a sign or a number, brought down to a few tokens.

use std::borrow::Cow;

use recrea::Natural;
use recrea::magic::{Letter, Value};

use super::{CellError, MAX_DIGITS, Notation};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(Value, Notation),
    Letter(Letter),
    /// One of `+ - * / ^ ( )`.
    Sign(char),

    /// A square root, before its argument.
    Root,
}

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const VULGAR_FRACTIONS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
const VULGAR_NUMERATORS: [i64; 18] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1];
const VULGAR_DENOMINATORS: [i64; 18] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10];
const SPELLINGS: [(&str, &str); 4] = [("sqrt", "√"), ("racine", "√"), ("{,}", ","), ("**", "^")];
/// The letters that may follow their coefficient after a space, since they are no units.
const USUAL_LETTERS: &str = "abcnxyz";

/// A piece of some longer LaTeX, such as `\boxed{8` or `\hline`, stays as it is.
pub(super) fn without_markup(text: &str) -> Cow<'_, str> {
    let is_whole = text.contains('\\') && text.matches('{').count() == text.matches('}').count();
    let is_cell = |plain: &String| !plain.is_empty() || text.contains('{') || text.contains("quad");
    is_whole.then(|| super::latex::plain(text)).filter(is_cell).map_or(text.into(), Cow::from)
}

pub(super) fn split(text: &str) -> Result<Vec<Token>, CellError> {
    let text = plain(&without_markup(text));
    let mut rest = text.trim_start();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        let follows_number = matches!(tokens.last(), Some(Token::Number(..) | Token::Sign(')')));
        let is_between_numbers = follows_number && after.starts_with(|c: char| c.is_ascii_digit());
        let token = if first.is_ascii_digit() || first == '.' {
            after = rest;
            Some(with_fraction(number(&mut after)?, &mut after, tokens.last()))
        } else if let Some(index) = VULGAR_FRACTIONS.chars().position(|c| c == first) {
            let part = Value::fraction(VULGAR_NUMERATORS[index], VULGAR_DENOMINATORS[index]);
            let mut value = part.ok_or(CellError::DivisionByZero)?;
            let is_whole = |token: &mut Token| matches!(token, Token::Number(_, Notation::Whole));
            if let Some(Token::Number(whole, _)) = tokens.pop_if(is_whole) {
                value = &value + &whole;
            }
            Some(Token::Number(value, Notation::Fraction))
        } else if "xX".contains(first) && is_between_numbers {
            Some(Token::Sign('*'))
        } else if first == '%' {
            let Some(Token::Number(value, _)) = tokens.pop() else {
                return Err(CellError::Unreadable);
            };
            value.checked_div(&100.into()).map(|share| Token::Number(share, Notation::Percent))
        } else if first == '√' {
            Some(Token::Root)
        } else if "+-*/^()".contains(first) {
            Some(Token::Sign(first))
        } else if first.is_ascii_alphabetic() || ('α'..='ω').contains(&first) {
            Some(Token::Letter(letter(first, &mut after)))
        } else {
            return Err(CellError::Unreadable);
        };
        // `8 x 6` and `2 (-3)` are cells of a row, not products.
        let is_factor = |sign: char| sign == '(' || sign.is_alphabetic();
        let is_coefficient = matches!(token, Some(Token::Number(..))) && opens_term(after);
        if matches!(token, Some(Token::Number(..) | Token::Letter(_) | Token::Sign(')')))
            && !is_coefficient
            && after.starts_with(' ')
            && after.trim_start().starts_with(is_factor)
        {
            return Err(CellError::Unreadable);
        }
        tokens.extend(token);
        rest = after.trim_start();
    }
    Ok(tokens)
}

/// The text with one spelling of each sign, and its superscripts as `^(...)`.
fn plain(text: &str) -> String {
    let respelt = SPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let (mut plain, mut raised) = (String::new(), false);
    for c in respelt.chars().chain([' ']) {
        let lowered = SUPERSCRIPTS.chars().zip("0123456789-+".chars()).find(|pair| pair.0 == c);
        if raised != lowered.is_some() {
            plain += if raised { ")" } else { "^(" };
            raised = !raised;
        }
        if ('₀'..='₉').contains(&c) && plain.ends_with(char::is_alphabetic) {
            plain.push('_');
        }
        plain.push(match lowered.map_or(c, |pair| pair.1) {
            '−' | '–' | '—' | '‐' | '‑' => '-',
            '×' | '·' | '⋅' | '∙' => '*',
            '÷' | '⁄' | '∕' => '/',
            '{' => '(',
            '}' => ')',
            ',' => '.',
            '₀'..='₉' => char::from_digit(u32::from(c) - u32::from('₀'), 10).unwrap_or(c),
            c if c.is_whitespace() => ' ',
            c => c,
        });
    }
    plain
}

/// Whether a number before this text is a coefficient: `2 x + 1`, `3 (n + 1)`.
fn opens_term(text: &str) -> bool {
    let text = text.trim_start();
    let is_usual = |sign| USUAL_LETTERS.contains(sign);
    let ends = |rest: &str| {
        rest.trim().is_empty() || [" + ", " - ", "^", ")"].iter().any(|it| rest.starts_with(it))
    };
    text.strip_prefix(is_usual).is_some_and(ends)
        || text.strip_prefix('(').is_some_and(|rest| rest.starts_with(is_usual))
}

/// A letter, and its index from the front of `rest`: `c1`, `c_1`, `c_{1,2}`.
fn letter(symbol: char, rest: &mut &str) -> Letter {
    let (index, after) = match rest.strip_prefix("_(").and_then(|inner| inner.split_once(')')) {
        Some((index, after)) => (index.replace(['.', ' '], ""), after),
        None => {
            let mut after = rest.strip_prefix('_').unwrap_or(rest);
            (digits(&mut after).to_owned(), after)
        }
    };
    // `a2b` may be a²b with its exponent lost.
    let is_doubtful = !rest.starts_with('_') && after.starts_with(char::is_alphabetic);
    match index.parse() {
        Ok(index) if !is_doubtful => {
            *rest = after;
            Letter::indexed(symbol, index)
        }
        _ => symbol.into(),
    }
}

/// A number, or the mixed number that it makes with a proper fraction at the front of `rest`.
fn with_fraction(number: Token, rest: &mut &str, before: Option<&Token>) -> Token {
    let part = || {
        let mut after = rest.strip_prefix(' ')?.trim_start();
        let above: u32 = digits(&mut after).parse().ok()?;
        after = after.strip_prefix('/')?;
        let below: u32 = digits(&mut after).parse().ok()?;
        let is_proper = (1..below).contains(&above) && !after.starts_with(['.', '/', '^']);
        Value::fraction(above.into(), below.into()).filter(|_| is_proper).zip(Some(after))
    };
    match (number, part()) {
        (Token::Number(whole, Notation::Whole), Some((part, after)))
            if !matches!(before, Some(Token::Sign('/' | '^'))) =>
        {
            *rest = after;
            Token::Number(&whole + &part, Notation::Fraction)
        }
        (number, _) => number,
    }
}

fn digits<'a>(rest: &mut &'a str) -> &'a str {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    digits
}

/// Takes `12`, `1 000`, `1.6`, `8.`, `.5` or `8.0e+00` from the front of `rest`.
fn number(rest: &mut &str) -> Result<Token, CellError> {
    let mut mantissa = digits(rest).to_owned();
    let grouped = (1..=3).contains(&mantissa.len());
    while let Some(mut after) = rest.strip_prefix([' ', '_']).filter(|_| grouped) {
        let group = digits(&mut after);
        if group.len() != 3 {
            break;
        }
        mantissa += group;
        *rest = after;
    }
    let mut decimals = "";
    if let Some(after) = rest.strip_prefix('.') {
        *rest = after;
        decimals = digits(rest);
        mantissa += decimals;
    }
    let mut exponent = 0i64;
    if let Some(signed) = rest.strip_prefix(['e', 'E']) {
        let mut after = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        if !digits(&mut after).is_empty() {
            let typed = &signed[..signed.len() - after.len()];
            exponent = typed.parse::<i32>().map_err(|_| CellError::TooLarge)?.into();
            *rest = after;
        }
    }
    let shift = exponent - decimals.len() as i64;
    if mantissa.len().max(shift.unsigned_abs() as usize) > 2 * MAX_DIGITS {
        return Err(CellError::TooLarge);
    }
    let mantissa: Natural = mantissa.parse().map_err(|_| CellError::Unreadable)?;
    let scale = Value::from(10).checked_pow(shift as i32);
    let value = scale.and_then(|scale| scale.checked_mul(&mantissa.into()));
    let notation = if shift < 0 { Notation::Decimal } else { Notation::Whole };
    Ok(Token::Number(value.ok_or(CellError::TooLarge)?, notation))
}
