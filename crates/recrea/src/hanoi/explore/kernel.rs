//! One level of one block, compiled for each width of vector and chosen at run time.
#![allow(unsafe_code)]

use super::block::{self, Block};
use crate::{Vectors, Watch};

/// Takes a block one move farther, given the placements that arrive by each gate.
/// Returns its number of placements and its gates.
pub(super) type Kernel = fn(&mut Block, &[u64; 6]) -> (u32, [u64; 6]);

#[inline(always)]
fn portable(block: &mut Block, arrivals: &[u64; 6]) -> (u32, [u64; 6]) {
    block::spread(block);
    for (gate, &placements) in arrivals.iter().enumerate() {
        block::enter(block, gate, placements);
    }
    let size: u64 = block.iter().map(|lane| u64::from(lane.count_ones())).sum();
    (size as u32, block::gates(block))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn avx2(block: &mut Block, arrivals: &[u64; 6]) -> (u32, [u64; 6]) {
    portable(block, arrivals)
}

/// The fastest kernel that the processor runs and the watch allows.
pub(super) fn choose(watch: &Watch) -> Kernel {
    match watch.vectors() {
        // SAFETY: a watch allows only what the processor has, here every feature of `avx2`.
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx2 | Vectors::Avx512 => |block, arrivals| unsafe { avx2(block, arrivals) },
        #[cfg(not(target_arch = "x86_64"))]
        Vectors::Avx2 | Vectors::Avx512 => portable,
        Vectors::Portable => portable,
    }
}
