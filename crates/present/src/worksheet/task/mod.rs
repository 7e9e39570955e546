//! Each kind of exercise, in words, pictures and JSON. One kind a file.

mod build;
mod check;
mod complete;
mod count;
mod journey;
mod kit;
mod numbers;
mod place;
mod square;
mod steps;

use recrea::exercise::Exercise;
use recrea_document::{Block, Document, Panel, Spread, Text};
use serde_json::Value;

use super::form::{Form, Mark, summary};
use crate::{Lang, Message, Problem};

/// How a whole sheet is worded.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub lang: Lang,
    /// Whether numbers are written `(+3)`.
    pub brackets: bool,
    /// Whether some squares add and others multiply.
    pub mixed: bool,
}

/// One exercise, ready to be told.
pub(super) trait Task {
    /// What to do. It is printed once above the exercises that share it.
    fn instruction(&self) -> Document;

    /// What the pupil cuts out or plays on.
    fn material(&self) -> Vec<Panel> {
        Vec::new()
    }

    /// What is given, and the gaps to fill.
    fn statement(&self, form: &mut Form) -> (Spread, Document);

    /// What is said of the board before the first reason.
    fn opening(&self) -> Text;

    /// The correction, a step at a time.
    fn reasons(&self) -> Vec<Text>;

    /// The working after so many reasons. With `focus`, the last one stands out.
    fn board(&self, done: usize, focus: bool) -> Document;

    /// The correction on paper.
    fn key(&self) -> Vec<Panel> {
        let reasons = self.reasons();
        beside_board(self.board(reasons.len(), false), Block::Steps(reasons))
    }

    /// The keys of the statement, then those of the answer.
    fn json(&self) -> [Value; 2];

    /// Whether the answers solve it, and why. It may amend the marks of the single gaps.
    fn judge(&self, _answers: &[&str], marks: &mut [Mark]) -> (bool, Message) {
        summary(marks)
    }
}

pub(super) fn task(exercise: &Exercise, voice: Voice) -> Result<Box<dyn Task + '_>, Problem> {
    let (lang, writer) = (voice.lang, |arithmetic| square::Writer::new(arithmetic, voice));
    Ok(match exercise {
        Exercise::MagicComplete(it) => Box::new(complete::Complete(it, writer(it.arithmetic))),
        Exercise::MagicPlace(it) => Box::new(place::Place(it, writer(it.arithmetic))),
        Exercise::MagicCheck(it) => Box::new(check::Check(it, writer(it.arithmetic))),
        Exercise::MagicBuild(it) => Box::new(build::Build(it, lang)),
        Exercise::KaprekarSteps(it) => Box::new(steps::Steps(it, lang)),
        Exercise::KaprekarNumbers(it) => Box::new(numbers::Numbers(it, lang)),
        Exercise::HanoiMoves(it) => Box::new(journey::Game::new(it, false, lang)),
        Exercise::HanoiKit(it) => Box::new(journey::Game::new(it, true, lang)),
        Exercise::HanoiCount(it) => Box::new(count::Count(it, lang)),
        other => return Err(msg!("worksheet-error-other", detail = other.kind().name()).into()),
    })
}

fn document(blocks: impl IntoIterator<Item = Block>) -> Document {
    Document { blocks: Vec::from_iter(blocks) }
}

fn panel(spread: Spread, blocks: impl IntoIterator<Item = Block>) -> Panel {
    Panel { spread, content: document(blocks) }
}

fn beside_board(board: Document, words: Block) -> Vec<Panel> {
    vec![panel(Spread::Full, [Block::Beside(vec![board, words.into()])])]
}

/// A kind's name, and what to do.
fn instruction(title: Text, what: Text) -> Document {
    document([Block::Heading(2, title), Block::Paragraph(what)])
}
