//! `hanoi hint`: the best next move, and why.

use recrea::Watch;
use recrea::hanoi::{Minimum, Move, Puzzle};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::at::abridged;
use super::wording::{self, MoveJson, letter, refusal};
use super::{drawing, setting};
use crate::{Answer, Audience, Command, Lang, Output, Problem};

pub(super) const COMMAND: Command = Command {
    path: "hanoi hint",
    audience: Audience::Everyone,
    params: &[setting::START, setting::GOAL, setting::BOARD],
    formats: &[],
    examples: &["3,2/1/", "ABB --to BAA"],
    run: |call| Ok(Box::new(Hint::new(setting::puzzle(call)?, call.watch())?)),
};

/// A longer chain of reasons loses its middle.
const MOST_REASONS: usize = 5;

pub(super) struct Hint {
    puzzle: Puzzle,
    minimum: Minimum,
    /// From the move to play now to the first move of the largest misplaced disc.
    milestones: Vec<Move>,
}

impl Hint {
    pub fn new(puzzle: Puzzle, watch: &Watch) -> Result<Self, Problem> {
        let solution = puzzle.solve(watch).map_err(refusal)?;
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
        let (disc, larger, place) = (first.disc, then.disc, crate::Choice(place));
        let (from, to) = (letter(first.from), letter(first.to));
        say!(lang, "hanoi-reason-link", place, disc, larger, from, to)
    }
}

impl Answer for Hint {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            minimum: &'a Minimum,
            r#move: Option<MoveJson>,
        }
        out.json(&Json { minimum: &self.minimum, r#move: self.next().map(Into::into) })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.append(drawing::figure(lang, self.puzzle.start(), self.puzzle.board().pegs()));
        document.append(self.words(lang));
        document.blocks.extend(wording::conjecture(lang, &self.minimum));
        Ok(document)
    }
}
