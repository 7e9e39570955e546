//! What makes a Kaprekar number, and the test of one.

use dashu_int::UBig;

use crate::kaprekar::digits::Digits;
use crate::kaprekar::error::{Error, Limit};

/// Where the power of a number may be cut.
///
/// ```
/// use recrea::kaprekar::{Definition, Digits};
///
/// // 4879² = 23804641, and 238 + 04641 = 4879.
/// let number = Digits::parse("4879", 10)?;
/// assert_eq!(Definition::AnySplit.split(&number)?, Some(5));
/// assert_eq!(Definition::OwnWidth { power: 2 }.split(&number)?, None);
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Definition {
    /// The square is cut anywhere, and its right part is not zero (OEIS A006886).
    #[default]
    AnySplit,
    /// The power is cut, from the right, into blocks as wide as the number (A053816 for squares,
    /// A006887 for cubes). Powers of the base above 1 do not count.
    OwnWidth {
        /// 2 for squares, 3 for cubes...
        power: u32,
    },
}

impl Definition {
    /// The power that is cut.
    pub fn power(self) -> u32 {
        match self {
            Self::AnySplit => 2,
            Self::OwnWidth { power } => power,
        }
    }

    /// The number of digits to cut off, if this is a Kaprekar number.
    ///
    /// There is never a second split, except for 1, whose split is taken to be 1: two moduli
    /// b^m - 1 above x have a least common multiple above x(x - 1).
    pub fn split(self, number: &Digits) -> Result<Option<usize>, Error> {
        let number = number.trimmed();
        let raised = raise(&number, self.power())?;
        let (first, rest) = (number.digits[0], &number.digits[1..]);
        if first <= 1 && rest.iter().all(|&digit| digit == 0) {
            return Ok((number.digits == [1]).then_some(1));
        }
        let works = |&split: &usize| Addition::new(raised.clone(), split).sum == number;
        Ok(match self {
            Self::AnySplit => likely_splits(&number, &raised).into_iter().find(works),
            Self::OwnWidth { .. } => Some(number.width()).filter(works),
        })
    }

    /// The [`split`](Self::split), and the one that only [`AnySplit`](Self::AnySplit) allows if the
    /// two definitions of a square disagree on this number.
    ///
    /// ```
    /// use recrea::kaprekar::{Definition, Digits};
    ///
    /// let splits = Definition::OwnWidth { power: 2 }.compared(&Digits::parse("4879", 10)?)?;
    /// assert_eq!(splits, (None, Some(5)));
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn compared(self, number: &Digits) -> Result<(Option<usize>, Option<usize>), Error> {
        let found = if self.power() == 2 { Self::AnySplit } else { self }.split(number)?;
        let disputed = found.filter(|&split| split != number.trimmed().width());
        Ok((found.filter(|_| disputed.is_none() || self == Self::AnySplit), disputed))
    }
}

/// A number cut into blocks from the right, and their sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addition {
    /// The number that is cut.
    pub whole: Digits,
    /// The sum of its blocks, without leading zeros.
    pub sum: Digits,
    split: usize,
}

impl Addition {
    /// Cuts the `power` of `number` into blocks of `split` digits, and adds them.
    ///
    /// ```
    /// use recrea::kaprekar::{Addition, Digits};
    ///
    /// let addition = Addition::of_power(&Digits::parse("297", 10)?, 3, 3)?;
    /// let blocks: Vec<String> = addition.blocks().map(|block| block.to_string()).collect();
    /// assert_eq!(blocks, ["26", "198", "073"]);
    /// assert_eq!(addition.sum.to_string(), "297");
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn of_power(number: &Digits, power: u32, split: usize) -> Result<Self, Error> {
        if split == 0 {
            return Err(Error::NoDigit);
        }
        Ok(Self::new(raise(&number.trimmed(), power)?, split))
    }

    /// The blocks, from the left. The first may be short.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Digits> {
        self.whole.digits.rchunks(self.split).rev().map(|block| self.whole.with(block.to_vec()))
    }

    pub(super) fn new(whole: Digits, split: usize) -> Self {
        let (base, mut sum, mut carry) = (u64::from(whole.base), Vec::new(), 0);
        while sum.len() < split.min(whole.width()) || carry > 0 {
            if sum.len() < split {
                let column = whole.digits.iter().rev().skip(sum.len()).step_by(split);
                carry += column.map(|&digit| u64::from(digit)).sum::<u64>();
            }
            sum.push((carry % base) as u32);
            carry /= base;
        }
        sum.reverse();
        Self { sum: whole.with(sum).trimmed(), whole, split }
    }
}

pub(super) fn check_power(width: usize, power: u32) -> Result<(), Error> {
    if power < 2 {
        return Err(Error::PowerTooSmall);
    }
    Limit::PowerDigits.admit(width as u128 * u128::from(power)).map(drop)
}

pub(super) fn power_of(number: &Digits, power: u32) -> Digits {
    Digits::write(&UBig::pow(&number.value().0, power as usize), number.base)
}

fn raise(number: &Digits, power: u32) -> Result<Digits, Error> {
    check_power(number.width(), power)?;
    Ok(power_of(number, power))
}

/// The splits that work modulo a large prime. One pass finds them, where trying each would take
/// the square of the width.
fn likely_splits(number: &Digits, square: &Digits) -> Vec<usize> {
    const PRIME: u128 = (1 << 61) - 1;
    let base = u128::from(number.base);
    let append = |value: u128, &digit: &u32| (value * base + u128::from(digit)) % PRIME;
    let target = number.digits.iter().fold(0, append);
    let mut lefts = vec![0];
    for digit in &square.digits {
        lefts.push(append(lefts[lefts.len() - 1], digit));
    }
    let (mut right, mut unit, mut splits) = (0, 1, Vec::new());
    for (split, &digit) in (1..square.width()).zip(square.digits.iter().rev()) {
        (right, unit) = ((right + unit * u128::from(digit)) % PRIME, unit * base % PRIME);
        if split >= number.width() && (lefts[square.width() - split] + right) % PRIME == target {
            splits.push(split);
        }
    }
    splits
}
