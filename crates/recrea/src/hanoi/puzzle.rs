//! A start and a goal on a board, and the choice between a theorem and a search.

use dashu_int::UBig;

use super::lengths::Ruler;
use super::position::common_peg;
use super::three_pegs::Route;
use super::transfer::{Recursion, Step};
use super::{Board, Error, Position, Rule, Solution, search};
use crate::{Natural, Status, Watch};

/// Up to this many positions, a search is so quick that it settles a conjecture unasked.
const SETTLED_AT_ONCE: u64 = 1 << 17;

/// The fewest moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimum {
    /// The number of moves.
    pub count: Natural,
    /// Whether it is proved to be the least, or so by the Frame-Stewart conjecture.
    pub status: Status,
}

/// A board, a start and a goal.
///
/// ```
/// use recrea::Watch;
/// use recrea::hanoi::{Board, Puzzle};
///
/// // The largest disc must move twice here.
/// let puzzle = Puzzle::new(Board::CLASSIC, "ABB".parse()?, "BAA".parse()?)?;
/// assert_eq!(puzzle.minimum(&Watch::default())?.count, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) start: Position,
    pub(super) goal: Position,
}

/// What solves a puzzle.
enum Method {
    Nothing,
    Tower(Step, Status),
    ThreePegs,
    Search,
}

impl Puzzle {
    /// The most discs that [`solve`](Self::solve) accepts. [`minimum`](Self::minimum) goes up to
    /// [`Position::MAX_DISCS`] on three pegs, between towers or under [`Rule::Any`].
    pub const MAX_DISCS: u32 = 100_000;

    /// The puzzle of going from `start` to `goal`.
    pub fn new(board: Board, start: Position, goal: Position) -> Result<Self, Error> {
        if start.discs() != goal.discs() {
            return Err(Error::DifferentDiscs { start: start.discs(), goal: goal.discs() });
        }
        board.admit(&start)?;
        board.admit(&goal)?;
        Ok(Self { board, start, goal })
    }

    /// Lucas's puzzle: a tower goes from the first of three pegs to the last.
    pub fn classic(discs: u32) -> Result<Self, Error> {
        Self::new(Board::CLASSIC, Position::tower(discs, 0)?, Position::tower(discs, 2)?)
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Where the discs start.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where they must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The fewest moves, by a theorem where there is one and by a search elsewhere.
    pub fn minimum(&self, watch: &Watch) -> Result<Minimum, Error> {
        let (start, goal) = self.misplaced();
        let method = self.method();
        if self.board.pegs() > 3
            || (matches!(method, Method::ThreePegs) && !self.board.is_complete())
        {
            self.within_limit()?;
        }
        let recursion = || Recursion::new(self.board, start.len() as u32);
        match method {
            Method::Nothing => Ok(proved(UBig::ZERO)),
            Method::Tower(step, status) => {
                self.settle(Ruler::new(&recursion()).length(step), status, watch)
            }
            Method::ThreePegs => Ok(proved(Route::shortest(&recursion(), start, goal).1)),
            Method::Search => self.prove(watch),
        }
    }

    /// The fewest moves by exhaustive search, whatever the theorems say: it settles a conjecture.
    pub fn prove(&self, watch: &Watch) -> Result<Minimum, Error> {
        Ok(proved(search::distance(self.board, self.start.pegs(), self.goal.pegs(), watch)?.into()))
    }

    /// A shortest solution; the same one every time.
    pub fn solve(&self, watch: &Watch) -> Result<Solution, Error> {
        self.within_limit()?;
        let (start, goal) = self.misplaced();
        let recursion = Recursion::new(self.board, start.len() as u32);
        let (steps, minimum) = match self.method() {
            Method::Nothing => (Vec::new(), proved(UBig::ZERO)),
            Method::Tower(step, status) => {
                (vec![step], self.settle(Ruler::new(&recursion).length(step), status, watch)?)
            }
            Method::ThreePegs => {
                let (route, length) = Route::shortest(&recursion, start, goal);
                (route.steps(), proved(length))
            }
            Method::Search => {
                let moves = search::path(self.board, start, goal, watch)?;
                let minimum = proved(moves.len().into());
                (moves.into_iter().map(Step::Move).collect(), minimum)
            }
        };
        Ok(Solution { start: self.start.clone(), recursion, steps, minimum })
    }

    fn within_limit(&self) -> Result<(), Error> {
        if self.start.discs() > Self::MAX_DISCS {
            Err(Error::TooManyDiscs { limit: Self::MAX_DISCS })
        } else {
            Ok(())
        }
    }

    fn misplaced(&self) -> (&[u8], &[u8]) {
        search::misplaced(self.start.pegs(), self.goal.pegs())
    }

    fn method(&self) -> Method {
        let (start, goal) = self.misplaced();
        let (discs, pegs) = (start.len() as u32, self.board.pegs());
        let Some((from, to)) = common_peg(start).zip(common_peg(goal)) else {
            return match (discs, pegs) {
                (0, _) => Method::Nothing,
                (_, 3) => Method::ThreePegs,
                _ => Method::Search,
            };
        };
        let status = match (pegs, self.board.rule()) {
            // Four pegs: Bousch, 2014 and 2017.
            (3, _) | (4, Rule::Any) => Status::Proved,
            (4, Rule::Star) if from != 0 && to != 0 => Status::Proved,
            // Every disc but the largest must move twice, and here twice is enough.
            (_, Rule::Any) if discs < u32::from(pegs) => Status::Proved,
            (_, Rule::Any) => Status::Conjectured,
            _ => return Method::Search,
        };
        Method::Tower(Step::tower(self.board, discs, from, to), status)
    }

    /// Turns a conjecture into a proof when the board is tiny.
    fn settle(&self, length: UBig, status: Status, watch: &Watch) -> Result<Minimum, Error> {
        let positions =
            u64::from(self.board.pegs()).saturating_pow(self.misplaced().0.len() as u32);
        let count = Natural(length);
        let settled = status == Status::Conjectured
            && positions <= SETTLED_AT_ONCE
            && self.prove(watch)?.count == count;
        Ok(Minimum { count, status: if settled { Status::Proved } else { status } })
    }
}

fn proved(length: UBig) -> Minimum {
    Minimum { count: Natural(length), status: Status::Proved }
}
