//! Any position to any position on three pegs, under every rule.
//!
//! When a disc moves, all smaller ones are stacked on the third peg. So a solution *gathers* the
//! smaller discs into a tower, takes the largest misplaced disc *across*, straight or by the third
//! peg, and *scatters* the tower to its goal. Gathering and scattering leave no choice.

use dashu_int::UBig;

use super::lengths::Ruler;
use super::transfer::{Recursion, Step};
use super::{Board, Move};

/// One of the two ways to go; the largest disc is not on the same peg in `start` and `goal`.
pub(super) struct Route<'a> {
    board: Board,
    start: &'a [u8],
    goal: &'a [u8],
    /// Whether the largest disc stops on the third peg.
    twice: bool,
}

impl<'a> Route<'a> {
    /// The routes that the rule allows, with their lengths: one or both, the straight one first.
    pub fn measured(recursion: &Recursion, start: &'a [u8], goal: &'a [u8]) -> Vec<(Self, UBig)> {
        let (board, from, to) = (recursion.board, start[start.len() - 1], goal[goal.len() - 1]);
        let by_third = board.allows(from, third(from, to)) && board.allows(third(from, to), to);
        let allowed = [(false, board.allows(from, to)), (true, by_third)].into_iter();
        let measure = |(twice, _)| {
            let route = Self { board, start, goal, twice };
            let length = route.length(recursion);
            (route, length)
        };
        allowed.filter(|way| way.1).map(measure).collect()
    }

    /// The shorter route, and its length. On a tie the largest disc moves once.
    pub fn shortest(recursion: &Recursion, start: &'a [u8], goal: &'a [u8]) -> (Self, UBig) {
        let mut routes = Self::measured(recursion, start, goal);
        routes.sort_by(|one, other| one.1.cmp(&other.1));
        routes.swap_remove(0)
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.gather_backwards(&mut |step| steps.push(step));
        steps.reverse();
        self.cross_and_scatter(&mut |step| steps.push(step));
        steps.retain(|step| !step.indices().is_empty());
        steps
    }

    fn length(&self, recursion: &Recursion) -> UBig {
        if self.board.is_complete() {
            return self.length_in_binary();
        }
        let (mut ruler, mut length) = (Ruler::new(recursion), UBig::ZERO);
        self.each_step(&mut |step| length += ruler.length(step));
        length
    }

    /// Adds each tower's 2^n - 1 as one bit, so that the time is linear in the number of discs.
    fn length_in_binary(&self) -> UBig {
        let mut bytes = vec![0u8; self.start.len() / 8 + 2];
        let (mut moves, mut towers) = (0u64, 0u64);
        self.each_step(&mut |step| match step {
            Step::Move(_) => moves += 1,
            Step::Transfer(transfer) => {
                towers += 1;
                let mut carry = 1 << (transfer.discs % 8);
                for byte in &mut bytes[transfer.discs as usize / 8..] {
                    let overflows;
                    (*byte, overflows) = byte.overflowing_add(carry);
                    if !overflows {
                        break;
                    }
                    carry = 1;
                }
            }
        });
        UBig::from_le_bytes(&bytes) + moves - towers
    }

    fn each_step(&self, emit: &mut impl FnMut(Step)) {
        self.gather_backwards(emit);
        self.cross_and_scatter(emit);
    }

    /// Emits the gathering from its last step to its first.
    fn gather_backwards(&self, emit: &mut impl FnMut(Step)) {
        let smaller = self.start.len() - 1;
        let (from, to) = (self.start[smaller], self.goal[smaller]);
        let mut target = if self.twice { to } else { third(from, to) };
        for (index, &peg) in self.start[..smaller].iter().enumerate().rev() {
            if peg != target {
                let crossing = self.crossing(index, peg, target, !self.board.allows(peg, target));
                emit(Step::tower(self.board, index as u32, crossing.tower_after, target));
                crossing.steps.into_iter().rev().flatten().for_each(&mut *emit);
                target = crossing.tower_before;
            }
        }
    }

    fn cross_and_scatter(&self, emit: &mut impl FnMut(Step)) {
        let smaller = self.start.len() - 1;
        let crossing = self.crossing(smaller, self.start[smaller], self.goal[smaller], self.twice);
        crossing.steps.into_iter().flatten().for_each(&mut *emit);
        let mut source = crossing.tower_after;
        for (index, &peg) in self.goal[..smaller].iter().enumerate().rev() {
            if peg != source {
                let crossing = self.crossing(index, source, peg, !self.board.allows(source, peg));
                emit(Step::tower(self.board, index as u32, source, crossing.tower_before));
                crossing.steps.into_iter().flatten().for_each(&mut *emit);
                source = crossing.tower_after;
            }
        }
    }

    /// How the disc that has `smaller` discs below it in size goes from one peg to another.
    fn crossing(&self, smaller: usize, from: u8, to: u8, twice: bool) -> Crossing {
        let via = third(from, to);
        let shift = |from, to| Some(Step::Move(Move { disc: smaller as u32 + 1, from, to }));
        if twice {
            let back = Step::tower(self.board, smaller as u32, to, from);
            Crossing {
                tower_before: to,
                steps: [shift(from, via), Some(back), shift(via, to)],
                tower_after: from,
            }
        } else {
            Crossing { tower_before: via, steps: [shift(from, to), None, None], tower_after: via }
        }
    }
}

/// A disc's journey, and where the tower of smaller discs stands before and after it.
struct Crossing {
    tower_before: u8,
    steps: [Option<Step>; 3],
    tower_after: u8,
}

fn third(one: u8, other: u8) -> u8 {
    3 - one - other
}
