//! `magic-complete`.

use recrea::exercise::{GapMark, Kind, SquareToComplete};
use recrea::magic::{Deduction, Reason, Unknown, Value};
use recrea_document::{Block, Document, Panel, Text};

use super::square::SquareWriter;
use super::{ALL_DONE, Assignment, ExerciseWords, blocks_of};
use crate::magic::completion::word_step;
use crate::shared::lines;

pub(super) struct CompleteWords<'a>(pub &'a SquareToComplete, pub SquareWriter);

impl CompleteWords<'_> {
    /// The reasons of the five levels. The teacher's own square may need others.
    fn reason(&self, step: &Deduction) -> Option<Text> {
        let Self(it, writer) = self;
        let (operation, equation) = (writer.variant(), &step.equation);
        let [left, right] = [&equation.left, &equation.right]
            .map(|side| Vec::<&Value>::from_iter(side.iter().map(|(_, value)| value)));
        it.letters.is_empty().then_some(())?;
        Some(match (step.reason, step.unknown, &step.lines[..]) {
            (Reason::FullLine, Unknown::Constant, &[full]) => {
                let working = writer.total(&Vec::from_iter(it.solution.line(full)), true);
                let line = lines::phrase(full);
                say!(writer, "worksheet-step-full-line", operation, line, working)
            }
            (Reason::OneBlank, Unknown::Cell(place), &[last]) => {
                writer.last_blank(last, place, &it.solution)
            }
            (Reason::TwoLines, Unknown::Cell(place), &[line, other]) if !left.is_empty() => {
                let [line, other] = [line, other].map(lines::phrase);
                let (total, place) = (writer.total(&right, false), lines::place(place));
                let working = writer.rest(&equation.right_total, &left, &step.value);
                say!(
                    writer,
                    "worksheet-step-two-lines",
                    operation,
                    line,
                    other,
                    total,
                    place,
                    working
                )
            }
            (Reason::Centre, Unknown::Constant, _) => {
                let working = writer.total(&[&it.solution[(1, 1)]; 3], true);
                say!(writer, "worksheet-step-constant", operation, working)
            }
            (Reason::Centre, Unknown::Cell((1, 1)), &[line]) if operation.0 == "add" => {
                let (first, half) = (writer.total(&right, false), writer.value(&step.value));
                let second = writer.operand(&equation.right_total) + " ÷ 2 = " + half.strong();
                let working = msg!("worksheet-then", first, second);
                say!(writer, "worksheet-step-midpoint", line = lines::phrase(line), working)
            }
            (Reason::Centre, Unknown::Cell((1, 1)), [] | [_, _, ..]) => {
                writer.centre(&step.value, &it.constant)
            }
            _ => return None,
        })
    }

    /// Any other step, in the solver's words. A cell that stands in an equation takes a letter.
    fn equation(&self, step: &Deduction) -> Text {
        let Self(it, writer) = self;
        let used = Vec::from_iter(
            it.grid.cells().iter().flatten().chain([&it.constant]).flat_map(Value::letters),
        );
        let free = "xztuvwn".chars().find(|&letter| !used.contains(&letter.into()));
        let is_equation = step.reason > Reason::OneBlank && step.reason < Reason::Choice;
        let (Unknown::Cell(place), Some(letter), true) = (step.unknown, free, is_equation) else {
            return word_step(writer.numbers(), step);
        };
        let mut named = step.clone();
        (named.unknown, named.cells) = (Unknown::Letter(letter.into()), Vec::new());
        let (place, working) = (lines::place(place), word_step(writer.numbers(), &named));
        say!(writer, "worksheet-step-named", letter, place, working)
            .with_italic(&letter.to_string())
    }
}

impl ExerciseWords for CompleteWords<'_> {
    fn assignment(&self) -> Assignment {
        let Self(it, writer) = self;
        let mut given = writer.assignment(writer.voice.title(Kind::MagicComplete), "complete");
        let grid = writer.to_fill(&it.grid, &mut given);
        let mut under = vec![writer.constant(match it.stated {
            true => writer.value(&it.constant).strong(),
            false => given.blank(writer.constant_name(), 10),
        })];
        let letters = it.letters.iter().map(|&(letter, _)| {
            let gap = given.blank(msg!("worksheet-letter", letter = letter.to_string()), 5);
            writer.value(&Value::letter(letter)) + " = " + gap
        });
        under.extend(Some(Text::join(letters, "  ")).filter(|it| !it.is_empty()));
        let last = it.grid.cells().len();
        under.extend(it.normal.then(|| say!(writer, "worksheet-build-range", first = 1, last)));
        let rule =
            it.steps.iter().any(|it| it.reason == Reason::Centre).then(|| writer.centre_rule());
        Assignment { body: writer.with_room(grid, under, it.steps.len().max(4)), rule, ..given }
    }

    fn opening(&self) -> Text {
        match self.0.stated {
            true => self.1.constant(self.1.value(&self.0.constant)),
            false => say!(self.1, "worksheet-constant-unknown", operation = self.1.variant()),
        }
    }

    fn reasons(&self) -> Vec<Text> {
        let word = |step| self.reason(step).unwrap_or_else(|| self.equation(step));
        self.0.steps.iter().map(word).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let (Self(it, writer), steps) = (self, &self.0.steps[..done.min(self.0.steps.len())]);
        let fills = |step: &Deduction, place| step.cells.iter().any(|cell| cell.0 == place);
        let is_left = |place| done >= it.steps.len() && it.grid[place].is_none();
        let is_found = |place| is_left(place) || steps.iter().any(|step| fills(step, place));
        let last = steps.last().filter(|_| projected);
        let lines = last.map_or(&[][..], |step| &step.lines);
        let is_new = |place| last.is_some_and(|step| fills(step, place));
        let mut board = writer.filled(&it.grid, &it.solution, is_found, is_new, lines);
        if last.is_some() && (it.stated || steps.iter().any(|it| it.unknown == Unknown::Constant)) {
            board.paragraph(writer.constant(writer.value(&it.constant)));
        }
        board
    }

    fn key(&self) -> Vec<Panel> {
        let mut key = self.beside_board(Block::Steps(self.reasons()).into());
        if !self.0.unique {
            key[0].content.paragraph(say!(self.1, "worksheet-one-of-several"));
        }
        key
    }

    fn example(&self) -> Document {
        blocks_of(self.beside_board([self.opening().into(), Block::Steps(self.reasons())].into()))
    }

    fn answer(&self) -> (Text, Document) {
        let (operation, constant) = (self.1.variant(), self.1.value(&self.0.constant));
        let unique = self.0.unique;
        let words = say!(self.1, "worksheet-answer-constant", operation, constant, unique);
        (words, self.board(ALL_DONE, false))
    }

    fn hint(&self, marks: &[GapMark]) -> Text {
        match self.0.hint(marks) {
            Some((Reason::FullLine, lines)) => self.1.hint(&lines, "full"),
            Some((Reason::OneBlank, lines)) => self.1.hint(&lines, "last"),
            Some((Reason::TwoLines, lines)) => self.1.hint(&lines, "compare"),
            Some((Reason::Centre, _)) => self.1.centre_rule(),
            _ => self.1.hint(&[], "every"),
        }
    }
}
