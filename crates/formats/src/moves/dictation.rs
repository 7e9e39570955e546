//! Moves handed over one by one, for a game that goes on after an illegal one.

use std::io::Read;
use std::ops::ControlFlow;

use recrea::Watch;
use recrea::hanoi::{Game, Puzzle};

use super::line::{Event, Label};
use super::naming::Naming;
use super::phrase::Disc;
use super::reader::{ReadError, Sink, read};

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
    read(input, puzzle.board().pegs(), &mut dictation, watch)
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

    fn flowing(&mut self) -> Option<&mut Game> {
        None
    }

    fn take(&mut self, event: Event, _: Option<Label>, line: u64, text: &[u8]) {
        let text = || std::str::from_utf8(text).unwrap_or_default().trim();
        let dictated = match event {
            Event::Move(written) => {
                let (from, to) = self.naming.pegs(written);
                match written.disc {
                    Disc::Named(disc) | Disc::InTriple(disc) => {
                        Dictated::Move(Some(disc), from, to)
                    }
                    Disc::Unnamed | Disc::OrRank(_) => Dictated::Move(None, from, to),
                }
            }
            Event::Unreadable => Dictated::Unreadable(text()),
            Event::Prose => Dictated::Prose(text()),
            _ => return,
        };
        self.is_over = self.is_over || (self.listen)(line, dictated).is_break();
    }
}
