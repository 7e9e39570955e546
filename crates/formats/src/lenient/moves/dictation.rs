//! Moves handed over one by one, for a game that goes on after an illegal one.

use std::io::Read;
use std::ops::ControlFlow;

use recrea::Watch;
use recrea::hanoi::{ProposedMove, Puzzle};

use super::ReadError;
use super::item::Peg;
use super::line::Event;

use super::naming::Naming;
use super::reader::{KnownLines, LineReader, Sink, SourceLine};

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
    let mut dictation =
        Dictation { naming: Naming::new(puzzle, first_peg), listen, is_over: false };
    LineReader::new(&mut dictation, puzzle, &[], &mut KnownLines::default()).stream(input, watch)
}

struct Dictation<F> {
    naming: Naming,
    listen: F,
    is_over: bool,
}

impl<F: FnMut(u64, Dictated) -> ControlFlow<()>> Sink for Dictation<F> {
    fn is_settled(&self) -> bool {
        self.is_over
    }

    fn take(&mut self, event: Event, SourceLine { line, text, .. }: SourceLine) {
        let text = || std::str::from_utf8(text).unwrap_or_default().trim();
        let dictated = match event {
            // The listener keeps the game, so a move must name both its pegs.
            Event::Move(written) | Event::Mention(written)
                if written.from != Peg::OfDisc
                    && (event == Event::Move(written) || written.disc.named().is_some()) =>
            {
                let ProposedMove { disc, from, to } = self.naming.propose(written, None);
                Dictated::Move(disc, from, to)
            }
            Event::Unreadable(_) => Dictated::Unreadable(text()),
            Event::Skipped | Event::Mention(_) => Dictated::Prose(text()),
            _ => return,
        };
        self.is_over = self.is_over || (self.listen)(line, dictated).is_break();
    }
}
