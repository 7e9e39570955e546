//! A set of placements of the six smallest discs on four pegs, as 4096 bits.
//!
//! ```text
//! placement:  d6 d5 d4 | d3 d2 d1      two bits for the peg of each disc
//!               lane   |   bit
//! ```
//!
//! A larger disc can go between two pegs only when all six stand on the two others. Those 64
//! placements are the *gate* of that pair of pegs: bit i of a placement's index in the gate says
//! whether disc i + 1 is on the higher of the two.

pub(super) const DISCS: u32 = 6;
pub(super) const LANES: usize = 64;
pub(super) const PLACEMENTS: u32 = 4096;

pub(super) type Block = [u64; LANES];

/// For each gate, the two pegs that hold the small discs. Gate 5 - g names the two that are free.
pub(super) const GATES: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

/// The bits of a lane where none of the `discs` smallest discs is on `peg`.
const fn clear_of(peg: usize, discs: usize) -> u64 {
    let (mut bits, mut bit) = (0, 0);
    while bit < 64 {
        if avoids(bit, peg, discs) {
            bits |= 1 << bit;
        }
        bit += 1;
    }
    bits
}

const fn avoids(placement: usize, peg: usize, discs: usize) -> bool {
    discs == 0 || (placement % 4 != peg && avoids(placement / 4, peg, discs - 1))
}

/// The bits of a lane where disc `smaller + 1`, one of the first three, is on top of its peg.
const fn free_in_lane(smaller: usize) -> u64 {
    let (mut bits, mut bit) = (0, 0);
    while bit < 64 {
        bits |= clear_of(bit >> (2 * smaller) & 3, smaller) & 1 << bit;
        bit += 1;
    }
    bits
}

/// The placements where disc `smaller + 4` is on top of its peg.
const fn free_in_block(smaller: usize) -> Block {
    let (mut block, mut lane) = ([0; LANES], 0);
    while lane < LANES {
        let peg = lane >> (2 * smaller) & 3;
        if avoids(lane, peg, smaller) {
            block[lane] = clear_of(peg, 3);
        }
        lane += 1;
    }
    block
}

/// Adds every placement that one move of a small disc reaches.
///
/// A disc on top of its peg can go to any peg where it would be on top. So for each disc: keep the
/// placements where it is free, forget its peg, and keep again those where it is free.
#[inline(always)]
pub(super) fn spread(block: &mut Block) {
    const SECOND: u64 = free_in_lane(1);
    const THIRD: u64 = free_in_lane(2);
    let before = *block;
    for lane in block.iter_mut() {
        let third = *lane & THIRD;
        let third = third | third.rotate_left(32);
        *lane = any_peg(*lane, 1, 0x1111_1111_1111_1111)
            | any_peg(*lane & SECOND, 4, 0x000f_000f_000f_000f) & SECOND
            | (third | third.rotate_left(16)) & THIRD;
    }
    spread_across::<1>(&before, block, &const { free_in_block(0) });
    spread_across::<4>(&before, block, &const { free_in_block(1) });
    spread_across::<16>(&before, block, &const { free_in_block(2) });
}

/// Forgets the peg of the disc whose pegs lie `stride` bits apart; `first` marks its peg 0.
#[inline(always)]
fn any_peg(bits: u64, stride: u32, first: u64) -> u64 {
    let halves = bits | bits >> (2 * stride);
    let folded = (halves | halves >> stride) & first;
    let halves = folded | folded << stride;
    halves | halves << (2 * stride)
}

/// Moves the disc whose pegs lie `STRIDE` lanes apart.
#[inline(always)]
fn spread_across<const STRIDE: usize>(before: &Block, block: &mut Block, free: &Block) {
    let mut movable = [0; LANES];
    for lane in 0..LANES {
        movable[lane] = before[lane] & free[lane];
    }
    for lane in 0..LANES {
        let others =
            movable[lane ^ STRIDE] | movable[lane ^ (2 * STRIDE)] | movable[lane ^ (3 * STRIDE)];
        block[lane] |= others & free[lane];
    }
}

/// The placement of three discs on two pegs, bit i of `choice` putting disc i + 1 on the higher.
#[inline(always)]
const fn on_two_pegs(choice: usize, (low, high): (usize, usize)) -> usize {
    21 * low + (high - low) * (choice & 1 | (choice & 2) << 1 | (choice & 4) << 2)
}

/// The block's placements in each gate.
#[inline(always)]
pub(super) fn gates(block: &Block) -> [u64; 6] {
    [
        gate::<0>(block),
        gate::<1>(block),
        gate::<2>(block),
        gate::<3>(block),
        gate::<4>(block),
        gate::<5>(block),
    ]
}

#[inline(always)]
fn gate<const GATE: usize>(block: &Block) -> u64 {
    let (low, high) = GATES[GATE];
    let gap = high - low;
    // Eight scattered bits close up in three steps: into pairs, fours, and one byte.
    let fours = 1 | 1 << (16 * gap);
    let pairs = fours | fours << (4 * gap);
    let mut gate = 0;
    for choice in 0..8 {
        let bits = block[on_two_pegs(choice, (low, high))] >> (21 * low) & (pairs | pairs << gap);
        let bits = (bits | bits >> (gap - 1)) & (pairs * 3);
        let bits = (bits | bits >> (4 * gap - 2)) & (fours * 15);
        gate |= ((bits | bits >> (16 * gap - 4)) & 255) << (8 * choice);
    }
    gate
}

/// Adds these placements of a gate.
#[inline(always)]
pub(super) fn enter(block: &mut Block, gate: usize, mut placements: u64) {
    while placements != 0 {
        let choice = placements.trailing_zeros() as usize;
        block[on_two_pegs(choice / 8, GATES[gate])] |= 1 << on_two_pegs(choice % 8, GATES[gate]);
        placements &= placements - 1;
    }
}
