//! The fillings of a ring, 16 at a time: the twin of [`super::ring::Rings::sets`].
//!
//! A partial filling carries a bit for each triple that can still complete its open lines. Each
//! pass takes the lowest bit of every lane and packs the lanes that have more, so no lane is spent
//! on a triple that does not fit, and no branch depends on one.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not, _mm256_min_epu16 as least,
    _mm256_or_si256 as or, _mm256_set1_epi16 as splat, _mm256_xor_si256 as xor,
};

use super::frame::{Frame, Ring, Set};
use super::lanes::{LANES, LaneTable, append, is_empty, load, split_lowest, store};
use super::ring::{MAX_FILLINGS, members};
use crate::Vectors;

/// Up to 16 of a line's triples, each of which has one bit in a mask.
struct Batch {
    len: usize,
    triples: __m256i,
    by_bit: LaneTable,
    /// For each value, the triples that hold it.
    holders: LaneTable,
}

impl Batch {
    #[target_feature(enable = "avx2")]
    fn new(list: &[Set]) -> Self {
        let (mut lanes, mut holders) = ([0; LANES], [0; LANES]);
        for (index, &triple) in list.iter().enumerate() {
            lanes[index] = triple;
            members(triple).into_iter().for_each(|value| holders[value] |= 1 << index);
        }
        let (triples, holders) = (load(&lanes, 0), LaneTable::new(load(&holders, 0)));
        Self { len: list.len(), triples, by_bit: LaneTable::new(triples), holders }
    }

    /// For each triple of `other`, those of this batch that share one value with it, and none.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn crossing_and_avoiding(&self, other: &Self) -> (__m256i, __m256i) {
        let (x, upper) = split_lowest(other.triples);
        let (y, z) = split_lowest(upper);
        let (x, y, z) = (self.holders.get(x), self.holders.get(y), self.holders.get(z));
        let crossing = and_not(or(and(x, y), is_empty(other.triples)), xor(xor(x, y), z));
        (crossing, and_not(or(or(x, y), z), splat(-1)))
    }
}

/// The lines of one frame, and scratch space. It exists only if the processor has AVX2.
pub struct Avx2Rings {
    lines: [Vec<Batch>; 16],
    /// Two parallel triples: their values, and the triples of each other line that cross both.
    pairs: [Vec<Set>; 3],
    /// With a third triple: their values, and the triples that complete them.
    threes: [Vec<Set>; 2],
}

impl Avx2Rings {
    pub fn detect() -> Option<Self> {
        let list = |()| vec![0; MAX_FILLINGS];
        let (pairs, threes) = ([(); 3].map(list), [(); 2].map(list));
        (Vectors::detect() >= Vectors::Avx2).then(|| Self { lines: <_>::default(), pairs, threes })
    }

    pub fn set_frame(&mut self, frame: &Frame) {
        for (batches, line) in self.lines.iter_mut().zip(&frame.lines) {
            batches.clear();
            // SAFETY: `detect`, the only constructor, has seen AVX2.
            batches.extend(line.as_slice().chunks(LANES).map(|it| unsafe { Batch::new(it) }));
        }
    }

    /// Writes the eight values of each filling, and returns how many fillings there are.
    pub fn sets(&mut self, ring: Ring, sets: &mut [Set]) -> usize {
        let Self { lines, pairs, threes } = self;
        let [a, b, c, d] = ring.map(|line| &lines[line][..]);
        // Either pair of lines may come last, and each pair of its batches takes a round.
        let [a, b, c, d] =
            if a.len() * b.len() < c.len() * d.len() { [c, d, a, b] } else { [a, b, c, d] };
        let mut pairs = pairs.each_mut().map(Vec::as_mut_slice);
        let mut threes = threes.each_mut().map(Vec::as_mut_slice);
        let mut len = 0;
        for (third, fourth) in c.iter().flat_map(|c| d.iter().map(move |d| (c, d))) {
            // SAFETY: `detect`, the only constructor, has seen AVX2 and POPCNT.
            unsafe {
                let count = pair_up([a, b], [third, fourth], &mut pairs);
                let count = add_third(&mut pairs, count, [third, fourth], &mut threes);
                len += add_fourth(&mut threes, count, fourth, &mut sets[len..]);
            }
        }
        len
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn pair_up(parallel: [&[Batch]; 2], crossing: [&Batch; 2], pairs: &mut [&mut [Set]; 3]) -> usize {
    let with_masks = |batch: &Batch| {
        let mask = |line: &Batch| line.crossing_and_avoiding(batch).0;
        [batch.triples, mask(crossing[0]), mask(crossing[1])]
    };
    let mut len = 0;
    for first in parallel[0] {
        let mut lanes = [[0; LANES]; 3];
        lanes.iter_mut().zip(with_masks(first)).for_each(|(lanes, it)| store(lanes, 0, it));
        for second in parallel[1] {
            let [b, b_thirds, b_fourths] = with_masks(second);
            for index in 0..first.len {
                let lane = |lanes: &[Set]| splat(lanes[index] as i16);
                let a = lane(&lanes[0]);
                let (thirds, fourths) =
                    (and(lane(&lanes[1]), b_thirds), and(lane(&lanes[2]), b_fourths));
                let keep = and(is_empty(and(a, b)), least(thirds, fourths));
                append(pairs, &mut len, keep, [or(a, b), thirds, fourths]);
            }
        }
    }
    len
}

#[target_feature(enable = "avx2,popcnt")]
fn add_third(
    pairs: &mut [&mut [Set]; 3],
    mut count: usize,
    [third, fourth]: [&Batch; 2],
    threes: &mut [&mut [Set]; 2],
) -> usize {
    let avoiding = LaneTable::new(fourth.crossing_and_avoiding(third).1);
    let mut len = 0;
    while count > 0 {
        // The lanes past the end must lead nowhere.
        pairs[1..].iter_mut().for_each(|masks| store(masks, count, splat(0)));
        for at in (0..std::mem::take(&mut count)).step_by(LANES) {
            let (values, fourths) = (load(pairs[0], at), load(pairs[2], at));
            let (bit, others) = split_lowest(load(pairs[1], at));
            let left = and(fourths, avoiding.get(bit));
            append(threes, &mut len, left, [or(values, third.by_bit.get(bit)), left]);
            append(pairs, &mut count, others, [values, others, fourths]);
        }
    }
    len
}

#[target_feature(enable = "avx2,popcnt")]
fn add_fourth(
    threes: &mut [&mut [Set]; 2],
    mut count: usize,
    fourth: &Batch,
    sets: &mut [Set],
) -> usize {
    let mut len = 0;
    while count > 0 {
        store(threes[1], count, splat(0));
        let done = std::mem::take(&mut count);
        for at in (0..done).step_by(LANES) {
            let (values, (bit, others)) = (load(threes[0], at), split_lowest(load(threes[1], at)));
            store(sets, len + at, or(values, fourth.by_bit.get(bit)));
            append(threes, &mut count, others, [values, others]);
        }
        len += done;
    }
    len
}
