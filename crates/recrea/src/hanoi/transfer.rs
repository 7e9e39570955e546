//! The recursion: how a sub-tower goes from one peg to another.

use std::ops::Range;
use std::sync::Arc;

use dashu_int::UBig;

use super::{Board, Move, Rule};

/// Consecutive discs that go together from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Transfer {
    /// How many smaller discs wait on pegs that this transfer does not use.
    pub aside: u32,
    pub discs: u32,
    pub from: u8,
    pub to: u8,
    /// The pegs that it may use, as bits.
    pub pegs: u32,
}

/// A line of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Move(Move),
    Transfer(Transfer),
}

impl Step {
    /// The transfer of the smallest discs, with every peg free.
    pub fn tower(board: Board, discs: u32, from: u8, to: u8) -> Self {
        Self::Transfer(Transfer { aside: 0, discs, from, to, pegs: (1 << board.pegs()) - 1 })
    }

    /// The indices of the discs that move, 0 being the smallest disc.
    pub fn indices(self) -> Range<usize> {
        match self {
            Self::Move(Move { disc, .. }) => disc as usize - 1..disc as usize,
            Self::Transfer(Transfer { aside, discs, .. }) => {
                aside as usize..(aside + discs) as usize
            }
        }
    }

    /// The peg where they end.
    pub fn to(self) -> u8 {
        match self {
            Self::Move(Move { to, .. }) | Self::Transfer(Transfer { to, .. }) => to,
        }
    }
}

/// The way to split transfers on one board.
#[derive(Clone, Debug)]
pub(super) struct Recursion {
    pub board: Board,
    /// On the star of four pegs: for each height, the discs to set aside and the length.
    pub star: Arc<[(u32, UBig)]>,
}

impl Recursion {
    /// The recursion for towers of up to `discs` discs.
    pub fn new(board: Board, discs: u32) -> Self {
        let is_star = board.rule() == Rule::Star && board.pegs() == 4;
        Self { board, star: if is_star { stockmeyer(discs).into() } else { Arc::default() } }
    }

    /// Pushes the steps of a transfer on a stack, the first step on top.
    pub fn unfold(&self, transfer: Transfer, stack: &mut Vec<Step>) {
        let Transfer { aside, discs, from, to, pegs } = transfer;
        let upper = |discs, from, to| Step::Transfer(Transfer { aside, discs, from, to, pegs });
        let largest = |from, to| Step::Move(Move { disc: aside + discs, from, to });
        let mut push = |steps: &[Step]| {
            stack.extend(steps.iter().rev().filter(|step| !step.indices().is_empty()))
        };
        let spares = pegs & !(1 << from | 1 << to);
        // The last spare peg: on the star, that is a leaf.
        let spare = spares.ilog2() as u8;
        if self.board.allows(from, to) && (discs == 1 || spares.is_power_of_two()) {
            push(&[upper(discs - 1, from, spare), largest(from, to), upper(discs - 1, spare, to)]);
        } else if spares.is_power_of_two() {
            push(&[
                upper(discs - 1, from, to),
                largest(from, spare),
                upper(discs - 1, to, from),
                largest(spare, to),
                upper(discs - 1, from, to),
            ]);
        } else {
            let parked = match self.star.get(discs as usize) {
                Some(&(parked, _)) => parked,
                None => frame_stewart_split(discs, pegs.count_ones()),
            };
            let lower = Transfer {
                aside: aside + parked,
                discs: discs - parked,
                pegs: pegs ^ 1 << spare,
                ..transfer
            };
            push(&[upper(parked, from, spare), Step::Transfer(lower), upper(parked, spare, to)]);
        }
    }
}

/// How many discs add 1, 2, 4, 8... moves each to the Frame-Stewart count: C(t + pegs - 3, t).
pub(super) fn frame_stewart_runs(pegs: u32) -> impl Iterator<Item = u64> {
    (1..).scan(1, move |run: &mut u64, t| {
        Some(std::mem::replace(run, *run * (t + u64::from(pegs) - 3) / t))
    })
}

/// The best number of discs to set aside. The increments of the count merge twice the increments
/// for the discs set aside with those for the others, so each run takes the previous run's discs.
fn frame_stewart_split(discs: u32, pegs: u32) -> u32 {
    let (mut left, mut parked, mut previous) = (u64::from(discs), 0, 0);
    for run in frame_stewart_runs(pegs) {
        parked += left.min(previous);
        if left <= run {
            break;
        }
        (left, previous) = (left - run, run);
    }
    parked as u32
}

/// Stockmeyer's table. The increments are twice the numbers 2^i 3^j in order; the powers of 3
/// among them are the discs that cross on three pegs, and the others are set aside.
fn stockmeyer(discs: u32) -> Vec<(u32, UBig)> {
    let mut table = vec![(0, UBig::ZERO)];
    let mut increments: Vec<UBig> = Vec::new();
    let (mut parked, mut length, mut crossing) = (0, UBig::ZERO, UBig::from(2u8));
    for _ in 0..discs {
        let doubled = increments.get(parked as usize).map(|increment| increment << 1);
        let increment = match doubled.filter(|doubled| *doubled < crossing) {
            Some(doubled) => {
                parked += 1;
                doubled
            }
            None => {
                let tripled = &crossing * 3u8;
                std::mem::replace(&mut crossing, tripled)
            }
        };
        length += &increment;
        increments.push(increment);
        table.push((parked, length.clone()));
    }
    table
}
