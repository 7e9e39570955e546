//! The states of one member of a family's cycles: a seed's, plus any number of each block's.

use std::array::from_fn;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sums::{PERIOD, Sums};
use crate::kaprekar::differences::{Run, State, Walker, state_of};
use crate::kaprekar::digits::Digits;
use crate::kaprekar::routine::{Routine, Zeros};

/// How many pairs of digits differ by 9, by 8... by 1. These compare as their states do.
pub(super) type Pairs = [i64; 9];

/// A seed, or what a block adds to it.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub width: u32,
    pub pairs: Pairs,
}

impl Term {
    /// What each of its digits adds to the pairs, times [`PERIOD`].
    fn rate(&self) -> Pairs {
        self.pairs.map(|count| count * i64::from(PERIOD / self.width))
    }
}

pub(super) struct Lattice {
    pub seed: Term,
    /// In the family's order.
    pub blocks: Vec<Term>,
    /// Their indices, by decreasing rate.
    by_rate: Vec<usize>,
    /// For each index of `by_rate` and for its end, the widths that the blocks from there can fill.
    fillings: Vec<Sums>,
}

impl Lattice {
    /// The lattice of each member of the seed's cycle. What a block adds to a member is found by
    /// running the routine on the seed with that one block.
    pub fn round_cycle(seed: &str, blocks: &[&str]) -> Vec<Self> {
        let walk = |block: &&str| {
            let digits = seed.bytes().chain(block.bytes()).map(|digit| u32::from(digit - b'0'));
            let string = Digits { base: 10, digits: digits.collect() };
            let width = string.width() as u32;
            let (mut walker, mut state) =
                (Walker::new(Routine { base: 10, width }, Zeros::Keep), state_of(&string));
            move || {
                let mut pairs = [0; 9];
                state.iter().for_each(|run| pairs[9 - run.value as usize] = run.count.into());
                walker.advance(&mut state);
                Term { width, pairs }
            }
        };
        let (mut bare, mut extended) = (walk(&""), Vec::from_iter(blocks.iter().map(walk)));
        let mut lattices: Vec<Self> = Vec::new();
        loop {
            let seed = bare();
            if lattices.iter().any(|earlier| earlier.seed.pairs == seed.pairs) {
                return lattices;
            }
            let blocks = extended.iter_mut().map(|next| next()).map(|Term { width, pairs }| Term {
                width: width - seed.width,
                pairs: from_fn(|i| pairs[i] - seed.pairs[i]),
            });
            lattices.push(Self::new(seed, blocks.collect()));
        }
    }

    fn new(seed: Term, blocks: Vec<Term>) -> Self {
        let mut by_rate = Vec::from_iter(0..blocks.len());
        by_rate.sort_by_key(|&block| Reverse(blocks[block].rate()));
        let filling =
            |first| Sums::new(by_rate[first..].iter().map(|&it: &usize| blocks[it].width));
        Self { seed, fillings: (0..=blocks.len()).map(filling).collect(), blocks, by_rate }
    }

    /// How many states it has at a width.
    pub fn count(&self, width: u32) -> u128 {
        width.checked_sub(self.seed.width).map_or(0, |rest| self.fillings[0].ways(rest))
    }
}

/// The states of a lattice that have some blocks already, and may gain those from `next` on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    /// The pairs, times [`PERIOD`], if the block of least rate could fill the rest exactly.
    least: Pairs,
    pairs: Pairs,
    lattice: usize,
    next: usize,
    rest: u32,
}

/// The states of one width of all these lattices, each with its lattice's label, least first.
///
/// It is a best-first search, which never enters a branch that cannot fill the width.
pub(super) fn states_in_order<Label: Copy>(
    lattices: impl Iterator<Item = (&'static Lattice, Label)>,
    width: u32,
) -> impl Iterator<Item = (State, Label)> {
    let (lattices, labels): (Vec<_>, Vec<_>) = lattices.filter(|it| it.0.count(width) > 0).unzip();
    let branch = |lattices: &[&Lattice], lattice: usize, pairs: Pairs, next: usize, rest: u32| {
        let Lattice { blocks, by_rate, fillings, .. } = lattices[lattice];
        let rate = by_rate.last().map(|&block| blocks[block].rate()).unwrap_or_default();
        let least = from_fn(|i| pairs[i] * i64::from(PERIOD) + rate[i] * i64::from(rest));
        let branch = Branch { least, pairs, lattice, next, rest };
        (fillings[next].ways(rest) > 0).then_some(Reverse(branch))
    };
    let roots = lattices.iter().enumerate().filter_map(|(index, Lattice { seed, .. })| {
        branch(&lattices, index, seed.pairs, 0, width - seed.width)
    });
    let mut branches: BinaryHeap<_> = roots.collect();
    std::iter::from_fn(move || {
        loop {
            let Branch { least, pairs, lattice, next, rest } = branches.pop()?.0;
            let [block, _, ..] = lattices[lattice].by_rate[next..] else {
                let count = |scaled: i64| (scaled / i64::from(PERIOD)) as u32;
                let runs = (1..=9).rev().zip(least).filter(|run| run.1 > 0);
                let state = runs.map(|(value, scaled)| Run { value, count: count(scaled) });
                return Some((state.collect(), labels[lattice]));
            };
            let block = lattices[lattice].blocks[block];
            branches.extend(branch(&lattices, lattice, pairs, next + 1, rest));
            if let Some(rest) = rest.checked_sub(block.width) {
                let pairs = from_fn(|i| pairs[i] + block.pairs[i]);
                branches.extend(branch(&lattices, lattice, pairs, next, rest));
            }
        }
    })
}
