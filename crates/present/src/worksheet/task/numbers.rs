//! `kaprekar-numbers`.

use recrea::exercise::{Candidate, Class, GapMark, Kind};
use recrea_document::{Block, Cell, Document, Panel, Spread, Text, Tone};

use super::{ALL_DONE, Assignment, ExerciseWords, Voice, first_wrong};
use crate::{Choice, Message};

const COLUMNS: [&str; 6] = ["number", "square", "left", "right", "sum", "verdict"];

pub(super) struct NumbersWords<'a>(pub &'a [Candidate], pub Voice);

fn heading(column: Choice) -> Message {
    msg!("worksheet-numbers-column", column)
}

impl NumbersWords<'_> {
    /// A row of the table, with the leading zeros of the right part.
    fn row(&self, it: &Candidate) -> [Text; 6] {
        let ([square, left, right, sum], number) = (it.working(), it.number.to_string());
        let right = format!("{right:0>0$}", number.len()).into();
        let [square, left, sum] = [square, left, sum].map(|it| it.to_string().into());
        let verdict = say!(self.1, "worksheet-yes-no", yes = it.is_kaprekar()).strong();
        [number.into(), square, left, right, sum, verdict]
    }
}

impl ExerciseWords for NumbersWords<'_> {
    fn assignment(&self) -> Assignment {
        let (title, mut table) =
            (self.1.title(Kind::KaprekarNumbers), self.1.table(&COLUMNS, heading));
        let mut given = Assignment::new(Spread::Full, title, self.opening());
        for Candidate { number, .. } in self.0 {
            let name = |it| msg!("worksheet-pair", first = *number, second = heading(Choice(it)));
            let mut row = vec![Text::from(number.to_string()).strong()];
            row.extend(COLUMNS[1..5].iter().map(|column| given.blank(name(column), 8)));
            row.push(given.yes_or_no(&name("verdict"), self.1));
            table.row(row);
        }
        Assignment { body: [Block::Table(table), Block::Room(4)].into(), ..given }
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-numbers", tu = self.1.tu())
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |it: &Candidate| {
            let [number, square, left, right, sum, _] = self.row(it);
            let square = match self.1.is_before(Class::Cinquieme) {
                true => format!("{number} × {number} = {square}").into(),
                false => Text::power(number.clone(), "2") + " = " + square,
            };
            let (sum, yes) = (format!("{left} + {right} = {sum}"), it.is_kaprekar());
            say!(self.1, "worksheet-numbers-reason", number, square, sum, yes)
        };
        self.0.iter().map(reason).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let mut table = self.1.table(&COLUMNS, heading);
        for (index, it) in self.0.iter().enumerate() {
            let tone = if projected && index + 1 == done { Tone::Accent } else { Tone::Plain };
            let mut row = self.row(it);
            row[if index < done { 6 } else { 1 }..].fill(Text::default());
            table.row(row.map(|text| Cell::toned(text, tone)));
        }
        Block::Table(table).into()
    }

    fn key(&self) -> Vec<Panel> {
        vec![Panel::new(Spread::Full, self.board(ALL_DONE, false))]
    }

    fn answer(&self) -> (Text, Document) {
        let each =
            self.0.iter().map(|it| self.row(it)).map(|[number, _, left, right, sum, yes]| {
                number + format!(" → {left} + {right} = {sum}, ") + yes
            });
        (self.1.list(each), Document::default())
    }

    /// Each number has four blanks, then two boxes.
    fn hint(&self, marks: &[GapMark]) -> Text {
        let gap = first_wrong(marks);
        let (number, column) = (self.0[gap / 6].number, Choice(COLUMNS[(gap % 6 + 1).min(5)]));
        say!(self.1, "worksheet-numbers-hint", column, number, digits = number.ilog10() + 1)
    }
}
