//! The number of moves in a step, by formula.

use dashu_int::UBig;

use super::Rule;
use super::transfer::{Recursion, Step, Transfer, frame_stewart_runs};
use crate::Natural;

/// The whole years of 365¼ days that so many moves take, at one a second.
///
/// ```
/// assert_eq!(recrea::hanoi::years(&u64::MAX.into()), 584_542_046_090);
/// ```
pub fn years(moves: &Natural) -> Natural {
    Natural(&moves.0 / 31_557_600u32)
}

/// Measures steps. It keeps its last power, since the next height asked for is usually near.
pub(super) struct Ruler<'a> {
    recursion: &'a Recursion,
    of_three: (u32, UBig),
    /// The exponent n, and (a, b) with (1 + √3)^n = a + b√3.
    of_surd: (u32, UBig, UBig),
}

/// Farther than this, a power is computed afresh.
const NEAR: u32 = 64;

impl<'a> Ruler<'a> {
    pub fn new(recursion: &'a Recursion) -> Self {
        Self { recursion, of_three: (0, UBig::ONE), of_surd: (0, UBig::ONE, UBig::ZERO) }
    }

    pub fn length(&mut self, step: Step) -> UBig {
        let Step::Transfer(Transfer { discs, from, to, pegs, .. }) = step else { return UBig::ONE };
        let board = self.recursion.board;
        let direct = board.allows(from, to);
        match (pegs.count_ones(), board.rule()) {
            (3, _) if board.is_complete() => (UBig::ONE << discs as usize) - 1u8,
            (3, Rule::Cyclic) => {
                let (a, b) = self.power_of_surd(discs);
                a + (b << usize::from(!direct)) - 1u8
            }
            (3, _) => (self.power_of_three(discs) - 1u8) >> usize::from(direct),
            (_, Rule::Star) => self.recursion.star[discs as usize].1.clone(),
            (pegs, _) => frame_stewart(discs, pegs),
        }
    }

    fn power_of_three(&mut self, exponent: u32) -> &UBig {
        let (at, power) = &mut self.of_three;
        let factor = |exponent: u32| UBig::from(3u8).pow(exponent as usize);
        match exponent.checked_sub(*at) {
            Some(0) => {}
            Some(more) => *power *= factor(more),
            None if *at - exponent <= NEAR => *power /= factor(*at - exponent),
            None => *power = factor(exponent),
        }
        *at = exponent;
        power
    }

    fn power_of_surd(&mut self, exponent: u32) -> (&UBig, &UBig) {
        let (at, a, b) = &mut self.of_surd;
        let times_surd = |a: &UBig, b: &UBig| (a + b * 3u8, a + b);
        if at.abs_diff(exponent) > NEAR {
            (*at, *a, *b) = (exponent, UBig::ONE, UBig::ZERO);
            for bit in (0..u32::BITS).rev() {
                (*a, *b) = (a.sqr() + b.sqr() * 3u8, (&*a * &*b) << 1);
                if exponent >> bit & 1 == 1 {
                    (*a, *b) = times_surd(a, b);
                }
            }
        }
        for _ in *at..exponent {
            (*a, *b) = times_surd(a, b);
        }
        for _ in exponent..*at {
            let lower = (&*a - &*b) >> 1;
            (*a, *b) = (&*b - &lower, lower);
        }
        *at = exponent;
        (a, b)
    }
}

fn frame_stewart(discs: u32, pegs: u32) -> UBig {
    let (mut left, mut length) = (u64::from(discs), UBig::ZERO);
    for (t, run) in frame_stewart_runs(pegs).enumerate() {
        length += UBig::from(run.min(left)) << t;
        if left <= run {
            break;
        }
        left -= run;
    }
    length
}
