//! A completion in words and grids.

use recrea::magic::{
    Clash, Completion, Deduction, Line, Outcome, Place, Puzzle, Reason, Square, Value, Values,
};
use recrea_document::{Block, Cell, Document, Text, Tone};

use super::arithmetic::result;
use super::failure::{faulty_places, word_failure};
use super::statement::TypedPuzzle;
use super::step::Wording;
use crate::shared::{NumberStyle, lines};
use crate::{Lang, Message};

/// One for each repeated letter that was read as blanks.
pub(super) fn blanks_remarks(completion: &Completion) -> impl Iterator<Item = Message> {
    completion.blanks.iter().map(|letter| msg!("complete-blanks", letter = format!("{letter:#}")))
}

/// How the grid had to be read.
pub(super) fn preamble(completion: &Completion, lang: Lang) -> Document {
    let notes = blanks_remarks(completion).map(|it| Block::Note(Tone::Muted, lang.say(&it)));
    Document { blocks: notes.collect() }
}

pub(super) struct CompletionWords<'a> {
    puzzle: &'a Puzzle,
    completion: &'a Completion,
    numbers: NumberStyle<'a>,
    lang: Lang,
}

impl<'a> CompletionWords<'a> {
    pub fn new(statement: &'a TypedPuzzle, completion: &'a Completion, lang: Lang) -> Self {
        Self { puzzle: &statement.puzzle, completion, numbers: statement.numbers(lang), lang }
    }

    /// Every step, the grid that they lead to, and the verdict.
    pub fn worked(&self) -> Document {
        let (lang, Completion { steps, choices, .. }) = (self.lang, self.completion);
        let mut document = preamble(self.completion, self.lang);
        document.push(self.steps(steps, 1));
        let Some(square) = &self.completion.square else {
            document.push(self.grid(&Deduction::apply(steps, self.puzzle.grid())));
            document.append(self.verdict());
            return document;
        };
        let square = self.grid(&square.map(|cell| Some(cell.clone())));
        if self.completion.outcome == Outcome::Many {
            document.push(self.grid(&self.completion.forced)).append(self.verdict());
            document.heading(say!(lang, "complete-example"));
            document.push(self.steps(choices, steps.len() + 1)).push(square);
            document.paragraph(self.constant());
        } else {
            if !choices.is_empty() {
                document.paragraph(say!(lang, "complete-search-on"));
            }
            document.push(self.steps(choices, steps.len() + 1)).push(square).append(self.verdict());
        }
        document
    }

    /// The first step alone.
    pub fn hint(&self) -> Document {
        let mut document = preamble(self.completion, self.lang);
        let Some(first) = self.completion.steps.get(..1) else {
            document.append(self.verdict());
            return document;
        };
        let grid = Deduction::apply(first, self.puzzle.grid());
        document.push(self.steps(first, 1)).push(self.grid(&grid));
        if self.completion.square.is_none() {
            document.note(Tone::Bad, say!(self.lang, "complete-hint-doomed"));
        }
        document
    }

    pub fn step(&self, step: &Deduction) -> Wording {
        if step.reason != Reason::Choice || self.completion.freedom > 0 {
            return Wording::of(self.numbers, step);
        }
        let place = step.cells.first().map(|(place, _)| lines::place(*place));
        let what = place.unwrap_or_else(|| msg!("complete-the-product"));
        let (value, other) = (result(self.numbers, &step.value), self.numbers.value(&-&step.value));
        say!(self.lang, "complete-choose-sign", what, value, opposite = other).into()
    }

    /// How many completions there are, or why there is none.
    pub fn verdict(&self) -> Document {
        let (lang, completion) = (self.lang, self.completion);
        let good = |verdict: Text| (Tone::Good, verdict + " " + self.constant());
        let (tone, verdict) = match (completion.outcome, &completion.count) {
            (Outcome::None, _) => {
                let is_general = completion.clash.as_ref().is_some_and(Clash::has_letters);
                let none = say!(lang, "complete-none", general = is_general);
                let failure = word_failure(self.numbers, self.puzzle, completion);
                return Block::Note(Tone::Bad, none + " " + failure).into();
            }
            _ if completion.is_unique() => good(say!(lang, "complete-unique")),
            (Outcome::Found, Some(count)) => good(say!(lang, "complete-count", count)),
            (Outcome::Found, None) => {
                let is_listed =
                    !matches!(self.puzzle.values(), Some(Values::Positive | Values::Primes));
                good(say!(
                    lang,
                    "complete-found",
                    listed = is_listed && !self.puzzle.allows_repeats()
                ))
            }
            (_, Some(count)) => (Tone::Accent, say!(lang, "complete-signs", count)),
            (_, None) => (Tone::Accent, say!(lang, "complete-many", freedom = completion.freedom)),
        };
        let formula =
            |(letter, value)| Text::from(format!("{letter:#} = ")) + self.numbers.value(value);
        let formulas = Vec::from_iter(completion.unknowns.iter().map(formula));
        let formulas = (!formulas.is_empty()).then_some(Block::Formulas(formulas));
        Document { blocks: [Block::Note(tone, verdict)].into_iter().chain(formulas).collect() }
    }

    fn constant(&self) -> Text {
        let constant = self.completion.constant.iter().map(|it| result(self.numbers, it));
        let (operation, constant) = (self.numbers.variant(), Text::join(constant, ""));
        say!(self.lang, "complete-constant", operation, constant)
    }

    /// Numbered from `first`, each calculation on a line of its own.
    fn steps(&self, steps: &[Deduction], first: usize) -> Block {
        let mut lines = Vec::new();
        for (number, step) in (first..).zip(steps) {
            let Wording { reason, calculation, conclusion } = self.step(step);
            lines.push((format!("{number:2}.").into(), reason));
            let more = [calculation, conclusion].into_iter().filter(|part| !part.is_empty());
            lines.extend(more.map(|part| (Text::default(), part)));
        }
        Block::Facts(lines)
    }

    /// Givens are in bold, and what was found is in colour.
    fn grid(&self, grid: &Square<Option<Value>>) -> Block {
        let faulty = faulty_places(self.completion);
        let cell = |place: Place| {
            let text = match &grid[place] {
                None => Text::from("?").toned(Tone::Muted),
                Some(value) if grid[place] == self.puzzle.grid()[place] => {
                    self.numbers.value(value).strong()
                }
                Some(value) => self.numbers.value(value).toned(Tone::Hue(0)),
            };
            Cell::toned(text, if faulty.contains(&place) { Tone::Bad } else { Tone::Plain })
        };
        let row = |row| Line::Row(row).places(grid.order()).map(cell).collect();
        Block::Grid((0..grid.order()).map(row).collect())
    }
}
