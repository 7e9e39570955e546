//! A game in progress: what each key does, and what the player sees.

use recrea::Watch;
use recrea::hanoi::{Game, Minimum, ProposedMove, Puzzle};
use recrea_document::{Block, Document, Text, Tone};

use super::hint::Hint;
use super::wording::{self, abridged, letter};
use super::{drawing, setting};
use crate::{Call, Lang, Message, ProblemKind, Result};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Takes the top disc of a peg, or lays the disc in hand on it.
    Peg(u8),
    /// Puts back the disc in hand, or takes back the last move.
    Undo,
    /// Asks for the best move.
    Hint,
    /// Starts again.
    Restart,
    /// Leaves the game.
    Quit,
}

/// A game, and the last thing said to the player.
pub struct Session {
    pub(super) puzzle: Puzzle,
    pub(super) minimum: Minimum,
    pub(super) game: Game,
    held: Option<u8>,
    pub(super) refused: u64,
    /// The answer to the last key.
    pub(super) said: Document,
    lang: Lang,
    watch: Watch,
}

impl Session {
    /// The game that a call asks for.
    pub fn open(call: &Call) -> Result<Self> {
        let puzzle = setting::puzzle(call)?;
        let (minimum, game) = (puzzle.minimum(call.watch())?, Game::new(&puzzle));
        let (lang, watch, said) = (call.lang(), call.watch().clone(), Document::default());
        Ok(Self { puzzle, minimum, game, held: None, refused: 0, said, lang, watch })
    }

    /// What a typed character stands for. A peg's letter comes before a shortcut.
    pub fn key(&self, typed: char) -> Option<Key> {
        let peg = |first: u8| {
            u8::try_from(typed.to_ascii_lowercase())
                .ok()?
                .checked_sub(first)
                .filter(|&peg| peg < self.pegs())
        };
        match typed.to_ascii_lowercase() {
            'a'..='z' if peg(b'a').is_some() => peg(b'a').map(Key::Peg),
            '1'..='9' => peg(b'1').map(Key::Peg),
            'u' | '-' => Some(Key::Undo),
            'h' | '?' => Some(Key::Hint),
            'r' | '!' => Some(Key::Restart),
            'q' => Some(Key::Quit),
            _ => None,
        }
    }

    /// Answers a key.
    pub fn press(&mut self, key: Key) -> Result {
        self.said = Document::default();
        match (key, self.held.take()) {
            (Key::Peg(_) | Key::Hint, _) if self.is_solved() => {}
            (Key::Peg(peg), None) if self.game.top(peg).is_some() => self.held = Some(peg),
            (Key::Peg(peg), None) => self.refuse(msg!("hanoi-fault-empty-peg", peg = letter(peg))),
            (Key::Peg(to), Some(from)) if to != from => {
                self.play(ProposedMove { disc: None, from, to })
            }
            (Key::Peg(_) | Key::Undo, Some(_)) | (Key::Quit, _) => {}
            (Key::Undo, None) => self.undo(),
            (Key::Hint, _) => self.hint()?,
            (Key::Restart, _) => self.game = Game::new(&self.puzzle),
        }
        Ok(())
    }

    pub(super) fn play(&mut self, proposed: ProposedMove) {
        (self.said, self.held) = (Document::default(), None);
        match self.game.propose(proposed) {
            Ok(played) => {
                let number = Text::from(format!("{}. ", self.count())).toned(Tone::Muted);
                self.said.paragraph(number + wording::one_move(self.lang, played));
            }
            Err(fault) => {
                self.refuse(wording::fault(fault, self.puzzle.board(), proposed.from, proposed.to))
            }
        }
    }

    fn refuse(&mut self, reason: Message) {
        self.refused += 1;
        self.said.note(Tone::Bad, say!(self.lang, "hanoi-play-refused", reason));
    }

    fn undo(&mut self) {
        let words = match self.game.undo() {
            Some(_) => say!(self.lang, "hanoi-play-undone", number = self.count() + 1),
            None => say!(self.lang, "hanoi-play-no-undo"),
        };
        self.said.note(Tone::Muted, words);
    }

    fn hint(&mut self) -> Result {
        match Hint::new(self.game.rest(), &self.watch) {
            Ok(hint) => self.said.append(hint.words(self.lang)),
            Err(problem) if problem.kind == ProblemKind::Refused => {
                self.said.note(Tone::Muted, self.lang.say(&problem.message))
            }
            Err(problem) => return Err(problem),
        };
        Ok(())
    }

    fn pegs(&self) -> u8 {
        self.puzzle.board().pegs()
    }

    pub(super) fn count(&self) -> u64 {
        self.game.count()
    }

    /// Whether the discs are at the goal.
    pub fn is_solved(&self) -> bool {
        self.game.is_solved()
    }

    /// Whether they got there in the fewest moves.
    pub fn is_won(&self) -> bool {
        self.is_solved() && self.minimum.is_met_by(self.count()) != Some(false)
    }

    /// How the game stands, for when it is left.
    pub fn outcome(&self) -> Block {
        match self.is_solved() {
            true => ending(self.lang, self.count(), &self.minimum),
            false => {
                Block::Note(Tone::Muted, say!(self.lang, "hanoi-play-left", count = self.count()))
            }
        }
    }

    /// The towers, within so many columns and rows.
    pub(super) fn towers(&self, room: (usize, usize)) -> Block {
        let roles = wording::roles(self.lang, &self.puzzle);
        drawing::towers(&self.game.position(), self.pegs(), self.held, &roles, room)
    }

    /// The whole screen, for a terminal of so many columns and rows.
    pub fn screen(&self, columns: usize, rows: usize) -> Document {
        let (lang, minimum) = (self.lang, abridged(&self.minimum.count));
        let score = say!(lang, "hanoi-play-score", count = self.count(), minimum);
        let mut screen = Document::from(say!(lang, "hanoi-title").strong() + "   " + score);
        screen.paragraph(wording::task(lang, &self.puzzle));
        screen.push(self.towers((columns, rows.saturating_sub(9))));
        if self.puzzle.goal().tower_peg().is_none() && !self.is_solved() {
            let stacks = (0..).zip(self.puzzle.goal().stacks(self.pegs()));
            let goal = stacks.map(|(peg, discs)| format!("{} {discs:?}", letter(peg)));
            screen.paragraph(say!(lang, "hanoi-play-goal", goal = Text::join(goal, "  ")));
        }
        // Past seven pegs, letters of the shortcuts start to name pegs.
        let (last, letters) = (letter(self.pegs() - 1), self.pegs() < 8);
        let keys = say!(lang, "hanoi-play-keys", last, letters);
        screen.paragraph(keys.toned(Tone::Muted));
        match self.held.and_then(|peg| self.game.top(peg)) {
            _ if self.is_solved() => screen.push(self.outcome()),
            Some(disc) => screen.paragraph(say!(lang, "hanoi-play-where", disc)),
            None if self.said.blocks.is_empty() => screen.paragraph(say!(lang, "hanoi-play-pick")),
            None => screen.append(self.said.clone()),
        };
        screen
    }
}

/// What to tell a player who has reached the goal in `count` moves.
pub(super) fn ending(lang: Lang, count: u64, minimum: &Minimum) -> Block {
    let (extra, proved) = (minimum.excess(count), wording::conjecture(minimum).is_none());
    if extra == 0 {
        return Block::Note(Tone::Good, say!(lang, "hanoi-play-won", count, proved));
    }
    Block::Note(Tone::Accent, say!(lang, "hanoi-play-slow", count, extra, minimum = &minimum.count))
}
