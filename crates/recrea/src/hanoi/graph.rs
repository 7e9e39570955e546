//! The graph of a board: its positions, and the moves between them.

use super::{Board, Error, Position, Rule};

/// Every position of some discs on a board, and every move.
///
/// ```
/// use recrea::hanoi::{Board, Graph};
///
/// let triangle = Graph::new(Board::CLASSIC, 3)?;
/// assert_eq!((triangle.positions().len(), triangle.edges().count()), (27, 39));
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graph {
    board: Board,
    discs: u32,
}

impl Graph {
    /// The most positions that a graph has. [`explore`](super::explore) goes much further.
    pub const MAX_POSITIONS: u32 = 100_000;

    /// The graph of so many discs.
    pub fn new(board: Board, discs: u32) -> Result<Self, Error> {
        let limit = Self::MAX_POSITIONS.ilog(board.pegs().into());
        if discs > limit { Err(Error::TooManyDiscs { limit }) } else { Ok(Self { board, discs }) }
    }

    /// Whether the rule forbids playing a move backwards.
    pub fn is_directed(self) -> bool {
        self.board.rule() == Rule::Cyclic
    }

    /// The positions, in alphabetical order.
    pub fn positions(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        let pegs = u32::from(self.board.pegs());
        (0..pegs.pow(self.discs)).map(move |index| {
            Position((0..self.discs).map(|place| (index / pegs.pow(place) % pegs) as u8).collect())
        })
    }

    /// The two ends of each move. A move that can be played backwards comes once.
    pub fn edges(self) -> impl Iterator<Item = [Position; 2]> + Clone {
        self.positions().flat_map(move |from| {
            let neighbours = self.board.neighbours(&from).into_iter();
            let once = neighbours.filter(move |(one, _)| self.is_directed() || one.from < one.to);
            once.map(move |(_, to)| [from.clone(), to])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edges_of_three_pegs_follow_their_formulas() {
        for discs in 0..=5 {
            let edges = |rule| Graph::new(Board::new(3, rule).unwrap(), discs).unwrap().edges();
            let positions = 3usize.pow(discs);
            assert_eq!(edges(Rule::Any).count(), 3 * (positions - 1) / 2);
            assert_eq!(edges(Rule::Cyclic).count(), 3 * (positions - 1) / 2);
            assert_eq!(edges(Rule::Linear).count(), positions - 1);
        }
    }

    #[test]
    fn ten_discs_are_the_most_on_three_pegs() {
        assert!(Graph::new(Board::CLASSIC, 10).is_ok());
        assert_eq!(Graph::new(Board::CLASSIC, 11), Err(Error::TooManyDiscs { limit: 10 }));
    }
}
