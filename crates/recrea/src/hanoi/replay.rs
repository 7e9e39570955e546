//! A list of moves, played up to its first fault.

use super::{Fault, Game, Move, ProposedMove, Puzzle};

/// How many of the smallest discs [`SmallDiscs`] holds.
const SMALL_DISCS: u32 = 8;
const SMALL_MASK: u64 = (1 << SMALL_DISCS) - 1;

/// The move that stops a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// What was asked for.
    pub proposed: ProposedMove,
    /// What is wrong with it.
    pub fault: Fault,
}

/// Where the eight smallest discs are. Whether they may move does not depend on the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallDiscs(u64);

/// A list of moves being replayed, in memory that does not grow. A [`Judge`](super::Judge) gives
/// its verdicts.
///
/// ```
/// use recrea::hanoi::{Fault, Move, Puzzle, Replay};
///
/// let mut replay = Replay::new(&Puzzle::classic(2)?);
/// for text in ["1: A -> B", "2: A -> B", "1: B -> C"] {
///     replay.play(text.parse::<Move>()?.into());
/// }
/// assert_eq!(replay.count(), 1);
/// assert_eq!(replay.illegal().unwrap().fault, Fault::LargerOnSmaller { disc: 2, under: 1 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    illegal: Option<IllegalMove>,
    /// The largest disc that a move has named, before the fault or after it.
    pub(super) largest_named: u32,
}

impl Replay {
    /// No move is played yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { game: Game::without_undo(puzzle), illegal: None, largest_named: 0 }
    }

    /// Plays the next move, unless it or an earlier one is illegal.
    #[inline]
    pub fn play(&mut self, proposed: ProposedMove) -> Option<Move> {
        self.largest_named = self.largest_named.max(proposed.disc.unwrap_or(0));
        if self.illegal.is_some() {
            return None;
        }
        let played = self.game.propose(proposed);
        played.map_err(|fault| self.illegal = Some(IllegalMove { proposed, fault })).ok()
    }

    /// The game after the legal moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of legal moves.
    #[inline]
    pub fn count(&self) -> u64 {
        self.game.count
    }

    /// The first illegal move, which comes right after the legal ones.
    #[inline]
    pub fn illegal(&self) -> Option<IllegalMove> {
        self.illegal
    }

    /// Whether every move is legal and the discs are at the goal.
    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.game.is_solved()
    }
}

/// What lets a reader play once a stretch of moves that recurs. The replay must have no fault.
#[doc(hidden)]
impl Replay {
    /// Plays a move if it is legal; if not, nothing is recorded.
    #[inline]
    pub fn play_if_legal(&mut self, from: u8, to: u8) -> bool {
        self.game.play(from, to).is_ok()
    }

    /// Plays moves while they are legal moves of small discs, and returns how many.
    #[inline]
    pub fn play_small(&mut self, moves: impl Iterator<Item = (u8, u8)>) -> usize {
        let Game { small, reach, count, .. } = &mut self.game;
        let play = |&(from, to): &(u8, u8)| {
            let (source, target) = (usize::from(from % 32), usize::from(to % 32));
            let top = small[source] & small[source].wrapping_neg() & SMALL_MASK;
            let is_joined = from | to < 32 && reach[source] >> target & 1 == 1;
            let is_legal = top != 0 && small[target] & (top - 1) == 0 && is_joined;
            if is_legal {
                small[source] ^= top;
                small[target] |= top;
            }
            is_legal
        };
        let played = moves.take_while(play).count();
        *count += played as u64;
        played
    }

    /// A byte for each small disc, holding its peg plus one.
    #[inline]
    pub fn small_discs(&self) -> SmallDiscs {
        let mut places = 0;
        for (peg, discs) in (1..).zip(&self.game.small[..self.game.board.pegs().into()]) {
            let spread = ((discs & SMALL_MASK) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            places += ((spread + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101) * peg;
        }
        SmallDiscs(places)
    }

    /// Counts moves that [`play_small`](Self::play_small) has played before from the same places,
    /// and puts the small discs where they left them.
    #[inline]
    pub fn skip_to(&mut self, SmallDiscs(places): SmallDiscs, count: u64) {
        let Game { small, board, .. } = &mut self.game;
        small[..board.pegs().into()].iter_mut().for_each(|discs| *discs &= !SMALL_MASK);
        for (index, peg) in places.to_le_bytes().into_iter().enumerate().filter(|it| it.1 > 0) {
            small[usize::from(peg - 1)] |= 1 << index;
        }
        self.game.count += count;
    }
}
