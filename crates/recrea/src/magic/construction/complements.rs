//! The lesson of a square in which each number tells where its complement goes.

use super::builder::places;
use super::{BuildAction, BuildStep};
use crate::magic::Square;

/// The smaller half of the numbers, n at a time, then the complement of each.
pub(super) fn steps(square: &Square) -> Vec<BuildStep> {
    let mut writes = Vec::from_iter(places(square.order()).map(|place| (place, square[place])));
    writes.sort_unstable_by_key(|&(_, number)| number);
    let (smaller, larger) = writes.split_at(writes.len().div_ceil(2));
    let last = square.order() - 1;
    let pairs = || smaller.iter().zip(larger.iter().rev());
    let opposite = pairs().all(|(&(of, _), &(at, _))| at == (last - of.0, last - of.1));
    let runs = smaller.chunks(square.order()).map(|run| BuildAction::Run.writing(run.to_vec()));
    let complements =
        pairs().map(|(&(of, _), &write)| BuildAction::Complement { of, opposite }.writing([write]));
    runs.chain(complements).collect()
}
