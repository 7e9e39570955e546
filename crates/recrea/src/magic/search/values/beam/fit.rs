//! The *fit*: the real numbers of least sum of squares that would meet every line's need.
//!
//! It has a number for each open blank and each spare value, and they total what the values left
//! do. Those values have a known sum of squares; what it has over the fit's is the *room* left to
//! arrange them. Writing a value in a blank spends room as the square of its distance from the fit.

use crate::magic::search::values::problem::WeightedPuzzle;

/// Added to the diagonal, as some lines' sums follow from the others'. It errs towards more room.
const RIDGE: f64 = 1e-6;

/// The fit's normal equations: one for each line, and a last one for the total.
pub struct Fit<'a> {
    problem: &'a WeightedPuzzle,
    /// How many open blanks each two lines share.
    shared: Vec<Vec<f64>>,
}

/// What the fit says of one blank.
pub struct Forecast {
    /// The part of each need, and then of the total, that falls to it.
    shares: Vec<f64>,
    /// The room that a squared unit of distance from its fitted weight costs.
    pub cost: f64,
}

impl Forecast {
    /// The blank's fitted weight.
    #[inline(always)]
    pub fn weight(&self, needs: &[i32], total: f64) -> f64 {
        // The lines are even in number, and two sums run side by side.
        let (mut even, mut odd) = (total * self.shares[needs.len()], 0.0);
        for (needs, shares) in needs.as_chunks::<2>().0.iter().zip(self.shares.as_chunks::<2>().0) {
            even += f64::from(needs[0]) * shares[0];
            odd += f64::from(needs[1]) * shares[1];
        }
        even + odd
    }
}

impl<'a> Fit<'a> {
    pub fn new(problem: &'a WeightedPuzzle) -> Self {
        let size = problem.lines.len() + 1;
        let mut fit = Self { problem, shared: vec![vec![0.0; size]; size] };
        (0..problem.blanks.len()).for_each(|blank| fit.count(blank, 1.0));
        fit.shared[size - 1][size - 1] = problem.weights.len() as f64;
        fit
    }

    pub fn fill(&mut self, blank: usize) {
        self.count(blank, -1.0);
    }

    /// The fit's sum of squares.
    pub fn squares(&self, needs: &[i32], total: f64) -> f64 {
        let side = Vec::from_iter(needs.iter().copied().map(f64::from).chain([total]));
        self.solve(side.clone()).iter().zip(side).map(|(x, y)| x * y).sum()
    }

    pub fn forecast(&self, blank: usize) -> Forecast {
        let mut through = vec![0.0; self.shared.len()];
        self.equations(blank).for_each(|line| through[line] = 1.0);
        let shares = self.solve(through);
        let leverage: f64 = self.equations(blank).map(|line| shares[line]).sum();
        Forecast { shares, cost: 1.0 / (1.0 - leverage) }
    }

    fn equations(&self, blank: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.problem.blanks[blank].lines.iter().copied().chain([self.problem.lines.len()])
    }

    fn count(&mut self, blank: usize, change: f64) {
        for line in self.equations(blank) {
            self.equations(blank).for_each(|other| self.shared[line][other] += change);
        }
    }

    /// Gaussian elimination. The matrix is positive definite, so any pivot will do.
    fn solve(&self, mut side: Vec<f64>) -> Vec<f64> {
        let mut rows = self.shared.clone();
        for at in 0..rows.len() {
            let Some((pivot, below)) = rows[at..].split_first_mut() else { break };
            pivot[at] += RIDGE;
            for (row, index) in below.iter_mut().zip(at + 1..).filter(|(row, _)| row[at] != 0.0) {
                let times = row[at] / pivot[at];
                row[at..].iter_mut().zip(&pivot[at..]).for_each(|(x, y)| *x -= times * y);
                side[index] -= times * side[at];
            }
        }
        for (at, row) in rows.iter().enumerate().rev() {
            let known: f64 = row.iter().zip(&side).skip(at + 1).map(|(x, y)| x * y).sum();
            side[at] = (side[at] - known) / row[at];
        }
        side
    }
}
