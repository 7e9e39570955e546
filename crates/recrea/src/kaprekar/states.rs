//! All the states of a routine, numbered in increasing order.

use super::differences::{Run, State};
use super::routine::Routine;

/// How many ways `terms` numbers can add up to at most `sum`: C(sum + terms, terms).
/// It saturates far past any limit.
pub(super) fn simplex(sum: u32, terms: u32) -> u128 {
    let (few, many) = (u128::from(sum.min(terms)), u128::from(sum.max(terms)));
    (1..=few).try_fold(1u128, |ways, i| Some(ways.checked_mul(many + i)? / i)).unwrap_or(u128::MAX)
}

/// A table of [`simplex`].
#[derive(Clone, Debug)]
pub(super) struct Simplex {
    columns: usize,
    ways: Vec<u128>,
}

impl Simplex {
    pub fn new(sum: u32, terms: u32) -> Self {
        let columns = terms as usize + 1;
        let mut ways = vec![1u128; (sum as usize + 1) * columns];
        for index in (columns..ways.len()).filter(|index| index % columns > 0) {
            ways[index] = ways[index - 1].saturating_add(ways[index - columns]);
        }
        Self { columns, ways }
    }

    #[inline]
    pub fn get(&self, sum: u32, terms: u32) -> u128 {
        self.row(sum)[terms as usize]
    }

    #[inline]
    fn row(&self, sum: u32) -> &[u128] {
        &self.ways[sum as usize * self.columns..][..self.columns]
    }
}

/// The numbering. A state's rank is the number of lesser states.
#[derive(Clone, Debug)]
pub(super) struct States {
    pub routine: Routine,
    /// `get(pairs, d)` counts the states of so many pairs with no difference above `d`.
    below: Simplex,
}

impl States {
    pub fn count(routine: Routine) -> u128 {
        simplex(routine.pairs(), routine.base - 1)
    }

    /// The caller has made sure that the states are not too many.
    pub fn new(routine: Routine) -> Self {
        Self { routine, below: Simplex::new(routine.pairs(), routine.base - 1) }
    }

    pub fn rank(&self, state: &[Run]) -> u128 {
        let (mut rank, mut free) = (0, self.routine.pairs());
        for run in state {
            rank += self.below.get(free, run.value) - self.below.get(free - run.count, run.value);
            free -= run.count;
        }
        rank
    }

    pub fn at(&self, mut rank: u128) -> State {
        let (mut state, mut free) = (State::new(), self.routine.pairs());
        while rank > 0 {
            let value = self.below.row(free).partition_point(|&ways| ways <= rank) as u32;
            let mut count = 0;
            while free > 0 && rank >= self.below.get(free, value - 1) {
                rank -= self.below.get(free, value - 1);
                (count, free) = (count + 1, free - 1);
            }
            state.push(Run { value, count });
        }
        state
    }
}

/// Moves on to the next state. Every run but the new last one was there before.
/// After the greatest state comes the empty one.
#[inline]
pub(super) fn step_to_next(state: &mut State, routine: Routine) {
    let mut free = routine.pairs() - state.iter().map(|run| run.count).sum::<u32>();
    if free > 0 && state.last().is_none_or(|run| run.value > 1) {
        return state.push(Run { value: 1, count: 1 });
    }
    while let Some(Run { value, count }) = state.pop() {
        if free > 0 {
            return state.push(Run { value, count: count + 1 });
        }
        if value + 1 < state.last().map_or(routine.base, |outer| outer.value) {
            return state.push(Run { value: value + 1, count: 1 });
        }
        free += count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kaprekar::Zeros;
    use crate::kaprekar::differences::Walker;

    #[test]
    fn ranks_follow_the_order_of_states_and_of_their_images() {
        for (base, width) in [(2, 9), (3, 1), (5, 8), (10, 7), (40, 4)] {
            let routine = Routine::new(base, width).unwrap();
            let (states, mut walker) = (States::new(routine), Walker::new(routine, Zeros::Keep));
            let (mut state, mut previous) = (State::new(), None);
            for rank in 0..States::count(routine) {
                assert_eq!((states.rank(&state), &states.at(rank)), (rank, &state));
                let image = Some(walker.image(&state).value());
                assert!(previous < image);
                previous = image;
                step_to_next(&mut state, routine);
            }
            assert!(state.is_empty());
        }
    }
}
