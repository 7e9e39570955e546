//! Large integers as people type them: `1 000 000`, `1_000_000`, `10^6`, `1e6`, `2^64-1`.

use recrea::Natural;

/// The most decimal digits that a typed integer may have.
pub const MAX_DIGITS: u64 = 1_000_000;
/// 10^[`MAX_DIGITS`] is just above 2 to this power.
const MAX_BITS: u64 = 3_321_928;
/// Bounds the work that one expression can ask for.
const MAX_OPERATORS: usize = 8;

/// Why a text is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntegerError {
    /// It is no number at all, or not a whole one.
    Unreadable,
    /// It is below zero.
    Negative,
    /// It has more than [`MAX_DIGITS`] digits.
    TooLarge,
}

type Parsed = Result<Natural, IntegerError>;

/// Reads a sum of products of powers.
pub fn parse(text: &str) -> Parsed {
    if text.len() as u64 > 4 * MAX_DIGITS {
        return Err(IntegerError::TooLarge);
    }
    let text = plain_signs(text.trim());
    if text.matches(['+', '-', '*', '^']).count() > MAX_OPERATORS {
        return Err(IntegerError::Unreadable);
    }
    let (mut added, mut removed) = (Natural::ZERO, Natural::ZERO);
    let signed = if text.starts_with(['+', '-']) { format!("0{text}") } else { text };
    for run in signed.split('+') {
        for (index, term) in run.split('-').enumerate() {
            *(if index == 0 { &mut added } else { &mut removed }) += &product(term)?;
        }
    }
    bounded(added.checked_sub(&removed).ok_or(IntegerError::Negative)?)
}

/// Reads `2..999`, both ends included, or one number, which is both ends.
pub fn parse_range(text: &str) -> Result<(Natural, Natural), IntegerError> {
    match text.split_once("..") {
        Some((low, high)) => Ok((parse(low)?, parse(high.strip_prefix('=').unwrap_or(high))?)),
        None => parse(text).map(|only| (only.clone(), only)),
    }
}

/// Spells `×`, `−`, `**`, `E+` and raised digits in one way each.
fn plain_signs(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut raised = false;
    for sign in text.chars() {
        let digit = (sign > '\x7f').then(|| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|c| c == sign)).flatten();
        if digit.is_some() && !raised {
            plain.push('^');
        }
        raised = digit.is_some();
        plain.push(match (digit, sign) {
            (Some(digit), _) => char::from(b'0' + digit as u8),
            (_, '×') => '*',
            (_, '−') => '-',
            (_, 'E') => 'e',
            _ => sign,
        });
    }
    plain.replace("**", "^").replace("e+", "e")
}

fn bounded(value: Natural) -> Parsed {
    let fits = value.bits() <= MAX_BITS || value < Natural::from(10u8).pow(MAX_DIGITS as u32);
    if fits { Ok(value) } else { Err(IntegerError::TooLarge) }
}

fn product(text: &str) -> Parsed {
    text.split('*').try_fold(Natural::from(1u8), |product, factor| {
        // Powers group from the right: 2^3^2 is 2^9.
        let mut levels = factor.rsplit('^').map(scientific);
        let top = levels.next().ok_or(IntegerError::Unreadable)??;
        let factor = levels.try_fold(top, |exponent, base| power(&base?, &exponent))?;
        bounded(&product * &factor)
    })
}

fn power(base: &Natural, exponent: &Natural) -> Parsed {
    if base.bits() <= 1 {
        return Ok(base.pow(u32::from(*exponent != 0)));
    }
    match exponent.to_u64() {
        Some(exponent) if exponent.saturating_mul(base.bits() - 1) <= MAX_BITS => {
            bounded(base.pow(exponent as u32))
        }
        _ => Err(IntegerError::TooLarge),
    }
}

/// `1500`, or `1.5e3` when that is whole.
fn scientific(text: &str) -> Parsed {
    let Some((mantissa, exponent)) = text.split_once('e') else { return digits(text) };
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let shift = digits(exponent)?.checked_sub(&decimals.len().into());
    let scale = power(&10u8.into(), &shift.ok_or(IntegerError::Unreadable)?)?;
    bounded(&digits(&format!("{whole}{decimals}"))? * &scale)
}

/// Spaces must part groups of three, so that `3 4` is never taken for 34.
fn digits(text: &str) -> Parsed {
    let text = text.trim();
    let grouped = text.split(char::is_whitespace).skip(1).all(|group| group.len() == 3);
    let digits = text.replace(|sign: char| sign == '_' || sign.is_whitespace(), "");
    if !grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(IntegerError::Unreadable);
    }
    if digits.len() as u64 > MAX_DIGITS {
        return Err(IntegerError::TooLarge);
    }
    digits.parse().map_err(|_| IntegerError::Unreadable)
}

#[cfg(test)]
mod tests {
    use super::IntegerError::*;
    use super::*;

    #[test]
    fn a_million_has_many_spellings() {
        let spellings = "1000000|1_000_000|1 000 000|1\u{202f}000\u{202f}000|10^6|10**6|10⁶|1e6|\
                         1E+6|0.1e7|+2 × 5*10^5|10^6 - 1 + 1";
        for text in spellings.split('|') {
            assert_eq!(parse(text), Ok(1_000_000u32.into()), "{text}");
        }
        assert_eq!(parse("2^64-1"), Ok(u64::MAX.into()));
        assert_eq!(parse("2^3^2"), Ok(512u32.into()));
        assert_eq!(parse_range("2..10^3"), Ok((2u8.into(), 1000u32.into())));
    }

    #[test]
    fn what_is_not_a_whole_number_is_refused() {
        for text in ["", "x", "1.5", "1,000", "3 4", "1e-3", "1.55e1", "2^", "--1", "e5", "_"] {
            assert_eq!(parse(text), Err(Unreadable), "{text}");
        }
        assert_eq!(parse("-3"), Err(Negative));
    }

    #[test]
    fn the_limit_is_a_million_digits() {
        assert!(parse("9e999999").is_ok());
        for text in ["10^1000000", "10^10^10", "1e99999999999999999999", "9^9^9^9"] {
            assert_eq!(parse(text), Err(TooLarge), "{text}");
        }
    }
}
