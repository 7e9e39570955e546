//! `magic-place`, and `magic-kit`, which is played with paper tiles.

use recrea::exercise::{Clue, GapMark, Kind, Placement, SquareToPlace};
use recrea::magic::{Line, Value};
use recrea_document::{Block, Document, Text, Tone};

use super::square::SquareWriter;
use super::{ALL_DONE, Assignment, ExerciseWords, blocks_of, material};
use crate::shared::lines;

pub(super) struct PlaceWords<'a>(pub &'a SquareToPlace, pub SquareWriter, pub Kind);

impl PlaceWords<'_> {
    /// The numbers to place. Those of the steps that are `done` are faint.
    fn values(&self, done: &[Placement]) -> Text {
        let Self(it, writer, _) = self;
        let mut placed = Vec::from_iter(done.iter().map(|step| &it.solution[step.place]));
        let value = |value| match placed.iter().position(|it| *it == value) {
            Some(at) => writer.value(placed.swap_remove(at)).toned(Tone::Muted),
            None => writer.value(value).strong(),
        };
        let values = writer.voice.list(it.values.iter().map(value));
        say!(writer, "worksheet-place-values", values)
    }

    fn reason(&self, Placement { place, clue, .. }: &Placement) -> Text {
        let (Self(it, writer, _), value) = (self, &self.0.solution[*place]);
        match clue {
            Clue::LastOf(last) => writer.last_blank(*last, *place, &it.solution),
            Clue::Crossing(lines) => {
                let [first, second] = lines.each_ref().map(|(line, pairs)| self.lack(*line, pairs));
                let (value, place) = (writer.value(value), lines::place(*place));
                say!(writer, "worksheet-place-crossing", first, second, value, place)
            }
            _ => writer.centre(value, &it.constant),
        }
    }

    /// What a line lacks, and the ways to make it.
    fn lack(&self, short: Line, pairs: &[[Value; 2]]) -> Text {
        let (writer, lang) = (&self.1, self.1.voice.lang);
        let lacking = pairs.first().and_then(|it| writer.operation().total(it)).unwrap_or_default();
        let pairs = lang.one_of(pairs.iter().map(|it| writer.italic(writer.numbers().total(it))));
        let (line, lacking) = (lines::phrase(short), writer.value(&lacking));
        say!(lang, "worksheet-place-lack", line, lacking, pairs)
    }
}

impl ExerciseWords for PlaceWords<'_> {
    fn assignment(&self) -> Assignment {
        let Self(it, writer, kind) = self;
        let mut given = writer.assignment(writer.voice.title(*kind), "place");
        if *kind == Kind::MagicKit {
            given.material = material::tiles(it.grid.order(), writer.voice);
        }
        let grid = writer.to_fill(&it.grid, &mut given);
        let body = writer.with_room(grid, vec![self.opening(), self.values(&[])], it.steps.len());
        let rule = it.steps.iter().any(|it| it.clue == Clue::Centre).then(|| writer.centre_rule());
        Assignment { body, rule, ..given }
    }

    fn opening(&self) -> Text {
        self.1.constant(self.1.value(&self.0.constant).strong())
    }

    fn reasons(&self) -> Vec<Text> {
        self.0.steps.iter().map(|step| self.reason(step)).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let steps = &self.0.steps[..done.min(self.0.steps.len())];
        let last = steps.last().filter(|_| projected);
        let is_found = |place| steps.iter().any(|step| step.place == place);
        let is_new = |place| last.is_some_and(|step| step.place == place);
        let lines = last.map(|step| step.clue.lines()).unwrap_or_default();
        let mut board = self.1.filled(&self.0.grid, &self.0.solution, is_found, is_new, &lines);
        if projected {
            board.paragraph(self.opening() + ". " + self.values(steps));
        }
        board
    }

    fn example(&self) -> Document {
        let given = self.opening() + ". " + self.values(&[]);
        blocks_of(self.beside_board([given.into(), Block::Steps(self.reasons())].into()))
    }

    fn answer(&self) -> (Text, Document) {
        (Text::default(), self.board(ALL_DONE, false))
    }

    fn hint(&self, marks: &[GapMark]) -> Text {
        match &self.0.hint(marks)[..] {
            line @ [_] => self.1.hint(line, "last"),
            lines @ [_, _] => self.1.hint(lines, "pairs"),
            _ => self.1.centre_rule(),
        }
    }
}
