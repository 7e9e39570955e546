//! `hanoi-moves` and `hanoi-kit`: two positions, and a log of the moves between them.

use recrea::exercise::{Journey, Kind};
use recrea::hanoi::{Board, Move, Position};
use recrea_document::{Align, Block, Document, Panel, Spread, Table, Text};

use super::{Assignment, ExerciseWords, Voice, material};
use crate::hanoi::picture;

/// The strip has three pictures a row, of this width.
const STRIP: (usize, f64) = (3, 212.0);
/// The width of a position in a statement.
const PRINTED: f64 = 240.0;
/// Wider than any position.
const NATURAL: f64 = 320.0;

pub(super) struct JourneyWords<'a>(pub &'a Journey, pub Voice, pub Kind);

fn arrow(step: &Move) -> String {
    format!("{}\u{a0}→\u{a0}{}", Board::letter(step.from), Board::letter(step.to))
}

impl JourneyWords<'_> {
    /// A position under its caption.
    fn frame(&self, caption: Text, position: &Position, width: f64) -> Document {
        let stacks = Vec::from_iter((0..3).map(|peg| {
            let discs = Text::join(position.stack(peg).iter().map(u32::to_string), ", ");
            self.1.pair(Board::letter(peg), if discs.is_empty() { "–".into() } else { discs })
        }));
        let picture = picture::position(position, 3, Text::join(stacks.clone(), "; "));
        let listed = stacks.into_iter().chain([say!(self.1, "worksheet-moves-stacks")]).collect();
        [caption.into(), Block::figure(picture.fitted(width), Block::Lines(listed))].into()
    }

    /// The start and the goal.
    fn ends(&self, width: f64) -> [Document; 2] {
        let ends = [("start", self.0.puzzle.start()), ("goal", self.0.puzzle.goal())];
        ends.map(|(end, it)| self.frame(say!(self.1, format!("worksheet-moves-{end}")), it, width))
    }

    fn arrows(&self) -> Text {
        Text::join(self.0.moves.iter().map(arrow), ", ")
    }

    fn minimum(&self) -> Text {
        say!(self.1, "worksheet-moves-minimum", count = self.0.moves.len())
    }
}

impl ExerciseWords for JourneyWords<'_> {
    fn assignment(&self) -> Assignment {
        let &Self(Journey { puzzle, most, .. }, voice, kind) = self;
        let what = say!(voice, "worksheet-moves", tu = voice.tu());
        let mut given = Assignment::new(Spread::Full, voice.title(kind), what);
        if kind == Kind::HanoiKit {
            let rule = |name| say!(voice, format!("worksheet-kit-rule-{name}"));
            let rules = Block::Steps(["one", "larger", "fewest", "log"].map(rule).into());
            given.instruction =
                [Block::Heading(2, say!(voice, "worksheet-kit-rules")), rules].into();
            given.material = material::discs(voice);
        }
        if let Some((from, to)) = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg()) {
            let [from, bridge, to] = [from, 3 - from - to, to].map(Board::letter);
            given.body.paragraph(say!(voice, "worksheet-moves-roles", from, bridge, to));
        }
        given.body.push(Block::Beside(self.ends(PRINTED).into()));
        // The number of boxes depends on the level alone, and so gives nothing away.
        for first in (1..=*most).step_by(Journey::BOXES_A_ROW) {
            let boxes = first..first + Journey::BOXES_A_ROW;
            let mut log = Table::new(boxes.clone().map(|it| (it.to_string().into(), Align::Left)));
            log.row(boxes.map(|number| given.blank(msg!("worksheet-moves-gap", number), 4)));
            given.body.push(Block::Table(log));
        }
        given.body.push(Block::Room(1));
        Assignment { typing: Some(say!(voice, "worksheet-moves-typing")), ..given }
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-moves-opening")
    }

    fn reasons(&self) -> Vec<Text> {
        let step =
            |it: &Move| say!(self.1, "worksheet-moves-step", disc = it.disc, pegs = arrow(it));
        self.0.moves.iter().map(step).chain([self.minimum()]).collect()
    }

    fn board(&self, done: usize, _: bool) -> Document {
        let (count, [_, goal]) = (done.min(self.0.moves.len()), self.ends(NATURAL));
        let caption = say!(self.1, "worksheet-moves-after", count);
        Block::Beside(vec![self.frame(caption, &self.0.position_after(count), NATURAL), goal])
            .into()
    }

    fn key(&self) -> Vec<Panel> {
        if self.2 != Kind::HanoiKit {
            let [start, goal] = self.ends(170.0);
            let words = Document::from_iter([self.minimum(), self.arrows() + "."]);
            return vec![Panel::new(Spread::Full, Block::Beside(vec![start, goal, words]))];
        }
        let frames = (1..=self.0.moves.len()).zip(self.reasons()).map(|(done, reason)| {
            let caption = Text::from(format!("{done}.")).strong() + " " + reason;
            self.frame(caption, &self.0.position_after(done), STRIP.1)
        });
        let frames = Vec::from_iter(self.ends(STRIP.1).into_iter().take(1).chain(frames));
        let row = |row: &[Document]| Panel::new(Spread::Full, Block::Beside(row.to_vec()));
        let lead = Panel::new(Spread::Lead, Block::Paragraph(self.minimum()));
        [lead].into_iter().chain(frames.chunks(STRIP.0).map(row)).collect()
    }

    fn answer(&self) -> (Text, Document) {
        (self.minimum() + " " + self.arrows(), Document::default())
    }
}
