//! The order in which the beam fills the blanks.
//!
//! Filling a blank spends freedom, and closing a line removes a constraint. A good order closes
//! lines early, and keeps for the end a compact block where few constraints bind many blanks.

use crate::magic::search::values::problem::WeightedPuzzle;
use crate::random::Random;

/// Any order this near the best will do, so that one run of the beam does not repeat another.
const SLACK: f64 = 1.5;

/// One free choice, with the blanks that it forces.
pub struct FreeChoice {
    /// The blank chosen, then the forced ones.
    pub blanks: Vec<usize>,
    /// For each forced blank, the line that it closes.
    pub closing: Vec<usize>,
}

/// Improves an order of the lines by `tries` random moves, and returns its steps.
pub fn choose(problem: &WeightedPuzzle, tries: u64, random: &mut Random) -> Vec<FreeChoice> {
    let mut lines = Vec::from_iter(0..problem.lines.len());
    random.shuffle(&mut lines);
    lines.sort_by_key(|&line| problem.lines[line].len());
    let mut best = Walk::along(problem, &lines).difficulty();
    for _ in 0..tries {
        let (from, to) = (random.below(lines.len()), random.below(lines.len()));
        let mut moved = lines.clone();
        let line = moved.remove(from);
        moved.insert(to, line);
        let difficulty = Walk::along(problem, &moved).difficulty();
        if difficulty <= best * SLACK {
            (best, lines) = (difficulty.min(best), moved);
        }
    }
    let mut steps: Vec<FreeChoice> = Vec::new();
    for (blank, closing) in Walk::along(problem, &lines).filled {
        match (steps.last_mut(), closing) {
            (Some(step), Some(line)) => {
                step.blanks.push(blank);
                step.closing.push(line);
            }
            _ => steps.push(FreeChoice { blanks: vec![blank], closing: Vec::new() }),
        }
    }
    steps
}

/// The blanks in the order of their filling, each with the line that forces it, if any.
struct Walk<'a> {
    problem: &'a WeightedPuzzle,
    filled: Vec<(usize, Option<usize>)>,
    done: Vec<bool>,
    open: Vec<usize>,
}

impl<'a> Walk<'a> {
    /// Closes the lines in this order, and any other line as soon as it has one blank left.
    fn along(problem: &'a WeightedPuzzle, lines: &[usize]) -> Self {
        let blanks = problem.blanks.len();
        let open = problem.lines.iter().map(Vec::len).collect();
        let mut walk =
            Self { problem, filled: Vec::with_capacity(blanks), done: vec![false; blanks], open };
        lines.iter().for_each(|&line| walk.force(line));
        for &line in lines {
            while let Some(blank) = walk.most_pressed(line) {
                walk.fill(blank, None);
            }
        }
        walk
    }

    /// The open blank of this line whose other lines are nearest to closing.
    fn most_pressed(&self, line: usize) -> Option<usize> {
        let crossing = |&blank: &usize| {
            let others = self.problem.blanks[blank].lines.iter().filter(|&&other| other != line);
            others.map(|&other| self.open[other]).min()
        };
        self.problem.lines[line]
            .iter()
            .copied()
            .filter(|&blank| !self.done[blank])
            .min_by_key(crossing)
    }

    fn fill(&mut self, blank: usize, closing: Option<usize>) {
        self.done[blank] = true;
        self.filled.push((blank, closing));
        let lines = &self.problem.blanks[blank].lines;
        lines.iter().for_each(|&line| self.open[line] -= 1);
        lines.iter().for_each(|&line| self.force(line));
    }

    fn force(&mut self, line: usize) {
        if self.open[line] == 1
            && let Some(blank) = self.most_pressed(line)
        {
            self.fill(blank, Some(line));
        }
    }

    /// About how many random partial fillings hold one completion, summed over the free choices.
    fn difficulty(&self) -> f64 {
        let weights = &self.problem.weights;
        let spread = (weights[weights.len() - 1] - weights[0] + 1) as f64;
        let spares = weights.len() - self.filled.len();
        let mut open = vec![0_u32; self.open.len()];
        let (mut odds, mut total) = (1.0_f64, 0.0);
        for (left, &(blank, closing)) in self.filled.iter().rev().enumerate() {
            odds /= (spares + left + 1) as f64;
            for &line in &self.problem.blanks[blank].lines {
                // A line of k blanks hits its sum about once in spread * sqrt(k / 2) tries.
                let blanks = f64::from(open[line]);
                odds *= if open[line] == 0 { 0.5 * spread } else { (1.0 + 1.0 / blanks).sqrt() };
                open[line] += 1;
            }
            if closing.is_none() {
                total += odds;
            }
        }
        total
    }
}
