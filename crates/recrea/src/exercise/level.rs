//! Levels, and the French school years.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Numbers;

/// How hard the exercises are. What each level asks of a square to complete is said here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// The sum is given, and each step is a line with one blank.
    One,
    /// The sum must be found from a full line.
    #[default]
    Two,
    /// Longer chains of those steps, at order 4.
    Three,
    /// Once, two lines must be compared or the centre rule used.
    Four,
    /// No single such step is enough, and the order is larger.
    Five,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The level of the exercise on this stair, in a part that rises to this one.
    pub(super) fn on_the_way(self, stair: usize) -> Self {
        let stairs = [[1; 5], [1, 1, 2, 2, 2], [1, 2, 2, 3, 3], [2, 2, 3, 3, 4], [2, 3, 4, 4, 5]];
        Self::ALL[self.of(stairs)[stair] - 1]
    }

    /// This level's entry in a table of five.
    pub(super) fn of<T: Copy>(self, table: [T; 5]) -> T {
        table[self as usize]
    }
}

/// A French school year, which picks a level, and the numbers and notions that its pupils know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
pub enum Class {
    /// Ages 8 to 9: whole numbers up to 10,000.
    #[strum(serialize = "CE2")]
    Ce2,
    /// Ages 9 to 10: up to six digits.
    #[strum(serialize = "CM1")]
    Cm1,
    /// Ages 10 to 11: decimals too.
    #[strum(serialize = "CM2")]
    Cm2,
    /// Ages 11 to 12: fractions too.
    #[strum(serialize = "6e")]
    Sixieme,
    /// Ages 12 to 13: sums of negative numbers, and squares.
    #[strum(serialize = "5e")]
    Cinquieme,
    /// Ages 13 to 14: their products, and powers.
    #[strum(serialize = "4e")]
    Quatrieme,
    /// Ages 14 to 15: expressions too.
    #[strum(serialize = "3e")]
    Troisieme,
    /// Ages 15 to 16: functions in Python.
    #[strum(serialize = "2de")]
    Seconde,
    /// Ages 16 to 17: sequences.
    #[strum(serialize = "1re")]
    Premiere,
    /// Ages 17 to 18: induction and recursion.
    #[strum(serialize = "Tle")]
    Terminale,
}

impl Class {
    /// From the youngest.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    fn programme(self) -> (Level, &'static [Numbers]) {
        use Numbers::*;
        match self {
            Self::Ce2 => (Level::One, &[Whole]),
            Self::Cm1 => (Level::Two, &[Whole]),
            Self::Cm2 => (Level::Two, &[Whole, Decimals]),
            Self::Sixieme => (Level::Three, &[Whole, Decimals, Fractions]),
            Self::Cinquieme => (Level::Three, &[Negatives, Whole, Decimals]),
            Self::Quatrieme => (Level::Four, &[Negatives, Whole, Fractions, Powers]),
            _ => (Level::Five, &[Negatives, Whole, Fractions, Powers, Expressions]),
        }
    }

    /// As schools write it: `CM1`, `6e`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level that its exercises rise to.
    pub fn level(self) -> Level {
        self.programme().0
    }

    /// The numbers of its squares.
    pub fn numbers(self) -> &'static [Numbers] {
        self.programme().1
    }
}
