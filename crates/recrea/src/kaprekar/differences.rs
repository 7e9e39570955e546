//! The routine without the numbers.
//!
//! Pair the largest digit of a string with the smallest, the second largest with the second
//! smallest, and so on. The subtraction depends only on the differences within the pairs: they are
//! the string's **state**. The result of the subtraction is the state's **image**. Two states
//! never share an image, so the cycles of states are the cycles of strings.

use super::digits::Digits;
use super::routine::{Routine, Zeros};
use crate::{Stopped, Watch};

/// `count` times the same digit, or the same difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub value: u32,
    pub count: u32,
}

/// The nonzero differences, largest first. Runs keep it short both for a great base and for a
/// great width. States compare as their images do, and that of the repdigits is empty.
pub(super) type State = Vec<Run>;

/// The state of 100...0. Its image, 099...9, is the only nonzero one with a leading zero.
pub(super) const BEFORE_LEADING_ZERO: [Run; 1] = [Run { value: 1, count: 1 }];

/// Takes the routine's steps on states.
pub(super) struct Walker {
    routine: Routine,
    zeros: Zeros,
    digits: Vec<Run>,
    /// Room for `cycle_led_by`, which is called too often to allocate.
    spare: (State, State),
}

impl Walker {
    pub fn new(routine: Routine, zeros: Zeros) -> Self {
        Self { routine, zeros, digits: Vec::new(), spare: Default::default() }
    }

    pub fn image(&mut self, state: &[Run]) -> Digits {
        let mut digits = Vec::with_capacity(self.routine.width());
        for run in self.image_runs(state) {
            digits.resize(digits.len() + run.count as usize, run.value);
        }
        Digits { base: self.routine.base, digits }
    }

    pub fn image_runs(&mut self, state: &[Run]) -> &[Run] {
        self.write_image(state);
        &self.digits
    }

    /// Replaces a state with the state of its image.
    pub fn advance(&mut self, state: &mut State) {
        if self.zeros == Zeros::Drop && *state == BEFORE_LEADING_ZERO {
            return state.clear();
        }
        self.write_image(state);
        pair_up(&mut self.digits, state);
    }

    /// Differences 7, 5, 2, 0 give 7 5 1 9 9 7 4 3: themselves, nines, then their complements to
    /// nine backwards. The innermost lends 1, and the last digit receives it.
    fn write_image(&mut self, state: &[Run]) {
        let Routine { base, width } = self.routine;
        let digits = &mut self.digits;
        digits.clear();
        let (Some(outermost), Some(innermost)) = (state.first(), state.last()) else {
            return digits.push(Run { value: 0, count: width });
        };
        let pairs: u32 = state.iter().map(|run| run.count).sum();
        digits.extend_from_slice(state);
        digits[state.len() - 1].count -= 1;
        digits.push(Run { value: innermost.value - 1, count: 1 });
        digits.push(Run { value: base - 1, count: width - 2 * pairs });
        digits.extend(state.iter().rev().map(|run| Run { value: base - 1 - run.value, ..*run }));
        digits[2 * state.len() + 1].count -= 1;
        digits.push(Run { value: base - outermost.value, count: 1 });
    }

    /// Some state of the cycle that `start` ends on, and that cycle's length (Brent's method).
    pub fn find_cycle(&mut self, start: &[Run], watch: &Watch) -> Result<(State, u64), Stopped> {
        let (mut state, mut mark) = (start.to_vec(), start.to_vec());
        let (mut length, mut patience) = (0, 1);
        loop {
            self.advance_watched(&mut state, &mut length, watch)?;
            if state == mark {
                return Ok((state, length));
            }
            if length == patience {
                mark.clone_from(&state);
                (length, patience) = (0, 2 * patience);
            }
        }
    }

    /// Advances, counts the step, and now and then looks at the watch.
    pub fn advance_watched(
        &mut self,
        state: &mut State,
        steps: &mut u64,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        self.advance(state);
        *steps += 1;
        if steps.is_multiple_of(64) { watch.check() } else { Ok(()) }
    }

    /// The length of the cycle through `start`, if there is one and `start` is its leader.
    ///
    /// The leader comes first in a scrambled order, so most walks meet an earlier state within a
    /// few steps, even where the routine drifts one way for long.
    pub fn cycle_led_by(&mut self, start: &[Run]) -> Option<u64> {
        let (mut state, mut mark) = std::mem::take(&mut self.spare);
        start.clone_into(&mut state);
        mark.clone_from(&state);
        let (lead, mut steps) = ((scramble(start), start), 0u64);
        let length = loop {
            self.advance(&mut state);
            steps += 1;
            let order = (scramble(&state), state.as_slice()).cmp(&lead);
            if order.is_le() || state == mark {
                break order.is_eq().then_some(steps);
            }
            if steps.is_power_of_two() {
                mark.clone_from(&state);
            }
        };
        self.spare = (state, mark);
        length
    }

    /// The least state of a cycle, from any of its states.
    pub fn least_of_cycle(&mut self, member: &[Run]) -> State {
        let (mut state, mut least) = (member.to_vec(), member.to_vec());
        loop {
            self.advance(&mut state);
            if state == member {
                return least;
            }
            if state < least {
                least.clone_from(&state);
            }
        }
    }
}

pub(super) fn state_of(string: &Digits) -> State {
    let mut digits: Vec<Run> = string.digits.iter().map(|&value| Run { value, count: 1 }).collect();
    let mut state = State::new();
    pair_up(&mut digits, &mut state);
    state
}

/// Finds the state of a string from its digits, in any order. It uses them up.
pub(super) fn pair_up(digits: &mut [Run], state: &mut State) {
    digits.sort_unstable_by_key(|run| run.value);
    state.clear();
    let (mut low, mut high) = (0, digits.len() - 1);
    while digits[low].value < digits[high].value {
        let value = digits[high].value - digits[low].value;
        let count = digits[low].count.min(digits[high].count);
        match state.last_mut() {
            Some(last) if last.value == value => last.count += count,
            _ if count > 0 => state.push(Run { value, count }),
            _ => {}
        }
        digits[low].count -= count;
        digits[high].count -= count;
        if digits[low].count == 0 { low += 1 } else { high -= 1 }
    }
}

fn scramble(state: &[Run]) -> u64 {
    state.iter().fold(0, |hash: u64, run| {
        let mixed = hash.rotate_left(29) ^ (u64::from(run.count) << 20 | u64::from(run.value));
        mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
