//! Moves handed over one by one, for a game that goes on after an illegal one.

use std::io::Read;
use std::ops::ControlFlow;

use recrea::Watch;
use recrea::hanoi::{Game, ProposedMove, Puzzle};

use super::ReadError;
use super::item::Peg;
use super::line::Event;
use super::memo::Memo;
use super::naming::Naming;
use super::reader::{Place, Reader, Sink};

/// What a line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dictated<'a> {
    /// A move, perhaps with its disc, from one peg to another.
    Move(Option<u32>, u8, u8),
    /// Something that looks like a move and is not one.
    Unreadable(&'a str),
    /// Anything else.
    Prose(&'a str),
}

/// Gives `listen` each move or other line, with its line number, until it breaks off.
pub fn dictate(
    input: impl Read,
    puzzle: &Puzzle,
    first_peg: Option<u8>,
    watch: &Watch,
    listen: impl FnMut(u64, Dictated) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    let (naming, game) = (Naming::new(puzzle), Game::without_undo(puzzle));
    let mut dictation = Dictation { naming, first_peg, game, listen, is_over: false };
    Reader::new(&mut dictation, puzzle, &[], &mut Memo::default()).stream(input, watch)
}

struct Dictation<F> {
    naming: Naming,
    first_peg: Option<u8>,
    /// Never played: the listener keeps the real game, so a move must name both its pegs.
    game: Game,
    listen: F,
    is_over: bool,
}

impl<F: FnMut(u64, Dictated) -> ControlFlow<()>> Sink for Dictation<F> {
    fn is_settled(&self) -> bool {
        self.is_over
    }

    fn take(&mut self, event: Event, Place { line, text, .. }: Place) {
        let text = || std::str::from_utf8(text).unwrap_or_default().trim();
        let dictated = match event {
            Event::Move(written) | Event::Mention(written)
                if written.from != Peg::OfDisc
                    && (event == Event::Move(written) || written.disc.named().is_some()) =>
            {
                if matches!(written.to, Peg::Number(_)) && self.first_peg.is_none() {
                    self.first_peg =
                        self.naming.shown_first_peg(written).or(Some(written.usual_first_peg()));
                }
                let ProposedMove { disc, from, to } =
                    self.naming.propose(written, self.first_peg.unwrap_or(0), &self.game);
                Dictated::Move(disc, from, to)
            }
            Event::Unreadable(_) => Dictated::Unreadable(text()),
            Event::Skipped | Event::Mention(_) => Dictated::Prose(text()),
            _ => return,
        };
        self.is_over = self.is_over || (self.listen)(line, dictated).is_break();
    }
}
