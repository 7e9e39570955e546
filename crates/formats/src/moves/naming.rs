//! From a peg as it is written to its index.

use recrea::hanoi::Puzzle;

use super::phrase::{Disc, Peg, Written};
use super::token::Role;

pub(super) struct Naming {
    /// The number of the first peg, once a move has numbered its pegs.
    pub first_peg: Option<u8>,
    told: Option<u8>,
    source: u8,
    target: u8,
    last: u8,
}

impl Naming {
    /// The source and the target are where the largest disc starts and ends, unless it stays put.
    pub fn new(puzzle: &Puzzle, told: Option<u8>) -> Self {
        let last = puzzle.board().pegs() - 1;
        let ends = puzzle.start().pegs().last().zip(puzzle.goal().pegs().last());
        let (&source, &target) =
            ends.filter(|(source, target)| source != target).unwrap_or((&0, &last));
        Self { first_peg: None, told, source, target, last }
    }

    /// The two pegs of a move; 255 stands for a number that is no peg at all.
    #[inline]
    pub fn pegs(&mut self, written: Written) -> (u8, u8) {
        let mut index = |peg| match peg {
            Peg::Letter(index) => index,
            Peg::Number(number) => {
                let from_zero =
                    written.from == Peg::Number(0) || matches!(written.disc, Disc::InTriple(_));
                let first =
                    *self.first_peg.get_or_insert(self.told.unwrap_or(u8::from(!from_zero)));
                u8::try_from(number.wrapping_sub(first.into())).unwrap_or(u8::MAX)
            }
            Peg::Name(Role::Left) => 0,
            Peg::Name(Role::Middle) => self.last / 2,
            Peg::Name(Role::Right) => self.last,
            Peg::Name(Role::Source) => self.source,
            Peg::Name(Role::Target) => self.target,
            Peg::Name(Role::Bridge) => {
                (0..3).find(|&peg| peg != self.source && peg != self.target).unwrap_or(2)
            }
        };
        (index(written.from), index(written.to))
    }
}
