//! A number for each lane, and arithmetic that the compiler turns into vector instructions.

use std::ops::{Add, BitAnd, BitOr, Mul, Not, Sub};

pub const LANES: usize = 64;

/// Arithmetic wraps. A comparison gives a mask: -1 where it holds, else 0.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn all(value: i16) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(i16, i16) -> i16) -> Self {
        let mut lane = 0;
        while lane < LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
            lane += 1;
        }
        self
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, i16::min)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, i16::max)
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        self.zip(other, |left, right| -i16::from(left == right))
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Self {
        self.zip(other, |left, right| -i16::from(left < right))
    }

    /// `chosen` where this mask holds, else `otherwise`.
    #[inline(always)]
    pub fn select(self, chosen: Self, otherwise: Self) -> Self {
        self & chosen | !self & otherwise
    }

    /// The lanes where this mask holds, a bit each.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        let bytes = self.0.map(|mask| mask as u8 & 1);
        let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        bytes.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident $operation:path),*) => {$(
        impl $operator for Row {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operation)
            }
        }
    )*};
}
lane_by_lane!(
    Add add i16::wrapping_add, Sub sub i16::wrapping_sub, Mul mul i16::wrapping_mul,
    BitAnd bitand i16::bitand, BitOr bitor i16::bitor
);

impl Not for Row {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |mask, _| !mask)
    }
}
