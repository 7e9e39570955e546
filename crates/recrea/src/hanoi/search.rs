//! Search from both ends, for the boards and positions that no theorem covers.
//!
//! The two waves keep no trace of how they came. Their meeting gives a position on a shortest
//! path, and the two much smaller searches on either side of it give the rest.

use super::wave::{Moves, Wave};
use super::{Board, Error, Move};
use crate::Watch;

/// Drops the largest discs while they are in place: a shortest solution never moves them.
pub(super) fn misplaced<'a>(start: &'a [u8], goal: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let discs =
        start.iter().zip(goal).rposition(|(from, to)| from != to).map_or(0, |index| index + 1);
    (&start[..discs], &goal[..discs])
}

pub(super) fn distance(
    board: Board,
    start: &[u8],
    goal: &[u8],
    watch: &Watch,
) -> Result<u64, Error> {
    let (start, goal) = misplaced(start, goal);
    if start.is_empty() {
        return Ok(0);
    }
    Ok(TwoWaySearch::new(board, start.len(), watch)?.meet(start, goal)?.0)
}

pub(super) fn path(
    board: Board,
    start: &[u8],
    goal: &[u8],
    watch: &Watch,
) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    TwoWaySearch::new(board, start.len(), watch)?.extend(start, goal, &mut moves)?;
    Ok(moves)
}

struct TwoWaySearch<'a> {
    board: Board,
    forwards: Moves,
    backwards: Moves,
    watch: &'a Watch,
}

impl<'a> TwoWaySearch<'a> {
    fn new(board: Board, discs: usize, watch: &'a Watch) -> Result<Self, Error> {
        Error::unless_fits(Wave::bytes(board, discs).saturating_mul(2), watch)?;
        Ok(Self {
            board,
            forwards: Moves::new(board, discs, false),
            backwards: Moves::new(board, discs, true),
            watch,
        })
    }

    /// The distance between two different positions, and a position on the way.
    fn meet(&self, start: &[u8], goal: &[u8]) -> Result<(u64, Vec<u8>), Error> {
        let (mut out, mut back) =
            (Wave::new(&self.forwards, start), Wave::new(&self.backwards, goal));
        let mut seen = 0;
        loop {
            // The narrower wave is cheaper, but the meeting must stay well away from both ends.
            let outwards = back.depth > 3 * out.depth
                || (out.depth <= 3 * back.depth && out.width() <= back.width());
            let (wave, other) = if outwards { (&mut out, &back) } else { (&mut back, &out) };
            seen += wave.advance(self.watch)?;
            if let Some(middle) = wave.meeting(other) {
                return Ok((out.depth + back.depth, middle));
            }
            self.watch.report(seen, 0)?;
        }
    }

    /// Appends a shortest path between two different positions.
    fn extend(&self, start: &[u8], goal: &[u8], moves: &mut Vec<Move>) -> Result<(), Error> {
        let largest = misplaced(start, goal).0.len();
        let (smaller, from, to) = (&start[..largest - 1], start[largest - 1], goal[largest - 1]);
        let is_clear = smaller.iter().all(|&peg| peg != from && peg != to);
        if is_clear && smaller == &goal[..largest - 1] && self.board.allows(from, to) {
            moves.push(Move { disc: largest as u32, from, to });
            return Ok(());
        }
        let discs = largest.max(self.forwards.small_discs());
        let (start, goal) = (&start[..discs], &goal[..discs]);
        let (_, middle) = self.meet(start, goal)?;
        self.extend(start, &middle, moves)?;
        self.extend(&middle, goal, moves)
    }
}
