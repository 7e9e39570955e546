//! `magic-check`.

use recrea::exercise::{Flaw, SquareToCheck};
use recrea::magic::{Line, Place, Value};
use recrea_document::{Block, Cell, Document, Panel, Spread, Text, Tone};
use serde_json::{Value as Json, json};

use super::square::{Focus, Writer, grid, with_room};
use super::{Task, beside_board, document, instruction};
use crate::magic::line;
use crate::worksheet::form::Form;

pub(super) struct Check<'a>(pub &'a SquareToCheck, pub Writer);

impl Check<'_> {
    fn total(&self, line: Line) -> Value {
        self.0.arithmetic.operation.total(self.0.square.line(line)).unwrap_or_default()
    }

    fn fails(&self, line: Line) -> bool {
        self.total(line) != self.0.constant
    }

    fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::all(self.0.square.order())
    }

    /// The cell that the pupil must mend, and its right value.
    fn wrong_cell(&self) -> Option<(Place, &Value)> {
        match &self.0.flaw {
            Some(Flaw::Cell(place, right)) if self.0.to_mend => Some((*place, right)),
            _ => None,
        }
    }

    fn conclusion(&self) -> Text {
        let (pen, lang) = (self.1.pen(), self.1.lang);
        let constant = pen.value(&self.0.constant);
        let failing = Vec::from_iter(self.lines().filter(|&it| self.fails(it)));
        let (count, lines) =
            (failing.len(), failing.into_iter().map(|it| lang.say(&line::phrase(it))));
        match self.wrong_cell() {
            Some((place, right)) => say!(
                lang,
                "worksheet-check-mended",
                constant = constant,
                place = line::place(place),
                wrong = pen.value(&self.0.square[place]),
                right = pen.value(right),
            ),
            None if count == 0 => say!(lang, "worksheet-check-magic", constant = constant),
            None => {
                let lines = lang.all_of(lines);
                say!(
                    lang,
                    "worksheet-check-flawed",
                    constant = constant,
                    lines = lines,
                    count = count
                )
            }
        }
    }
}

impl Task for Check<'_> {
    fn instruction(&self) -> Document {
        let (lang, condition) = (self.1.lang, self.1.condition());
        let what = say!(lang, "worksheet-check", condition = condition, mend = self.0.to_mend);
        instruction(say!(lang, "worksheet-check-title", mend = self.0.to_mend), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (square, lang) = (&self.0.square, self.1.lang);
        let question = match self.wrong_cell() {
            Some(((row, column), right)) => say!(
                lang,
                "worksheet-check-mend",
                row = form.value(msg!("worksheet-check-row"), row as i64 + 1, 3),
                column = form.value(msg!("worksheet-check-column"), column as i64 + 1, 3),
                right = form.value(msg!("worksheet-check-right"), right.clone(), 8),
            ),
            None => {
                let question = msg!("worksheet-check-question");
                lang.say(&question) + " " + form.yes_or_no(&question, self.0.flaw.is_none(), lang)
            }
        };
        let grid = grid(square.order(), |place| self.1.pen().value(&square[place]).into());
        let mut statement = document([with_room(grid, square.order()), Block::Paragraph(question)]);
        if self.1.mixed {
            let with = say!(lang, "worksheet-check-with", operation = self.1.pen().variant());
            statement.blocks.insert(0, Block::Paragraph(with));
        }
        (Spread::Half, statement)
    }

    fn opening(&self) -> Text {
        say!(self.1.lang, "worksheet-check-title", mend = self.0.to_mend)
    }

    fn reasons(&self) -> Vec<Text> {
        let pen = self.1.pen();
        let reason = |it: Line| {
            let total = pen.value(&self.total(it));
            let total = if self.fails(it) { total.strong() } else { total };
            let working = pen.total(self.0.square.line(it)) + " = " + total;
            say!(pen.lang, "worksheet-pair", first = line::label(it), second = working)
        };
        self.lines().map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let (square, concluded) = (&self.0.square, done > self.lines().count());
        let lines = match concluded && self.wrong_cell().is_none() {
            true => Vec::from_iter(self.lines().filter(|&it| self.fails(it))),
            false => Vec::from_iter(done.checked_sub(1).and_then(|index| self.lines().nth(index))),
        };
        let marked = Focus { lines, cells: Vec::new() };
        let cell = |place| match self.wrong_cell() {
            Some((wrong, right)) if concluded && wrong == place => Cell::toned(
                self.1.pen().value(right).strong(),
                if focus { Tone::Good } else { Tone::Muted },
            ),
            _ => {
                let tone = marked
                    .tone(place, square.order())
                    .map(|it| if focus { it } else { Tone::Muted });
                Cell::toned(self.1.pen().value(&square[place]), tone.unwrap_or_default())
            }
        };
        grid(square.order(), cell).into()
    }

    /// Numbers before "Row 1" would confuse.
    fn key(&self) -> Vec<Panel> {
        let reasons = self.reasons();
        beside_board(self.board(reasons.len(), false), Block::Formulas(reasons))
    }

    fn json(&self) -> [Json; 2] {
        let Self(it, writer) = self;
        let mut statement = writer.json_statement(&it.square.map(|cell| Some(cell.clone())), None);
        statement["question"] = if it.to_mend { "mend" } else { "decide" }.into();
        let faults = self.lines().filter(|&it| self.fails(it)).map(|it| {
            let (line, index) = line::json(it);
            json!({ "line": line, "index": index, "sum": writer.json(&self.total(it)) })
        });
        let wrong = self.wrong_cell().map(|((row, column), right)| {
            json!({ "row": row + 1, "column": column + 1, "value": writer.json(right) })
        });
        let answer = json!({ "magic": it.flaw.is_none(), "faults": Vec::from_iter(faults), "correction": wrong });
        [statement, answer]
    }
}
