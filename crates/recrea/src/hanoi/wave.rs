//! Breadth-first search on any board, a word of positions at a time.
//!
//! A position is a number in base `pegs`, the smallest disc being the lowest digit. The few
//! smallest discs choose a bit in a 64-bit word, and the others choose the word. The small discs
//! move inside a word, by table; a large disc moves a masked word to another index.

use super::Board;
use crate::{Stopped, Watch};

/// The most bytes that a wave takes for each word: the word itself, and both lists at their longest.
const BYTES_PER_WORD: u64 = 16 + 4 + 12;

/// The moves of one board, played forwards or backwards.
pub(super) struct Moves {
    pegs: u32,
    /// How many discs choose the bit.
    small: usize,
    /// For each byte of a word and each value of it, the bits that a small disc's move reaches.
    inside: Vec<[u64; 256]>,
    /// Each allowed pair of pegs, with the bits where no small disc is on either.
    arcs: Vec<(usize, usize, u64)>,
}

impl Moves {
    pub fn new(board: Board, discs: usize, backwards: bool) -> Self {
        let pegs = usize::from(board.pegs());
        let small = small_discs(board).min(discs);
        let bits = pegs.pow(small as u32);
        let oriented = |(from, to): (u8, u8)| if backwards { (to, from) } else { (from, to) };
        let mut arcs: Vec<_> =
            board.arcs().map(oriented).map(|(from, to)| (from.into(), to.into(), 0)).collect();
        let mut inside = vec![[0; 256]; bits.div_ceil(8)];
        for bit in 0..bits {
            let tops = tops(bit as u32, pegs as u32, small);
            let mut reached = 0;
            for (from, to, clear) in &mut arcs {
                if tops[*from] < tops[*to] {
                    reached |= 1 << shifted(bit as u32, tops[*from], *from, *to);
                } else if tops[*from] == tops[*to] {
                    *clear |= 1 << bit;
                }
            }
            let (table, value) = (&mut inside[bit / 8], 1 << (bit % 8));
            for lower in 0..value {
                table[value + lower] = table[lower] | reached;
            }
        }
        Self { pegs: pegs as u32, small, inside, arcs }
    }

    /// How many discs choose the bit: the fewest that a wave may have.
    pub fn small_discs(&self) -> usize {
        self.small
    }

    /// Tells `reach` each word, and its bits, that one move leads to from these bits of a word.
    #[inline(always)]
    pub fn play(&self, index: u32, bits: u64, discs: usize, mut reach: impl FnMut(u32, u64)) {
        let bytes = self.inside.iter().zip(bits.to_le_bytes());
        reach(index, bytes.fold(0, |reached, (table, byte)| reached | table[usize::from(byte)]));
        let tops = tops(index, self.pegs, discs - self.small);
        for &(from, to, clear) in &self.arcs {
            if bits & clear != 0 && tops[from] < tops[to] {
                reach(shifted(index, tops[from], from, to), bits & clear);
            }
        }
    }

    /// The bits of a word where no disc is on either of two joined pegs.
    pub fn leaving_clear(&self, index: u32, discs: usize, from: u8, to: u8) -> u64 {
        let (tops, from, to) =
            (tops(index, self.pegs, discs - self.small), usize::from(from), usize::from(to));
        let mut arcs = self.arcs.iter().take_while(|_| [tops[from], tops[to]] == [u32::MAX; 2]);
        arcs.find(|arc| (arc.0, arc.1) == (from, to)).map_or(0, |arc| arc.2)
    }

    /// The word and the bit of a position.
    fn locate(&self, position: &[u8]) -> (u32, u64) {
        let number = |digits: &[u8]| {
            digits.iter().rev().fold(0, |sum, &peg| sum * self.pegs + u32::from(peg))
        };
        let (small, large) = position.split_at(self.small);
        (number(large), 1 << number(small))
    }
}

fn small_discs(board: Board) -> usize {
    u64::BITS.ilog(board.pegs().into()) as usize
}

/// For each peg, the place value of its top disc in a number of `discs` digits; `u32::MAX` if none.
#[inline]
fn tops(mut number: u32, pegs: u32, discs: usize) -> [u32; 32] {
    let (mut tops, mut weight) = ([u32::MAX; 32], 1u32);
    for _ in 0..discs {
        let top = &mut tops[(number % pegs) as usize % 32];
        *top = weight.min(*top);
        (number, weight) = (number / pegs, weight.wrapping_mul(pegs));
    }
    tops
}

/// The number after its digit of this place value has changed.
#[inline]
fn shifted(number: u32, weight: u32, from: usize, to: usize) -> u32 {
    number - weight * from as u32 + weight * to as u32
}

/// The positions within some distance of a start.
pub(super) struct Wave<'a> {
    pub moves: &'a Moves,
    pub discs: usize,
    /// For each word, the bits seen so far and those among them that the level being built adds.
    words: Vec<[u64; 2]>,
    /// The words of the last level, and their bits.
    indices: Vec<u32>,
    bits: Vec<u64>,
    /// The words of the level being built.
    touched: Vec<u32>,
    pub depth: u64,
}

impl<'a> Wave<'a> {
    /// The most memory that a wave can take.
    pub fn bytes(board: Board, discs: usize) -> u64 {
        let large = discs.saturating_sub(small_discs(board));
        u64::from(board.pegs()).saturating_pow(large as u32).saturating_mul(BYTES_PER_WORD)
    }

    pub fn new(moves: &'a Moves, start: &[u8]) -> Self {
        let mut words = vec![[0; 2]; (moves.pegs as usize).pow((start.len() - moves.small) as u32)];
        let (index, bit) = moves.locate(start);
        words[index as usize][0] = bit;
        Self {
            moves,
            discs: start.len(),
            words,
            indices: vec![index],
            bits: vec![bit],
            touched: Vec::new(),
            depth: 0,
        }
    }

    /// The number of words in the last level: the cost of the next.
    pub fn width(&self) -> usize {
        self.indices.len()
    }

    /// The words of the last level, with their bits.
    pub fn level(&self) -> impl Iterator<Item = (u32, u64)> {
        self.indices.iter().copied().zip(self.bits.iter().copied())
    }

    /// The bits of a word that have been reached.
    pub fn seen(&self, index: u32) -> u64 {
        self.words[index as usize][0]
    }

    /// Goes one move farther, and returns the number of new positions.
    pub fn advance(&mut self, watch: &Watch) -> Result<u64, Stopped> {
        let Self { moves, words, touched, .. } = self;
        let mut reach = |index: u32, bits: u64| {
            let [seen, new] = &mut words[index as usize];
            let unseen = bits & !*seen;
            if unseen != 0 {
                if *new == 0 {
                    touched.push(index);
                }
                (*seen, *new) = (*seen | unseen, *new | unseen);
            }
        };
        for (done, (&index, &bits)) in self.indices.iter().zip(&self.bits).enumerate() {
            if done % 0x10000 == 0xffff {
                watch.check()?;
            }
            moves.play(index, bits, self.discs, &mut reach);
        }
        std::mem::swap(&mut self.indices, touched);
        touched.clear();
        self.bits.clear();
        self.bits.extend(
            self.indices.iter().map(|&index| std::mem::take(&mut words[index as usize][1])),
        );
        self.depth += 1;
        Ok(self.bits.iter().map(|bits| u64::from(bits.count_ones())).sum())
    }

    /// A position of the last level that the other wave has seen.
    pub fn meeting(&self, other: &Self) -> Option<Vec<u8>> {
        let mut shared = self.level().map(|(index, bits)| (index, bits & other.seen(index)));
        let (index, bits) = shared.find(|&(_, bits)| bits != 0)?;
        let Moves { pegs, small, .. } = *self.moves;
        let digits = |number: u32, count| {
            (0..count as u32).map(move |place| (number / pegs.pow(place) % pegs) as u8)
        };
        Some(
            digits(bits.trailing_zeros(), small).chain(digits(index, self.discs - small)).collect(),
        )
    }
}
