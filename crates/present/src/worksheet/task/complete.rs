//! `magic-complete`.

use recrea::exercise::{Mark, SquareToComplete};
use recrea::magic::{Deduction, Reason, Unknown, Value};
use recrea_document::{Block, Document, Panel, Spread, Text};
use recrea_formats::cell::Style;
use serde::Serialize;
use serde_json::Value as Json;

use super::square::{Focus, SquareWriter, unsolved};
use super::{Task, beside_board, document, instruction, json};
use crate::magic::completion::word_step;
use crate::shared::{JsonCell, lines};
use crate::worksheet::form::Form;

pub(super) struct CompleteTask<'a>(pub &'a SquareToComplete, pub SquareWriter);

#[derive(Serialize)]
struct AnswerJson {
    solution: Vec<Vec<JsonCell>>,
    constant: JsonCell,
    reasons: Vec<String>,
    unique: bool,
}

fn cells(step: &Deduction) -> Vec<recrea::magic::Place> {
    step.cells.iter().map(|(place, _)| *place).collect()
}

impl CompleteTask<'_> {
    /// The reasons of the five levels. The teacher's own square may need others.
    fn reason(&self, step: &Deduction) -> Option<Text> {
        let (Self(it, writer), lang) = (self, self.1.voice.lang);
        let (operation, equation) = (writer.variant(), &step.equation);
        let line = step.lines.first().map(|&first| lines::phrase(first));
        let [left, right] = [&equation.left, &equation.right]
            .map(|side| Vec::<&Value>::from_iter(side.iter().map(|(_, value)| value)));
        it.letters.is_empty().then_some(())?;
        Some(match (step.reason, step.unknown, &step.lines[..]) {
            (Reason::FullLine, Unknown::Constant, &[full]) => {
                let working = writer.total(&Vec::from_iter(it.solution.line(full)), true);
                say!(
                    lang,
                    "worksheet-step-full-line",
                    operation = operation,
                    line = line?,
                    working = working
                )
            }
            (Reason::OneBlank, Unknown::Cell(place), &[last]) => {
                writer.last_blank(last, place, &it.solution)
            }
            (Reason::TwoLines, Unknown::Cell(place), &[_, other]) if !left.is_empty() => say!(
                lang,
                "worksheet-step-two-lines",
                operation = operation,
                line = line?,
                other = lines::phrase(other),
                total = writer.total(&right, false),
                place = lines::place(place),
                working = writer.rest(&equation.right_total, &left, &step.value),
            ),
            (Reason::Centre, Unknown::Constant, _) => {
                let working = writer.total(&[&it.solution[(1, 1)]; 3], true);
                say!(lang, "worksheet-step-constant", operation = operation, working = working)
            }
            (Reason::Centre, Unknown::Cell((1, 1)), [_]) if operation.0 == "add" => {
                let half = writer.operand(&equation.right_total)
                    + " ÷ 2 = "
                    + writer.value(&step.value).strong();
                let working = say!(
                    lang,
                    "worksheet-then",
                    first = writer.total(&right, false),
                    second = half
                );
                say!(lang, "worksheet-step-midpoint", line = line?, working = working)
            }
            (Reason::Centre, Unknown::Cell((1, 1)), [] | [_, _, ..]) => {
                writer.centre(&step.value, &it.constant)
            }
            _ => return None,
        })
    }

    fn grid(&self, done: usize, projected: bool) -> Block {
        let (it, steps) = (self.0, &self.0.steps[..done]);
        let last = steps.last().filter(|_| projected);
        let focus = last.map(|step| Focus { lines: step.lines.clone(), cells: cells(step) });
        let mut found = Vec::from_iter(steps.iter().flat_map(cells));
        if done == it.steps.len() {
            found.extend(unsolved(&it.grid, &vec![Mark::Missing; it.grid.cells().len()]));
        }
        self.1.filled(&it.grid, &it.solution, &found, &focus.unwrap_or_default())
    }
}

impl Task for CompleteTask<'_> {
    fn instruction(&self) -> Document {
        let voice = self.1.voice;
        let what =
            say!(voice.lang, "worksheet-complete", tu = voice.tu(), condition = self.1.condition());
        instruction(say!(voice.lang, "page-worksheet-magic-complete"), what)
    }

    fn rule(&self) -> Option<Text> {
        self.0.steps.iter().any(|step| step.reason == Reason::Centre).then(|| self.1.centre_rule())
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (Self(it, writer), lang) = (self, self.1.voice.lang);
        let grid = writer.to_fill(&it.grid, form);
        let mut under = vec![writer.constant(match it.stated {
            true => writer.value(&it.constant).strong(),
            false => form.blank(writer.constant_name(), 10),
        })];
        let letters = it.letters.iter().map(|&(letter, _)| {
            writer.value(&Value::letter(letter))
                + " = "
                + form.blank(msg!("worksheet-letter", letter = letter.to_string()), 5)
        });
        under.extend(Some(Text::join(letters, "  ")).filter(|it| !it.is_empty()));
        let last = it.grid.cells().len();
        under
            .extend(it.normal.then(|| say!(lang, "worksheet-build-range", first = 1, last = last)));
        (Spread::Half, writer.with_room(grid, under, it.steps.len().max(4)))
    }

    fn opening(&self) -> Text {
        let Self(it, writer) = self;
        match it.stated {
            true => writer.constant(writer.value(&it.constant)),
            false => {
                say!(writer.voice.lang, "worksheet-constant-unknown", operation = writer.variant())
            }
        }
    }

    fn reasons(&self) -> Vec<Text> {
        let word = |step| self.reason(step).unwrap_or_else(|| word_step(self.1.numbers(), step));
        self.0.steps.iter().map(word).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let Self(it, writer) = self;
        let known =
            it.stated || it.steps[..done].iter().any(|step| step.unknown == Unknown::Constant);
        let constant = (known && done > 0)
            .then(|| Block::Paragraph(writer.constant(writer.value(&it.constant))));
        document([self.grid(done, projected)].into_iter().chain(constant.filter(|_| projected)))
    }

    fn key(&self) -> Vec<Panel> {
        let mut key =
            beside_board(self.board(self.0.steps.len(), false), Block::Steps(self.reasons()));
        if !self.0.unique {
            key[0].content.paragraph(say!(self.1.voice.lang, "worksheet-one-of-several"));
        }
        key
    }

    fn example(&self) -> Document {
        let steps = document([Block::Paragraph(self.opening()), Block::Steps(self.reasons())]);
        Block::Beside(vec![self.board(self.0.steps.len(), false), steps]).into()
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let Self(it, writer) = self;
        let (operation, constant) = (writer.variant(), writer.value(&it.constant));
        let words = say!(
            writer.voice.lang,
            "worksheet-answer-constant",
            operation = operation,
            constant = constant,
            unique = it.unique
        );
        (words, vec![self.grid(it.steps.len(), false)])
    }

    fn json(&self) -> [Json; 2] {
        let Self(it, writer) = self;
        let answer = AnswerJson {
            solution: writer.json_rows(&it.solution),
            constant: writer.json(&it.constant),
            reasons: it.steps.iter().map(|step| step.reason.to_string()).collect(),
            unique: it.unique,
        };
        json(writer.json_statement(&it.grid, it.stated.then_some(&it.constant)), answer)
    }

    fn typing(&self) -> Option<Text> {
        self.1.typing()
    }

    fn style(&self) -> Style {
        self.1.style.clone()
    }

    /// The first step that the pupil has not made rightly.
    fn hint(&self, marks: &[Mark]) -> Text {
        let (it, open) = (self.0, unsolved(&self.0.grid, marks));
        let blanks = it.grid.cells().iter().filter(|cell| cell.is_none()).count();
        let has_constant = it.stated || marks.get(blanks) == Some(&Mark::Right);
        if let Some(hint) = self.1.hint_at_wrong(&it.grid, marks).filter(|_| has_constant) {
            return hint;
        }
        let step = it.steps.iter().find(|step| match step.unknown {
            Unknown::Cell(place) => open.contains(&place),
            _ => marks.get(blanks) != Some(&Mark::Right),
        });
        match step.map(|step| (step.reason, &step.lines)) {
            Some((Reason::FullLine, lines)) => self.1.hint(lines, "full"),
            Some((Reason::OneBlank, lines)) => self.1.hint(lines, "last"),
            Some((Reason::TwoLines, lines)) => self.1.hint(lines, "compare"),
            Some((Reason::Centre, _)) => self.1.centre_rule(),
            _ => self.1.hint(&[], "every"),
        }
    }
}
