//! The search: walk from every candidate, and keep those that lead their own cycle.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Cycle;
use super::lanes::{self, Lanes};
use crate::kaprekar::differences::{State, Walker};
use crate::kaprekar::error::{Error, Limit, check_memory};
use crate::kaprekar::images::Images;
use crate::kaprekar::routine::{Routine, Zeros};
use crate::kaprekar::states::{States, step_to_next};
use crate::kaprekar::tasks::Tasks;
use crate::{Shard, Stopped, Watch};

/// A rank, in a vector that may have just doubled.
const BYTES_PER_CYCLE: u128 = 32;

/// Takes a cycle's length, and a way to get one of its states should it be needed.
pub(super) type Found<'a> = dyn FnMut(u64, &dyn Fn() -> State) + 'a;

#[derive(Default)]
pub(super) struct Tally {
    pub by_length: BTreeMap<u64, u64>,
    pub ranks: Vec<u128>,
}

/// Images where lanes can hold them, else states.
pub(super) fn candidates(routine: Routine) -> Result<u64, Error> {
    let count = if lanes::suit(routine) { Images::count(routine) } else { States::count(routine) };
    Limit::Candidates.admit(count)
}

pub(super) struct CycleSearch<'a> {
    states: States,
    images: Option<Images>,
    tasks: Tasks,
    left_out: Option<Cycle>,
    counts_zero: bool,
    watch: &'a Watch,
}

impl<'a> CycleSearch<'a> {
    pub fn new(
        routine: Routine,
        zeros: Zeros,
        shard: Shard,
        watch: &'a Watch,
    ) -> Result<Self, Error> {
        let total = candidates(routine)?;
        let images = lanes::suit(routine).then(|| Images::new(routine));
        let tasks = Tasks::new(total, if images.is_some() { 1 << 18 } else { 1 << 14 }, shard);
        let dropped = zeros == Zeros::Drop;
        let left_out = if dropped { routine.cycle_with_leading_zero(watch)? } else { None };
        let counts_zero = dropped && routine.width == 1 && shard.index() == 1;
        Ok(Self { states: States::new(routine), images, tasks, left_out, counts_zero, watch })
    }

    pub fn into_states(self) -> States {
        self.states
    }

    pub fn count(&self) -> Result<BTreeMap<u64, u64>, Error> {
        Ok(self.run(self.tasks, false)?.by_length)
    }

    pub fn list(&self) -> Result<Tally, Error> {
        if check_memory(u128::from(self.tasks.items()) * BYTES_PER_CYCLE, self.watch).is_err() {
            let sample = self.tasks.sample(64);
            let found: u64 = self.run(sample, false)?.by_length.values().sum();
            let scale = u128::from(self.tasks.count() / sample.count());
            check_memory(u128::from(found) * scale * BYTES_PER_CYCLE, self.watch)?;
        }
        self.run(self.tasks, true)
    }

    fn run(&self, tasks: Tasks, listed: bool) -> Result<Tally, Error> {
        let routine = self.states.routine;
        // The estimate from a sample may be short, so the list is also measured as it grows.
        let kept = AtomicU64::new(0);
        let fits = || check_memory(u128::from(kept.load(Relaxed)) * BYTES_PER_CYCLE, self.watch);
        let start = || {
            let lanes = self.images.as_ref().map(|images| Lanes::new(images, self.watch));
            (Tally::default(), Walker::new(routine, Zeros::Keep), lanes)
        };
        let parts = self.watch.share(tasks.count(), start, |(tally, walker, lanes), task| {
            let before = tally.ranks.len();
            let mut found = |length, state: &dyn Fn() -> State| {
                self.record(tally, walker, listed, length, state)
            };
            // Candidate 0 stands for the repdigits.
            let Range { start, end } = tasks.range(task);
            match lanes {
                Some(lanes) => lanes.search(start.max(1)..end, &mut found),
                None => search_states(&self.states, start.max(1)..end, &mut found),
            }
            kept.fetch_add((tally.ranks.len() - before) as u64, Relaxed);
            fits().map_err(|_| Stopped)
        });
        fits()?;
        let mut whole = Tally::default();
        if self.counts_zero {
            whole = Tally { by_length: [(1, 1)].into(), ranks: vec![0] };
        }
        for (mut part, ..) in parts? {
            whole.ranks.append(&mut part.ranks);
            for (length, count) in part.by_length {
                *whole.by_length.entry(length).or_default() += count;
            }
        }
        Ok(whole)
    }

    fn record(
        &self,
        tally: &mut Tally,
        walker: &mut Walker,
        listed: bool,
        length: u64,
        state: &dyn Fn() -> State,
    ) {
        let suspect = self.left_out.as_ref().filter(|cycle| cycle.length == length);
        if listed || suspect.is_some() {
            let least = walker.least_of_cycle(&state());
            if suspect.is_some_and(|cycle| cycle.least == least) {
                return;
            }
            if listed {
                tally.ranks.push(self.states.rank(&least));
            }
        }
        *tally.by_length.entry(length).or_default() += 1;
    }
}

/// The plain twin of the lanes, for any base and width.
fn search_states(states: &States, ranks: Range<u64>, found: &mut Found) {
    if ranks.is_empty() {
        return;
    }
    let mut walker = Walker::new(states.routine, Zeros::Keep);
    let mut state = states.at(ranks.start.into());
    for _ in ranks {
        if let Some(length) = walker.cycle_led_by(&state) {
            found(length, &|| state.clone());
        }
        step_to_next(&mut state, states.routine);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lanes_find_the_cycles_that_the_plain_search_finds_at_every_vector_width() {
        let paths = crate::Vectors::to_test("Kaprekar cycles");
        let sizes = [(2, 301), (3, 120), (4, 51), (7, 20), (10, 17), (10, 18), (13, 12), (32, 7)];
        for (base, width) in sizes {
            let routine = Routine::new(base, width).unwrap();
            let states = States::new(routine);
            let mut walker = Walker::new(routine, Zeros::Keep);
            let mut collect = |search: &mut dyn FnMut(&mut Found)| {
                let mut cycles = Vec::new();
                search(&mut |length, state| cycles.push((walker.least_of_cycle(&state()), length)));
                cycles.sort();
                cycles
            };
            let ranks = 1..States::count(routine) as u64;
            let plain = collect(&mut |found| search_states(&states, ranks.clone(), found));
            assert!(!plain.is_empty());
            for &vectors in &paths {
                let images = Images::new(routine);
                let mut lanes = Lanes::new(&images, &Watch::default().with_vectors(vectors));
                let slots = 1..Images::count(routine) as u64;
                assert_eq!(collect(&mut |found| lanes.search(slots.clone(), found)), plain);
            }
        }
    }
}
