//! `kaprekar-steps`.

use recrea::exercise::{Descent, Mark};
use recrea::kaprekar::{Digits, Subtraction};
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde::Serialize;
use serde_json::Value;

use super::{Task, Voice, document, instruction, json, panel};
use crate::worksheet::form::Form;
use crate::{Choice, Message};

const COLUMNS: [&str; 4] = ["number", "largest", "smallest", "difference"];

pub(super) struct StepsTask<'a>(pub &'a Descent, pub Voice);

#[derive(Serialize)]
struct StatementJson {
    start: String,
}

#[derive(Serialize)]
struct AnswerJson {
    subtractions: Vec<SubtractionJson>,
    cycle: Vec<String>,
}

#[derive(Serialize)]
struct SubtractionJson {
    number: String,
    descending: String,
    ascending: String,
    difference: String,
}

fn heading(column: &'static str) -> Message {
    msg!("worksheet-steps-column", column = Choice(column))
}

fn row(step: &Subtraction) -> [&Digits; 4] {
    [&step.number, &step.descending, &step.ascending, &step.difference]
}

impl StepsTask<'_> {
    fn table(&self) -> Table {
        Table::new(COLUMNS.map(|column| (self.1.lang.say(&heading(column)), Align::Right)))
    }

    fn conclusion(&self) -> Text {
        let Descent { cycle, subtractions, .. } = self.0;
        let round = cycle.iter().chain(cycle.first().filter(|_| cycle.len() > 1));
        let round = Text::join(round.map(Digits::to_string), " → ").strong();
        let steps = subtractions.len() - cycle.len();
        say!(self.1.lang, "worksheet-steps-end", length = cycle.len(), cycle = round, steps = steps)
    }
}

impl Task for StepsTask<'_> {
    fn instruction(&self) -> Document {
        instruction(
            say!(self.1.lang, "page-worksheet-kaprekar-steps"),
            say!(self.1.lang, "worksheet-steps", tu = self.1.tu()),
        )
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let mut table = self.table();
        for (index, row) in self.0.rows().enumerate() {
            table.row(COLUMNS.into_iter().zip(row).map(|(column, digits)| {
                if (index, column) == (0, COLUMNS[0]) {
                    return Text::from(digits.to_string()).strong();
                }
                form.blank(
                    msg!("worksheet-steps-gap", row = index + 1, column = heading(column)),
                    5,
                )
            }));
        }
        let name = msg!("worksheet-steps-back");
        let back = form.blank(name.clone(), 8);
        let back = say!(self.1.lang, "worksheet-pair", first = name, second = back);
        let remark = say!(self.1.lang, "worksheet-steps-remark");
        let blocks =
            [Block::Table(table), Block::Paragraph(back), Block::Paragraph(remark), Block::Room(3)];
        (Spread::Half, document(blocks))
    }

    fn opening(&self) -> Text {
        say!(self.1.lang, "worksheet-steps-start", number = self.0.start.to_string())
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |step| {
            let [number, largest, smallest, difference] = row(step).map(Digits::to_string);
            let working =
                Text::from(format!("{largest} − {smallest} = ")) + Text::from(difference).strong();
            say!(self.1.lang, "worksheet-steps-reason", number = number, working = working)
        };
        self.0.subtractions.iter().map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let mut table = self.table();
        for (index, step) in self.0.subtractions.iter().enumerate() {
            let tone = if projected && index + 1 == done { Tone::Good } else { Tone::Plain };
            let shown = |column| index < done || (index, column) == (done, 0);
            table.row(row(step).into_iter().enumerate().map(|(column, digits)| {
                Cell::toned(if shown(column) { digits.to_string() } else { "\u{a0}".into() }, tone)
            }));
        }
        Block::Table(table).into()
    }

    fn key(&self) -> Vec<Panel> {
        let table = self.board(self.0.subtractions.len(), false).blocks;
        vec![panel(Spread::Half, table.into_iter().chain([Block::Paragraph(self.conclusion())]))]
    }

    fn json(&self) -> [Value; 2] {
        let subtraction = |step| {
            let [number, descending, ascending, difference] = row(step).map(Digits::to_string);
            SubtractionJson { number, descending, ascending, difference }
        };
        let subtractions = self.0.subtractions.iter().map(subtraction).collect();
        let cycle = self.0.cycle.iter().map(Digits::to_string).collect();
        json(StatementJson { start: self.0.start.to_string() }, AnswerJson { subtractions, cycle })
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let differences = self.0.subtractions.iter().map(|step| &step.difference);
        let way = [&self.0.start].into_iter().chain(differences).map(Digits::to_string);
        (Text::join(way, " → "), Vec::new())
    }

    /// The first cell of the table has no gap, and the last gap is the number that comes back.
    fn hint(&self, marks: &[Mark]) -> Text {
        let cell = marks.iter().position(|&mark| mark == Mark::Wrong).unwrap_or(0) + 1;
        let column = if cell == marks.len() { "back" } else { COLUMNS[cell % 4] };
        say!(self.1.lang, "worksheet-steps-hint", row = cell / 4 + 1, column = Choice(column))
    }
}
