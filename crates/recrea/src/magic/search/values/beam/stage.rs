//! One step of the beam: the children of each partial filling, and their promise.
//!
//! The *promise* of a partial filling is the logarithm of its expected number of completions, if
//! each line's blanks drew at random among the values left. By the normal law, that is highest when
//! those values lie close together and every line needs about their mean. So the beam spends the
//! extreme values first, and reaches the last blanks with sums that are easy to hit.

use super::best::Best;
use super::plan::Step;
use crate::magic::search::values::logarithm::log2;
use crate::magic::search::values::problem::Problem;
use crate::{Stopped, Watch};

/// Close values count for a little more than the normal law says: found by trial.
const CLUSTERING: f32 = 1.2;

/// Partial fillings of the same blanks, stored side by side.
#[derive(Default)]
pub struct Beam {
    /// What each line still needs.
    needs: Vec<i32>,
    /// One bit for each value left.
    unused: Vec<u64>,
    /// The sum of the weights left, and of their squares.
    moments: Vec<(i64, i64)>,
}

impl Beam {
    pub fn len(&self) -> usize {
        self.moments.len()
    }

    pub fn root(problem: &Problem, constant: i64) -> Self {
        let weights = &problem.weights;
        Self {
            needs: problem
                .given
                .iter()
                .map(|given| (constant - given).clamp(-1, 1 << 30) as i32)
                .collect(),
            unused: weights.chunks(64).map(|word| u64::MAX >> (64 - word.len())).collect(),
            moments: vec![(
                weights.iter().sum(),
                weights.iter().map(|weight| weight * weight).sum(),
            )],
        }
    }
}

/// A partial filling of the beam, and the value that it gives to the next blank.
#[derive(Clone, Copy)]
pub struct Child {
    pub parent: u32,
    pub rank: u32,
}

/// One step, as every partial filling of the beam takes it.
pub struct Stage<'a> {
    problem: &'a Problem<'a>,
    step: &'a Step,
    /// Scratch: the ranks that the step's blanks take, and their weights.
    ranks: Vec<usize>,
    weights: Vec<i64>,
    /// For each forced blank, the earlier blanks of the step in the line that it closes.
    before: Vec<Vec<usize>>,
    /// The lines that the step meets, and at which of its blanks.
    met: Vec<(usize, Vec<usize>)>,
    /// For each line, 1 / (blanks left after the step), or 0 if there are none.
    shares: Vec<f32>,
    /// After the step: the lines with a blank, and the blanks counted once for each of their lines.
    open_lines: f32,
    open_places: f32,
    values_left: f32,
}

impl<'a> Stage<'a> {
    pub fn new(
        problem: &'a Problem<'a>,
        step: &'a Step,
        open: &mut [usize],
        values_left: usize,
    ) -> Self {
        let meeting = |line: usize, among: usize| {
            Vec::from_iter(
                (0..among)
                    .filter(|&index| problem.blanks[step.blanks[index]].lines.contains(&line)),
            )
        };
        let before =
            step.closing.iter().zip(1..).map(|(&line, index)| meeting(line, index)).collect();
        let mut met =
            Vec::from_iter((0..open.len()).map(|line| (line, meeting(line, step.blanks.len()))));
        met.retain(|(_, blanks)| !blanks.is_empty());
        met.iter().for_each(|(line, blanks)| open[*line] -= blanks.len());
        Self {
            problem,
            step,
            ranks: vec![0; step.blanks.len()],
            weights: vec![0; step.blanks.len()],
            before,
            met,
            shares: open
                .iter()
                .map(|&left| if left == 0 { 0.0 } else { 1.0 / left as f32 })
                .collect(),
            open_lines: open.iter().filter(|&&left| left > 0).count() as f32,
            open_places: open.iter().sum::<usize>() as f32,
            values_left: values_left.max(1) as f32,
        }
    }

    fn state<'b>(&self, beam: &'b Beam, index: usize) -> (&'b [i32], &'b [u64]) {
        let (lines, words) = (self.shares.len(), self.problem.weights.len().div_ceil(64));
        (&beam.needs[index * lines..][..lines], &beam.unused[index * words..][..words])
    }

    #[inline(always)]
    fn weight_of(&self, blanks: &[usize]) -> i64 {
        blanks.iter().map(|&index| self.weights[index]).sum()
    }

    /// Gives `rank` to the free blank, and to the forced ones what they need, if it is left.
    #[inline(always)]
    fn choose(&mut self, rank: usize, needs: &[i32], unused: &[u64]) -> Option<()> {
        (self.ranks[0], self.weights[0]) = (rank, self.problem.weights[rank]);
        for (index, &line) in self.step.closing.iter().enumerate() {
            let need = i64::from(needs[line]) - self.weight_of(&self.before[index]);
            let mut rank = self.problem.rank_from(need);
            loop {
                (*self.problem.weights.get(rank)? == need).then_some(())?;
                if unused[rank / 64] >> (rank % 64) & 1 == 1
                    && self.ranks[..=index].iter().all(|&taken| taken != rank)
                {
                    break;
                }
                rank += 1;
            }
            (self.ranks[index + 1], self.weights[index + 1]) = (rank, need);
        }
        Some(())
    }

    fn moments_after(&self, moments: (i64, i64)) -> (i64, i64) {
        let weights = self.weights.iter();
        weights.fold(moments, |(sum, squares), weight| (sum - weight, squares - weight * weight))
    }

    pub fn best_children(
        &mut self,
        beam: &Beam,
        width: usize,
        watch: &Watch,
    ) -> Result<Vec<Child>, Stopped> {
        let mut best = Best::new(width);
        for (parent, &moments) in beam.moments.iter().enumerate() {
            if parent % 1024 == 0 {
                watch.check()?;
            }
            let (needs, unused) = self.state(beam, parent);
            let (mut squares, mut total) = (0.0, 0);
            for (&need, &share) in needs.iter().zip(&self.shares) {
                squares += need as f32 * need as f32 * share;
                total += i64::from(need);
            }
            for (word, &bits) in unused.iter().enumerate() {
                let mut bits = bits;
                while bits != 0 {
                    let rank = 64 * word + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    if self.choose(rank, needs, unused).is_some()
                        && let Some(promise) = self.promise(needs, moments, squares, total)
                    {
                        best.offer(promise, Child { parent: parent as u32, rank: rank as u32 });
                    }
                }
            }
        }
        Ok(best.finish())
    }

    /// The promise of the child just chosen, from its parent's sums of need and of need² / blanks.
    #[inline]
    fn promise(
        &self,
        needs: &[i32],
        moments: (i64, i64),
        mut squares: f32,
        mut total: i64,
    ) -> Option<f32> {
        for (line, blanks) in &self.met {
            let (before, weight) = (i64::from(needs[*line]), self.weight_of(blanks));
            let after = before - weight;
            if after < 0 || after > 0 && self.shares[*line] == 0.0 {
                return None;
            }
            squares += (after * after - before * before) as f32 * self.shares[*line];
            total -= weight;
        }
        let (sum, sum_of_squares) = self.moments_after(moments);
        let mean = sum as f32 / self.values_left;
        let variance = (sum_of_squares as f32 / self.values_left - mean * mean).max(0.25);
        let strain = squares - 2.0 * mean * total as f32 + mean * mean * self.open_places;
        Some(
            -CLUSTERING * self.open_lines * log2(variance)
                - strain / variance * std::f32::consts::LOG2_E,
        )
    }

    /// The blanks of the step, and the ranks that the last child grown gave them.
    pub fn last_entries(&self) -> impl Iterator<Item = (usize, usize)> {
        self.step.blanks.iter().copied().zip(self.ranks.iter().copied())
    }

    pub fn grow(&mut self, beam: &Beam, children: &[Child]) -> Beam {
        let mut next = Beam::default();
        for child in children {
            let (needs, unused) = self.state(beam, child.parent as usize);
            self.choose(child.rank as usize, needs, unused);
            let (lines_at, words_at) = (next.needs.len(), next.unused.len());
            next.needs.extend_from_slice(needs);
            next.unused.extend_from_slice(unused);
            for (line, blanks) in &self.met {
                next.needs[lines_at + line] -= self.weight_of(blanks) as i32;
            }
            for rank in &self.ranks {
                next.unused[words_at + rank / 64] &= !(1 << (rank % 64));
            }
            next.moments.push(self.moments_after(beam.moments[child.parent as usize]));
        }
        next
    }
}
