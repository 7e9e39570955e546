//! Where the strings of each state end, and after how many steps.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::kaprekar::cycles::Cycles;
use crate::kaprekar::differences::{Run, State, Walker};
use crate::kaprekar::images::Images;
use crate::kaprekar::routine::Routine;

/// The fate of a state's strings. If the state is on a cycle the depth is 1, and one of its strings,
/// the cycle's member, has depth 0 instead.
#[derive(Clone, Copy)]
pub(super) struct Fate {
    pub attractor: u32,
    pub depth: u32,
}

/// One entry for each slot, since the states of a slot go on to the same state.
///
/// Threads fill it as they need it. Two that race write the same value.
pub(super) struct Fates {
    pub images: Images,
    /// The depth in the high half, 0 while unknown, and the attractor in the low half. Depth 1
    /// marks a slot that holds a state of a cycle; the low half then points into `cyclic`.
    entries: Vec<AtomicU64>,
    cyclic: Vec<(State, u32)>,
}

impl Fates {
    pub fn new(routine: Routine, attractors: &Cycles) -> Self {
        let images = Images::new(routine);
        let mut entries: Vec<_> = (0..Images::count(routine)).map(|_| AtomicU64::new(0)).collect();
        let mut cyclic = Vec::new();
        for (attractor, cycle) in (0..).zip(attractors.iter()) {
            for state in cycle.states() {
                entries[images.slot(&state) as usize] =
                    AtomicU64::new(1 << 32 | cyclic.len() as u64);
                cyclic.push((state, attractor));
            }
        }
        Self { images, entries, cyclic }
    }

    #[inline(always)]
    pub fn of(&self, state: &[Run], slot: u64, walker: &mut Walker) -> Fate {
        self.known(state, slot).unwrap_or_else(|| self.follow(state, slot, walker))
    }

    #[inline(always)]
    fn known(&self, state: &[Run], slot: u64) -> Option<Fate> {
        let entry = self.entries[slot as usize].load(Relaxed);
        match (entry >> 32) as u32 {
            0 => None,
            1 => {
                let (member, attractor) = &self.cyclic[entry as u32 as usize];
                Some(Fate { attractor: *attractor, depth: if member == state { 1 } else { 2 } })
            }
            depth => Some(Fate { attractor: entry as u32, depth }),
        }
    }

    #[cold]
    fn follow(&self, state: &[Run], slot: u64, walker: &mut Walker) -> Fate {
        let (mut state, mut path) = (state.to_vec(), vec![slot]);
        let mut fate = loop {
            walker.advance(&mut state);
            let slot = self.images.slot(&state);
            match self.known(&state, slot) {
                Some(fate) => break fate,
                None => path.push(slot),
            }
        };
        for slot in path.into_iter().rev() {
            fate.depth += 1;
            let entry = u64::from(fate.depth) << 32 | u64::from(fate.attractor);
            self.entries[slot as usize].store(entry, Relaxed);
        }
        fate
    }
}
