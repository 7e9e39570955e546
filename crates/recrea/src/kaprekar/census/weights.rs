//! How many strings have a given state: its weight.
//!
//! The sorted digits of a string pair up into nested intervals, whose lengths are its differences.
//! From one difference to a smaller one, the interval keeps its left end, its right end, or neither.
//! An end that is left behind **closes** a run of equal digits, whose places among the free ones
//! are then chosen: a binomial coefficient. An end that is kept leaves its run **open**.

use super::count::{Binomials, Count};
use crate::kaprekar::differences::Run;
use crate::kaprekar::routine::Routine;

/// The ways to go on inwards from the outer runs of a state.
#[derive(Clone)]
struct InnerRuns<C> {
    /// The last difference.
    difference: u32,
    /// The digits that no pair has taken yet.
    left: u32,
    /// Ways that keep one end, by the length of its open run.
    open: Vec<(u32, C)>,
    /// Ways that keep neither.
    closed: C,
}

/// Weighs states that share their outer runs with the one before, as consecutive states do.
pub(super) struct Scales<'a, C: Count> {
    binomials: &'a Binomials<C::Factor>,
    /// Level `i` stands after `i` runs.
    levels: Vec<InnerRuns<C>>,
}

impl<'a, C: Count> Scales<'a, C> {
    pub fn new(routine: Routine, binomials: &'a Binomials<C::Factor>) -> Self {
        // An interval from -1 to the base, of which no end may be kept.
        let root = InnerRuns {
            difference: routine.base + 1,
            left: routine.width,
            open: Vec::new(),
            closed: C::ONE,
        };
        let most_runs = routine.pairs().min(routine.base - 1) as usize;
        Self { binomials, levels: vec![root; most_runs + 1] }
    }

    /// Makes `run` the one that follows the first `depth` runs.
    #[inline]
    pub fn place(&mut self, depth: usize, Run { value, count }: Run) {
        let [outer, inner] = &mut self.levels[depth..depth + 2] else { unreachable!() };
        let fresh = outer.fresh(value);
        inner.open.clear();
        let mut older_closed = C::ZERO;
        for (length, ways) in outer.open.iter().chain(&fresh) {
            let choices = self.binomials.row(outer.left + length);
            inner.open.push((length + count, ways.times(&choices[count as usize])));
            older_closed.add_product(ways, &choices[(length + count) as usize]);
        }
        inner.closed = older_closed.times(&self.binomials.row(outer.left - count)[count as usize]);
        inner.open.push((count, older_closed));
        (inner.difference, inner.left) = (value, outer.left - 2 * count);
    }

    /// The weight of the state made of the first `depth` runs: the digits left are all equal.
    #[inline]
    pub fn weight(&self, depth: usize) -> C {
        let level = &self.levels[depth];
        if level.left == 0 {
            return level.closed.clone();
        }
        let mut weight = level.closed.times(&(level.difference - 1).into());
        for (_, ways) in &level.open {
            weight.add(ways);
        }
        weight
    }

    /// The weights of the states that end, after `depth` runs, with `first`, `first + 1`...
    /// differences of 1. Most states end so, and nothing can follow: they need no level.
    #[inline]
    pub fn weigh_ones(&self, depth: usize, first: u32, weights: &mut [C]) {
        let outer = &self.levels[depth];
        weights.fill(C::ZERO);
        for (length, ways) in outer.open.iter().chain(&outer.fresh(1)) {
            let choices = self.binomials.row(outer.left + length);
            for (count, weight) in (first..).zip(&mut *weights) {
                // The digits left, if any, join one end or the other.
                let mut factor = choices[count as usize].clone();
                if outer.left > 2 * count {
                    factor = factor + choices[(length + count) as usize].clone();
                }
                weight.add_product(ways, &factor);
            }
        }
    }
}

impl<C: Count> InnerRuns<C> {
    /// The ways to put an interval of this length strictly inside the last.
    #[inline(always)]
    fn fresh(&self, difference: u32) -> Option<(u32, C)> {
        let places = self.difference - difference - 1;
        (places > 0).then(|| (0, self.closed.times(&places.into())))
    }
}
