//! Levels, and the French school years.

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

    /// This level's entry in a table of five.
    pub(super) fn of<T: Copy>(self, table: [T; 5]) -> T {
        table[self as usize]
    }
}

/// A French school year, which picks a level and the numbers that its pupils know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Class {
    /// Ages 8 to 9: whole numbers.
    Ce2,
    /// Ages 9 to 10: whole numbers.
    Cm1,
    /// Ages 10 to 11: decimals too.
    Cm2,
    /// Ages 11 to 12: fractions too.
    Sixieme,
    /// Ages 12 to 13: sums of negative numbers.
    Cinquieme,
    /// Ages 13 to 14: their products, and powers.
    Quatrieme,
    /// Ages 14 to 15: expressions too.
    Troisieme,
}

impl Class {
    /// From the youngest.
    pub const ALL: &'static [Self] = &[
        Self::Ce2,
        Self::Cm1,
        Self::Cm2,
        Self::Sixieme,
        Self::Cinquieme,
        Self::Quatrieme,
        Self::Troisieme,
    ];

    fn programme(self) -> (&'static str, Level, &'static [Numbers]) {
        use Numbers::*;
        match self {
            Self::Ce2 => ("CE2", Level::One, &[Whole]),
            Self::Cm1 => ("CM1", Level::Two, &[Whole]),
            Self::Cm2 => ("CM2", Level::Two, &[Whole, Decimals]),
            Self::Sixieme => ("6e", Level::Three, &[Whole, Decimals, Fractions]),
            Self::Cinquieme => ("5e", Level::Three, &[Negatives, Whole, Decimals]),
            Self::Quatrieme => ("4e", Level::Four, &[Negatives, Whole, Fractions, Powers]),
            Self::Troisieme => {
                ("3e", Level::Five, &[Negatives, Whole, Fractions, Powers, Expressions])
            }
        }
    }

    /// As schools write it: `CM1`, `6e`.
    pub fn name(self) -> &'static str {
        self.programme().0
    }

    /// The level of its exercises.
    pub fn level(self) -> Level {
        self.programme().1
    }

    /// The numbers of its squares.
    pub fn numbers(self) -> &'static [Numbers] {
        self.programme().2
    }
}
