//! The tile puzzle: place 1 to n² so that every line has the same sum.

use super::LineTotal;
use crate::magic::{Line, Operation, Place, Square, Value, ValuePuzzle};
use crate::{Stopped, Watch};

/// A board of order 3 or 4, with some of its tiles in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileBoard(Square<Option<i64>>);

/// What to do next with one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileHint {
    /// The cell.
    pub place: Place,
    /// The tile to put there, or to take back.
    pub tile: i64,
    /// Why.
    pub reason: TileReason,
}

/// The reason of a [`TileHint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileReason {
    /// At order 3, the centre is 5.
    Centre,
    /// This line lacks one tile, and has this sum so far.
    Forced(Line, i64),
    /// A solution has that tile there.
    Possible,
    /// The tile is in the way of every solution, and the only one that is.
    OnlyObstacle,
    /// The tile is in the way of every solution, and so are others.
    Obstacle,
}

impl TileBoard {
    /// The board with these tiles in reading order, 0 for none, unless one is unknown or used twice.
    pub fn new(tiles: &[i64]) -> Option<Self> {
        let is_fair = |(at, tile): (usize, &i64)| {
            *tile == 0 || ((1..=tiles.len() as i64).contains(tile) && !tiles[..at].contains(tile))
        };
        let board =
            Square::from_cells(tiles.iter().map(|&tile| (tile > 0).then_some(tile)).collect())?;
        (matches!(board.order(), 3 | 4) && tiles.iter().enumerate().all(is_fair))
            .then_some(Self(board))
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.0.order()
    }

    /// The sum that every line must have.
    pub fn constant(&self) -> i64 {
        crate::magic::normal_sum(self.order())
    }

    /// The number of tiles that are still to be placed.
    pub fn left(&self) -> usize {
        self.0.cells().iter().filter(|tile| tile.is_none()).count()
    }

    /// Each line's sum so far.
    pub fn line_totals(&self) -> Vec<LineTotal> {
        let values = self.0.map(|tile| tile.map(Value::from));
        values.line_totals(Operation::Add, Some(&self.constant().into()))
    }

    /// A step towards a solution, unless the board is one.
    pub fn hint(&self, watch: &Watch) -> Result<Option<TileHint>, Stopped> {
        let (board, n) = (&self.0, self.order());
        if n == 3 && board[(1, 1)] != Some(5) {
            return Ok(Some(TileHint { place: (1, 1), tile: 5, reason: TileReason::Centre }));
        }
        let Some(solution) = solve(board, watch)? else { return self.obstacle(watch) };
        let blanks = |line: Line| line.places(n).filter(|&place| board[place].is_none());
        let nearest = Line::all(n).filter_map(|line| Some((line, blanks(line).next()?)));
        Ok(nearest.min_by_key(|&(line, _)| blanks(line).count()).map(|(line, place)| {
            let reason = match blanks(line).count() {
                1 => TileReason::Forced(line, board.line(line).flatten().sum()),
                _ => TileReason::Possible,
            };
            TileHint { place, tile: solution[place], reason }
        }))
    }

    /// A tile that stands in the way of every solution, given those before it.
    fn obstacle(&self, watch: &Watch) -> Result<Option<TileHint>, Stopped> {
        let (board, n) = (&self.0, self.order());
        let places = (0..n).flat_map(|row| Line::Row(row).places(n));
        let mut placed = Vec::from_iter(places.filter_map(|place| Some((place, board[place]?))));
        // The 5 at the centre is never the one to blame.
        placed.sort_by_key(|&(place, _)| n != 3 || place != (1, 1));
        for &(place, tile) in placed.iter().rev() {
            let mut without = board.clone();
            without[place] = None;
            if solve(&without, watch)?.is_some() {
                return Ok(Some(TileHint { place, tile, reason: TileReason::OnlyObstacle }));
            }
        }
        let mut kept = board.map(|_| None);
        for &(place, tile) in &placed {
            kept[place] = Some(tile);
            if solve(&kept, watch)?.is_none() {
                return Ok(Some(TileHint { place, tile, reason: TileReason::Obstacle }));
            }
        }
        Ok(None)
    }
}

fn solve(board: &Square<Option<i64>>, watch: &Watch) -> Result<Option<Square>, Stopped> {
    let puzzle = ValuePuzzle::additive(board, 1..=board.cells().len() as i64);
    puzzle.map_or(Ok(None), |puzzle| puzzle.find(watch))
}
