//! `magic-complete`.

use recrea::exercise::SquareToComplete;
use recrea::magic::{Deduction, Reason};
use recrea_document::{Block, Document, Panel, Spread, Text};
use serde_json::{Value, json};

use super::square::{Focus, Writer};
use super::{Task, beside_board, document, instruction};
use crate::magic::completion::word_step;
use crate::worksheet::form::Form;

pub(super) struct Complete<'a>(pub &'a SquareToComplete, pub Writer);

impl Task for Complete<'_> {
    fn instruction(&self) -> Document {
        let (lang, condition) = (self.1.lang, self.1.condition());
        let what = say!(lang, "worksheet-complete", condition = condition);
        instruction(say!(lang, "page-worksheet-magic-complete"), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let Self(it, writer) = self;
        let grid = writer.to_fill(&it.grid, &it.solution, form);
        let constant = match it.stated {
            true => writer.pen().value(&it.constant).strong(),
            false => form.value(writer.constant_name(), it.constant.clone(), 10),
        };
        (Spread::Half, document([grid, Block::Paragraph(writer.constant(constant))]))
    }

    fn opening(&self) -> Text {
        let Self(it, writer) = self;
        writer.constant(if it.stated { writer.pen().value(&it.constant) } else { "?".into() })
    }

    fn reasons(&self) -> Vec<Text> {
        self.0.steps.iter().map(|step| word_step(self.1.pen(), step)).collect()
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let (it, steps) = (self.0, &self.0.steps[..done]);
        let cells = |step: &Deduction| Vec::from_iter(step.cells.iter().map(|(place, _)| *place));
        let last = steps.last().filter(|_| focus);
        let focus = last.map(|step| Focus { lines: step.lines.clone(), cells: cells(step) });
        let found = Vec::from_iter(steps.iter().flat_map(cells));
        self.1.filled(&it.grid, &it.solution, &found, &focus.unwrap_or_default())
    }

    /// The commonest step takes one line, so that a class's keys are not a ream.
    fn key(&self) -> Vec<Panel> {
        let Self(it, writer) = self;
        let reason = |step: &Deduction| match (step.reason, &step.lines[..], &step.cells[..]) {
            (Reason::OneBlank, &[line], &[(place, _)]) => {
                writer.last_blank(line, place, &it.solution)
            }
            _ => word_step(writer.pen(), step),
        };
        beside_board(
            self.board(it.steps.len(), false),
            Block::Steps(it.steps.iter().map(reason).collect()),
        )
    }

    fn json(&self) -> [Value; 2] {
        let Self(it, writer) = self;
        let reasons = it.steps.iter().map(|step| match step.reason {
            Reason::FullLine => "full-line",
            Reason::OneBlank => "one-blank",
            Reason::TwoLines => "two-lines",
            _ => "centre",
        });
        let answer = json!({
            "solution": writer.json_rows(&it.solution),
            "constant": writer.json(&it.constant),
            "reasons": Vec::from_iter(reasons),
        });
        [writer.json_statement(&it.grid, it.stated.then_some(&it.constant)), answer]
    }
}
