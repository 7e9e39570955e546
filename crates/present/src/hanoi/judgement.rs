//! The three verdicts on a move list: legal, solved, optimal.

use std::collections::HashMap;

use recrea::Watch;
use recrea::hanoi::{Error, Minimum, Puzzle, Status};
use recrea_formats::moves::{Extract, ReadError, Reading, Replay};
use serde_json::{Value, json};

use super::wording::{fault_name, status_name};
use crate::{Arg, Call, ParamSpec, Problem};

pub(super) const FIRST_PEG: &[ParamSpec] =
    &[ParamSpec::option("first-peg", "help-hanoi-first-peg")];

/// The most that a search may take just to say how many moves remain: 15 discs on four pegs.
const SEARCH_MEMORY: u64 = 1 << 31;
/// Minima are remembered for this many puzzles, of this many discs at most.
const REMEMBERED: (usize, u32) = (100_000, 64);

pub(super) fn reading(call: &Call, default: Extract) -> Result<Reading, Problem> {
    let extract = call.choice("extract", &[("all", Extract::All), ("last", Extract::Last)])?;
    Ok(Reading {
        first_peg: call.integer("first-peg", 0..=1)?,
        extract: extract.unwrap_or(default),
        keep: 0,
    })
}

/// Why the text called `name` has no verdict.
pub(super) fn unread(error: ReadError, name: Arg) -> Problem {
    match error {
        ReadError::Unreadable { line, text } => {
            msg!("hanoi-error-unreadable", name = name, line = line, text = text).into()
        }
        ReadError::NoMoves => msg!("hanoi-error-no-moves", name = name).into(),
        ReadError::Io(error) => error.into(),
        ReadError::Stopped(stopped) => stopped.into(),
    }
}

pub(super) struct Judgement {
    pub replay: Replay,
    pub solved: bool,
    /// `None` when the search for it would be too large.
    pub minimum: Option<Minimum>,
    pub remaining: Option<Minimum>,
}

/// Judges move lists, and remembers the minima that it has found.
pub(super) struct Judge {
    watch: Watch,
    minima: HashMap<Puzzle, Option<Minimum>>,
}

impl Judge {
    pub fn new(watch: Watch) -> Self {
        let memory = watch.memory().min(SEARCH_MEMORY);
        Self { watch: watch.with_memory(memory), minima: HashMap::new() }
    }

    pub fn judge(&mut self, puzzle: &Puzzle, replay: Replay) -> Result<Judgement, Problem> {
        let (minimum, remaining) = (self.minimum(puzzle)?, self.minimum(&replay.game.rest())?);
        Ok(Judgement {
            solved: replay.illegal.is_none() && replay.game.is_solved(),
            replay,
            minimum,
            remaining,
        })
    }

    fn minimum(&mut self, puzzle: &Puzzle) -> Result<Option<Minimum>, Problem> {
        if let Some(known) = self.minima.get(puzzle) {
            return Ok(known.clone());
        }
        let minimum = match puzzle.minimum(&self.watch) {
            Err(Error::Stopped(stopped)) => return Err(stopped.into()),
            found => found.ok(),
        };
        if self.minima.len() < REMEMBERED.0 && puzzle.start().discs() <= REMEMBERED.1 {
            self.minima.insert(puzzle.clone(), minimum.clone());
        }
        Ok(minimum)
    }
}

impl Judgement {
    /// `None` when the minimum is unknown, or conjectured and not exceeded.
    pub fn optimal(&self) -> Option<bool> {
        if !self.solved {
            return Some(false);
        }
        let minimum = self.minimum.as_ref()?;
        if minimum.count < self.replay.game.count().into() {
            return Some(false);
        }
        (minimum.status == Status::Proved).then_some(true)
    }

    /// The verdicts and their figures, as JSON keys.
    pub fn verdicts(&self) -> [(&'static str, Value); 7] {
        let replay = &self.replay;
        let decimal = |minimum: &Option<Minimum>| {
            json!(minimum.as_ref().map(|minimum| minimum.count.to_string()))
        };
        let error = replay.illegal.map(|illegal| {
            json!({ "move": replay.game.count() + 1, "line": illegal.line, "kind": fault_name(illegal.fault) })
        });
        [
            ("legal", json!(replay.illegal.is_none())),
            ("solved", json!(self.solved)),
            ("optimal", json!(self.optimal())),
            ("count", json!(replay.game.count().to_string())),
            ("minimum", decimal(&self.minimum)),
            ("remaining", decimal(&self.remaining)),
            ("error", json!(error)),
        ]
    }

    /// The keys that say how far to trust them.
    pub fn extras(&self) -> [(&'static str, Value); 4] {
        let replay = &self.replay;
        [
            ("status", json!(self.minimum.as_ref().map(|minimum| status_name(minimum.status)))),
            ("first_peg", json!(replay.first_peg)),
            ("skipped", json!(replay.skipped)),
            ("drafts", json!(replay.drafts)),
        ]
    }
}
