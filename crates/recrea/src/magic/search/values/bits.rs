//! A set of slots, one bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Range, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn range(slots: Range<usize>) -> Self {
        let below = |end: usize, word: usize| match end.saturating_sub(64 * word) {
            bits @ ..64 => (1 << bits) - 1,
            _ => u64::MAX,
        };
        Self(from_fn(|word| below(slots.end, word) & !below(slots.start, word)))
    }

    /// The first 128 slots.
    pub fn low(self) -> u128 {
        self.0.iter().take(2).rev().fold(0, |low, &word| low << 64 | u128::from(word))
    }

    pub fn from_low(low: u128) -> Self {
        Self(from_fn(|word| if word < 2 { (low >> (64 * word)) as u64 } else { 0 }))
    }

    pub fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }

    pub fn insert(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    pub fn remove(&mut self, slot: usize) {
        self.0[slot / 64] &= !(1 << (slot % 64));
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }
}

/// Takes the slots out, least first.
pub struct Members<const WORDS: usize> {
    left: Bits<WORDS>,
    word: usize,
}

impl<const WORDS: usize> Iterator for Members<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while let Some(bits) = self.left.0.get_mut(self.word) {
            if *bits != 0 {
                let slot = 64 * self.word + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(slot);
            }
            self.word += 1;
        }
        None
    }
}

impl<const WORDS: usize> IntoIterator for Bits<WORDS> {
    type Item = usize;
    type IntoIter = Members<WORDS>;

    fn into_iter(self) -> Members<WORDS> {
        Members { left: self, word: 0 }
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
