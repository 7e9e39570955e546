//! One step of the beam: the most promising children of its partial fillings.

use super::best::Best;
use super::fit::Fit;
use super::plan::FreeChoice;
use super::promise::{Judge, MARGIN, Stock};
use crate::magic::search::values::problem::WeightedPuzzle;
use crate::{Stopped, Watch};

/// Partial fillings of the same blanks, stored side by side.
pub struct Beam {
    /// What each line still needs.
    needs: Vec<i32>,
    /// One bit for each value left.
    unused: Vec<u64>,
    stocks: Vec<Stock>,
}

impl Beam {
    pub fn len(&self) -> usize {
        self.stocks.len()
    }

    pub fn root(problem: &WeightedPuzzle, constant: i64) -> Self {
        let weights = || problem.weights.iter().map(|&weight| weight as f64);
        let (sum, squares) = (weights().sum(), weights().map(|weight| weight * weight).sum());
        let need = |given: &i64| (constant - given).clamp(-1, 1 << 30) as i32;
        let needs = Vec::from_iter(problem.given.iter().map(need));
        let room = squares - Fit::new(problem).squares(&needs, sum) + MARGIN;
        let unused = problem.weights.chunks(64).map(|word| u64::MAX >> (64 - word.len()));
        Self { needs, unused: unused.collect(), stocks: vec![Stock { sum, squares, room }] }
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
    problem: &'a WeightedPuzzle,
    step: &'a FreeChoice,
    /// Scratch: the ranks that the step's blanks take, and their weights.
    ranks: Vec<usize>,
    weights: Vec<i64>,
    /// For each forced blank, the earlier blanks of the step in the line that it closes.
    before: Vec<Vec<usize>>,
    /// The lines that the step meets, at which of its blanks, and whether it fills them.
    met: Vec<(usize, Vec<usize>, bool)>,
    judge: Judge,
}

impl<'a> Stage<'a> {
    /// The stages of these steps, each made when it is reached.
    pub fn all(problem: &'a WeightedPuzzle, steps: &'a [FreeChoice]) -> impl Iterator<Item = Self> {
        let mut open = Vec::from_iter(problem.lines.iter().map(Vec::len));
        let (mut fit, mut values_left) = (Fit::new(problem), problem.weights.len());
        let spare_freedom = (values_left - problem.blanks.len()).saturating_sub(1);
        steps.iter().zip((0..steps.len()).rev()).map(move |(step, steps_left)| {
            let meeting = |line: usize, among: usize| {
                let meets =
                    |&index: &usize| problem.blanks[step.blanks[index]].lines.contains(&line);
                Vec::from_iter((0..among).filter(meets))
            };
            let before = step.closing.iter().zip(1..).map(|(&line, index)| meeting(line, index));
            let (before, mut slopes) = (Vec::from_iter(before), vec![1_i64]);
            for earlier in &before {
                slopes.push(-earlier.iter().map(|&index| slopes[index]).sum::<i64>());
            }
            let met = open.iter_mut().enumerate().filter_map(|(line, open)| {
                let blanks = meeting(line, step.blanks.len());
                *open -= blanks.len();
                (!blanks.is_empty()).then_some((line, blanks, *open == 0))
            });
            let forecast = fit.forecast(step.blanks[0]);
            step.blanks.iter().for_each(|&blank| fit.fill(blank));
            values_left -= step.blanks.len();
            Self {
                problem,
                step,
                ranks: vec![0; step.blanks.len()],
                weights: vec![0; step.blanks.len()],
                before,
                met: met.collect(),
                judge: Judge::new(forecast, &slopes, values_left, steps_left + spare_freedom),
            }
        })
    }

    fn state<'b>(&self, beam: &'b Beam, index: usize) -> (&'b [i32], &'b [u64]) {
        let (lines, words) = (self.problem.lines.len(), self.problem.weights.len().div_ceil(64));
        (&beam.needs[index * lines..][..lines], &beam.unused[index * words..][..words])
    }

    #[inline(always)]
    fn weight_of(&self, blanks: &[usize]) -> i64 {
        blanks.iter().map(|&index| self.weights[index]).sum()
    }

    /// What the line that a forced blank closes still needs.
    #[inline(always)]
    fn forced_weight(&self, index: usize, needs: &[i32]) -> i64 {
        i64::from(needs[self.step.closing[index]]) - self.weight_of(&self.before[index])
    }

    /// Gives `rank` to the free blank, and to the forced ones what they need, if it is left.
    #[inline(always)]
    fn choose(&mut self, rank: usize, needs: &[i32], unused: &[u64]) -> Option<()> {
        (self.ranks[0], self.weights[0]) = (rank, self.problem.weights[rank]);
        for index in 0..self.before.len() {
            let need = self.forced_weight(index, needs);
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

    /// Whether the child just chosen overfills no line, and leaves no full line short.
    fn fits(&self, needs: &[i32]) -> bool {
        self.met.iter().all(|(line, blanks, full)| {
            let after = i64::from(needs[*line]) - self.weight_of(blanks);
            after == 0 || after > 0 && !full
        })
    }

    pub fn best_children(
        &mut self,
        beam: &Beam,
        width: usize,
        watch: &Watch,
    ) -> Result<Vec<Child>, Stopped> {
        let mut best = Best::new(width);
        let weights = Vec::from_iter(self.problem.weights.iter().map(|&weight| weight as f64));
        let mut hopefuls = vec![(0.0, 0); weights.len()];
        for (parent, &stock) in beam.stocks.iter().enumerate() {
            if parent % 1024 == 0 {
                watch.check()?;
            }
            let (needs, unused) = self.state(beam, parent);
            self.weights[0] = 0;
            for index in 0..self.before.len() {
                self.weights[index + 1] = self.forced_weight(index, needs);
            }
            // Rating a child takes no branch, so it costs less than trying it, and comes first.
            let (promise_of, mut count) = (self.judge.promise(stock, needs, &self.weights), 0);
            for (word, &bits) in unused.iter().enumerate() {
                let mut bits = bits;
                while bits != 0 {
                    let rank = 64 * word + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    let promise = promise_of(weights[rank]);
                    hopefuls[count] = (promise, rank);
                    count += usize::from(best.wants(promise));
                }
            }
            for &(promise, rank) in &hopefuls[..count] {
                if self.choose(rank, needs, unused).is_some() && self.fits(needs) {
                    best.offer(promise, Child { parent: parent as u32, rank: rank as u32 });
                }
            }
        }
        Ok(best.finish())
    }

    /// The blanks of the step, and the ranks that the last child grown gave them.
    pub fn last_entries(&self) -> impl Iterator<Item = (usize, usize)> {
        self.step.blanks.iter().copied().zip(self.ranks.iter().copied())
    }

    pub fn grow(&mut self, beam: &Beam, children: &[Child]) -> Beam {
        let mut next = Beam {
            needs: Vec::with_capacity(children.len() * self.problem.lines.len()),
            unused: Vec::new(),
            stocks: Vec::with_capacity(children.len()),
        };
        for child in children {
            let (needs, unused) = self.state(beam, child.parent as usize);
            self.choose(child.rank as usize, needs, unused);
            let (lines_at, words_at) = (next.needs.len(), next.unused.len());
            next.needs.extend_from_slice(needs);
            next.unused.extend_from_slice(unused);
            for (line, blanks, _) in &self.met {
                next.needs[lines_at + line] -= self.weight_of(blanks) as i32;
            }
            for rank in &self.ranks {
                next.unused[words_at + rank / 64] &= !(1 << (rank % 64));
            }
            let stock = beam.stocks[child.parent as usize];
            next.stocks.push(self.judge.after(stock, needs, &self.weights));
        }
        next
    }
}
