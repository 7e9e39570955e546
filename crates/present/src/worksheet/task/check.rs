//! `magic-check`.

use recrea::exercise::{Mark, SquareToCheck};
use recrea::magic::Line;
use recrea_document::{Block, Cell, Document, Panel, Spread, Text, Tone};
use recrea_formats::cell::Style;
use serde::Serialize;
use serde_json::Value as Json;

use super::square::{Focus, SquareJson, SquareWriter, grid};
use super::{Task, beside_board, instruction, json};
use crate::shared::{JsonCell, lines};
use crate::worksheet::form::Form;

pub(super) struct CheckTask<'a>(pub &'a SquareToCheck, pub SquareWriter);

#[derive(Serialize)]
struct StatementJson {
    #[serde(flatten)]
    square: SquareJson,
    question: &'static str,
}

#[derive(Serialize)]
struct AnswerJson {
    magic: bool,
    faults: Vec<FaultJson>,
    correction: Option<CorrectionJson>,
}

#[derive(Serialize)]
struct FaultJson {
    line: &'static str,
    index: usize,
    sum: JsonCell,
}

#[derive(Serialize)]
struct CorrectionJson {
    row: usize,
    column: usize,
    value: JsonCell,
}

impl CheckTask<'_> {
    fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::all(self.0.square.order())
    }

    fn conclusion(&self) -> Text {
        let (Self(it, writer), lang) = (self, self.1.voice.lang);
        let (constant, faults) = (writer.value(&it.constant), it.faults());
        match it.wrong_cell() {
            Some((place, right)) => say!(
                lang,
                "worksheet-check-mended",
                constant = constant,
                place = lines::place(place),
                wrong = writer.value(&it.square[place]),
                right = writer.value(right),
            ),
            None if faults.is_empty() => say!(lang, "worksheet-check-magic", constant = constant),
            None => {
                let lines = lang.all_of(faults.iter().map(|&it| lang.say(&lines::phrase(it))));
                say!(
                    lang,
                    "worksheet-check-flawed",
                    constant = constant,
                    lines = lines,
                    count = faults.len()
                )
            }
        }
    }
}

impl Task for CheckTask<'_> {
    fn instruction(&self) -> Document {
        let (lang, tu, condition) = (self.1.voice.lang, self.1.voice.tu(), self.1.condition());
        let what = match self.0.to_mend {
            true => say!(lang, "worksheet-mend", tu = tu, condition = condition),
            false => say!(lang, "worksheet-check", tu = tu, condition = condition),
        };
        instruction(self.opening(), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (square, writer, lang) = (&self.0.square, &self.1, self.1.voice.lang);
        let question = if self.0.to_mend {
            let row = form.blank(msg!("worksheet-check-row"), 3);
            let column = form.blank(msg!("worksheet-check-column"), 3);
            let right = form.blank(msg!("worksheet-check-right"), 8);
            say!(lang, "worksheet-check-mend", row = row, column = column, right = right)
        } else {
            let question = msg!("worksheet-check-question");
            lang.say(&question) + " " + form.yes_or_no(&question, lang)
        };
        let with = writer
            .voice
            .mixed
            .then(|| say!(lang, "worksheet-check-with", operation = writer.variant()));
        let grid = grid(square.order(), |place| writer.value(&square[place]).into());
        let under = with.into_iter().chain([question]).collect();
        (Spread::Half, writer.with_room(grid, under, self.lines().count()))
    }

    fn opening(&self) -> Text {
        say!(self.1.voice.lang, "worksheet-check-title", mend = self.0.to_mend)
    }

    fn reasons(&self) -> Vec<Text> {
        let (Self(it, writer), faults) = (self, self.0.faults());
        let reason = |each: Line| {
            let working =
                writer.total(&Vec::from_iter(it.square.line(each)), faults.contains(&each));
            say!(writer.voice.lang, "worksheet-pair", first = lines::label(each), second = working)
        };
        self.lines().map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let (Self(it, writer), concluded) = (self, done > self.lines().count());
        let lines = match concluded && !it.to_mend {
            true => it.faults(),
            false => Vec::from_iter(done.checked_sub(1).and_then(|index| self.lines().nth(index))),
        };
        let (marked, order) = (Focus { lines, cells: Vec::new() }, it.square.order());
        let shade = |tone| if projected { tone } else { Tone::Muted };
        let cell = |place| match it.wrong_cell() {
            Some((wrong, right)) if concluded && wrong == place => {
                Cell::toned(writer.value(right).strong(), shade(Tone::Good))
            }
            _ => Cell::toned(
                writer.value(&it.square[place]),
                marked.tone(place, order).map_or(Tone::Plain, shade),
            ),
        };
        grid(order, cell).into()
    }

    /// Numbers before "Row 1" would confuse.
    fn key(&self) -> Vec<Panel> {
        let reasons = self.reasons();
        beside_board(self.board(reasons.len(), false), Block::Formulas(reasons))
    }

    fn json(&self) -> [Json; 2] {
        let Self(it, writer) = self;
        let square = writer.json_statement(&it.square.map(|cell| Some(cell.clone())), None);
        let fault = |each| {
            let (line, index) = lines::json(each);
            FaultJson { line, index, sum: writer.json(&it.total(each)) }
        };
        let correction = it.wrong_cell().map(|((row, column), right)| CorrectionJson {
            row: row + 1,
            column: column + 1,
            value: writer.json(right),
        });
        let faults = it.faults().into_iter().map(fault).collect();
        let question = if it.to_mend { "mend" } else { "decide" };
        json(
            StatementJson { square, question },
            AnswerJson { magic: it.flaw.is_none(), faults, correction },
        )
    }

    fn typing(&self) -> Option<Text> {
        self.1.typing().filter(|_| self.0.to_mend)
    }

    fn style(&self) -> Style {
        self.1.style.clone()
    }

    fn hint(&self, _: &[Mark]) -> Text {
        self.1.hint(&[], if self.0.to_mend { "cross" } else { "every" })
    }
}
