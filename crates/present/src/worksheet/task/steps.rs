//! `kaprekar-steps`.

use recrea::exercise::Descent;
use recrea::kaprekar::{Digits, Subtraction};
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde_json::{Value, json};

use super::{Task, document, instruction, panel};
use crate::worksheet::form::{Expected, Form};
use crate::{Choice, Lang, Message};

const COLUMNS: [&str; 4] = ["number", "largest", "smallest", "difference"];

pub(super) struct Steps<'a>(pub &'a Descent, pub Lang);

fn heading(column: &'static str) -> Message {
    msg!("worksheet-steps-column", column = Choice(column))
}

fn row(step: &Subtraction) -> [&Digits; 4] {
    [&step.number, &step.descending, &step.ascending, &step.difference]
}

impl Steps<'_> {
    fn table(&self) -> Table {
        Table::new(COLUMNS.map(|column| (self.1.say(&heading(column)), Align::Right)))
    }

    fn conclusion(&self) -> Text {
        let Descent { cycle, subtractions, .. } = self.0;
        let round = cycle.iter().chain(cycle.first().filter(|_| cycle.len() > 1));
        let round = Text::join(round.map(Digits::to_string), " → ").strong();
        let steps = subtractions.len() - cycle.len();
        say!(self.1, "worksheet-steps-end", length = cycle.len(), cycle = round, steps = steps)
    }
}

impl Task for Steps<'_> {
    fn instruction(&self) -> Document {
        instruction(say!(self.1, "page-worksheet-kaprekar-steps"), say!(self.1, "worksheet-steps"))
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (it, mut table) = (self.0, self.table());
        let next = |step: &Subtraction| Some(Subtraction::of(&step.difference));
        let steps = std::iter::successors(it.subtractions.first().cloned(), next);
        for (index, step) in steps.take(it.most).enumerate() {
            table.row(COLUMNS.into_iter().zip(row(&step)).map(|(column, digits)| {
                if (index, column) == (0, COLUMNS[0]) {
                    return Text::from(digits.to_string()).strong();
                }
                // A pupil may go on round the cycle.
                let needed = index < it.subtractions.len();
                let expected = if needed { Expected::Value } else { Expected::Optional };
                let name = msg!("worksheet-steps-gap", row = index + 1, column = heading(column));
                form.gap(name, expected(digits.value().into()), 5)
            }));
        }
        let name = msg!("worksheet-steps-back");
        let back =
            form.value(name.clone(), it.cycle.first().map(Digits::value).unwrap_or_default(), 8);
        let back = say!(self.1, "worksheet-pair", first = name, second = back);
        let remark = say!(self.1, "worksheet-steps-remark");
        let blocks =
            [Block::Table(table), Block::Paragraph(back), Block::Paragraph(remark), Block::Room(1)];
        (Spread::Half, document(blocks))
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-steps-start", number = self.0.start.to_string())
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |step| {
            let [number, largest, smallest, difference] = row(step).map(Digits::to_string);
            let working =
                Text::from(format!("{largest} − {smallest} = ")) + Text::from(difference).strong();
            say!(self.1, "worksheet-steps-reason", number = number, working = working)
        };
        self.0.subtractions.iter().map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let mut table = self.table();
        for (index, step) in self.0.subtractions.iter().enumerate() {
            let tone = if focus && index + 1 == done { Tone::Good } else { Tone::Plain };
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
            json!({ "number": number, "descending": descending, "ascending": ascending, "difference": difference })
        };
        let answer = json!({
            "subtractions": Vec::from_iter(self.0.subtractions.iter().map(subtraction)),
            "cycle": Vec::from_iter(self.0.cycle.iter().map(Digits::to_string)),
        });
        [json!({ "start": self.0.start.to_string() }), answer]
    }
}
