//! Puzzles drawn at random, each with a shortest solution.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::distances::{self, Distances};
use super::{Board, Error, Game, Minimum, Move, Position, Puzzle, Status};
use crate::Watch;
use crate::random::Random;

/// On a board of up to this many positions, every pair is tried once draws find no new one.
const LISTED_POSITIONS: u64 = 5_000;
/// How many draws in a row may fail: on such a board, and on a larger one.
const TRIES: (usize, usize) = (50, 2_000);
/// On four pegs or more, the first draws search no more positions than this.
const QUICK_POSITIONS: u64 = 1 << 16;

/// A puzzle to pose, and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The start and the goal.
    pub puzzle: Puzzle,
    /// It is always proved for a given distance.
    pub minimum: Minimum,
    /// A shortest solution.
    pub moves: Vec<Move>,
}

/// No task can be given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// A solution would have more than [`Generator::MAX_MOVES`].
    #[error("a solution would have more than {} moves", Generator::MAX_MOVES)]
    TooLong,
    /// No two positions lie that far apart.
    #[error("no two positions lie that far apart")]
    NoPair,
    /// No new pair was found, on a board too large to try them all.
    #[error("no new pair of positions was found that far apart")]
    NotFound,
    /// The board is too large, or the work was stopped.
    #[error(transparent)]
    Puzzle(#[from] Error),
}

/// The puzzles of one number of discs.
struct Size {
    discs: u32,
    /// How many of the smallest discs a draw may move.
    moving: u32,
    /// Once they have been listed, those that have not been given.
    left: Option<Vec<Puzzle>>,
    /// The goals whose starts are still to be listed.
    goals: Vec<usize>,
}

/// An endless series of tasks, with no repeat while different ones remain.
///
/// ```
/// use recrea::Watch;
/// use recrea::hanoi::{Board, Generator};
///
/// let mut tasks = Generator::new(Board::CLASSIC, 6..=6, Some(20), 1, &Watch::default())?;
/// assert_eq!(tasks.next().unwrap()?.moves.len(), 20);
/// # Ok::<(), recrea::hanoi::GenerateError>(())
/// ```
pub struct Generator {
    board: Board,
    discs: RangeInclusive<u32>,
    distance: Option<u64>,
    random: Random,
    watch: Watch,
    /// The sizes that still have a puzzle to give.
    sizes: Vec<Size>,
    given: HashSet<Puzzle>,
    /// Whether a size was left because its draws failed, so that it may have more puzzles.
    has_given_up: bool,
}

impl Generator {
    /// The most discs of a task.
    pub const MAX_DISCS: u32 = 100;
    /// The most moves of its solution.
    pub const MAX_MOVES: u64 = 1 << 20;

    /// With a `distance`, the start and the goal are exactly so many moves apart; else both are towers.
    pub fn new(
        board: Board,
        discs: RangeInclusive<u32>,
        distance: Option<u64>,
        seed: u64,
        watch: &Watch,
    ) -> Result<Self, GenerateError> {
        if *discs.end() > Self::MAX_DISCS {
            return Err(Error::TooManyDiscs { limit: Self::MAX_DISCS }.into());
        }
        let last = board.pegs() - 1;
        for from in [0, 1] {
            let longest = match distance {
                Some(distance) => distance.into(),
                None => towers(board, *discs.end(), from, last).minimum(watch)?.count,
            };
            if longest > Self::MAX_MOVES.into() {
                return Err(GenerateError::TooLong);
            }
        }
        let (random, watch) = (Random::new(seed), watch.clone());
        let (sizes, given) = (Vec::new(), HashSet::new());
        Ok(Self { board, discs, distance, random, watch, sizes, given, has_given_up: false })
    }

    fn task(&mut self) -> Result<Task, GenerateError> {
        let mut has_restarted = false;
        loop {
            if self.sizes.is_empty() {
                match (self.has_given_up, has_restarted) {
                    (true, _) => return Err(GenerateError::NotFound),
                    (_, true) => return Err(GenerateError::NoPair),
                    _ => has_restarted = true,
                }
                self.restart();
                continue;
            }
            let mut size = self.sizes.swap_remove(self.random.below(self.sizes.len()));
            if let Some(task) = self.of_size(&mut size)? {
                self.given.insert(task.puzzle.clone());
                self.sizes.push(size);
                return Ok(task);
            }
        }
    }

    fn restart(&mut self) {
        let (board, distance) = (self.board, self.distance);
        let quick =
            if board.pegs() == 3 { u32::MAX } else { QUICK_POSITIONS.ilog(board.pegs().into()) };
        // A shortest path meets no position twice, and where all pegs are joined it has under 2^n moves.
        let bound = if board.is_complete() { 2 } else { u64::from(board.pegs()) };
        let is_possible = |&discs: &u32| distance.is_none_or(|it| it < bound.saturating_pow(discs));
        let size =
            |discs: u32| Size { discs, moving: discs.min(quick), left: None, goals: Vec::new() };
        self.sizes = self.discs.clone().filter(is_possible).map(size).collect();
        self.given.clear();
    }

    /// A task that has not been given, if this size has one.
    fn of_size(&mut self, size: &mut Size) -> Result<Option<Task>, Error> {
        let (board, discs, pegs) = (self.board, size.discs, self.board.pegs());
        let positions = u64::from(pegs).saturating_pow(discs);
        if size.left.is_none() {
            if let Some(distance) = self.distance {
                let is_listed = positions <= LISTED_POSITIONS;
                for failures in 0..if is_listed { TRIES.0 } else { TRIES.1 } {
                    self.watch.check()?;
                    if let Some(task) = self.draw(size, distance, failures)? {
                        return Ok(Some(task));
                    }
                }
                self.has_given_up |= !is_listed;
                size.goals.extend((0..positions as usize).take_while(|_| is_listed));
                self.random.shuffle(&mut size.goals);
            }
            let pairs = (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to)));
            let pairs = pairs.filter(|(from, to)| from != to && self.distance.is_none());
            size.left = Some(pairs.map(|(from, to)| towers(board, discs, from, to)).collect());
        }
        let left = size.left.get_or_insert_default();
        while left.is_empty() {
            let Some((goal, distance)) = size.goals.pop().zip(self.distance) else {
                return Ok(None);
            };
            let goal = distances::position(goal, pegs.into(), discs as usize);
            let starts = Distances::to(&goal, board, 1, &self.watch)?;
            let puzzles =
                starts.at(distance).map(|start| Puzzle { board, start, goal: goal.clone() });
            left.extend(puzzles.filter(|puzzle| !self.given.contains(puzzle)));
        }
        let puzzle = left.swap_remove(self.random.below(left.len()));
        let solution = puzzle.solve(&self.watch)?;
        Ok(Some(Task {
            minimum: solution.minimum().clone(),
            moves: solution.moves().collect(),
            puzzle,
        }))
    }

    /// Any part of a shortest path is one too, so the goal is where a longer path has got to.
    fn draw(
        &mut self,
        size: &mut Size,
        distance: u64,
        failures: usize,
    ) -> Result<Option<Task>, Error> {
        if failures % 20 == 19 {
            size.moving = size.discs.min(size.moving + 1);
        }
        let (board, moving) = (self.board, size.moving as usize);
        let [mut start, mut far] = [(); 2].map(|()| self.scattered(size.discs as usize));
        // Only positions that are much like towers lie very far apart.
        if failures >= 10 {
            for position in [&mut start, &mut far] {
                let [base, other] = [(); 2].map(|()| self.random.below(board.pegs().into()) as u8);
                let (loose, is_narrow) =
                    (self.random.below(2 * moving + 1), self.random.below(2) == 0);
                position.place(loose.saturating_sub(moving)..moving, base);
                for peg in position.0[..moving].iter_mut().filter(|peg| is_narrow && **peg != base)
                {
                    *peg = other;
                }
            }
        }
        far.0[moving..].copy_from_slice(&start.0[moving..]);
        let long = Puzzle { board, start, goal: far };
        let solution = long.solve(&self.watch)?;
        if solution.minimum().status != Status::Proved || solution.minimum().count < distance.into()
        {
            return Ok(None);
        }
        let mut game = Game::without_undo(&long);
        let moves = solution
            .moves()
            .take(distance as usize)
            .filter_map(|it| game.play_move(it).ok())
            .collect();
        let puzzle = Puzzle { goal: game.position(), ..long };
        let minimum = Minimum { count: distance.into(), status: Status::Proved };
        Ok((!self.given.contains(&puzzle)).then_some(Task { puzzle, minimum, moves }))
    }

    fn scattered(&mut self, discs: usize) -> Position {
        Position((0..discs).map(|_| self.random.below(self.board.pegs().into()) as u8).collect())
    }
}

fn towers(board: Board, discs: u32, from: u8, to: u8) -> Puzzle {
    let [start, goal] = [from, to].map(|peg| Position(vec![peg; discs as usize]));
    Puzzle { board, start, goal }
}

impl Iterator for Generator {
    type Item = Result<Task, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.task())
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::hanoi::Rule;

    fn tasks(
        board: Board,
        discs: RangeInclusive<u32>,
        distance: Option<u64>,
        count: usize,
    ) -> Result<Vec<Task>, GenerateError> {
        Generator::new(board, discs, distance, 7, &Watch::default())?.take(count).collect()
    }

    fn different(tasks: &[Task]) -> usize {
        HashSet::<&Puzzle>::from_iter(tasks.iter().map(|task| &task.puzzle)).len()
    }

    #[test]
    fn the_distance_is_exact_on_every_board() {
        for (pegs, &rule) in [3, 4, 5]
            .into_iter()
            .flat_map(|pegs| Rule::VARIANTS.iter().map(move |rule| (pegs, rule)))
        {
            for task in tasks(Board::new(pegs, rule).unwrap(), 4..=5, Some(8), 5).unwrap() {
                assert_eq!(task.puzzle.prove(&Watch::default()).unwrap().count, 8);
                let mut game = Game::new(&task.puzzle);
                assert!(task.moves.iter().all(|&it| game.play_move(it).is_ok()));
                assert!(game.is_solved() && game.count() == 8 && task.minimum.count == 8);
            }
        }
    }

    #[test]
    fn nothing_repeats_while_different_puzzles_remain() {
        let position = |number| distances::position(number, 3, 3);
        let is_apart = |&pair: &usize| {
            let puzzle =
                Puzzle::new(Board::CLASSIC, position(pair / 27), position(pair % 27)).unwrap();
            puzzle.minimum(&Watch::default()).unwrap().count == 5
        };
        let pairs = (0..27 * 27).filter(is_apart).count();
        for (discs, distance, all) in [(3..=3, Some(5), pairs), (2..=4, None, 18)] {
            let tasks = tasks(Board::CLASSIC, discs, distance, all + 3).unwrap();
            assert_eq!([different(&tasks[..all]), different(&tasks)], [all; 2]);
        }
    }

    #[test]
    fn the_greatest_distance_is_reached_and_a_greater_one_refused() {
        assert_eq!(different(&tasks(Board::CLASSIC, 3..=11, Some(2047), 20).unwrap()), 20);
        assert_eq!(tasks(Board::CLASSIC, 11..=11, Some(2048), 1), Err(GenerateError::NoPair));
        assert_eq!(
            tasks(Board::new(4, Rule::Any).unwrap(), 3..=3, Some(6), 1),
            Err(GenerateError::NoPair)
        );
        assert_eq!(tasks(Board::CLASSIC, 21..=21, None, 1), Err(GenerateError::TooLong));
    }
}
