//! The three verdicts on a list of moves: legal, solved, optimal.

use std::collections::HashMap;

use super::distances::Distances;
use super::{Board, Error, Fault, IllegalMove, Method, Minimum, Position, Puzzle, Replay, Status};
use crate::{Natural, Stopped, Watch};

/// The most that a search may take just to say how many moves remain: 15 discs on four pegs.
const SEARCH_MEMORY: u64 = 1 << 31;
/// Minima are remembered for this many puzzles, of this many discs at most.
const REMEMBERED: (usize, u32) = (100_000, 64);
/// After this many long searches towards one goal, the distances round it are put in a table.
const SEARCHES_BEFORE_TABLE: u32 = 4;
/// That table takes in one position in this many, the nearest.
const TABLE_SHARE: u64 = 6;

impl Minimum {
    /// Whether a solution of that many moves is optimal; `None` if that rests on a conjecture.
    pub fn is_met_by(&self, count: u64) -> Option<bool> {
        if self.count < count.into() {
            return Some(false);
        }
        (self.status == Status::Proved).then_some(true)
    }

    /// By how many moves a solution of that many is too long.
    pub fn excess(&self, count: u64) -> Natural {
        Natural::from(count).checked_sub(&self.count).unwrap_or_default()
    }
}

/// A sign that a list was written for another puzzle than the one that it is judged on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mismatch {
    /// It names this disc, which is larger than any.
    MoreDiscs(u32),
    /// It takes only this many of the smallest discs to the goal.
    FewerDiscs(u32),
    /// It names this peg, which lies past the last.
    MorePegs(u8),
    /// It starts from this peg, and the tower is on another.
    OtherStart(u8),
    /// It builds the tower on this peg, and the goal is another.
    OtherGoal(u8),
}

impl Mismatch {
    fn of(puzzle: &Puzzle, replay: &Replay, position: &Position) -> Option<Self> {
        let (start, goal) = (puzzle.start.tower_peg(), puzzle.goal.tower_peg());
        match replay.illegal() {
            _ if replay.largest_named > position.discs() => {
                Some(Self::MoreDiscs(replay.largest_named))
            }
            Some(IllegalMove { proposed, fault: Fault::NoSuchPeg }) => {
                let peg = proposed.from.max(proposed.to);
                (peg < Board::MAX_PEGS).then_some(Self::MorePegs(peg))
            }
            Some(IllegalMove { proposed, fault: Fault::EmptyPeg }) if replay.count() == 0 => {
                start.map(|_| Self::OtherStart(proposed.from))
            }
            Some(_) => None,
            None if position == &puzzle.goal || position == &puzzle.start => None,
            None => {
                position.tower_peg().filter(|_| goal.is_some()).map(Self::OtherGoal).or_else(|| {
                    let moved =
                        position.pegs().iter().take_while(|&&peg| Some(peg) == goal).count();
                    let is_rest_unmoved =
                        position.pegs()[moved..].iter().all(|&peg| Some(peg) == start);
                    (moved > 1 && is_rest_unmoved).then_some(Self::FewerDiscs(moved as u32))
                })
            }
        }
    }
}

/// What a list of moves is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The number of legal moves.
    pub count: u64,
    /// The move after them, if there is one: the list is legal when there is none.
    pub illegal: Option<IllegalMove>,
    /// Whether it is legal and reaches the goal.
    pub solved: bool,
    /// Whether it is solved in the fewest moves. `None` when it is solved and the minimum is
    /// unknown, or conjectured and not exceeded.
    pub optimal: Option<bool>,
    /// The fewest moves from the start; `None` when the search would be too large.
    pub minimum: Option<Minimum>,
    /// The same from where the legal moves leave the discs.
    pub remaining: Option<Minimum>,
    /// Where they leave them.
    pub position: Position,
    /// Why it may have failed through no fault of its own.
    pub mismatch: Option<Mismatch>,
}

/// Judges replays, and remembers the minima that it has found.
///
/// ```
/// use recrea::Watch;
/// use recrea::hanoi::{Judge, ProposedMove, Puzzle, Replay};
///
/// let puzzle = Puzzle::classic(1)?;
/// let mut replay = Replay::new(&puzzle);
/// for (from, to) in [(0, 1), (1, 2)] {
///     replay.play(ProposedMove { disc: None, from, to });
/// }
/// let judgement = Judge::new(&Watch::default()).judge(&puzzle, &replay)?;
/// assert!(judgement.solved && judgement.optimal == Some(false));
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
pub struct Judge {
    watch: Watch,
    minima: HashMap<Puzzle, Option<Minimum>>,
    /// For each goal, the long searches made towards it, and then its table.
    goals: HashMap<(Board, Position), (u32, Option<Distances>)>,
    table_bytes: u64,
}

impl Judge {
    /// Its searches take 2 GiB at most, or what the watch allows.
    pub fn new(watch: &Watch) -> Self {
        let watch = watch.clone().with_memory(watch.memory().min(SEARCH_MEMORY));
        Self { watch, minima: HashMap::new(), goals: HashMap::new(), table_bytes: 0 }
    }

    /// The verdicts on a replay of this puzzle.
    pub fn judge(&mut self, puzzle: &Puzzle, replay: &Replay) -> Result<Judgement, Stopped> {
        let (rest, count, solved) = (replay.game().rest(), replay.count(), replay.is_solved());
        let (minimum, remaining) = (self.minimum(puzzle)?, self.minimum(&rest)?);
        let is_met = |minimum: &Minimum| minimum.is_met_by(count);
        Ok(Judgement {
            count,
            illegal: replay.illegal(),
            solved,
            optimal: if solved { minimum.as_ref().and_then(is_met) } else { Some(false) },
            minimum,
            remaining,
            mismatch: Mismatch::of(puzzle, replay, &rest.start),
            position: rest.start,
        })
    }

    /// 0 unless the replay is solved; else the minimum over its moves, and 1 at most or where the
    /// minimum is unknown.
    pub fn score(&mut self, puzzle: &Puzzle, replay: &Replay) -> Result<f64, Stopped> {
        if !replay.is_solved() {
            return Ok(0.0);
        }
        Ok(match self.minimum(puzzle)?.and_then(|minimum| minimum.count.to_u64()) {
            Some(least) if least < replay.count() => least as f64 / replay.count() as f64,
            _ => 1.0,
        })
    }

    fn minimum(&mut self, puzzle: &Puzzle) -> Result<Option<Minimum>, Stopped> {
        if let Some(known) = self.minima.get(puzzle) {
            return Ok(known.clone());
        }
        let minimum = match self.find(puzzle) {
            Err(Error::Stopped(stopped)) => return Err(stopped),
            found => found.ok(),
        };
        if self.minima.len() < REMEMBERED.0 && puzzle.start.discs() <= REMEMBERED.1 {
            self.minima.insert(puzzle.clone(), minimum.clone());
        }
        Ok(minimum)
    }

    fn find(&mut self, puzzle: &Puzzle) -> Result<Minimum, Error> {
        let Puzzle { board, start, goal } = puzzle;
        let bytes = Distances::bytes(*board, goal.discs());
        let room = self.watch.memory() / 2;
        if puzzle.method() != Method::Search || bytes > room || self.goals.len() >= REMEMBERED.0 {
            return puzzle.minimum(&self.watch);
        }
        let (searches, table) = self.goals.entry((*board, goal.clone())).or_default();
        // A search is short when the two largest discs are in place.
        *searches += u32::from(start.pegs().last_chunk::<2>() != goal.pegs().last_chunk());
        if *searches > SEARCHES_BEFORE_TABLE && table.is_none() && self.table_bytes + bytes <= room
        {
            *table = match Distances::to(goal, *board, TABLE_SHARE, &self.watch) {
                Err(Error::TooLarge { .. }) => None,
                built => Some(built?),
            };
            self.table_bytes += bytes;
        }
        match table {
            Some(table) => Ok(Minimum {
                count: table.from(start, &self.watch)?.into(),
                status: Status::Proved,
            }),
            None => puzzle.minimum(&self.watch),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::{Move, Rule};

    fn judged(puzzle: &Puzzle, moves: &str) -> (Judgement, f64) {
        let (mut replay, mut judge) = (Replay::new(puzzle), Judge::new(&Watch::default()));
        for text in moves.split_terminator(", ") {
            let proposed: Move = text.parse().unwrap();
            assert_eq!(proposed.to_string().replace(' ', ""), text);
            replay.play(proposed.into());
        }
        (judge.judge(puzzle, &replay).unwrap(), judge.score(puzzle, &replay).unwrap())
    }

    #[test]
    fn legal_solved_and_optimal_are_three_verdicts() {
        for (moves, verdicts) in [
            ("1:A->C", (true, true, Some(true), 1.0)),
            ("1:A->B, 1:B->C", (true, true, Some(false), 0.5)),
            ("1:A->B", (true, false, Some(false), 0.0)),
            ("1:A->C, 1:A->C", (false, false, Some(false), 0.0)),
        ] {
            let (it, score) = judged(&Puzzle::classic(1).unwrap(), moves);
            assert_eq!((it.illegal.is_none(), it.solved, it.optimal, score), verdicts, "{moves}");
        }
    }

    #[test]
    fn a_conjectured_minimum_is_never_known_to_be_met() {
        let [start, goal] = [0, 4].map(|peg| Position::tower(20, peg).unwrap());
        let puzzle = Puzzle::new(Board::new(5, Rule::Any).unwrap(), start, goal).unwrap();
        let minimum = puzzle.minimum(&Watch::default()).unwrap();
        assert_eq!([111, 112].map(|count| minimum.is_met_by(count)), [None, Some(false)]);
        assert_eq!([110, 111, 114].map(|count| minimum.excess(count)), [0, 0, 3]);
    }

    #[test]
    fn the_table_of_a_goal_gives_what_a_search_does() {
        let [start, goal] = [0, 3].map(|peg| Position::tower(4, peg).unwrap());
        let puzzle = Puzzle::new(Board::new(4, Rule::Cyclic).unwrap(), start, goal).unwrap();
        let (mut replay, mut judge) = (Replay::new(&puzzle), Judge::new(&Watch::default()));
        let solution = puzzle.solve(&Watch::default()).unwrap();
        for (next, left) in solution.moves().zip((0..solution.moves().count() as u64).rev()) {
            replay.play(next.into());
            assert_eq!(judge.judge(&puzzle, &replay).unwrap().remaining.unwrap().count, left);
        }
        assert!(judge.table_bytes > 0);
    }

    #[test]
    fn a_list_for_another_puzzle_is_recognised() {
        for (discs, moves, mismatch) in [
            (1, "1:A->B, 1:A->C, 2:A->C", Some(Mismatch::MoreDiscs(2))),
            (3, "1:A->B, 2:A->C, 1:B->C", Some(Mismatch::FewerDiscs(2))),
            (2, "1:A->D", Some(Mismatch::MorePegs(3))),
            (2, "1:B->A", Some(Mismatch::OtherStart(1))),
            (2, "1:A->C, 2:A->B, 1:C->B", Some(Mismatch::OtherGoal(1))),
            (2, "1:A->C, 2:A->C", None),
            (2, "1:A->C", None),
            (2, "", None),
        ] {
            assert_eq!(
                judged(&Puzzle::classic(discs).unwrap(), moves).0.mismatch,
                mismatch,
                "{moves}"
            );
        }
    }
}
