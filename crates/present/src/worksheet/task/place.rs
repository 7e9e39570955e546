//! `magic-place`.

use recrea::exercise::{Clue, Placement, SquareToPlace};
use recrea::magic::{Line, Value};
use recrea_document::{Block, Document, Spread, Text};
use serde_json::{Value as Json, json};

use super::square::{Focus, Writer};
use super::{Task, document, instruction};
use crate::magic::line;

use crate::worksheet::form::Form;

pub(super) struct Place<'a>(pub &'a SquareToPlace, pub Writer);

impl Place<'_> {
    fn constant(&self) -> Text {
        self.1.constant(self.1.pen().value(&self.0.constant).strong())
    }

    fn values(&self) -> Text {
        let values = self.0.values.iter().map(|value| self.1.pen().value(value).strong());
        let values =
            Text::join(values, &self.1.lang.say(&msg!("worksheet-place-separator")).to_string());
        say!(self.1.lang, "worksheet-place-values", values = values)
    }

    fn reason(&self, Placement { place, clue, .. }: &Placement) -> Text {
        let (it, pen, lang) = (self.0, self.1.pen(), self.1.lang);
        let (operation, value) = (pen.variant(), pen.value(&it.solution[*place]));
        let clue = match clue {
            Clue::LastOf(last) => return self.1.last_blank(*last, *place, &it.solution),
            Clue::Crossing(lines) => {
                let [first, second] = lines.each_ref().map(|(line, pairs)| self.lack(*line, pairs));
                msg!("worksheet-place-crossing", first = first, second = second)
            }
            _ => {
                let working =
                    pen.total([&it.solution[*place]; 3]) + " = " + pen.value(&it.constant);
                msg!("worksheet-place-centre", operation = operation, working = working)
            }
        };
        say!(lang, "worksheet-place-step", clue = clue, value = value, place = line::place(*place))
    }

    /// What a line lacks, and the ways to make it.
    fn lack(&self, short: Line, pairs: &[[Value; 2]]) -> Text {
        let (pen, lang) = (self.1.pen(), self.1.lang);
        let lacking = pairs.first().and_then(|pair| pen.operation.total(pair)).unwrap_or_default();
        let pairs = lang.one_of(pairs.iter().map(|pair| pen.total(pair)));
        let (line, lacking) = (line::phrase(short), pen.value(&lacking));
        say!(lang, "worksheet-place-lack", line = line, lacking = lacking, pairs = pairs)
    }
}

impl Task for Place<'_> {
    fn instruction(&self) -> Document {
        let (lang, condition) = (self.1.lang, self.1.condition());
        let what = say!(lang, "worksheet-place", condition = condition);
        instruction(say!(lang, "page-worksheet-magic-place"), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let [values, constant] = [self.values(), self.constant()].map(Block::Paragraph);
        let grid = self.1.to_fill(&self.0.grid, &self.0.solution, form);
        (Spread::Half, document([grid, constant, values]))
    }

    fn opening(&self) -> Text {
        self.constant() + ". " + self.values()
    }

    fn reasons(&self) -> Vec<Text> {
        self.0.steps.iter().map(|step| self.reason(step)).collect()
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let steps = &self.0.steps[..done];
        let focus = steps.last().filter(|_| focus).map(|step| {
            let lines = match step.clue {
                Clue::LastOf(line) => vec![line],
                Clue::Crossing([(first, _), (second, _)]) => vec![first, second],
                _ => Vec::new(),
            };
            Focus { lines, cells: vec![step.place] }
        });
        let found = Vec::from_iter(steps.iter().map(|step| step.place));
        self.1.filled(&self.0.grid, &self.0.solution, &found, &focus.unwrap_or_default())
    }

    fn json(&self) -> [Json; 2] {
        let Self(it, writer) = self;
        let mut statement = writer.json_statement(&it.grid, Some(&it.constant));
        statement["values"] = it.values.iter().map(|value| writer.json(value)).collect();
        [statement, json!({ "solution": writer.json_rows(&it.solution) })]
    }
}
