//! A start and a goal on a board, and the choice between a theorem and a search.

use dashu_int::UBig;

use super::lengths::Ruler;
use super::three_pegs::Route;
use super::transfer::{Recursion, Step};
use super::{Board, Error, Method, Position, Solution, search};
use crate::{Natural, Status, Watch};

/// Up to this many positions, a search is so quick that it settles a conjecture unasked.
const SETTLED_AT_ONCE: u32 = 1 << 17;

/// The fewest moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

impl Puzzle {
    /// The most discs that [`solve`](Self::solve) accepts. [`minimum`](Self::minimum) goes up to
    /// [`Position::MAX_DISCS`] on three pegs, between towers or under the rule `any`.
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

    /// The same puzzle without the largest discs that are already in place, which never move.
    pub fn reduced(&self) -> Self {
        let (start, goal) = self.misplaced();
        Self { board: self.board, start: Position(start.into()), goal: Position(goal.into()) }
    }

    /// The fewest moves, by a theorem where there is one and by a search elsewhere.
    pub fn minimum(&self, watch: &Watch) -> Result<Minimum, Error> {
        let ((start, goal), method) = (self.misplaced(), self.method());
        if self.board.pegs() > 3 || (method == Method::Positions && !self.board.is_complete()) {
            self.within_limit()?;
        }
        let recursion = Recursion::new(self.board, start.len() as u32);
        match method {
            Method::None => Ok(Minimum::proved(0u8)),
            Method::Positions => Ok(Minimum::proved(Route::shortest(&recursion, start, goal).1)),
            Method::Search => self.prove(watch),
            _ => Ok(self.tower(&recursion, watch)?.1),
        }
    }

    /// The fewest moves by exhaustive search, whatever the theorems say: it settles a conjecture.
    pub fn prove(&self, watch: &Watch) -> Result<Minimum, Error> {
        search::distance(self.board, self.start.pegs(), self.goal.pegs(), watch)
            .map(Minimum::proved)
    }

    /// A shortest solution; the same one every time.
    pub fn solve(&self, watch: &Watch) -> Result<Solution, Error> {
        self.within_limit()?;
        let (start, goal) = self.misplaced();
        let recursion = Recursion::new(self.board, start.len() as u32);
        let (steps, minimum) = match self.method() {
            Method::None => (Vec::new(), Minimum::proved(0u8)),
            Method::Positions => {
                let (route, length) = Route::shortest(&recursion, start, goal);
                (route.steps(), Minimum::proved(length))
            }
            Method::Search => {
                let moves = search::path(self.board, start, goal, watch)?;
                (moves.iter().copied().map(Step::Move).collect(), Minimum::proved(moves.len()))
            }
            _ => self.tower(&recursion, watch).map(|(step, minimum)| (vec![step], minimum))?,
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

    pub(super) fn misplaced(&self) -> (&[u8], &[u8]) {
        search::misplaced(self.start.pegs(), self.goal.pegs())
    }

    /// The transfer of the misplaced discs, which are a tower at both ends, and its length.
    fn tower(&self, recursion: &Recursion, watch: &Watch) -> Result<(Step, Minimum), Error> {
        let (start, goal) = self.misplaced();
        let (discs, pegs) = (start.len() as u32, u32::from(self.board.pegs()));
        let step = Step::tower(self.board, discs, start[0], goal[0]);
        let count = Natural(Ruler::new(recursion).length(step));
        // Four pegs: Bousch, 2014 and 2017. With fewer discs than pegs, every disc but the largest
        // must move twice, and twice is enough.
        let is_proved = pegs <= 4
            || discs < pegs
            || (pegs.saturating_pow(discs) <= SETTLED_AT_ONCE && self.prove(watch)?.count == count);
        let status = if is_proved { Status::Proved } else { Status::Conjectured };
        Ok((step, Minimum { count, status }))
    }
}

impl Minimum {
    pub(super) fn proved(length: impl Into<UBig>) -> Self {
        Self { count: Natural(length.into()), status: Status::Proved }
    }
}
