//! Each kind of exercise, in words, pictures and JSON. One kind a file.

mod build;
mod check;
mod complete;
mod count;
mod inquiry;
mod journey;
mod kit;
mod numbers;
mod place;
mod program;
mod square;
mod steps;
mod tiles;
mod working;

use recrea::exercise::{Class, Exercise, Mark};
use recrea_document::{Block, Document, Panel, Print, Spread, Text};
use recrea_formats::cell::Style;
use serde::Serialize;
use serde_json::Value;

use super::form::Form;
use crate::Lang;

/// How a whole sheet is worded.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub lang: Lang,
    pub class: Option<Class>,
    /// Whether numbers are written `(+3)`.
    pub brackets: bool,
    /// Whether some squares add and others multiply.
    pub mixed: bool,
    pub print: Print,
    /// Whether there are lines to write on.
    pub ruled: bool,
}

impl Voice {
    /// Whether the pupils are known to be in an earlier year than `class`.
    fn is_before(self, class: Class) -> bool {
        self.class.is_some_and(|own| own < class)
    }

    /// Whether French says « Complète », and not « Compléter ».
    fn tu(self) -> bool {
        self.is_before(Class::Cinquieme)
    }
}

/// One exercise, ready to be told.
pub(super) trait Task {
    /// What to do. It is printed once above the exercises that share it. The teacher's own wording
    /// takes the place of its last paragraph.
    fn instruction(&self) -> Document;

    /// A fact that it cannot be done without, to be stated under the instruction.
    fn rule(&self) -> Option<Text> {
        None
    }

    /// What the pupil cuts out or plays on.
    fn material(&self) -> Vec<Panel> {
        Vec::new()
    }

    /// What the key says once for the whole part, before its first exercise.
    fn teachers_page(&self) -> Vec<Panel> {
        Vec::new()
    }

    /// What is given, and the gaps to fill. Ruled lines at its end stretch to fill the page.
    fn statement(&self, form: &mut Form) -> (Spread, Document);

    /// What is said of the board before the first reason.
    fn opening(&self) -> Text;

    /// The correction, a step at a time, for the projector and for the key.
    fn reasons(&self) -> Vec<Text>;

    /// The working after so many reasons. When it is `projected`, the last one stands out.
    fn board(&self, done: usize, projected: bool) -> Document;

    /// The correction on paper.
    fn key(&self) -> Vec<Panel> {
        let reasons = self.reasons();
        beside_board(self.board(reasons.len(), false), Block::Steps(reasons))
    }

    /// The same, on the pupil's sheet.
    fn example(&self) -> Document {
        document(self.key().into_iter().flat_map(|panel| panel.content.blocks))
    }

    /// The bare answer: a few words, and perhaps a grid.
    fn answer(&self) -> (Text, Vec<Block>) {
        (self.reasons().pop().unwrap_or_default(), Vec::new())
    }

    /// The keys of the statement, then those of the answer. See [`json`].
    fn json(&self) -> [Value; 2];

    /// How to type its answers, when digits are not enough.
    fn typing(&self) -> Option<Text> {
        None
    }

    /// How its numbers are written, which says whether a power is an answer.
    fn style(&self) -> Style {
        Style::default()
    }

    /// A way forward from these marks, of which one is wrong. It gives no answer.
    fn hint(&self, _marks: &[Mark]) -> Text {
        self.opening()
    }
}

/// `typed` is the style of the teacher's own square.
pub(super) fn task<'a>(
    exercise: &'a Exercise,
    voice: Voice,
    typed: Option<&Style>,
) -> Box<dyn Task + 'a> {
    let writer = |arithmetic| square::SquareWriter::new(arithmetic, voice, typed);
    match exercise {
        Exercise::MagicComplete(it) => Box::new(complete::CompleteTask(it, writer(it.arithmetic))),
        Exercise::MagicPlace(it) | Exercise::MagicKit(it) => {
            Box::new(place::PlaceTask(it, writer(it.arithmetic), exercise.kind()))
        }
        Exercise::MagicCheck(it) => Box::new(check::CheckTask(it, writer(it.arithmetic))),
        Exercise::MagicBuild(it) => Box::new(build::BuildTask(it, voice)),
        Exercise::KaprekarSteps(it) => Box::new(steps::StepsTask(it, voice)),
        Exercise::KaprekarNumbers(it) => Box::new(numbers::NumbersTask(it, voice)),
        Exercise::HanoiMoves(journey) => {
            Box::new(journey::JourneyTask { journey, kit: false, voice })
        }
        Exercise::HanoiKit(journey) => Box::new(journey::JourneyTask { journey, kit: true, voice }),
        Exercise::HanoiCount(it) => Box::new(count::CountTask(it, voice)),
        Exercise::HanoiDiscover(inquiry)
        | Exercise::KaprekarDiscover(inquiry)
        | Exercise::MagicDiscover(inquiry)
        | Exercise::HanoiPython(inquiry) => {
            Box::new(inquiry::InquiryTask { inquiry, kind: exercise.kind(), voice })
        }
    }
}

/// Two structs, whose fields join an exercise's JSON.
fn json(statement: impl Serialize, answer: impl Serialize) -> [Value; 2] {
    [serde_json::to_value(statement), serde_json::to_value(answer)].map(Result::unwrap_or_default)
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
