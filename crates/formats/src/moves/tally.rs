//! Which list of a text counts, and what its moves do.

use recrea::hanoi::{Fault, Game, Move, Puzzle};

use super::line::{Event, Label};
use super::naming::Naming;
use super::phrase::{Disc, Written};
use super::reader::{ReadError, Sink};

/// How many skipped lines are named.
const NAMED_LINES: usize = 10;

/// Which moves of a text are the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extract {
    /// All of them.
    #[default]
    All,
    /// Those of the last list; the earlier ones are drafts.
    Last,
}

/// How to read a move list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The number of the first peg, 0 or 1; by default the first move decides.
    pub first_peg: Option<u8>,
    /// Which moves count.
    pub extract: Extract,
    /// How many of the moves to keep, to show them.
    pub keep: usize,
}

/// The first illegal move. It comes right after those that the game has played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Its line, from 1.
    pub line: u64,
    /// The peg that it leaves; 255 for a number that is no peg at all.
    pub from: u8,
    /// The peg that it reaches.
    pub to: u8,
    /// What is wrong with it.
    pub fault: Fault,
}

/// A move list played up to its end or its first fault.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The game after the legal moves.
    pub game: Game,
    /// The move that stopped it.
    pub illegal: Option<Illegal>,
    /// The first legal moves, as many as [`Reading::keep`] asks for.
    pub moves: Vec<Move>,
    /// The number given to the first peg, if the list numbers its pegs.
    pub first_peg: Option<u8>,
    /// The line where the list starts.
    pub first_line: u64,
    /// How many earlier lists were left aside.
    pub drafts: u64,
    /// How many lines of prose were skipped.
    pub skipped: u64,
    /// The first of those lines.
    pub skipped_lines: Vec<u64>,
}

impl Replay {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            game: Game::without_undo(puzzle),
            illegal: None,
            moves: Vec::new(),
            first_peg: None,
            first_line: 0,
            drafts: 0,
            skipped: 0,
            skipped_lines: Vec::new(),
        }
    }
}

pub(super) struct Tally<'a> {
    puzzle: &'a Puzzle,
    reading: Reading,
    naming: Naming,
    replay: Replay,
    unreadable: Option<ReadError>,
    /// An unreadable line after a list: a remark, unless moves follow it at once.
    doubtful: Option<ReadError>,
    /// Whether the list has a line yet.
    started: bool,
    /// Whether every move so far has borne its rank, so that such a number is not a disc.
    ranked: bool,
    last_label: Option<u64>,
    parting: Parting,
    in_fence: bool,
    in_brackets: bool,
    last_skipped: u64,
}

/// What has come since the last move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parting {
    Nothing,
    Prose,
    /// A fence or a list's bracket.
    Edge,
}

impl<'a> Tally<'a> {
    pub fn new(puzzle: &'a Puzzle, reading: Reading) -> Self {
        let replay = Replay::new(puzzle);
        let (started, ranked, in_fence, in_brackets) = (false, true, false, false);
        let (unreadable, last_label, parting) = (None, None, Parting::Nothing);
        Self {
            puzzle,
            reading,
            naming: Naming::new(puzzle, reading.first_peg),
            replay,
            unreadable,
            doubtful: None,
            started,
            ranked,
            last_label,
            parting,
            in_fence,
            in_brackets,
            last_skipped: 0,
        }
    }

    fn has_failed(&self) -> bool {
        self.replay.illegal.is_some() || self.unreadable.is_some()
    }

    fn take_other(&mut self, event: Event, label: Option<Label>, line: u64, text: &[u8]) {
        let unreadable = || {
            let text = String::from_utf8_lossy(&text[..text.len().min(240)])
                .trim()
                .chars()
                .take(60)
                .collect();
            ReadError::Unreadable { line, text }
        };
        if matches!(event, Event::Fence | Event::Header | Event::ListBegins | Event::ListEnds) {
            self.doubtful = None;
        }
        match event {
            Event::Move(_) => {}
            // Alone in the chatter that follows an answer, such a line is a remark on it.
            Event::Unreadable
                if self.starts_list(label)
                    && self.started
                    && !self.in_fence
                    && !self.in_brackets =>
            {
                self.skip(line);
                self.parting = self.parting.max(Parting::Prose);
                self.doubtful.get_or_insert_with(unreadable);
            }
            Event::Unreadable => {
                self.enter_list(label, line);
                if !self.has_failed() {
                    self.unreadable = Some(unreadable());
                }
            }
            Event::Prose => {
                self.doubtful = None;
                self.skip(line);
                if !self.in_fence {
                    self.parting = self.parting.max(Parting::Prose);
                }
            }
            Event::Aside => self.skip(line),
            Event::Header => self.parting = self.parting.max(Parting::Prose),
            Event::Fence => {
                (self.in_fence, self.in_brackets, self.parting) =
                    (!self.in_fence, false, Parting::Edge)
            }
            Event::ListBegins | Event::ListEnds => {
                (self.in_brackets, self.parting) = (event == Event::ListBegins, Parting::Edge);
            }
        }
    }

    fn skip(&mut self, line: u64) {
        if std::mem::replace(&mut self.last_skipped, line) != line {
            self.replay.skipped += 1;
            self.replay
                .skipped_lines
                .extend((self.replay.skipped_lines.len() < NAMED_LINES).then_some(line));
        }
    }

    /// Numbering that goes on holds a list together through prose; numbering that restarts ends it.
    #[inline]
    fn starts_list(&self, label: Option<Label>) -> bool {
        self.reading.extract == Extract::Last
            && match (label, self.last_label) {
                (Some(label), Some(last)) if label.number == last + 1 => false,
                (Some(label), Some(last))
                    if label.is_rank && label.number <= 1 && label.number < last =>
                {
                    true
                }
                _ => self.parting != Parting::Nothing,
            }
    }

    #[inline]
    fn enter_list(&mut self, label: Option<Label>, line: u64) {
        if !self.started || self.starts_list(label) {
            self.restart(line);
        }
        self.parting = Parting::Nothing;
        self.last_label = label.map(|label| label.number).or(self.last_label);
    }

    #[cold]
    fn restart(&mut self, line: u64) {
        let replay = &mut self.replay;
        if std::mem::replace(&mut self.started, true) {
            replay.game = Game::without_undo(self.puzzle);
            replay.drafts += 1;
        }
        replay.moves.clear();
        (replay.illegal, replay.first_line, self.naming.first_peg) = (None, line, None);
        (self.unreadable, self.last_label, self.ranked) = (self.doubtful.take(), None, true);
    }

    #[inline]
    fn take_move(&mut self, written: Written, label: Option<Label>, line: u64) {
        self.enter_list(label, line);
        if self.has_failed() {
            return;
        }
        let (from, to) = self.naming.pegs(written);
        let game = &mut self.replay.game;
        self.ranked &=
            matches!(written.disc, Disc::OrRank(rank) if u64::from(rank) == game.count() + 1);
        let played = match written.disc {
            Disc::Named(disc) | Disc::InTriple(disc) | Disc::OrRank(disc) if !self.ranked => {
                game.play_move(Move { disc, from, to })
            }
            _ => game.play(from, to),
        };
        match played {
            Ok(played) if self.replay.moves.len() < self.reading.keep => {
                self.replay.moves.push(played)
            }
            Ok(_) => {}
            Err(fault) => self.replay.illegal = Some(Illegal { line, from, to, fault }),
        }
    }

    pub fn finish(self) -> Result<Replay, ReadError> {
        match self.unreadable {
            Some(error) => Err(error),
            None if !self.started && self.puzzle.start() != self.puzzle.goal() => {
                Err(ReadError::NoMoves)
            }
            None => Ok(Replay { first_peg: self.naming.first_peg, ..self.replay }),
        }
    }
}

impl Sink for Tally<'_> {
    #[inline]
    fn is_settled(&self) -> bool {
        self.has_failed() && self.reading.extract == Extract::All
    }

    #[inline]
    fn flowing(&mut self) -> Option<&mut Game> {
        let is_flowing = self.started && self.parting == Parting::Nothing && !self.has_failed();
        (is_flowing && self.replay.moves.len() >= self.reading.keep)
            .then_some(&mut self.replay.game)
    }

    #[inline]
    fn take(&mut self, event: Event, label: Option<Label>, line: u64, text: &[u8]) {
        match event {
            Event::Move(written) => self.take_move(written, label, line),
            _ => self.take_other(event, label, line, text),
        }
    }
}
