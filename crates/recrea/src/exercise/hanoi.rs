//! Games on three pegs, and the table of their lengths.

use std::ops::RangeInclusive;

use super::{Draw, Level};
use crate::Watch;
use crate::hanoi::{Board, Move, Position, Puzzle};

/// The most discs whose moves are counted in a question.
const MOST_DISCS: i64 = 50;

/// A game on the classic board, to be won in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Journey {
    /// The two positions.
    pub puzzle: Puzzle,
    /// A shortest solution.
    pub moves: Vec<Move>,
    /// The most moves that a game of this level takes: a log that long tells nothing.
    pub most: usize,
}

/// The table of D(n), the fewest moves for a tower of n discs, and two questions beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountTable {
    /// D(1), D(2) and so on.
    pub counts: Vec<u64>,
    /// How many of them are printed.
    pub shown: usize,
    /// A number of discs, and its count, which is to be found.
    pub asked: (u32, u64),
    /// A number of discs, which is to be found, and its count.
    pub hidden: (u32, u64),
    /// Whether the pupil must also find D(n) from n alone.
    pub formula: bool,
    /// Whether the pupil must prove it.
    pub proof: bool,
}

impl Draw<'_> {
    pub fn journey(&mut self) -> Option<Journey> {
        let (discs, least, most) =
            self.level.of([(3, 2, 4), (3, 5, 7), (4, 6, 10), (4, 11, 15), (5, 13, 20)]);
        let discs = discs + usize::from(discs < 5 && self.reach > 40);
        self.until(|draw| journey(draw.scattered(discs)?, draw.scattered(discs)?, least..=most))
    }

    /// Lucas's game comes first, then other pegs, then other positions.
    pub fn whole_game(&mut self) -> Option<Journey> {
        let discs = self.level.of([3, 3, 4, 4, 5]);
        let discs = discs + u32::from(discs < 5 && self.reach > 200);
        let most = (1 << discs) - 1;
        self.until(|draw| {
            let [start, goal] = [(0, 12), (2, 60)].map(|(peg, towers_until)| match draw.reach {
                0 => Position::tower(discs, peg).ok(),
                reach if reach < towers_until => {
                    Position::tower(discs, draw.among(&[0, 1, 2])).ok()
                }
                _ => draw.scattered(discs as usize),
            });
            journey(start?, goal?, most * 2 / 3..=most)
        })
    }

    pub fn count_table(&mut self) -> Option<CountTable> {
        let (rows, shown) = self.level.of([(5, 3), (6, 3), (7, 2), (8, 1), (8, 1)]);
        let most = (rows + self.level.of([3, 4, 5, 8, 12]) + self.reach / 4).min(MOST_DISCS);
        let [asked, hidden] = self.until(|draw| {
            let pair = [(); 2].map(|()| draw.between(rows + 1, most) as u32);
            (pair[0] != pair[1]).then_some(pair)
        })?;
        Some(CountTable {
            counts: (1..=rows as u32).map(count).collect::<Option<_>>()?,
            shown,
            asked: (asked, count(asked)?),
            hidden: (hidden, count(hidden)?),
            formula: self.level >= Level::Three,
            proof: self.level == Level::Five,
        })
    }

    fn scattered(&mut self, discs: usize) -> Option<Position> {
        Position::from_pegs((0..discs).map(|_| self.among(&[0, 1, 2])).collect()).ok()
    }
}

fn count(discs: u32) -> Option<u64> {
    Puzzle::classic(discs).ok()?.minimum(&Watch::default()).ok()?.count.to_u64()
}

fn journey(start: Position, goal: Position, lengths: RangeInclusive<usize>) -> Option<Journey> {
    let puzzle = Puzzle::new(Board::CLASSIC, start, goal).ok()?;
    let moves = Vec::from_iter(puzzle.solve(&Watch::default()).ok()?.moves());
    lengths.contains(&moves.len()).then(|| Journey { puzzle, moves, most: *lengths.end() })
}
