//! Moves replayed one by one, each accepted or refused with its reason.

use super::{Board, Error, Minimum, Move, Position, Puzzle};
use crate::Watch;

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// The board does not have one of the two pegs.
    #[error("no such peg")]
    NoSuchPeg,
    /// The move ends where it starts.
    #[error("a move must change peg")]
    SamePeg,
    /// There is no disc to take.
    #[error("the peg is empty")]
    EmptyPeg,
    /// The move names a disc that is not on top of its peg.
    #[error("the top disc is {top}, not {named}")]
    WrongDisc {
        /// The disc that the move names.
        named: u32,
        /// The disc on top.
        top: u32,
    },
    /// The rule does not join the two pegs in this direction.
    #[error("the rule forbids this move")]
    ForbiddenByRule,
    /// The disc would lie on a smaller one.
    #[error("disc {disc} cannot lie on disc {under}")]
    LargerOnSmaller {
        /// The disc that moves.
        disc: u32,
        /// The smaller disc on the other peg.
        under: u32,
    },
}

/// A move that someone asks for. It may be illegal, and need not name its disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ProposedMove {
    /// The disc, if it is named.
    pub disc: Option<u32>,
    /// The peg that it leaves, from 0.
    pub from: u8,
    /// The peg that it reaches.
    pub to: u8,
}

impl From<Move> for ProposedMove {
    fn from(Move { disc, from, to }: Move) -> Self {
        Self { disc: Some(disc), from, to }
    }
}

/// The discs that are held as bits. Larger ones seldom move.
const SMALL: u32 = u64::BITS;

/// A puzzle being played.
///
/// ```
/// use recrea::hanoi::{Fault, Game, Puzzle};
///
/// let mut game = Game::new(&Puzzle::classic(2)?);
/// assert!(game.play(0, 1).is_ok());
/// assert_eq!(game.play(0, 1), Err(Fault::LargerOnSmaller { disc: 2, under: 1 }));
/// assert!(game.play(0, 2).is_ok() && game.play(1, 2).is_ok());
/// assert!(game.is_solved() && game.count() == 3);
///
/// let last = game.undo().unwrap();
/// assert_eq!(game.best_moves(&recrea::Watch::default())?, [last]);
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) board: Board,
    goal: Position,
    /// For each peg, bit d - 1 says that it holds disc d.
    pub(super) small: [u64; 32],
    /// For each peg, its other discs from bottom to top.
    large: Vec<Vec<u32>>,
    /// For each peg, the pegs that the rule joins it to, as bits.
    pub(super) reach: [u32; 32],
    pub(super) count: u64,
    /// The pegs of each move played, if moves can be undone.
    history: Option<Vec<(u8, u8)>>,
}

impl Game {
    /// The game at the start of a puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { history: Some(Vec::new()), ..Self::without_undo(puzzle) }
    }

    /// A game that forgets its moves, so that its memory does not grow with their number.
    pub fn without_undo(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let (mut small, mut reach) = ([0; 32], [0; 32]);
        let mut large = vec![Vec::new(); usize::from(board.pegs())];
        for (index, &peg) in puzzle.start().pegs().iter().enumerate().rev() {
            if index < SMALL as usize {
                small[usize::from(peg)] |= 1 << index;
            } else {
                large[usize::from(peg)].push(index as u32 + 1);
            }
        }
        for (from, to) in board.arcs() {
            reach[usize::from(from)] |= 1 << to;
        }
        Self { board, goal: puzzle.goal().clone(), small, large, reach, count: 0, history: None }
    }

    /// Moves the top disc of `from` to `to`. A refused move changes nothing.
    #[inline]
    pub fn play(&mut self, from: u8, to: u8) -> Result<Move, Fault> {
        if from | to < 32 {
            let (source, target) = (self.small[usize::from(from)], self.small[usize::from(to)]);
            let top = source & source.wrapping_neg();
            let joined = self.reach[usize::from(from)] >> to & 1 == 1;
            if top != 0 && target & (top - 1) == 0 && joined {
                self.small[usize::from(from)] = source ^ top;
                self.small[usize::from(to)] = target | top;
                return Ok(self.record(Move { disc: top.trailing_zeros() + 1, from, to }));
            }
        }
        self.play_large(from, to)
    }

    /// Plays a move that names its disc, which must be the top one.
    #[inline]
    pub fn play_move(&mut self, named: Move) -> Result<Move, Fault> {
        let Move { disc, from, to } = named;
        match self.top(from) {
            Some(top) if top != disc && from != to && to < self.board.pegs() => {
                Err(Fault::WrongDisc { named: disc, top })
            }
            _ => self.play(from, to),
        }
    }

    /// Plays a move, whether or not it names its disc.
    #[inline]
    pub fn propose(
        &mut self,
        ProposedMove { disc, from, to }: ProposedMove,
    ) -> Result<Move, Fault> {
        match disc {
            Some(disc) => self.play_move(Move { disc, from, to }),
            None => self.play(from, to),
        }
    }

    /// Every move but the legal move of a small disc.
    #[cold]
    fn play_large(&mut self, from: u8, to: u8) -> Result<Move, Fault> {
        if from.max(to) >= self.board.pegs() {
            return Err(Fault::NoSuchPeg);
        }
        if from == to {
            return Err(Fault::SamePeg);
        }
        let disc = self.top(from).ok_or(Fault::EmptyPeg)?;
        if !self.board.allows(from, to) {
            return Err(Fault::ForbiddenByRule);
        }
        if let Some(under) = self.top(to).filter(|&under| under < disc) {
            return Err(Fault::LargerOnSmaller { disc, under });
        }
        self.carry(disc, from, to);
        Ok(self.record(Move { disc, from, to }))
    }

    /// Moves a top disc, whatever the rule.
    fn carry(&mut self, disc: u32, from: u8, to: u8) {
        if disc <= SMALL {
            self.small[usize::from(from)] ^= 1 << (disc - 1);
            self.small[usize::from(to)] ^= 1 << (disc - 1);
        } else {
            self.large[usize::from(from)].pop();
            self.large[usize::from(to)].push(disc);
        }
    }

    #[inline]
    fn record(&mut self, played: Move) -> Move {
        self.count += 1;
        if let Some(history) = &mut self.history {
            history.push((played.from, played.to));
        }
        played
    }

    /// Takes back the last move and returns it, even where the rule forbids the way back.
    pub fn undo(&mut self) -> Option<Move> {
        let (from, to) = self.history.as_mut()?.pop()?;
        let disc = self.top(to)?;
        self.carry(disc, to, from);
        self.count -= 1;
        Some(Move { disc, from, to })
    }

    /// Every move that may be played now.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.board.neighbours(&self.position()).into_iter().map(|(legal, _)| legal).collect()
    }

    /// Every move that begins a shortest way to the goal; none at the goal.
    pub fn best_moves(&self, watch: &Watch) -> Result<Vec<Move>, Error> {
        let Puzzle { board, start, goal } = self.rest();
        let (left, mut best) = (self.remaining(watch)?.count, Vec::new());
        for (legal, start) in board.neighbours(&start) {
            if left != 0
                && (Puzzle { board, start, goal: goal.clone() }).minimum(watch)?.count < left
            {
                best.push(legal);
            }
        }
        Ok(best)
    }

    /// The fewest moves from here to the goal.
    pub fn remaining(&self, watch: &Watch) -> Result<Minimum, Error> {
        self.rest().minimum(watch)
    }

    /// The disc on top of a peg.
    #[inline]
    pub fn top(&self, peg: u8) -> Option<u32> {
        match *self.small.get(usize::from(peg))? {
            0 => self.large.get(usize::from(peg))?.last().copied(),
            discs => Some(discs.trailing_zeros() + 1),
        }
    }

    /// The peg that holds a disc.
    pub fn peg_of(&self, disc: u32) -> Option<u8> {
        let holds = |&peg: &u8| match disc {
            1..=SMALL => self.small[usize::from(peg)] >> (disc - 1) & 1 == 1,
            _ => self.large[usize::from(peg)].binary_search_by(|other| disc.cmp(other)).is_ok(),
        };
        (0..self.board.pegs()).find(holds)
    }

    /// The number of moves played.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Where the discs are now.
    pub fn position(&self) -> Position {
        let mut pegs = vec![0; self.goal.pegs().len()];
        for (peg, (small, large)) in (0..).zip(self.small.iter().zip(&self.large)) {
            let small =
                (1..=SMALL.min(self.goal.discs())).filter(|disc| small >> (disc - 1) & 1 == 1);
            for disc in small.chain(large.iter().copied()) {
                pegs[disc as usize - 1] = peg;
            }
        }
        Position(pegs)
    }

    /// Whether the discs are at the goal.
    pub fn is_solved(&self) -> bool {
        self.position() == self.goal
    }

    /// What is left to do: the puzzle from here to the goal.
    pub fn rest(&self) -> Puzzle {
        Puzzle { board: self.board, start: self.position(), goal: self.goal.clone() }
    }
}
