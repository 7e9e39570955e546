//! `kaprekar-numbers`.

use recrea::Natural;
use recrea::exercise::Candidate;
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde_json::{Value, json};

use super::{Task, instruction, panel};
use crate::worksheet::form::Form;
use crate::{Choice, Lang, Message};

const COLUMNS: [&str; 6] = ["number", "square", "left", "right", "sum", "verdict"];

pub(super) struct Numbers<'a>(pub &'a [Candidate], pub Lang);

fn heading(column: &'static str) -> Message {
    msg!("worksheet-numbers-column", column = Choice(column))
}

/// The columns between the number and the verdict.
fn working(it: &Candidate) -> [u64; 4] {
    [it.number * it.number, it.left, it.right, it.left + it.right]
}

/// The same, with the leading zeros of the right part.
fn written(it: &Candidate) -> [String; 4] {
    let [square, left, right, sum] = working(it).map(|number| number.to_string());
    [square, left, format!("{right:0>0$}", it.number.to_string().len()), sum]
}

impl Numbers<'_> {
    fn table(&self) -> Table {
        Table::new(COLUMNS.map(|column| (self.1.say(&heading(column)), Align::Right)))
    }
}

impl Task for Numbers<'_> {
    fn instruction(&self) -> Document {
        instruction(
            say!(self.1, "page-worksheet-kaprekar-numbers"),
            say!(self.1, "worksheet-numbers"),
        )
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let mut table = self.table();
        for it in self.0 {
            let name = |column| msg!("worksheet-pair", first = it.number, second = heading(column));
            let mut row = vec![Text::from(it.number.to_string()).strong()];
            for (column, value) in COLUMNS[1..].iter().zip(working(it)) {
                row.push(form.value(name(column), Natural::from(value), 8));
            }
            row.push(form.yes_or_no(&name("verdict"), it.is_kaprekar(), self.1));
            table.row(row);
        }
        (Spread::Full, super::document([Block::Table(table), Block::Room(2)]))
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-numbers")
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |it: &Candidate| {
            let [square, left, right, sum] = written(it);
            let square = Text::power(it.number.to_string(), "2") + format!(" = {square}");
            let (sum, yes) = (format!("{left} + {right} = {sum}"), it.is_kaprekar());
            say!(
                self.1,
                "worksheet-numbers-reason",
                number = it.number,
                square = square,
                sum = sum,
                yes = yes
            )
        };
        self.0.iter().map(reason).collect()
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let mut table = self.table();
        for (index, it) in self.0.iter().enumerate() {
            let verdict = say!(self.1, "worksheet-yes-no", yes = it.is_kaprekar()).strong();
            let found = written(it).map(Text::from).into_iter().chain([verdict]);
            let found = found.map(|text| if index < done { text } else { Text::default() });
            let tone = if focus && index + 1 == done { Tone::Accent } else { Tone::Plain };
            let row = [it.number.to_string().into()].into_iter().chain(found);
            table.row(row.map(|text: Text| Cell::toned(text, tone)));
        }
        Block::Table(table).into()
    }

    fn key(&self) -> Vec<Panel> {
        vec![panel(Spread::Full, self.board(self.0.len(), false).blocks)]
    }

    fn json(&self) -> [Value; 2] {
        let answer = |it: &Candidate| json!({ "square": it.number * it.number, "left": it.left, "right": it.right, "kaprekar": it.is_kaprekar() });
        [
            json!({ "candidates": Vec::from_iter(self.0.iter().map(|it| it.number)) }),
            json!({ "solution": Vec::from_iter(self.0.iter().map(answer)) }),
        ]
    }
}
