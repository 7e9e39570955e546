//! Exact search: depth first, with propagation at every node. It meets each completion once.
//!
//! It keeps its own stack, so that it can pause while the other searches take their turn.

use super::bits::Ranks;
use super::problem::Problem;
use super::propagation::{Board, Mark};

/// A blank, and the candidates that it has yet to try.
struct Choice<const WORDS: usize> {
    blank: usize,
    untried: Ranks<WORDS>,
    mark: Mark,
}

pub enum Event<'a> {
    Found(&'a [usize]),
    Paused,
    Exhausted,
}

pub struct Exact<'a, const WORDS: usize> {
    problem: &'a Problem<'a>,
    board: Board<'a, WORDS>,
    choices: Vec<Choice<WORDS>>,
    /// Whether the board is consistent and not yet branched on.
    fresh: bool,
}

impl<'a, const WORDS: usize> Exact<'a, WORDS> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let mut board = Board::new(problem);
        let fresh = board.propagate().is_some();
        Self { problem, board, choices: Vec::new(), fresh }
    }

    /// Confines a new search to one branch: at each level, the candidate with that index.
    ///
    /// The branches of one depth share out the completions, index 0 taking those met on the way.
    pub fn within(mut self, branch: &[usize]) -> Self {
        for &index in branch {
            if !self.fresh {
                break;
            }
            self.fresh = match self.tightest_blank() {
                None => index == 0,
                Some(blank) => {
                    self.board.candidates(blank).into_iter().nth(index).is_some_and(|rank| {
                        self.board.place(blank, rank);
                        self.board.propagate().is_some()
                    })
                }
            };
        }
        self
    }

    pub fn effort(&self) -> u64 {
        self.board.effort
    }

    /// Runs to the next completion, or to the end, or until the total effort reaches `until`.
    pub fn advance(&mut self, until: u64) -> Event<'_> {
        loop {
            if std::mem::take(&mut self.fresh) {
                let Some(blank) = self.tightest_blank() else {
                    return Event::Found(&self.board.filling);
                };
                let untried = self.board.candidates(blank).into_iter();
                self.choices.push(Choice { blank, untried, mark: self.board.mark() });
            }
            let Some(choice) = self.choices.last_mut() else { return Event::Exhausted };
            if self.board.effort >= until {
                return Event::Paused;
            }
            self.board.undo(choice.mark);
            if let Some(rank) = choice.untried.next() {
                self.board.place(choice.blank, rank);
                self.fresh = self.board.propagate().is_some();
            } else {
                self.choices.pop();
            }
        }
    }

    /// The blank with the fewest candidates, in the line with the fewest ways to be filled.
    fn tightest_blank(&self) -> Option<usize> {
        let tightness = |line| {
            let (mut ways, mut widest, mut best) = (1_u64, 1, None);
            for blank in self.board.open_blanks(line) {
                let size = u64::from(self.board.candidates(blank).len());
                // The widest blank is left out of the product, since the others force it.
                ways = ways.saturating_mul(size.min(widest));
                widest = widest.max(size);
                best = Some(best.unwrap_or((size, blank)).min((size, blank)));
            }
            best.map(|(size, blank)| (ways, size, blank))
        };
        (0..self.problem.lines.len()).filter_map(tightness).min().map(|(_, _, blank)| blank)
    }
}
