//! `hanoi-moves` and `hanoi-kit`: two positions, and a log of the moves between them.

use recrea::exercise::Journey;
use recrea::hanoi::{self, Board, Fault, Move, Position};
use recrea_document::{Align, Block, Document, Panel, Spread, Table, Text};
use serde_json::{Value, json};

use super::{Task, document, instruction, kit, panel};
use crate::hanoi::picture;
use crate::worksheet::form::{Expected, Form, Mark};
use crate::{Choice, Lang, Message};

/// In a row of the log.
const MOVES_A_ROW: usize = 10;
/// The strip has three pictures a row, of this width.
const STRIP: (usize, f64) = (3, 212.0);
/// The width of a position in a statement.
const PRINTED: f64 = 240.0;
/// Wider than any position.
const NATURAL: f64 = 320.0;

pub(super) struct Game<'a> {
    journey: &'a Journey,
    /// Whether it is played with paper discs.
    kit: bool,
    lang: Lang,
}

fn arrow(step: &Move) -> String {
    format!("{}\u{a0}→\u{a0}{}", Board::letter(step.from), Board::letter(step.to))
}

/// Two pegs, with anything but letters round them: `AC`, `a → c`.
fn read_move(typed: &str) -> Option<(u8, u8)> {
    let peg = |sign: char| (0..3).find(|&peg| Board::letter(peg) == sign.to_ascii_uppercase());
    match Vec::from_iter(typed.chars().filter(|sign| sign.is_alphabetic()))[..] {
        [from, to] => peg(from).zip(peg(to)),
        _ => None,
    }
}

impl<'a> Game<'a> {
    pub fn new(journey: &'a Journey, kit: bool, lang: Lang) -> Self {
        Self { journey, kit, lang }
    }

    fn position_after(&self, done: usize) -> Position {
        let mut game = hanoi::Game::new(&self.journey.puzzle);
        self.journey.moves[..done].iter().for_each(|&step| _ = game.play_move(step));
        game.position()
    }

    /// A position under its caption.
    fn frame(&self, caption: Text, position: &Position, width: f64) -> Document {
        let stacks = (0..3).map(|peg| {
            let discs = Text::join(position.stack(peg).iter().map(u32::to_string), ", ");
            let discs = if discs.is_empty() { "–".into() } else { discs };
            say!(self.lang, "worksheet-pair", first = Board::letter(peg), second = discs)
        });
        let stacks = Vec::from_iter(stacks);
        let picture = picture::position(position, 3, Text::join(stacks.clone(), "; "));
        let mut frame = document([Block::Paragraph(caption)]);
        frame.figure(picture.fitted(width), Block::Lines(stacks));
        frame
    }

    fn start(&self, width: f64) -> Document {
        self.frame(say!(self.lang, "worksheet-moves-start"), self.journey.puzzle.start(), width)
    }

    fn goal(&self, width: f64) -> Document {
        self.frame(say!(self.lang, "worksheet-moves-goal"), self.journey.puzzle.goal(), width)
    }

    /// The roles of the pegs, when a whole tower moves.
    fn roles(&self) -> Option<Block> {
        let puzzle = &self.journey.puzzle;
        let (from, to) = (puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?);
        let [from, bridge, to] = [from, 3 - from - to, to].map(Board::letter);
        Some(Block::Paragraph(say!(
            self.lang,
            "worksheet-moves-roles",
            from = from,
            bridge = bridge,
            to = to
        )))
    }

    fn reason(&self, step: &Move) -> Text {
        say!(self.lang, "worksheet-moves-step", disc = step.disc, pegs = arrow(step))
    }

    fn minimum(&self) -> Text {
        say!(self.lang, "worksheet-moves-minimum", count = self.journey.moves.len())
    }
}

impl Task for Game<'_> {
    fn instruction(&self) -> Document {
        let lang = self.lang;
        if self.kit {
            return kit::rules(lang);
        }
        instruction(say!(lang, "page-worksheet-hanoi-moves"), say!(lang, "worksheet-moves"))
    }

    fn material(&self) -> Vec<Panel> {
        if self.kit { kit::material(self.lang) } else { Vec::new() }
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let pictures = Block::Beside(vec![self.start(PRINTED), self.goal(PRINTED)]);
        let mut statement = document(self.roles().into_iter().chain([pictures]));
        // The number of boxes depends on the level alone, and so gives nothing away.
        for row in 0..self.journey.most.div_ceil(MOVES_A_ROW) {
            let numbers = row * MOVES_A_ROW + 1..=(row + 1) * MOVES_A_ROW;
            let mut log =
                Table::new(numbers.clone().map(|it| (it.to_string().into(), Align::Left)));
            log.row(
                numbers.map(|it| {
                    form.gap(msg!("worksheet-moves-gap", number = it), Expected::Move, 4)
                }),
            );
            statement.push(Block::Table(log));
        }
        (Spread::Full, statement)
    }

    fn opening(&self) -> Text {
        say!(self.lang, "worksheet-moves-opening")
    }

    fn reasons(&self) -> Vec<Text> {
        self.journey.moves.iter().map(|step| self.reason(step)).chain([self.minimum()]).collect()
    }

    fn board(&self, done: usize, _: bool) -> Document {
        let done = done.min(self.journey.moves.len());
        let caption = say!(self.lang, "worksheet-moves-after", count = done);
        Block::Beside(vec![
            self.frame(caption, &self.position_after(done), NATURAL),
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
            self.frame(caption, &self.position_after(done), STRIP.1)
        });
        let frames = Vec::from_iter([self.start(STRIP.1)].into_iter().chain(frames));
        let rows =
            frames.chunks(STRIP.0).map(|row| panel(Spread::Full, [Block::Beside(row.to_vec())]));
        [panel(Spread::Lead, [minimum])].into_iter().chain(rows).collect()
    }

    fn json(&self) -> [Value; 2] {
        let Journey { puzzle, moves, .. } = self.journey;
        let [start, goal] =
            [puzzle.start(), puzzle.goal()].map(|it| [0, 1, 2].map(|peg| it.stack(peg)));
        let step = |it: &Move| json!({ "disc": it.disc, "from": Board::letter(it.from), "to": Board::letter(it.to) });
        let answer = json!({ "minimum": moves.len().to_string(), "moves": Vec::from_iter(moves.iter().map(step)) });
        [json!({ "start": start, "goal": goal }), answer]
    }

    /// Any shortest solution is right, so the log is replayed.
    fn judge(&self, answers: &[&str], marks: &mut [Mark]) -> (bool, Message) {
        let mut game = hanoi::Game::new(&self.journey.puzzle);
        for (index, typed) in answers.iter().enumerate().filter(|(_, typed)| !typed.is_empty()) {
            let fault = match read_move(typed).map(|(from, to)| game.play(from, to)) {
                Some(Ok(_)) => continue,
                Some(Err(Fault::EmptyPeg)) => "empty",
                Some(Err(Fault::LargerOnSmaller { .. })) => "larger",
                _ => "unreadable",
            };
            marks[index..].fill(Mark::Unused);
            marks[index] = Mark::Wrong;
            return (
                false,
                msg!("worksheet-moves-fault", number = index + 1, fault = Choice(fault)),
            );
        }
        match (game.is_solved(), game.count().saturating_sub(self.journey.moves.len() as u64)) {
            (true, 0) => (true, msg!("worksheet-marks-right")),
            (true, extra) => (false, msg!("worksheet-moves-long", extra = extra)),
            (false, _) => (false, msg!("worksheet-moves-unfinished")),
        }
    }
}
