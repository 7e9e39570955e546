//! A magic square of order 4 whose first row is a date: day, month, century, year.

use super::{Date, DateError};
use crate::magic::{Place, Square};

/// Why no square of sixteen distinct positive numbers starts with a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum BirthdayFlaw {
    /// The date holds a 0, as the year 2000 does.
    Zero,
    /// The date holds this number more than once.
    Repeat(i64),
    /// The date adds up to less than 34, the sum of the least such square.
    SmallSum,
    /// The two middle cells of the last row must add up to the day plus the year, and its corners
    /// to the month plus the century. No two new numbers give this sum.
    NoPair(i64),
    /// Every filling was tried.
    Exhausted,
}

/// A way to share cells of a square of order 4 among groups of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum CellPattern {
    /// Each row.
    Rows,
    /// Each column.
    Columns,
    /// Each diagonal.
    Diagonals,
    /// The corners; the centre.
    Corners,
    /// The middles of two facing sides.
    Sides,
    /// Each quarter.
    Quarters,
}

impl CellPattern {
    /// The group of a cell, from 0, if it is in one.
    pub fn group(self, (row, column): Place) -> Option<u8> {
        let groups = match self {
            Self::Rows => b"0000111122223333",
            Self::Columns => b"0123012301230123",
            Self::Diagonals => b"0..1.01..10.1..0",
            Self::Corners => b"0..0.11..11.0..0",
            Self::Sides => b".00.1..11..1.00.",
            Self::Quarters => b"0011001122332233",
        };
        groups.get(4 * row + column)?.checked_sub(b'0')
    }

    /// The numbers of one group.
    pub fn numbers(self, square: &Square, group: u8) -> impl Iterator<Item = i64> {
        let cells = square.cells().iter().enumerate();
        cells.filter(move |(at, _)| self.group((at / 4, at % 4)) == Some(group)).map(|it| *it.1)
    }

    /// Whether the square has order 4, and each group the sum of its first row.
    pub fn holds(self, square: &Square) -> bool {
        let sum = |pattern: Self, group| pattern.numbers(square, group).reduce(i64::wrapping_add);
        let mut sums = (0..4).map(|group| sum(self, group)).filter(Option::is_some);
        square.order() == 4 && sums.all(|own| own == sum(Self::Rows, 0))
    }
}

/// The square of a date: sixteen distinct positive numbers whenever that is possible.
///
/// Otherwise it is the nearest magic square without a negative number: the fewest zeros, and then
/// the fewest repeats.
///
/// ```
/// use recrea::magic::Birthday;
///
/// let ramanujan = Birthday::new(1887, 12, 22)?;
/// assert_eq!(ramanujan.square.cells()[..8], [22, 12, 18, 87, 88, 17, 9, 25]);
/// assert_eq!((ramanujan.constant, ramanujan.flaw), (139, None));
/// # Ok::<(), recrea::magic::DateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Birthday {
    /// The date.
    pub date: Date,
    /// Always magic.
    pub square: Square,
    /// The sum of each line.
    pub constant: i64,
    /// Whether Ramanujan's template gave it. If not, it was searched for.
    pub from_template: bool,
    /// Why its numbers are not distinct and positive, if they are not.
    pub flaw: Option<BirthdayFlaw>,
}

impl Birthday {
    /// The square of a date of the Gregorian calendar.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        Date::new(year, month, day).map(Self::from)
    }

    /// The patterns whose groups all have the sum.
    pub fn patterns(&self) -> impl Iterator<Item = CellPattern> {
        let all = <CellPattern as strum::VariantArray>::VARIANTS.iter().copied();
        all.filter(|pattern| pattern.holds(&self.square))
    }
}

impl From<Date> for Birthday {
    fn from(date: Date) -> Self {
        let row = [date.day, date.month, date.year / 100, date.year % 100].map(i64::from);
        let template = ramanujan(row);
        let from_template = template.iter().all(|&cell| cell > 0) && blemish(&template) == 0;
        let cells = if from_template { template } else { nearest(row) };
        Self {
            date,
            square: Square::from_fn(4, |(row, column)| cells[4 * row + column]),
            constant: row.iter().sum(),
            from_template,
            flaw: (blemish(&cells) > 0).then(|| flaw(row)),
        }
    }
}

#[rustfmt::skip]
fn ramanujan([a, b, c, d]: [i64; 4]) -> [i64; 16] {
    [
        a,     b,     c,     d,
        d + 1, c - 1, b - 3, a + 3,
        b - 2, a + 2, d + 2, c - 2,
        c + 1, d - 1, a + 1, b - 1,
    ]
}

/// What a number costs after these: 1 for a repeat, and for a zero more than any repeats can.
fn cost(number: i64, earlier: &[i64]) -> u32 {
    if number == 0 { 16 } else { earlier.contains(&number).into() }
}

fn blemish(numbers: &[i64]) -> u32 {
    (0..numbers.len()).map(|index| cost(numbers[index], &numbers[..index])).sum()
}

fn flaw(date @ [a, b, c, d]: [i64; 4]) -> BirthdayFlaw {
    let has_pair = |sum: i64| (1..sum).any(|x| blemish(&[a, b, c, d, x, sum - x]) == 0);
    if date.contains(&0) {
        BirthdayFlaw::Zero
    } else if let Some(index) = (1..4).find(|&index| date[..index].contains(&date[index])) {
        BirthdayFlaw::Repeat(date[index])
    } else if a + b + c + d < 34 {
        BirthdayFlaw::SmallSum
    } else {
        let unpaired = [a + d, b + c].into_iter().find(|&sum| !has_pair(sum));
        unpaired.map_or(BirthdayFlaw::Exhausted, BirthdayFlaw::NoPair)
    }
}

/// The least blemished square, by branch and bound over the four free cells m, n, f and e:
///
/// ```text
/// a b c d
/// e f g h
/// i j k l
/// m n o p
/// ```
fn nearest(date @ [a, b, c, d]: [i64; 4]) -> [i64; 16] {
    let sum = a + b + c + d;
    // A Latin square of the date always works; anything better replaces it.
    let mut best = [a, b, c, d, d, c, b, a, b, a, d, c, c, d, a, b];
    let (mut bound, floor) = (blemish(&best), blemish(&date));
    // First only the squares whose quarters have the sum too, as Ramanujan's do.
    for quarters in [true, false] {
        for (m, n) in outwards(b + c).flat_map(|m| outwards(a + d).map(move |n| (m, n))) {
            let (o, p) = (a + d - n, b + c - m);
            if blemish(&[a, b, c, d, m, n, o, p]) >= bound {
                continue;
            }
            for f in outwards(sum - b - n) {
                let (j, k) = (sum - b - n - f, sum - a - p - f);
                let g = sum - d - m - j;
                if g.min(k) < 0 || blemish(&[a, b, c, d, m, n, o, p, f, g, j, k]) >= bound {
                    continue;
                }
                for e in outwards(sum - a - m).filter(|e| !quarters || e + f == c + d) {
                    let (h, i) = (sum - e - f - g, sum - a - m - e);
                    let l = sum - i - j - k;
                    let cells = [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p];
                    if h.min(l) >= 0 && blemish(&cells) < bound {
                        (best, bound) = (cells, blemish(&cells));
                        if bound == floor {
                            return best;
                        }
                    }
                }
            }
        }
    }
    best
}

/// The numbers from 0 to `top`, from the middle outwards.
fn outwards(top: i64) -> impl Iterator<Item = i64> {
    (0..=top).map(move |index| top / 2 + if index % 2 == 0 { -index / 2 } else { index / 2 + 1 })
}
