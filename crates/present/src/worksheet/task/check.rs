//! `magic-check`.

use recrea::exercise::{GapMark, SquareToCheck};
use recrea::magic::Line;
use recrea_document::{Block, Cell, Document, Panel, Text, Tone};

use super::square::{SquareWriter, grid, is_on};
use super::{Assignment, ExerciseWords};
use crate::shared::lines;

/// In characters, beside a grid of the key.
const HALF_A_LINE: usize = 44;

pub(super) struct CheckWords<'a>(pub &'a SquareToCheck, pub SquareWriter);

impl CheckWords<'_> {
    fn conclusion(&self) -> Text {
        let Self(it, writer) = self;
        let (constant, faults) = (writer.value(&it.constant), it.faults());
        match it.wrong_cell() {
            Some((at, right)) => {
                let [wrong, right] = [&it.square[at], right].map(|it| writer.value(it));
                let place = lines::place(at);
                say!(writer, "worksheet-check-mended", constant, place, wrong, right)
            }
            None if faults.is_empty() => say!(writer, "worksheet-check-magic", constant),
            None => {
                let (lines, count) = (writer.lines(&faults), faults.len());
                say!(writer, "worksheet-check-flawed", constant, lines, count)
            }
        }
    }
}

impl ExerciseWords for CheckWords<'_> {
    fn assignment(&self) -> Assignment {
        let (Self(it, writer), order) = (self, self.0.square.order());
        let what = if it.to_mend { "mend" } else { "check" };
        let mut given = writer.assignment(self.opening(), what);
        let question = if it.to_mend {
            let row = given.blank(msg!("worksheet-check-row"), 3);
            let column = given.blank(msg!("worksheet-check-column"), 3);
            let right = given.blank(msg!("worksheet-check-right"), 8);
            say!(writer, "worksheet-check-mend", row, column, right)
        } else {
            let question = msg!("worksheet-check-question");
            given.typing = None;
            writer.say(&question) + " " + given.yes_or_no(&question, writer.voice)
        };
        let with = say!(writer, "worksheet-check-with", operation = writer.variant());
        let under = writer.voice.mixed.then_some(with).into_iter().chain([question]).collect();
        let grid = grid(order, |place| writer.value(&it.square[place]).into());
        Assignment { body: writer.with_room(grid, under, Line::all(order).count()), ..given }
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-check-title", mend = self.0.to_mend)
    }

    fn reasons(&self) -> Vec<Text> {
        let (Self(it, writer), faults) = (self, self.0.faults());
        let reason = |line: Line| {
            let total = writer.total(&Vec::from_iter(it.square.line(line)), faults.contains(&line));
            writer.voice.pair(lines::label(line), total)
        };
        Line::all(it.square.order()).map(reason).chain([self.conclusion()]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let (Self(it, writer), order) = (self, self.0.square.order());
        let concluded = done > Line::all(order).count();
        let lines = match concluded && !it.to_mend {
            true => it.faults(),
            false => Vec::from_iter(Line::all(order).nth(done.wrapping_sub(1))),
        };
        let shaded = |text, tone| Cell::toned(text, if projected { tone } else { Tone::Muted });
        let cell = |at| match it.wrong_cell().filter(|wrong| concluded && wrong.0 == at) {
            Some((_, right)) => shaded(writer.value(right).strong(), Tone::Good),
            None if is_on(&lines, at, order) => shaded(writer.value(&it.square[at]), Tone::Accent),
            None => writer.value(&it.square[at]).into(),
        };
        grid(order, cell).into()
    }

    /// Where the sums are short, each row stands beside its column, and a diagonal beside the other.
    fn key(&self) -> Vec<Panel> {
        let (mut all, order) = (self.reasons(), self.0.square.order());
        let (sums, conclusion) = all.split_at(Line::all(order).count());
        if sums.iter().all(|it| it.to_string().chars().count() <= HALF_A_LINE) {
            let pairs =
                (0..order).map(|row| [row, order + row]).chain([[2 * order, 2 * order + 1]]);
            let pair =
                |both: [usize; 2]| Text::join(both.map(|at| sums[at].clone() + "."), "\u{2003} ");
            all = pairs.map(pair).chain(conclusion.to_vec()).collect();
        }
        self.beside_board(Block::Formulas(all).into())
    }

    fn hint(&self, _: &[GapMark]) -> Text {
        self.1.hint(&[], if self.0.to_mend { "cross" } else { "every" })
    }
}
