//! The fillings of a ring: parallel triples are disjoint, and crossing triples share one value.

use super::frame::{Frame, Ring, Set};

/// The most fillings that a ring can have: 32 × 32 parallel pairs, then 9 and 4 crossing triples.
pub const MAX_FILLINGS: usize = 32 * 32 * 9 * 4;

/// For each line of a frame and each value, the triples that hold it, one bit each.
pub struct Rings<'a> {
    frame: &'a Frame,
    holders: [[u32; 16]; 16],
}

impl<'a> Rings<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        let mut holders = [[0; 16]; 16];
        for (holders, triples) in holders.iter_mut().zip(&frame.lines) {
            for (index, &triple) in triples.as_slice().iter().enumerate() {
                members(triple).into_iter().for_each(|value| holders[value] |= 1 << index);
            }
        }
        Self { frame, holders }
    }

    /// The triples of a line that share no value with `triple`.
    fn avoiding(&self, triple: Set, line: usize) -> u32 {
        let [x, y, z] = members(triple).map(|value| self.holders[line][value]);
        !(x | y | z) & ((1 << self.frame.lines[line].len) - 1)
    }

    /// The triples of a line that share exactly one value with `triple`.
    fn crossing(&self, triple: Set, line: usize) -> u32 {
        let [x, y, z] = members(triple).map(|value| self.holders[line][value]);
        (x ^ y ^ z) & !(x & y)
    }

    /// Visits each filling, as a triple for each line of the ring.
    pub fn visit(&self, ring: Ring, mut visit: impl FnMut([Set; 4])) {
        let [_, second, third, fourth] = ring;
        let [firsts, seconds, thirds, fourths] = ring.map(|line| self.frame.lines[line].as_slice());
        let crossings = |triple| (self.crossing(triple, third), self.crossing(triple, fourth));
        let (mut across_second, mut beside_third) = ([(0, 0); 32], [0; 32]);
        across_second.iter_mut().zip(seconds).for_each(|(masks, &b)| *masks = crossings(b));
        beside_third.iter_mut().zip(thirds).for_each(|(mask, &c)| *mask = self.avoiding(c, fourth));
        for &a in firsts {
            let across_first = crossings(a);
            for b in bits(self.avoiding(a, second)) {
                let last = across_first.1 & across_second[b].1;
                for c in bits(if last == 0 { 0 } else { across_first.0 & across_second[b].0 }) {
                    for d in bits(last & beside_third[c]) {
                        visit([a, seconds[b], thirds[c], fourths[d]]);
                    }
                }
            }
        }
    }

    /// Writes the eight values of each filling, and returns how many fillings there are.
    pub fn sets(&self, ring: Ring, sets: &mut [Set]) -> usize {
        let mut len = 0;
        self.visit(ring, |[a, b, c, d]| {
            sets[len] = a | b | c | d;
            len += 1;
        });
        len
    }
}

pub fn members(triple: Set) -> [usize; 3] {
    let upper = triple & (triple - 1);
    [triple, upper, upper & (upper - 1)].map(|set| set.trailing_zeros() as usize % 16)
}

fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
