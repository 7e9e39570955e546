//! `hanoi-moves` and `hanoi-kit`: two positions, and a log of the moves between them.

use recrea::exercise::Journey;
use recrea::hanoi::{Board, Move, Position};
use recrea_document::{Align, Block, Document, Panel, Spread, Table, Text};
use serde::Serialize;
use serde_json::Value;

use super::{Task, Voice, document, instruction, json, kit, panel};
use crate::Decimal;
use crate::hanoi::picture;
use crate::worksheet::form::Form;

/// The strip has three pictures a row, of this width.
const STRIP: (usize, f64) = (3, 212.0);
/// The width of a position in a statement.
const PRINTED: f64 = 240.0;
/// Wider than any position.
const NATURAL: f64 = 320.0;

pub(super) struct JourneyTask<'a> {
    pub journey: &'a Journey,
    /// Whether it is played with paper discs.
    pub kit: bool,
    pub voice: Voice,
}

#[derive(Serialize)]
struct StatementJson {
    start: [Vec<u32>; 3],
    goal: [Vec<u32>; 3],
}

#[derive(Serialize)]
struct AnswerJson {
    minimum: Decimal<usize>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    disc: u32,
    from: char,
    to: char,
}

fn arrow(step: &Move) -> String {
    format!("{}\u{a0}→\u{a0}{}", Board::letter(step.from), Board::letter(step.to))
}

impl JourneyTask<'_> {
    /// A position under its caption.
    fn frame(&self, caption: Text, position: &Position, width: f64) -> Document {
        let stacks = (0..3).map(|peg| {
            let discs = Text::join(position.stack(peg).iter().map(u32::to_string), ", ");
            let discs = if discs.is_empty() { "–".into() } else { discs };
            say!(self.voice.lang, "worksheet-pair", first = Board::letter(peg), second = discs)
        });
        let stacks = Vec::from_iter(stacks);
        let picture = picture::position(position, 3, Text::join(stacks.clone(), "; "));
        let mut frame = document([Block::Paragraph(caption)]);
        frame.figure(picture.fitted(width), Block::Lines(stacks));
        frame
    }

    fn start(&self, width: f64) -> Document {
        self.frame(
            say!(self.voice.lang, "worksheet-moves-start"),
            self.journey.puzzle.start(),
            width,
        )
    }

    fn goal(&self, width: f64) -> Document {
        self.frame(say!(self.voice.lang, "worksheet-moves-goal"), self.journey.puzzle.goal(), width)
    }

    /// The roles of the pegs, when a whole tower moves.
    fn roles(&self) -> Option<Block> {
        let puzzle = &self.journey.puzzle;
        let (from, to) = (puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?);
        let [from, bridge, to] = [from, 3 - from - to, to].map(Board::letter);
        Some(Block::Paragraph(say!(
            self.voice.lang,
            "worksheet-moves-roles",
            from = from,
            bridge = bridge,
            to = to
        )))
    }

    fn reason(&self, step: &Move) -> Text {
        say!(self.voice.lang, "worksheet-moves-step", disc = step.disc, pegs = arrow(step))
    }

    fn minimum(&self) -> Text {
        say!(self.voice.lang, "worksheet-moves-minimum", count = self.journey.moves.len())
    }
}

impl Task for JourneyTask<'_> {
    fn instruction(&self) -> Document {
        let lang = self.voice.lang;
        if self.kit {
            return kit::rules(self.voice);
        }
        instruction(
            say!(lang, "page-worksheet-hanoi-moves"),
            say!(lang, "worksheet-moves", tu = self.voice.tu()),
        )
    }

    fn material(&self) -> Vec<Panel> {
        if self.kit { kit::material(self.voice) } else { Vec::new() }
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let pictures = Block::Beside(vec![self.start(PRINTED), self.goal(PRINTED)]);
        let mut statement = document(self.roles().into_iter().chain([pictures]));
        // The number of boxes depends on the level alone, and so gives nothing away.
        for row in 0..self.journey.most.div_ceil(Journey::BOXES_A_ROW) {
            let numbers = row * Journey::BOXES_A_ROW + 1..=(row + 1) * Journey::BOXES_A_ROW;
            let mut log =
                Table::new(numbers.clone().map(|it| (it.to_string().into(), Align::Left)));
            log.row(numbers.map(|it| form.blank(msg!("worksheet-moves-gap", number = it), 4)));
            statement.push(Block::Table(log));
        }
        statement.push(Block::Room(1));
        (Spread::Full, statement)
    }

    fn opening(&self) -> Text {
        say!(self.voice.lang, "worksheet-moves-opening")
    }

    fn reasons(&self) -> Vec<Text> {
        self.journey.moves.iter().map(|step| self.reason(step)).chain([self.minimum()]).collect()
    }

    fn board(&self, done: usize, _: bool) -> Document {
        let done = done.min(self.journey.moves.len());
        let caption = say!(self.voice.lang, "worksheet-moves-after", count = done);
        Block::Beside(vec![
            self.frame(caption, &self.journey.position_after(done), NATURAL),
            self.goal(NATURAL),
        ])
        .into()
    }

    fn key(&self) -> Vec<Panel> {
        let (moves, minimum) = (&self.journey.moves, Block::Paragraph(self.minimum()));
        if !self.kit {
            let list = Block::Paragraph(Text::join(moves.iter().map(arrow), ", ") + ".");
            let parts = vec![self.start(170.0), self.goal(170.0), document([minimum, list])];
            return vec![panel(Spread::Full, [Block::Beside(parts)])];
        }
        let frames = moves.iter().zip(1..).map(|(step, done)| {
            let caption = Text::from(format!("{done}.")).strong() + " " + self.reason(step);
            self.frame(caption, &self.journey.position_after(done), STRIP.1)
        });
        let frames = Vec::from_iter([self.start(STRIP.1)].into_iter().chain(frames));
        let rows =
            frames.chunks(STRIP.0).map(|row| panel(Spread::Full, [Block::Beside(row.to_vec())]));
        [panel(Spread::Lead, [minimum])].into_iter().chain(rows).collect()
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        (self.minimum() + " " + Text::join(self.journey.moves.iter().map(arrow), ", "), Vec::new())
    }

    fn json(&self) -> [Value; 2] {
        let Journey { puzzle, moves, .. } = self.journey;
        let [start, goal] =
            [puzzle.start(), puzzle.goal()].map(|it| [0, 1, 2].map(|peg| it.stack(peg)));
        let step = |it: &Move| MoveJson {
            disc: it.disc,
            from: Board::letter(it.from),
            to: Board::letter(it.to),
        };
        let answer =
            AnswerJson { minimum: Decimal(moves.len()), moves: moves.iter().map(step).collect() };
        json(StatementJson { start, goal }, answer)
    }

    fn typing(&self) -> Option<Text> {
        Some(say!(self.voice.lang, "worksheet-moves-typing"))
    }
}
