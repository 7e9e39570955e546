//! The pass over the states that adds each one's weight to its basin and to its depth.

use std::ops::Range;

use super::CensusPart;
use super::count::{Binomials, Count};
use super::fates::{Fate, Fates};
use super::weights::Scales;
use crate::kaprekar::differences::Walker;
use crate::kaprekar::routine::Zeros;
use crate::kaprekar::states::{States, step_to_next};
use crate::kaprekar::tasks::Tasks;
use crate::{Natural, Stopped, Watch};

pub(super) fn sweep<C: Count>(
    fates: &Fates,
    attractors: usize,
    tasks: Tasks,
    watch: &Watch,
) -> Result<CensusPart, Stopped> {
    let routine = fates.images.routine;
    let (states, binomials) = (States::new(routine), Binomials::new(routine.width));
    let start = || Sweep::<C> {
        scales: Scales::new(routine, &binomials),
        walker: Walker::new(routine, Zeros::Keep),
        totals: Totals { basins: vec![C::ZERO; attractors], depths: vec![C::ZERO; 2], members: 0 },
    };
    let sweeps = watch.share(tasks.count(), start, |sweep, task| {
        sweep.visit(&states, fates, tasks.range(task));
        Ok(())
    })?;
    let mut part = CensusPart::default();
    for Sweep { totals, .. } in sweeps {
        let exact = |counts: &[C]| counts.iter().map(|count| Natural(count.to_big())).collect();
        let mut thread = CensusPart::new(exact(&totals.basins), exact(&totals.depths));
        thread.depths[0].0 += totals.members;
        thread.depths[1].0 -= totals.members;
        part.absorb(&thread);
    }
    Ok(part)
}

struct Sweep<'a, C: Count> {
    scales: Scales<'a, C>,
    walker: Walker,
    totals: Totals<C>,
}

struct Totals<C> {
    basins: Vec<C>,
    depths: Vec<C>,
    /// The members of cycles, which `depths` has at depth 1.
    members: u64,
}

impl<C: Count> Sweep<'_, C> {
    fn visit(&mut self, states: &States, fates: &Fates, ranks: Range<u64>) {
        let routine = states.routine;
        let mut state = states.at(ranks.start.into());
        for (depth, &run) in state.iter().enumerate().rev().skip(1).rev() {
            self.scales.place(depth, run);
        }
        let (mut left, mut weights) = (ranks.end - ranks.start, Vec::new());
        while left > 0 {
            let (depth, slot) = (state.len().saturating_sub(1), fates.images.slot(&state));
            if let Some(run) = state.last().copied().filter(|run| run.value == 1) {
                let pairs: u32 = state.iter().map(|run| run.count).sum();
                // A lone difference has a slot apart; after it, the slots follow one another.
                let line =
                    if pairs == 1 { 1 } else { left.min(u64::from(routine.pairs() - pairs) + 1) };
                weights.resize(weights.len().max(line as usize), C::ZERO);
                let weights = &mut weights[..line as usize];
                self.scales.weigh_ones(depth, run.count, weights);
                for (more, weight) in (0..).zip(weights) {
                    state[depth].count = run.count + more;
                    self.totals
                        .add(fates.of(&state, slot + u64::from(more), &mut self.walker), weight);
                }
                left -= line;
            } else {
                if let Some(&run) = state.last() {
                    self.scales.place(depth, run);
                }
                let fate = fates.of(&state, slot, &mut self.walker);
                self.totals.add(fate, &self.scales.weight(state.len()));
                left -= 1;
            }
            step_to_next(&mut state, routine);
        }
    }
}

impl<C: Count> Totals<C> {
    #[inline(always)]
    fn add(&mut self, Fate { attractor, depth }: Fate, weight: &C) {
        if depth as usize >= self.depths.len() {
            self.depths.resize(depth as usize + 1, C::ZERO);
        }
        self.basins[attractor as usize].add(weight);
        self.depths[depth as usize].add(weight);
        self.members += u64::from(depth == 1);
    }
}
