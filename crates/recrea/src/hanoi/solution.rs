//! A shortest solution, held as a recipe and unfolded on demand.

use std::ops::RangeInclusive;

use super::lengths::Ruler;
use super::transfer::{Recursion, Step, Transfer};
use super::{Minimum, Move, Position};
use crate::Natural;

/// A shortest solution. Its size follows the number of discs, unless a search found it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) start: Position,
    pub(super) recursion: Recursion,
    pub(super) steps: Vec<Step>,
    pub(super) minimum: Minimum,
}

/// A line of the trace of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// A sub-tower is to go from one peg to another; the deeper calls that follow do it.
    Tower {
        /// Its discs.
        discs: RangeInclusive<u32>,
        /// The peg that it leaves.
        from: u8,
        /// The peg that it reaches.
        to: u8,
    },
    /// One disc moves.
    Move(Move),
}

/// A run of moves in a solution. Equal parts hold the same moves, so a writer can format them once.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    recursion: &'a Recursion,
    step: Step,
}

impl Solution {
    /// The number of moves, and whether it is proved to be the least.
    pub fn minimum(&self) -> &Minimum {
        &self.minimum
    }

    /// The moves in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        moves(self.recursion.clone(), &self.steps)
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let mut moves = self.moves();
        std::iter::successors(Some(self.start.clone()), move |before| {
            let (Move { disc, to, .. }, mut after) = (moves.next()?, before.clone());
            after.0[disc as usize - 1] = to;
            Some(after)
        })
    }

    /// How many small discs wait on one peg while the rest of a tower crosses without that peg.
    pub fn set_aside(&self) -> u32 {
        match Vec::from_iter(self.trace().take(2)).as_slice() {
            [(0, Call::Tower { discs: all, .. }), (1, Call::Tower { discs, .. })]
                if discs != all =>
            {
                *discs.end()
            }
            _ => 0,
        }
    }

    /// Move `number`, counted from 1, and the position after it, without the earlier moves.
    pub fn at(&self, number: &Natural) -> Option<(Move, Position)> {
        let mut before = number.checked_sub(&Natural::from(1u8))?.0;
        let (mut ruler, mut position) = (Ruler::new(&self.recursion), self.start.clone());
        let mut stack = stacked(&self.steps);
        while let Some(step) = stack.pop() {
            let length = ruler.length(step);
            match step {
                Step::Transfer(transfer) if before < length => {
                    self.recursion.unfold(transfer, &mut stack)
                }
                _ => {
                    position.place(step.indices(), step.to());
                    match step {
                        Step::Move(found) if before.is_zero() => return Some((found, position)),
                        _ => before -= length,
                    }
                }
            }
        }
        None
    }

    /// The reasons for the first move: each move of a disc larger than all that moved before it.
    ///
    /// The first is the move to play now, and each one clears the way for the next.
    pub fn milestones(&self) -> Vec<Move> {
        let mut milestones: Vec<Move> = Vec::new();
        let mut stack = stacked(&self.steps);
        while let Some(step) = stack.pop() {
            match step {
                _ if milestones
                    .last()
                    .is_some_and(|last| step.indices().end <= last.disc as usize) => {}
                Step::Transfer(transfer) => self.recursion.unfold(transfer, &mut stack),
                Step::Move(first) => milestones.push(first),
            }
        }
        milestones
    }

    /// The recursive calls and the moves in order, each with its depth from 0.
    pub fn trace(&self) -> impl Iterator<Item = (usize, Call)> + use<> {
        let (recursion, mut stack) = (self.recursion.clone(), stacked(&self.steps));
        // For each call under way, the height of the stack at which it returns.
        let mut returns: Vec<usize> = Vec::new();
        std::iter::from_fn(move || {
            while returns.pop_if(|height| *height == stack.len()).is_some() {}
            let depth = returns.len();
            Some(match stack.pop()? {
                Step::Move(one) => (depth, Call::Move(one)),
                Step::Transfer(transfer) => {
                    returns.push(stack.len());
                    recursion.unfold(transfer, &mut stack);
                    let Transfer { aside, discs, from, to, .. } = transfer;
                    (depth, Call::Tower { discs: aside + 1..=aside + discs, from, to })
                }
            })
        })
    }

    /// The solution cut into parts of at most `longest` moves, most of which recur.
    pub fn parts(&self, longest: u32) -> impl Iterator<Item = Part<'_>> {
        let (mut ruler, mut stack) = (Ruler::new(&self.recursion), stacked(&self.steps));
        std::iter::from_fn(move || {
            loop {
                match stack.pop()? {
                    step @ Step::Transfer(transfer) if ruler.length(step) > longest.into() => {
                        self.recursion.unfold(transfer, &mut stack);
                    }
                    step => return Some(Part { recursion: &self.recursion, step }),
                }
            }
        })
    }
}

impl Part<'_> {
    /// Its moves in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        moves(self.recursion.clone(), &[self.step])
    }
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.recursion.board, self.step) == (other.recursion.board, other.step)
    }
}

impl Eq for Part<'_> {}

impl std::hash::Hash for Part<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.step.hash(hasher);
    }
}

fn stacked(steps: &[Step]) -> Vec<Step> {
    steps.iter().rev().copied().collect()
}

fn moves(recursion: Recursion, steps: &[Step]) -> impl Iterator<Item = Move> + use<> {
    let mut stack = stacked(steps);
    std::iter::from_fn(move || {
        loop {
            match stack.pop()? {
                Step::Move(next) => return Some(next),
                Step::Transfer(transfer) => recursion.unfold(transfer, &mut stack),
            }
        }
    })
}
