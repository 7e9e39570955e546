//! Where the values of the pool stand in a set of [`Bits`](super::bits::Bits).
//!
//! Small distinct terms each take the slot of their weight, so that [`sums`](super::sums) applies.
//! Otherwise a value takes the slot of its rank; equal values share the first of theirs.

use super::problem::WeightedPuzzle;

#[derive(Clone, Copy)]
pub struct Slots<'a> {
    problem: &'a WeightedPuzzle,
    pub by_weight: bool,
}

impl<'a> Slots<'a> {
    pub fn new(problem: &'a WeightedPuzzle) -> Self {
        let weights = &problem.weights;
        let small = weights.last() < Some(&128) && weights.is_sorted_by(|a, b| a < b);
        Self {
            problem,
            by_weight: small && !problem.is_multiplicative() && !problem.puzzle.repeats,
        }
    }

    /// How many copies each slot holds.
    pub fn stock(self) -> Vec<u16> {
        let (mut stock, mut rank) = (Vec::new(), 0);
        for copies in self.problem.values.chunk_by(i64::eq) {
            stock
                .resize(if self.by_weight { self.problem.weights[rank] as usize } else { rank }, 0);
            stock.push(if self.problem.puzzle.repeats { u16::MAX } else { copies.len() as u16 });
            rank += copies.len();
        }
        stock
    }

    #[inline]
    pub fn weight(self, slot: usize) -> i64 {
        if self.by_weight { slot as i64 } else { self.problem.weights[slot] }
    }

    pub fn rank(self, slot: usize) -> usize {
        if self.by_weight { self.problem.rank_from(slot as i64) } else { slot }
    }

    /// The first slot that weighs `weight` or more.
    #[inline]
    pub fn at_least(self, weight: i64) -> usize {
        if self.by_weight { weight.clamp(0, 128) as usize } else { self.problem.rank_from(weight) }
    }
}
