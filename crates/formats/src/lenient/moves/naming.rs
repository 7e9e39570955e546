//! From a move as it is written to a move on a board.

use std::str::FromStr;

use recrea::hanoi::{Board, Game, ParseMoveError, ProposedMove, Puzzle};

use super::item::{self, Disc, Peg, WrittenMove};
use super::token::{Role, Size};
use super::tokenizer::Tokenizer;
use super::vocabulary;

/// The pegs that names stand for in one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Naming {
    source: u8,
    target: u8,
    last: u8,
    discs: u32,
    /// Whether the letters are initials, rather than running from A. The first move decides.
    has_initials: Option<bool>,
    /// The number of the first peg, as the user has told it, and as it is read once a move needs it.
    told_first_peg: Option<u8>,
    pub first_peg: Option<u8>,
}

impl Naming {
    /// The source and the target are where the largest disc starts and ends, unless it stays put.
    pub fn new(puzzle: &Puzzle, told_first_peg: Option<u8>) -> Self {
        let (last, discs) = (puzzle.board().pegs() - 1, puzzle.start().discs());
        let ends = puzzle.start().pegs().last().zip(puzzle.goal().pegs().last());
        let (&source, &target) =
            ends.filter(|(source, target)| source != target).unwrap_or((&0, &last));
        Self { source, target, last, discs, has_initials: None, told_first_peg, first_peg: None }
    }

    /// The number of the first peg, if it was told or this move shows it: by a 0, or by the number of pegs.
    #[inline]
    pub fn shown_first_peg(&self, written: WrittenMove) -> Option<u8> {
        let names = |number: u8| [written.from, written.to].contains(&Peg::Number(number.into()));
        self.told_first_peg.or(names(0).then_some(0)).or(names(self.last + 1).then_some(1))
    }

    /// The move on the board, where `game` tells the peg of a disc. 255 stands for no peg at all.
    #[inline(always)]
    pub fn propose(&mut self, written: WrittenMove, game: Option<&Game>) -> ProposedMove {
        let disc = self.disc(written.disc);
        if self.first_peg.is_none() && written.to.is_number() {
            self.first_peg = self.shown_first_peg(written).or(Some(written.usual_first_peg()));
        }
        let is_initial = |letter| vocabulary::initial(letter).is_some_and(|it| it != Role::Target);
        let has_initials = *self.has_initials.get_or_insert_with(|| {
            matches!(written.from, Peg::Letter(letter) if letter > self.last && is_initial(letter))
        });
        let first = u32::from(self.first_peg.unwrap_or(0));
        let index = |peg| match peg {
            Peg::Letter(index) if !has_initials => index,
            Peg::Letter(letter) => vocabulary::initial(letter).map_or(letter, |it| self.index(it)),
            Peg::Number(number) => u8::try_from(number.wrapping_sub(first)).unwrap_or(u8::MAX),
            Peg::Name(role) => self.index(role),
            Peg::OfDisc => disc.and_then(|disc| game?.peg_of(disc)).unwrap_or(self.source),
        };
        ProposedMove { disc, from: index(written.from), to: index(written.to) }
    }

    /// Among more than three discs, `small` and `large` name none in particular.
    #[inline]
    fn disc(&self, disc: Disc) -> Option<u32> {
        let Disc::Sized(size) = disc else { return disc.named() };
        match (size, self.discs) {
            (Size::Smallest, _) | (Size::Small, ..=3) => Some(1),
            (Size::Medium, 3) => Some(2),
            (Size::Largest, _) | (Size::Large, ..=3) => Some(self.discs),
            (Size::Nth(index), _) => Some(u32::from(index) + 1),
            _ => None,
        }
    }

    /// Whether the pegs are only letters, which run from A.
    pub fn is_plain(&self) -> bool {
        self.has_initials == Some(false) && self.first_peg.is_none()
    }

    fn index(&self, role: Role) -> u8 {
        match role {
            Role::Left => 0,
            Role::Middle => self.last / 2,
            Role::Right => self.last,
            Role::Source => self.source,
            Role::Target => self.target,
            Role::Bridge => {
                (0..2).find(|peg| ![self.source, self.target].contains(peg)).unwrap_or(2)
            }
            Role::Nth(index) => index,
        }
    }
}

impl WrittenMove {
    /// The number of the first peg where nothing shows it: 0 in a triple, else 1.
    pub(super) fn usual_first_peg(self) -> u8 {
        u8::from(!matches!(self.disc, Disc::InTriple(_)))
    }

    /// This move at the start of a puzzle.
    pub fn on(self, puzzle: &Puzzle) -> ProposedMove {
        Naming::new(puzzle, None).propose(self, None)
    }
}

impl FromStr for WrittenMove {
    type Err = ParseMoveError;

    /// Reads one move that names both its pegs: `AC`, `a → c`, `B vers C`, `[1, 0, 2]`.
    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let mut tokens = Vec::new();
        Tokenizer::new(Board::MAX_PEGS, &[]).cut(text, &mut tokens);
        item::whole(&tokens).filter(|written| written.from != Peg::OfDisc).ok_or(ParseMoveError)
    }
}
