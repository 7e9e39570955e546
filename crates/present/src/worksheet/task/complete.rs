//! `magic-complete`.

use recrea::exercise::SquareToComplete;
use recrea::magic::{Deduction, Reason};
use recrea_document::{Block, Document, Spread, Text};
use serde_json::{Value, json};

use super::square::{Focus, Writer};
use super::{Task, document, instruction};
use crate::magic::completion::word_step;
use crate::worksheet::form::Form;

pub(super) struct Complete<'a>(pub &'a SquareToComplete, pub Writer);

impl Task for Complete<'_> {
    fn instruction(&self) -> Document {
        let (lang, operation) = (self.1.lang, self.1.pen().variant());
        let what = say!(lang, "worksheet-complete", operation = operation);
        instruction(say!(lang, "page-worksheet-magic-complete"), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let Self(it, writer) = self;
        let constant = match it.stated {
            true => writer.pen().value(&it.constant).strong(),
            false => form.value(writer.constant_name(), it.constant.clone(), 10),
        };
        let grid = writer.to_fill(&it.grid, &it.solution, form);
        (Spread::Half, document([Block::Paragraph(writer.constant(constant)), grid]))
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
