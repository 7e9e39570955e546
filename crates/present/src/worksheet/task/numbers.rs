//! `kaprekar-numbers`.

use recrea::exercise::{Candidate, Class, Mark};
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde::Serialize;
use serde_json::Value;

use super::{Task, Voice, instruction, json, panel};
use crate::worksheet::form::Form;
use crate::{Choice, Message};

const COLUMNS: [&str; 6] = ["number", "square", "left", "right", "sum", "verdict"];

pub(super) struct NumbersTask<'a>(pub &'a [Candidate], pub Voice);

#[derive(Serialize)]
struct StatementJson {
    candidates: Vec<u64>,
}

#[derive(Serialize)]
struct AnswerJson {
    solution: Vec<SplitJson>,
}

#[derive(Serialize)]
struct SplitJson {
    square: u64,
    left: u64,
    right: u64,
    kaprekar: bool,
}

fn heading(column: &'static str) -> Message {
    msg!("worksheet-numbers-column", column = Choice(column))
}

/// The columns between the number and the verdict, with the leading zeros of the right part.
fn written(it: &Candidate) -> [String; 4] {
    let [square, left, right, sum] = it.working().map(|number| number.to_string());
    [square, left, format!("{right:0>0$}", it.number.to_string().len()), sum]
}

impl NumbersTask<'_> {
    fn table(&self) -> Table {
        Table::new(COLUMNS.map(|column| (self.1.lang.say(&heading(column)), Align::Right)))
    }
}

impl Task for NumbersTask<'_> {
    fn instruction(&self) -> Document {
        instruction(say!(self.1.lang, "page-worksheet-kaprekar-numbers"), self.opening())
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let mut table = self.table();
        for it in self.0 {
            let name = |column| msg!("worksheet-pair", first = it.number, second = heading(column));
            let mut row = vec![Text::from(it.number.to_string()).strong()];
            row.extend(COLUMNS[1..5].iter().map(|column| form.blank(name(column), 8)));
            row.push(form.yes_or_no(&name("verdict"), self.1.lang));
            table.row(row);
        }
        (Spread::Full, super::document([Block::Table(table), Block::Room(4)]))
    }

    fn opening(&self) -> Text {
        say!(self.1.lang, "worksheet-numbers", tu = self.1.tu())
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |it: &Candidate| {
            let [square, left, right, sum] = written(it);
            let square = match self.1.is_before(Class::Cinquieme) {
                true => format!("{0} × {0} = {square}", it.number).into(),
                false => Text::power(it.number.to_string(), "2") + format!(" = {square}"),
            };
            let (sum, yes) = (format!("{left} + {right} = {sum}"), it.is_kaprekar());
            say!(
                self.1.lang,
                "worksheet-numbers-reason",
                number = it.number,
                square = square,
                sum = sum,
                yes = yes
            )
        };
        self.0.iter().map(reason).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let mut table = self.table();
        for (index, it) in self.0.iter().enumerate() {
            let verdict = say!(self.1.lang, "worksheet-yes-no", yes = it.is_kaprekar()).strong();
            let found = written(it).map(Text::from).into_iter().chain([verdict]);
            let found = found.map(|text| if index < done { text } else { Text::default() });
            let tone = if projected && index + 1 == done { Tone::Accent } else { Tone::Plain };
            let row = [it.number.to_string().into()].into_iter().chain(found);
            table.row(row.map(|text: Text| Cell::toned(text, tone)));
        }
        Block::Table(table).into()
    }

    fn key(&self) -> Vec<Panel> {
        vec![panel(Spread::Full, self.board(self.0.len(), false).blocks)]
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let each = self.0.iter().map(|it| {
            let [_, left, right, sum] = written(it);
            let verdict = say!(self.1.lang, "worksheet-yes-no", yes = it.is_kaprekar()).strong();
            Text::from(format!("{} → {left} + {right} = {sum}, ", it.number)) + verdict
        });
        (Text::join(each, &say!(self.1.lang, "worksheet-place-separator").to_string()), Vec::new())
    }

    fn json(&self) -> [Value; 2] {
        let split = |it: &Candidate| {
            let [square, left, right, _] = it.working();
            SplitJson { square, left, right, kaprekar: it.is_kaprekar() }
        };
        let candidates = self.0.iter().map(|it| it.number).collect();
        json(
            StatementJson { candidates },
            AnswerJson { solution: self.0.iter().map(split).collect() },
        )
    }

    /// Each number has four blanks, then two boxes.
    fn hint(&self, marks: &[Mark]) -> Text {
        let gap = marks.iter().position(|&mark| mark == Mark::Wrong).unwrap_or(0);
        let (number, column) = (self.0[gap / 6].number, Choice(COLUMNS[(gap % 6 + 1).min(5)]));
        say!(
            self.1.lang,
            "worksheet-numbers-hint",
            column = column,
            number = number,
            digits = number.ilog10() + 1
        )
    }
}
