//! Levelling: the lines get their sum one after another, by exchanges that keep the earlier ones.
//!
//! First come values with the right total. Each row then trades with the later rows. Each diagonal
//! and each column trades within rows, with the cells of no earlier line; the last column follows.
//! Unlike annealing, it is not slowed by uneven gaps between the values.

use super::problem::{Filling, WeightedPuzzle};
use crate::random::Random;
use crate::{Stopped, Watch};

/// The holder of a spare value.
const SPARE: usize = usize::MAX;
/// Each step of a line makes the best of this many exchanges.
const EXCHANGES_COMPARED: usize = 6;

/// Fillings of an additive problem whose groups are plain lines, until there are `wanted`.
pub fn search(
    problem: &WeightedPuzzle,
    wanted: usize,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Filling>, Stopped> {
    let (holder, held) = (vec![SPARE; problem.weights.len()], vec![0; problem.blanks.len()]);
    let settled = vec![false; held.len()];
    let mut state = Levelling { problem, holder, held, settled, random, effort: 0 };
    let mut fillings = Vec::new();
    while state.effort < effort && fillings.len() < wanted {
        watch.check()?;
        if state.choose_values().is_some_and(|constant| state.level(constant)) {
            fillings.push(state.held.clone());
        }
    }
    Ok(fillings)
}

struct Levelling<'a> {
    problem: &'a WeightedPuzzle,
    /// The blank that holds each rank.
    holder: Vec<usize>,
    /// The rank that each blank holds.
    held: Filling,
    /// The blanks that the lines levelled so far pin down.
    settled: Vec<bool>,
    random: &'a mut Random,
    effort: u64,
}

impl Levelling<'_> {
    fn weight(&self, blank: usize) -> i64 {
        self.problem.weights[self.held[blank]]
    }

    /// Deals out values whose total the rows can share, and returns that share.
    ///
    /// They start as a run of neighbours in the pool: close values make sums easy to hit, however
    /// wide the pool is. Some are then raised to spare values, until the total is met.
    fn choose_values(&mut self) -> Option<i64> {
        let WeightedPuzzle { weights, given, constant, .. } = self.problem;
        let (blanks, order) = (self.held.len(), self.problem.order());
        self.effort += (weights.len() / 8 + 2 * blanks) as u64;
        let given: i128 = given[..order].iter().copied().map(i128::from).sum();
        let total = |start: usize| {
            given + weights[start..start + blanks].iter().copied().map(i128::from).sum::<i128>()
        };
        let starts = Vec::from_iter(0..=weights.len() - blanks);
        let constant = constant.unwrap_or_else(|| {
            let width = |&start: &usize| weights[start + blanks - 1] - weights[start];
            let closest = starts.iter().copied().min_by_key(width).unwrap_or_default();
            let low = total(closest.saturating_sub(self.random.below(order))) / order as i128;
            low as i64 + self.random.below(4 * order) as i64
        });
        let target = i128::from(constant) * order as i128;
        let highest = starts.partition_point(|&start| total(start) <= target).checked_sub(1)?;
        // A lower start leaves more to raise, and so more sets to draw from.
        let lowering = 1 + self.random.below(blanks);
        let start = highest.saturating_sub(self.random.below(lowering));
        let mut need = i64::try_from(target - total(start)).ok()?;

        self.holder.fill(SPARE);
        self.held = Vec::from_iter(start..start + blanks);
        self.random.shuffle(&mut self.held);
        (0..blanks).for_each(|blank| self.holder[self.held[blank]] = blank);
        for _ in 0..16 * blanks {
            if need == 0 {
                break;
            }
            self.effort += 2;
            let blank = self.random.below(blanks);
            let (from, weight) = (self.held[blank], self.weight(blank));
            let end = self.problem.rank_from(weight + need + 1).min(from + 2 * blanks);
            let highest = (from..end).rev().find(|&rank| self.holder[rank] == SPARE);
            if let Some(to) = highest {
                (self.holder[from], self.holder[to], self.held[blank]) = (SPARE, blank, to);
                need -= weights[to] - weight;
            }
        }
        (need == 0).then_some(constant)
    }

    fn level(&mut self, constant: i64) -> bool {
        let (problem, order) = (self.problem, self.problem.order());
        let everywhere = Vec::from_iter(0..self.held.len());
        self.settled.fill(false);
        // The lines with the fewest blanks go first, while they have the most to choose from.
        let mut rows = Vec::from_iter(0..order);
        rows.sort_by_key(|&row| problem.lines[row].len());
        if !rows.into_iter().all(|row| self.settle(row, constant, Some(&everywhere))) {
            return false;
        }
        self.settled.fill(false);
        if !(2 * order..problem.lines.len()).all(|diagonal| self.settle(diagonal, constant, None)) {
            return false;
        }
        let mut columns = Vec::from_iter(order..2 * order);
        columns
            .sort_by_key(|&it| problem.lines[it].iter().filter(|&&at| !self.settled[at]).count());
        columns.into_iter().all(|column| self.settle(column, constant, None))
    }

    /// Gives a line the constant, by exchanges with unsettled blanks: those of `partners`, or else
    /// those of the same row. It walks from one exchange to the next until one more would do.
    fn settle(&mut self, line: usize, constant: i64, partners: Option<&[usize]>) -> bool {
        let problem = self.problem;
        let (blanks, row) = (&problem.lines[line], |blank: usize| problem.blanks[blank].lines[0]);
        let movable = Vec::from_iter(blanks.iter().copied().filter(|&blank| !self.settled[blank]));
        movable.iter().for_each(|&blank| self.settled[blank] = true);
        let free =
            |among: &[usize]| Vec::from_iter(among.iter().copied().filter(|&it| !self.settled[it]));
        let choices = match partners {
            Some(partners) => vec![free(partners)],
            None => movable.iter().map(|&blank| free(&problem.lines[row(blank)])).collect(),
        };
        let weight: i64 = blanks.iter().map(|&blank| self.weight(blank)).sum();
        let mut need = constant - problem.given[line] - weight;
        // Longer lines have more ways to reach their sum, and cost more to start again.
        for _ in 0..movable.len().pow(2).min(1 << movable.len().min(12)) * 4 {
            if need == 0 {
                break;
            }
            self.effort += (movable.len() + EXCHANGES_COMPARED) as u64;
            let exact = movable.iter().find_map(|&blank| {
                let mut holders =
                    problem.ranks_of(self.weight(blank) + need).map(|it| self.holder[it]);
                let is_partner = |&other: &usize| {
                    other != SPARE
                        && !self.settled[other]
                        && (partners.is_some() || row(other) == row(blank))
                };
                holders.find(is_partner).map(|other| (blank, other))
            });
            let drawn = [(); EXCHANGES_COMPARED].map(|()| {
                let index = self.random.below(movable.len());
                let choices = &choices[index % choices.len()];
                Some((movable[index], *choices.get(self.random.below(choices.len().max(1)))?))
            });
            let left =
                |&(blank, other): &(usize, usize)| need - self.weight(other) + self.weight(blank);
            let best = drawn.into_iter().flatten().min_by_key(|exchange| left(exchange).abs());
            if let Some(exchange @ (blank, other)) = exact.or(best) {
                need = left(&exchange);
                self.holder.swap(self.held[blank], self.held[other]);
                self.held.swap(blank, other);
            }
        }
        need == 0
    }
}
