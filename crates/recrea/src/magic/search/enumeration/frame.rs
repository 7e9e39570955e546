//! A *frame* of order 5: the centre, and the set of four other values on each diagonal.
//!
//! Once the diagonals are placed, rows 0, 1, 3, 4 and columns 0, 1, 3, 4 each hold one value of
//! each diagonal, and need a *triple* of the 16 values left. The middle row and column follow.
//! Those eight lines fall into two *rings*, which share no open cell:
//!
//! ```text
//! d A A A a      Ring A: rows 0 and 4, crossed by columns 1 and 3.
//! B d B a B      Ring B: rows 1 and 3, crossed by columns 0 and 4.
//! B A z A B
//! B a B d B      A square is a filling of each ring, with no value in both.
//! a A A A d
//! ```

use std::array::from_fn;

const CONSTANT: u8 = 65;

/// A set of the 16 values left, one bit each.
pub type Set = u16;

/// The triples that complete one line. Sixteen values have at most 28 triples of one sum.
#[derive(Clone, Copy, Default)]
pub struct Triples {
    pub sets: [Set; 32],
    pub len: usize,
}

impl Triples {
    pub fn as_slice(&self) -> &[Set] {
        &self.sets[..self.len]
    }
}

/// Two parallel lines, then the two that cross them, as indices in [`Frame::lines`].
pub type Ring = [usize; 4];

/// Which value of each diagonal stands in rows 0, 4, 1 and 3, in that order.
#[derive(Clone, Copy)]
pub struct Placement {
    pub diagonal: [usize; 4],
    pub antidiagonal: [usize; 4],
}

impl Placement {
    /// 36 of the 24 × 24 × 2 ways: one for each class under the 32 permutations that keep magic.
    pub fn all() -> impl Iterator<Item = Self> {
        const PAIRINGS: [[usize; 4]; 3] = [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2]];
        let arrangements =
            |[a, b, c, d]: [usize; 4]| [[a, b, c, d], [a, b, d, c], [c, d, a, b], [c, d, b, a]];
        PAIRINGS.into_iter().flat_map(move |diagonal| {
            let antidiagonals = PAIRINGS.into_iter().flat_map(arrangements);
            antidiagonals.map(move |antidiagonal| Self { diagonal, antidiagonal })
        })
    }

    /// Rings A and B.
    pub fn rings(self) -> [Ring; 2] {
        let line = |(d, a): (usize, usize)| 4 * self.diagonal[d] + self.antidiagonal[a];
        [[(0, 0), (1, 1), (2, 3), (3, 2)].map(line), [(2, 2), (3, 3), (0, 1), (1, 0)].map(line)]
    }
}

pub struct Frame {
    pub centre: u8,
    pub diagonal: [u8; 4],
    pub antidiagonal: [u8; 4],
    /// The values left, in increasing order.
    pub values: [u8; 16],
    /// At 4d + a, the line through value d of the diagonal and value a of the antidiagonal.
    pub lines: [Triples; 16],
}

/// The sets of four values that make a diagonal with this centre.
pub fn diagonals(centre: u8) -> Vec<[u8; 4]> {
    let mut sets = Vec::new();
    for a in 1..=25 {
        for b in a + 1..=25 {
            for c in b + 1..=25 {
                let d = CONSTANT.saturating_sub(centre + a + b + c);
                if c < d && d <= 25 && ![a, b, c, d].contains(&centre) {
                    sets.push([a, b, c, d]);
                }
            }
        }
    }
    sets
}

impl Frame {
    /// The frame of two diagonals, unless they share a value.
    pub fn new(centre: u8, diagonal: [u8; 4], antidiagonal: [u8; 4]) -> Option<Self> {
        let used =
            diagonal.iter().chain(&antidiagonal).fold(1_u32 << centre, |set, v| set | 1 << v);
        if used.count_ones() < 9 {
            return None;
        }
        let mut left = (1..=25).filter(|value| used >> value & 1 == 0);
        let values: [u8; 16] = from_fn(|_| left.next().unwrap_or_default());
        let mut by_sum = [Triples::default(); 73];
        for a in 0..16 {
            for b in 0..a {
                for c in 0..b {
                    let triples = &mut by_sum[usize::from(values[a] + values[b] + values[c])];
                    triples.sets[triples.len] = 1 << a | 1 << b | 1 << c;
                    triples.len += 1;
                }
            }
        }
        let need = |line: usize| CONSTANT - diagonal[line / 4] - antidiagonal[line % 4];
        let lines = from_fn(|line| by_sum[usize::from(need(line))]);
        Some(Self { centre, diagonal, antidiagonal, values, lines })
    }
}
