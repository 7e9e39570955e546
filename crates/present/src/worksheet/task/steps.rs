//! `kaprekar-steps`.

use recrea::exercise::{Descent, GapMark, Kind};
use recrea::kaprekar::Digits;
use recrea_document::{Block, Cell, Document, Panel, Spread, Text, Tone};

use super::{ALL_DONE, Assignment, ExerciseWords, Voice, first_wrong};
use crate::{Choice, Message};

const COLUMNS: [&str; 4] = ["number", "largest", "smallest", "difference"];

pub(super) struct StepsWords<'a>(pub &'a Descent, pub Voice);

fn heading(column: Choice) -> Message {
    msg!("worksheet-steps-column", column)
}

impl StepsWords<'_> {
    /// The rows that the pupil needs.
    fn rows(&self) -> impl Iterator<Item = [String; 4]> {
        self.0.rows().take(self.0.subtractions.len()).map(|row| row.map(|it| it.to_string()))
    }

    fn conclusion(&self) -> Text {
        let Descent { cycle, subtractions, .. } = self.0;
        let (length, steps) = (cycle.len(), subtractions.len() - cycle.len());
        let round = cycle.iter().chain(cycle.first().filter(|_| length > 1));
        let cycle = Text::join(round.map(Digits::to_string), " → ").strong();
        say!(self.1, "worksheet-steps-end", length, cycle, steps)
    }
}

impl ExerciseWords for StepsWords<'_> {
    fn assignment(&self) -> Assignment {
        let (&Self(it, voice), mut table) = (self, self.1.table(&COLUMNS, heading));
        let what = say!(voice, "worksheet-steps", tu = voice.tu());
        let mut given = Assignment::new(Spread::Half, voice.title(Kind::KaprekarSteps), what);
        for row in 1..=it.most {
            table.row(COLUMNS.map(|column| match (row, column) {
                (1, "number") => Text::from(it.start.to_string()).strong(),
                _ => {
                    given.blank(
                        msg!("worksheet-steps-gap", row, column = heading(Choice(column))),
                        5,
                    )
                }
            }));
        }
        let name = msg!("worksheet-steps-back");
        let back = voice.pair(name.clone(), given.blank(name, 8)).into();
        let remark = say!(voice, "worksheet-steps-remark").into();
        Assignment { body: [Block::Table(table), back, remark, Block::Room(3)].into(), ..given }
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-steps-start", number = self.0.start.to_string())
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |[number, largest, smallest, difference]: [String; 4]| {
            let difference = Text::from(difference).strong();
            let working = Text::from(format!("{largest} − {smallest} = ")) + difference;
            say!(self.1, "worksheet-steps-reason", number, working)
        };
        self.rows().map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let mut table = self.1.table(&COLUMNS, heading);
        for (index, mut row) in self.rows().enumerate() {
            let tone = if projected && index + 1 == done { Tone::Good } else { Tone::Plain };
            row[if index < done { 4 } else { usize::from(index == done) }..].fill("\u{a0}".into());
            table.row(row.map(|digits| Cell::toned(digits, tone)));
        }
        Block::Table(table).into()
    }

    fn key(&self) -> Vec<Panel> {
        let mut key = self.board(ALL_DONE, false);
        key.paragraph(self.conclusion());
        vec![Panel::new(Spread::Half, key)]
    }

    fn answer(&self) -> (Text, Document) {
        let way = [self.0.start.to_string()].into_iter().chain(self.rows().map(|[.., last]| last));
        (Text::join(way, " → "), Document::default())
    }

    /// The first cell of the table has no gap, and the last gap is the number that comes back.
    fn hint(&self, marks: &[GapMark]) -> Text {
        let cell = first_wrong(marks) + 1;
        let column = if cell == marks.len() { "back" } else { COLUMNS[cell % 4] };
        say!(self.1, "worksheet-steps-hint", row = cell / 4 + 1, column = Choice(column))
    }
}
