//! The complete search of four pegs from a tower on peg 0.
//!
//! Each placement of the large discs owns a [`Block`] of the small discs' placements seen so far.
//! The three other pegs are interchangeable, so only one placement in six is kept: the one whose
//! discs, from the largest down, meet pegs 1, 2 and 3 in that order. At each level a block spreads
//! inside itself and reads what its six neighbours showed at their gates one level before. It
//! writes nothing of theirs, so the threads share the blocks freely.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::block::{self, Block, GATES, LANES, PLACEMENTS};
use super::kernel::{self, Kernel};
use crate::Watch;
use crate::hanoi::Error;

/// The blocks in one task.
const BATCH: usize = 1024;

/// The gate of another block that faces one of this block's gates.
#[derive(Clone, Copy)]
struct Link {
    block: u32,
    gate: u8,
    /// Whether the relabelling exchanges the two pegs that hold the small discs.
    mirrored: bool,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// `None` until the block is first reached; a gate has no link if both its free pegs are empty.
    links: Option<[Option<Link>; 6]>,
    /// How many placements of the large discs this one stands for.
    copies: u8,
    size: u32,
}

struct Exploration {
    large: u32,
    kernel: Kernel,
    /// The placements of the large discs that are kept, in increasing order.
    placements: Vec<u32>,
    /// The gates of every block after the even levels, and after the odd ones.
    gates: [Vec<[AtomicU64; 6]>; 2],
    awake: Vec<AtomicBool>,
}

pub(super) fn levels(discs: u32, watch: &Watch) -> Result<Vec<u64>, Error> {
    let large = discs - block::DISCS;
    let per_block = size_of::<Block>() + size_of::<Progress>() + 2 * size_of::<[u64; 6]>() + 5;
    let count = 4u64.saturating_pow(large) / 6 + 2u64.saturating_pow(large) / 2 + 1;
    Error::unless_fits(count.saturating_mul(per_block as u64), watch)?;

    let exploration = Exploration::new(large, watch);
    let count = exploration.placements.len();
    let (mut lanes, mut progress) = (vec![0; count * LANES], vec![Progress::default(); count]);
    (lanes[0], progress[0].size) = (1, 1);
    let blocks = lanes.as_chunks_mut::<LANES>().0;
    let first_gates = block::gates(&blocks[0]);
    exploration.show(0, 0, &exploration.links(0).0, first_gates, &[0; 6]);
    exploration.awake[0].store(true, Relaxed);
    let batches: Vec<_> =
        blocks.chunks_mut(BATCH).zip(progress.chunks_mut(BATCH)).map(Mutex::new).collect();

    // Progress is told in positions, not in the tasks of each level.
    let unreported = watch.clone().on_progress(|_, _| {});
    let (mut levels, mut seen, positions) = (vec![1], 1, 4u64.pow(discs));
    while seen < positions {
        let found = unreported.share(batches.len() as u64, u64::default, |found, batch| {
            let mut guard =
                batches[batch as usize].lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            let (blocks, progress) = &mut *guard;
            let first = batch as usize * BATCH;
            for (offset, awake) in exploration.awake[first..first + blocks.len()].iter().enumerate()
            {
                if awake.load(Relaxed) {
                    *found += exploration.advance(
                        levels.len(),
                        first + offset,
                        &mut blocks[offset],
                        &mut progress[offset],
                    );
                }
            }
            Ok(())
        })?;
        let level = found.iter().sum();
        levels.push(level);
        seen += level;
        watch.report(seen, positions)?;
    }
    Ok(levels)
}

impl Exploration {
    fn new(large: u32, watch: &Watch) -> Self {
        // Each placement goes with the highest peg that it has met; the next disc may open one more.
        let mut placements = vec![(0, 0)];
        for _ in 0..large {
            let longer = |&(placement, highest): &(u32, u32)| {
                (0..=(highest + 1).min(3)).map(move |peg| (placement * 4 + peg, highest.max(peg)))
            };
            placements = placements.iter().flat_map(longer).collect();
        }
        let placements: Vec<u32> = placements.into_iter().map(|(placement, _)| placement).collect();
        let gates = [(); 2].map(|()| placements.iter().map(|_| Default::default()).collect());
        let awake = placements.iter().map(|_| AtomicBool::new(false)).collect();
        Self { large, kernel: kernel::choose(watch), placements, gates, awake }
    }

    /// Takes one block to `level`, and returns the number of positions that it gains.
    fn advance(
        &self,
        level: usize,
        index: usize,
        block: &mut Block,
        progress: &mut Progress,
    ) -> u64 {
        let links = *progress.links.get_or_insert_with(|| {
            let (links, copies) = self.links(index);
            progress.copies = copies;
            links
        });
        let earlier = &self.gates[(level - 1) % 2];
        let own = earlier[index].each_ref().map(|gate| gate.load(Relaxed));
        if progress.size == PLACEMENTS {
            // Both copies of its gates are now full, and it has nothing more to do.
            self.show(level, index, &links, own, &own);
            self.awake[index].store(false, Relaxed);
            return 0;
        }
        let arrivals = std::array::from_fn(|gate| {
            links[gate].map_or(0, |link| {
                let shown = earlier[link.block as usize][usize::from(link.gate)].load(Relaxed);
                (if link.mirrored { shown.reverse_bits() } else { shown }) & !own[gate]
            })
        });
        let (size, gates) = (self.kernel)(block, &arrivals);
        self.show(level, index, &links, gates, &own);
        u64::from(size - std::mem::replace(&mut progress.size, size)) * u64::from(progress.copies)
    }

    /// Publishes a block's gates, and wakes the neighbour behind each gate that has just opened.
    fn show(
        &self,
        level: usize,
        index: usize,
        links: &[Option<Link>; 6],
        gates: [u64; 6],
        before: &[u64; 6],
    ) {
        for gate in 0..6 {
            self.gates[level % 2][index][gate].store(gates[gate], Relaxed);
            if let Some(link) = links[gate].filter(|_| before[gate] == 0 && gates[gate] != 0) {
                self.awake[link.block as usize].store(true, Relaxed);
            }
        }
    }

    /// The links of a block, and the number of its relabellings.
    fn links(&self, index: usize) -> ([Option<Link>; 6], u8) {
        let placement = self.placements[index];
        let on = self.discs_by_peg(placement);
        let links = std::array::from_fn(|gate| {
            let (one, other) = GATES[5 - gate];
            let movable = on[one] | on[other];
            let disc = movable & movable.wrapping_neg();
            if disc == 0 {
                return None;
            }
            let mut on = on;
            on[one] ^= disc;
            on[other] ^= disc;
            // The peg with the largest disc becomes peg 1, and so on; empty pegs keep their order.
            let ahead =
                |peg: usize| (1..4).filter(|&rival| (on[rival], peg) > (on[peg], rival)).count();
            let label = [0, 1 + ahead(1), 1 + ahead(2), 1 + ahead(3)];
            let relabelled: u32 = (1..4).map(|peg| on[peg] * label[peg] as u32).sum();
            let (low, high) = (label[GATES[gate].0], label[GATES[gate].1]);
            Some(Link {
                block: self.find(relabelled, index) as u32,
                gate: GATES.iter().position(|&pegs| pegs == (low.min(high), low.max(high)))? as u8,
                mirrored: low > high,
            })
        });
        (links, [1, 3, 6, 6][on[1..].iter().filter(|&&discs| discs != 0).count()])
    }

    /// The index of a kept placement. Most neighbours differ in a small disc, and lie close by.
    fn find(&self, placement: u32, near: usize) -> usize {
        let guess =
            near.wrapping_add(placement as usize).wrapping_sub(self.placements[near] as usize);
        match self.placements.get(guess) {
            Some(&found) if found == placement => guess,
            _ => self.placements.partition_point(|&other| other < placement),
        }
    }

    /// For each peg, the low bit of each base-4 digit that names it.
    fn discs_by_peg(&self, placement: u32) -> [u32; 4] {
        let digits = ((1u64 << (2 * self.large)) / 3) as u32;
        let (low, high) = (placement & digits, placement >> 1 & digits);
        [digits & !(low | high), low & !high, high & !low, low & high]
    }
}
