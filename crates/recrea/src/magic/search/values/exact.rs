//! Exact search: depth first, with propagation at every node. It meets each completion once.
//!
//! It keeps its own stack, so that it can pause while the other searches take their turn.

use super::bits::Members;
use super::problem::{Filling, Problem};
use super::propagation::{Board, Mark};

/// A blank, and the candidates that it has yet to try.
struct Choice<const WORDS: usize> {
    blank: usize,
    untried: Members<WORDS>,
    mark: Mark,
}

pub enum Event {
    Found(Filling),
    Paused,
    Exhausted,
}

pub struct Exact<'a, const WORDS: usize> {
    board: Board<'a, WORDS>,
    choices: Vec<Choice<WORDS>>,
    /// Whether the board is consistent and not yet branched on.
    fresh: bool,
}

impl<'a, const WORDS: usize> Exact<'a, WORDS> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let mut board = Board::new(problem);
        let fresh = board.propagate().is_some();
        Self { board, choices: Vec::new(), fresh }
    }

    /// Confines a new search to one branch: at each level, the candidate with that index.
    ///
    /// The branches of one depth share out the completions, index 0 taking those met on the way.
    pub fn within(mut self, branch: &[usize]) -> Self {
        for &index in branch {
            if !self.fresh {
                break;
            }
            self.fresh = match self.board.tightest_blank() {
                None => index == 0,
                Some(blank) => {
                    self.board.candidates(blank).into_iter().nth(index).is_some_and(|slot| {
                        self.board.place(blank, slot);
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
    pub fn advance(&mut self, until: u64) -> Event {
        loop {
            if std::mem::take(&mut self.fresh) {
                let Some(blank) = self.board.tightest_blank() else {
                    return Event::Found(self.board.filling());
                };
                let untried = self.board.candidates(blank).into_iter();
                self.choices.push(Choice { blank, untried, mark: self.board.mark() });
            }
            let Some(choice) = self.choices.last_mut() else { return Event::Exhausted };
            if self.board.effort >= until {
                return Event::Paused;
            }
            self.board.undo(choice.mark);
            if let Some(slot) = choice.untried.next() {
                self.board.place(choice.blank, slot);
                self.fresh = self.board.propagate().is_some();
            } else {
                self.choices.pop();
            }
        }
    }
}
