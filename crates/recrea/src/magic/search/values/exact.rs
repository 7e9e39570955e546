//! Exact search: depth first, with propagation at every node. It meets each completion once.
//!
//! Each choice cuts one blank's candidates in two. The search keeps its own stack, so that it can
//! pause while the others take their turn.

use super::bits::Bits;
use super::problem::{Filling, WeightedPuzzle};
use super::propagation::{Checkpoint, Propagator};
use super::slots::Slots;

/// Candidates that a blank has yet to try, and the board on which to try them.
struct Branch<const WORDS: usize> {
    blank: usize,
    candidates: Bits<WORDS>,
    mark: Checkpoint,
}

pub enum Event {
    Found(Filling),
    Paused,
    Exhausted,
}

/// The search, whatever the width of its sets.
pub trait ExactSearch: Send {
    /// Confines a new search to one of 2^`depth` parts: each bit of `part` makes one choice.
    fn confine(&mut self, part: u64, depth: u32);

    fn effort(&self) -> u64;

    /// Runs to the next completion, or to the end, or until the total effort reaches `until`.
    fn advance(&mut self, until: u64) -> Event;
}

pub fn search(problem: &WeightedPuzzle) -> Box<dyn ExactSearch + '_> {
    match Slots::new(problem).stock().len().div_ceil(64) {
        ..=1 => Box::new(Exact::<1>::new(problem)),
        2 => Box::new(Exact::<2>::new(problem)),
        3..=16 => Box::new(Exact::<16>::new(problem)),
        _ => Box::new(Exact::<64>::new(problem)),
    }
}

struct Exact<'a, const WORDS: usize> {
    board: Propagator<'a, WORDS>,
    pending: Vec<Branch<WORDS>>,
    /// Whether the board is consistent and not yet branched on.
    fresh: bool,
}

impl<const WORDS: usize> ExactSearch for Exact<'_, WORDS> {
    fn confine(&mut self, mut part: u64, depth: u32) {
        for _ in 0..depth {
            let Some(branches) = self.fresh.then(|| self.split()).flatten() else { break };
            self.take(&branches[part as usize % 2]);
            part /= 2;
        }
        // A completion met on the way belongs to the first of the parts that lead to it.
        self.fresh &= part == 0;
    }

    fn effort(&self) -> u64 {
        self.board.effort
    }

    fn advance(&mut self, until: u64) -> Event {
        while self.board.effort < until {
            if std::mem::take(&mut self.fresh) {
                let Some(branches) = self.split() else {
                    return Event::Found(self.board.filling());
                };
                self.pending.extend(branches);
            }
            let Some(branch) = self.pending.pop() else { return Event::Exhausted };
            self.take(&branch);
        }
        Event::Paused
    }
}

impl<'a, const WORDS: usize> Exact<'a, WORDS> {
    fn new(problem: &'a WeightedPuzzle) -> Self {
        let mut board = Propagator::new(problem);
        let fresh = board.propagate().is_some();
        Self { board, pending: Vec::new(), fresh }
    }

    /// The heavier and the lighter candidates of the tightest blank, unless the board is full.
    fn split(&self) -> Option<[Branch<WORDS>; 2]> {
        let (blank, mark) = (self.board.tightest_blank()?, self.board.mark());
        let all = self.board.candidates(blank);
        let middle = all.into_iter().nth(all.len() as usize / 2).unwrap_or(0);
        let lighter = all & Bits::range(0..middle);
        Some([all - lighter, lighter].map(|candidates| Branch { blank, candidates, mark }))
    }

    fn take(&mut self, branch: &Branch<WORDS>) {
        self.board.undo(branch.mark);
        let narrowed = self.board.narrow(branch.blank, branch.candidates);
        self.fresh = narrowed.and_then(|()| self.board.propagate()).is_some();
    }
}
