//! Local search: simulated annealing on exchanges of two values, for grids with many blanks.
//!
//! The cost is the total distance of the lines from the constant. The temperature falls from the
//! size of the values to a fraction of their spacing, and exchanges grow shorter as it falls.

use super::logarithm::log2;
use super::problem::{Filling, WeightedPuzzle};
use crate::random::Random;
use crate::{Stopped, Watch};

/// The number of steps in which the temperature falls.
const STAGES: u64 = 64;
/// During these first stages any value may move; afterwards, only one of a faulty line.
const BLIND_STAGES: u64 = 16;

pub fn search(
    problem: &WeightedPuzzle,
    constant: i64,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Option<Filling>, Stopped> {
    let pool = problem.weights.len();
    let spacing = ((problem.weights[pool - 1] - problem.weights[0]) as f64 / pool as f64).max(1.0);
    let mut state = State::new(problem, constant, random);
    for stage in 0..STAGES {
        // In units of the spacing: a quick fall, then a long stay near the freezing point.
        let quick = (pool >> (stage / 2).min(20)) as f64 / 4.0;
        let heat = quick + 0.75 - 0.5 * stage as f64 / STAGES as f64;
        let reach = (2.0 + 4.0 * heat) as usize;
        for attempt in 0..effort / STAGES {
            if state.cost == 0 {
                return Ok(Some(state.filling()));
            }
            if attempt % (1 << 14) == 0 {
                watch.check()?;
            }
            let distance = 1 + random.below(reach);
            let low = if stage < BLIND_STAGES {
                Some(random.below(pool))
            } else {
                state.aim(distance, random)
            };
            if let Some(low) = low.filter(|low| low + distance < pool) {
                let tolerance = heat * spacing * exponential(random);
                state.exchange(low, low + distance, tolerance as i64);
            }
        }
    }
    Ok((state.cost == 0).then(|| state.filling()))
}

/// A draw from the exponential law of mean 1.
fn exponential(random: &mut Random) -> f64 {
    f64::from(24.0 - log2((1 + random.below(1 << 24)) as f32)) * std::f64::consts::LN_2
}

struct State<'a> {
    problem: &'a WeightedPuzzle,
    /// The blank that holds each rank. Numbers past the last blank hold the spare values.
    holder: Vec<usize>,
    /// The rank that each holder has.
    held: Vec<usize>,
    /// By how much each line is too heavy.
    excess: Vec<i64>,
    cost: i128,
}

impl<'a> State<'a> {
    fn new(problem: &'a WeightedPuzzle, constant: i64, random: &mut Random) -> Self {
        let mut holder = Vec::from_iter(0..problem.weights.len());
        random.shuffle(&mut holder);
        let given = problem.given.iter().enumerate();
        let excess = Vec::from_iter(given.map(|(line, it)| it - problem.target(line, constant)));
        let cost = excess.iter().map(|excess| i128::from(excess.abs())).sum();
        let mut held = vec![0; holder.len()];
        holder.iter().enumerate().for_each(|(rank, &blank)| held[blank] = rank);
        let mut state = Self { problem, holder, held, excess, cost };
        for (rank, &weight) in problem.weights.iter().enumerate() {
            state.cost += i128::from(state.add(rank, weight));
        }
        state
    }

    /// Adds to the lines through the holder of a rank, and returns the change in cost.
    fn add(&mut self, rank: usize, weight: i64) -> i64 {
        let Some(blank) = self.problem.blanks.get(self.holder[rank]) else { return 0 };
        let mut change = 0;
        for &line in &blank.lines {
            change += (self.excess[line] + weight).abs() - self.excess[line].abs();
            self.excess[line] += weight;
        }
        change
    }

    /// Exchanges two values unless the cost would rise by more than the tolerance.
    fn exchange(&mut self, low: usize, high: usize, tolerance: i64) {
        let gap = self.problem.weights[high] - self.problem.weights[low];
        let change = self.add(low, gap) + self.add(high, -gap);
        if change > tolerance {
            self.add(low, -gap);
            self.add(high, gap);
            return;
        }
        self.held.swap(self.holder[low], self.holder[high]);
        self.holder.swap(low, high);
        self.cost += i128::from(change);
    }

    /// The lower rank of an exchange, this far apart, that moves a faulty line the right way.
    fn aim(&self, distance: usize, random: &mut Random) -> Option<usize> {
        let start = random.below(self.excess.len());
        let line =
            (start..self.excess.len()).chain(0..start).find(|&line| self.excess[line] != 0)?;
        let blanks = &self.problem.lines[line];
        let rank = self.held[*blanks.get(random.below(blanks.len()))?];
        if self.excess[line] > 0 { rank.checked_sub(distance) } else { Some(rank) }
    }

    fn filling(&self) -> Filling {
        self.held[..self.problem.blanks.len()].to_vec()
    }
}
