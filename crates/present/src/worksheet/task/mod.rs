//! Each kind of exercise, in words and pictures. One kind a file.

mod build;
mod check;
mod complete;
mod count;
mod inquiry;
mod journey;
mod material;
mod numbers;
mod place;
pub(super) mod program;
pub(super) mod square;
mod steps;
mod working;

use recrea::exercise::{Class, Exercise, GapMark, Kind};
use recrea_document::{Align, Block, Document, Panel, Print, Span, Spread, Table, Text};
use recrea_formats::cell::Style;

use crate::{Choice, Lang, Message};

/// How a whole sheet is worded.
#[derive(Clone, Copy, Default)]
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
    /// Whether yes and no share their first box, which is then a menu.
    pub menus: bool,
}

impl Voice {
    fn say(self, message: &Message) -> Text {
        self.lang.say(message)
    }

    /// Whether the pupils are known to be in an earlier year than `class`.
    fn is_before(self, class: Class) -> bool {
        self.class.is_some_and(|own| own < class)
    }

    /// Whether French says « Complète », and not « Compléter ».
    fn tu(self) -> bool {
        self.is_before(Class::Cinquieme)
    }

    /// "first: second".
    fn pair(self, first: impl Into<crate::Arg>, second: impl Into<crate::Arg>) -> Text {
        say!(self, "worksheet-pair", first = first.into(), second = second.into())
    }

    /// Numbers in a list, where a comma could be a decimal one.
    fn list<T: Into<Text>>(self, items: impl IntoIterator<Item = T>) -> Text {
        Text::join(items, &say!(self, "worksheet-place-separator").to_string())
    }

    /// The name of a kind, as a heading.
    pub fn title(self, kind: Kind) -> Text {
        say!(self, format!("page-worksheet-{kind}"))
    }

    /// A table whose `heading` words each column's name.
    fn table(self, columns: &[&'static str], heading: fn(Choice) -> Message) -> Table {
        Table::new(columns.iter().map(|it| (self.say(&heading(Choice(it))), Align::Right)))
    }
}

/// What the pupil is given of one exercise.
#[derive(Default)]
pub(super) struct Assignment {
    /// What to do. It is printed once above the exercises that share it. The teacher's own wording
    /// takes the place of its last paragraph.
    pub instruction: Document,
    /// A fact that it cannot be done without, to be stated under the instruction.
    pub rule: Option<Text>,
    /// What is given, and the gaps to fill. Ruled lines at its end stretch to fill the page.
    pub body: Document,
    pub spread: Spread,
    /// The name of each gap, by its key, in the order of [`Exercise::expected`].
    pub gaps: Vec<Message>,
    /// What she cuts out or plays on.
    pub material: Vec<Panel>,
    /// How to type its answers, when digits are not enough.
    pub typing: Option<Text>,
    /// How its numbers are written, which says whether a power is an answer.
    pub style: Style,
}

impl Assignment {
    fn new(spread: Spread, title: Text, what: Text) -> Self {
        let instruction = [Block::Heading(2, title), what.into()].into();
        Self { instruction, spread, ..Self::default() }
    }

    /// A new gap, as wide as so many digits.
    fn blank(&mut self, name: Message, width: u8) -> Text {
        self.gaps.push(name);
        Span::Blank { key: self.gaps.len() - 1, width }.into()
    }

    /// Two boxes, one of which must be ticked to answer `question`.
    fn yes_or_no(&mut self, question: &Message, voice: Voice) -> Text {
        let boxes = [true, false].map(|yes| {
            let word = msg!("worksheet-yes-no", yes);
            self.gaps.push(msg!("worksheet-pair", first = question.clone(), second = word.clone()));
            Text::from(Span::Tick(self.gaps.len() - 1)) + "\u{a0}" + voice.say(&word)
        });
        let menu = Span::Tick(self.gaps.len() - 2).into();
        if voice.menus { menu } else { Text::join(boxes, "\u{2003}") }
    }
}

/// One exercise, ready to be told.
pub(super) trait ExerciseWords {
    fn assignment(&self) -> Assignment;

    /// What is said of the board before the first reason.
    fn opening(&self) -> Text;

    /// The correction, a step at a time, for the projector and for the key.
    fn reasons(&self) -> Vec<Text>;

    /// The working after so many reasons, or [`ALL_DONE`]. When it is `projected`, the last one
    /// stands out.
    fn board(&self, done: usize, projected: bool) -> Document;

    /// The correction on paper.
    fn key(&self) -> Vec<Panel> {
        self.beside_board(Block::Steps(self.reasons()).into())
    }

    /// The same, on the pupil's sheet.
    fn example(&self) -> Document {
        blocks_of(self.key())
    }

    /// What the key says once for the whole part, before its first exercise.
    fn teachers_page(&self) -> Option<Panel> {
        None
    }

    /// The bare answer: a few words, and perhaps a grid.
    fn answer(&self) -> (Text, Document) {
        (self.reasons().pop().unwrap_or_default(), Document::default())
    }

    /// A way forward from these marks, of which one is wrong. It gives no answer.
    fn hint(&self, _marks: &[GapMark]) -> Text {
        self.opening()
    }

    fn beside_board(&self, words: Document) -> Vec<Panel> {
        vec![Panel::new(Spread::Full, Block::Beside(vec![self.board(ALL_DONE, false), words]))]
    }
}

/// More reasons than any correction has.
const ALL_DONE: usize = u16::MAX as usize;

/// `typed` is the style of the teacher's own square.
pub(super) fn task<'a>(
    of: &'a Exercise,
    voice: Voice,
    typed: Option<&Style>,
) -> Box<dyn ExerciseWords + 'a> {
    use Exercise::*;
    let writer = |arithmetic| square::SquareWriter::new(arithmetic, voice, typed);
    let kind = of.kind();
    match of {
        MagicComplete(it) => Box::new(complete::CompleteWords(it, writer(it.arithmetic))),
        MagicPlace(it) | MagicKit(it) => {
            Box::new(place::PlaceWords(it, writer(it.arithmetic), kind))
        }
        MagicCheck(it) => Box::new(check::CheckWords(it, writer(it.arithmetic))),
        MagicBuild(it) => Box::new(build::BuildWords(it, voice)),
        KaprekarSteps(it) => Box::new(steps::StepsWords(it, voice)),
        KaprekarNumbers(it) => Box::new(numbers::NumbersWords(it, voice)),
        HanoiMoves(it) | HanoiKit(it) => Box::new(journey::JourneyWords(it, voice, kind)),
        HanoiCount(it) => Box::new(count::CountWords(it, voice)),
        HanoiDiscover(it) | KaprekarDiscover(it) | MagicDiscover(it) | HanoiPython(it) => {
            Box::new(inquiry::InquiryWords(it, voice, kind))
        }
    }
}

pub(super) fn blocks_of(panels: Vec<Panel>) -> Document {
    panels.into_iter().flat_map(|panel| panel.content.blocks).collect()
}

/// The first gap that is wrong.
fn first_wrong(marks: &[GapMark]) -> usize {
    marks.iter().position(|&mark| mark == GapMark::Wrong).unwrap_or(0)
}
