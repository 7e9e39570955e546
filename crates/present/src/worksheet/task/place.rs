//! `magic-place`, and `magic-kit`, which is played with paper tiles.

use recrea::exercise::{Clue, Kind, Mark, Placement, SquareToPlace};
use recrea::magic::{Line, Value};
use recrea_document::{Block, Document, Panel, Spread, Text, Tone};
use recrea_formats::cell::Style;
use serde::Serialize;
use serde_json::Value as Json;

use super::square::{Focus, SquareJson, SquareWriter, unsolved};
use super::{Task, instruction, json, tiles};
use crate::shared::{JsonCell, lines};
use crate::worksheet::form::Form;

pub(super) struct PlaceTask<'a>(pub &'a SquareToPlace, pub SquareWriter, pub Kind);

#[derive(Serialize)]
struct StatementJson {
    #[serde(flatten)]
    square: SquareJson,
    values: Vec<JsonCell>,
}

#[derive(Serialize)]
struct AnswerJson {
    solution: Vec<Vec<JsonCell>>,
}

fn lines_of(step: &Placement) -> Vec<Line> {
    match step.clue {
        Clue::LastOf(line) => vec![line],
        Clue::Crossing([(first, _), (second, _)]) => vec![first, second],
        _ => Vec::new(),
    }
}

impl PlaceTask<'_> {
    fn constant(&self) -> Text {
        self.1.constant(self.1.value(&self.0.constant).strong())
    }

    /// The numbers to place. Those of the first steps are faint.
    fn values(&self, done: usize) -> Text {
        let (it, lang) = (self.0, self.1.voice.lang);
        let mut placed =
            Vec::from_iter(it.steps[..done].iter().map(|step| &it.solution[step.place]));
        let values =
            it.values.iter().map(|value| match placed.iter().position(|it| *it == value) {
                Some(at) => self.1.value(placed.swap_remove(at)).toned(Tone::Muted),
                None => self.1.value(value).strong(),
            });
        let values = Text::join(values, &say!(lang, "worksheet-place-separator").to_string());
        say!(lang, "worksheet-place-values", values = values)
    }

    fn reason(&self, Placement { place, clue, .. }: &Placement) -> Text {
        let (Self(it, writer, _), value) = (self, &self.0.solution[*place]);
        match clue {
            Clue::LastOf(last) => writer.last_blank(*last, *place, &it.solution),
            Clue::Crossing(lines) => {
                let [first, second] = lines.each_ref().map(|(line, pairs)| self.lack(*line, pairs));
                let (value, place) = (writer.value(value), lines::place(*place));
                say!(
                    writer.voice.lang,
                    "worksheet-place-crossing",
                    first = first,
                    second = second,
                    value = value,
                    place = place
                )
            }
            _ => writer.centre(value, &it.constant),
        }
    }

    /// What a line lacks, and the ways to make it.
    fn lack(&self, short: Line, pairs: &[[Value; 2]]) -> Text {
        let (writer, lang) = (&self.1, self.1.voice.lang);
        let lacking = pairs.first().and_then(|it| writer.operation().total(it)).unwrap_or_default();
        let pairs =
            lang.one_of(pairs.iter().map(|pair| writer.italic(writer.numbers().total(pair))));
        let (line, lacking) = (lines::phrase(short), writer.value(&lacking));
        say!(lang, "worksheet-place-lack", line = line, lacking = lacking, pairs = pairs)
    }
}

impl Task for PlaceTask<'_> {
    fn instruction(&self) -> Document {
        let voice = self.1.voice;
        let what =
            say!(voice.lang, "worksheet-place", tu = voice.tu(), condition = self.1.condition());
        instruction(say!(voice.lang, format!("page-worksheet-{}", self.2)), what)
    }

    fn material(&self) -> Vec<Panel> {
        let is_kit = self.2 == Kind::MagicKit;
        if is_kit { tiles::material(self.0.grid.order(), self.1.voice) } else { Vec::new() }
    }

    fn rule(&self) -> Option<Text> {
        self.0.steps.iter().any(|step| step.clue == Clue::Centre).then(|| self.1.centre_rule())
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (grid, under) =
            (self.1.to_fill(&self.0.grid, form), vec![self.constant(), self.values(0)]);
        (Spread::Half, self.1.with_room(grid, under, self.0.steps.len()))
    }

    fn opening(&self) -> Text {
        self.constant()
    }

    fn reasons(&self) -> Vec<Text> {
        self.0.steps.iter().map(|step| self.reason(step)).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let steps = &self.0.steps[..done];
        let last = steps.last().filter(|_| projected);
        let focus = last.map(|step| Focus { lines: lines_of(step), cells: vec![step.place] });
        let found = Vec::from_iter(steps.iter().map(|step| step.place));
        let grid =
            self.1.filled(&self.0.grid, &self.0.solution, &found, &focus.unwrap_or_default());
        let mut board = Document::from(grid);
        if projected {
            board.paragraph(self.constant() + ". " + self.values(done));
        }
        board
    }

    fn example(&self) -> Document {
        let given = Block::Paragraph(self.constant() + ". " + self.values(0));
        let steps = super::document([given, Block::Steps(self.reasons())]);
        Block::Beside(vec![self.board(self.0.steps.len(), false), steps]).into()
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        (Text::default(), self.board(self.0.steps.len(), false).blocks)
    }

    fn json(&self) -> [Json; 2] {
        let Self(it, writer, _) = self;
        let square = writer.json_statement(&it.grid, Some(&it.constant));
        let values = it.values.iter().map(|value| writer.json(value)).collect();
        json(
            StatementJson { square, values },
            AnswerJson { solution: writer.json_rows(&it.solution) },
        )
    }

    fn typing(&self) -> Option<Text> {
        self.1.typing()
    }

    fn style(&self) -> Style {
        self.1.style.clone()
    }

    fn hint(&self, marks: &[Mark]) -> Text {
        if let Some(hint) = self.1.hint_at_wrong(&self.0.grid, marks) {
            return hint;
        }
        let open = unsolved(&self.0.grid, marks);
        match self.0.steps.iter().find(|step| open.contains(&step.place)).map(lines_of).as_deref() {
            Some(line @ [_]) => self.1.hint(line, "last"),
            Some(lines @ [_, _]) => self.1.hint(lines, "pairs"),
            _ => self.1.centre_rule(),
        }
    }
}
