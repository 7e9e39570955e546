//! `hanoi hint`: the best next move, and why.

use recrea::Watch;
use recrea::hanoi::{Minimum, Move, Puzzle};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::wording::{self, MoveJson, abridged, letter};
use super::{drawing, setting};
use crate::{Call, Choice, Command, Format, Lang, Output, Result};

pub(super) const COMMAND: Command = Command::new("hanoi hint", run)
    .taking(&[setting::START, setting::GOAL, setting::BOARD])
    .examples(&["3,2/1/", "ABB --to BAA"]);

/// A longer chain of reasons loses its middle.
const MOST_REASONS: usize = 5;

pub(super) struct Hint {
    puzzle: Puzzle,
    minimum: Minimum,
    /// From the move to play now to the first move of the largest misplaced disc.
    milestones: Vec<Move>,
}

impl Hint {
    pub fn new(puzzle: Puzzle, watch: &Watch) -> Result<Self> {
        let solution = puzzle.solve(watch)?;
        Ok(Self { puzzle, minimum: solution.minimum().clone(), milestones: solution.milestones() })
    }

    pub fn next(&self) -> Option<Move> {
        self.milestones.first().copied()
    }

    /// The advice, then its reasons.
    pub fn words(&self, lang: Lang) -> Document {
        let mut words = Document::from(Block::Note(Tone::Accent, self.advice(lang)));
        words.blocks.extend(self.next().map(|_| Block::List(self.reasons(lang))));
        words
    }

    /// The move to play, and how many are left.
    fn advice(&self, lang: Lang) -> Text {
        let Some(Move { disc, from, to }) = self.next() else {
            return say!(lang, "hanoi-hint-done");
        };
        let left = say!(lang, "hanoi-hint-left", count = abridged(&self.minimum.count));
        say!(lang, "hanoi-hint", disc, from = letter(from), to = letter(to)) + " " + left
    }

    /// Why: from the largest misplaced disc down to the one that moves now.
    fn reasons(&self, lang: Lang) -> Vec<Text> {
        let Some(&Move { disc, from, to }) = self.milestones.last() else { return Vec::new() };
        let goal = self.puzzle.goal().pegs()[disc as usize - 1];
        let (from, stop, goal) = (letter(from), letter(to), letter(goal));
        let mut reasons = vec![match stop == goal {
            true => say!(lang, "hanoi-reason-largest", disc, from, goal),
            false => say!(lang, "hanoi-reason-detour", disc, from, stop, goal),
        }];
        let links = self.milestones.len() - 1;
        for (index, pair) in self.milestones.windows(2).rev().enumerate() {
            if links <= MOST_REASONS || index < 2 || index + 2 >= links {
                reasons.push(self.link(lang, pair[0], pair[1]));
            } else if index == 2 {
                reasons.push(say!(lang, "hanoi-reason-so-on"));
            }
        }
        if links == 0 {
            reasons.push(say!(lang, "hanoi-reason-free"));
        }
        reasons
    }

    /// How one move prepares that of a larger disc.
    fn link(&self, lang: Lang, first: Move, then: Move) -> Text {
        let place = match first.from {
            peg if peg == then.from => "above",
            peg if peg == then.to => "ahead",
            _ => "aside",
        };
        let (disc, larger, place) = (first.disc, then.disc, Choice(place));
        let (from, to) = (letter(first.from), letter(first.to));
        say!(lang, "hanoi-reason-link", place, disc, larger, from, to)
    }
}

#[derive(Serialize)]
struct HintJson<'a> {
    #[serde(flatten)]
    minimum: &'a Minimum,
    r#move: Option<MoveJson>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (hint, lang) = (Hint::new(setting::puzzle(call)?, call.watch())?, call.lang());
    let Hint { puzzle, minimum, .. } = &hint;
    if out.format == Format::Json {
        return out.json(&HintJson { minimum, r#move: hint.next().map(Into::into) });
    }
    out.show(wording::heading(lang, puzzle))?;
    out.show(drawing::figure(lang, puzzle.start(), puzzle.board().pegs()))?;
    out.show(hint.words(lang))?;
    out.notes(Tone::Accent, wording::conjecture(minimum))
}
