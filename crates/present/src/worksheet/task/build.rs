//! `magic-build`.

use recrea::exercise::{Mark, SquareToBuild};
use recrea::magic::{BuildAction, LuxLetter, Method, Offset, Place, Stride};
use recrea_document::{
    Block, Cell, Document, Paint, Panel, Picture, Shape, Spread, Style, Text, Tone,
};
use serde::Serialize;
use serde_json::Value;

use super::square::{grid, unsolved};
use super::{Task, Voice, beside_board, document, instruction, json};
use crate::Choice;
use crate::shared::lines;
use crate::worksheet::form::Form;

/// The side of a cell of Bachet's diamond.
const DIAMOND_CELL: f64 = 34.0;

pub(super) struct BuildTask<'a>(pub &'a SquareToBuild, pub Voice);

#[derive(Serialize)]
struct StatementJson<'a> {
    order: usize,
    method: &'static str,
    first: i64,
    grid: Vec<&'a [Option<i64>]>,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    solution: Vec<&'a [i64]>,
    constant: i64,
}

/// A number that the pupil writes, where, and the name of the reason.
type Entry = (i64, Place, &'static str);

impl BuildTask<'_> {
    /// In increasing order. The last step that writes a number is the one that puts it in place.
    fn entries(&self) -> Vec<Entry> {
        let it = self.0;
        let mut entries: Vec<Entry> = Vec::new();
        for step in it.steps.iter().rev() {
            let why = match step.action {
                BuildAction::Walk(Stride::Advance { wraps: true, .. }) => "wrap",
                BuildAction::Walk(Stride::Blocked { .. }) => "blocked",
                BuildAction::Slant(_) => "slant",
                BuildAction::Slide { .. } => "slide",
                BuildAction::OddRun => "odd",
                BuildAction::EvenRun => "even",
                BuildAction::Count => "count",
                BuildAction::Swap => "swap",
                BuildAction::Tile { letter, .. } => name(letter),
                _ => "advance",
            };
            for &(place, number) in &step.writes {
                if it.grid[place].is_none() && entries.iter().all(|entry| entry.1 != place) {
                    entries.push((number, place, why));
                }
            }
        }
        entries.sort_unstable();
        entries
    }

    /// The cells that the method sets apart: the marked ones, the lozenge, every other block.
    fn tone(&self, place: Place) -> Tone {
        let marks =
            |action: &BuildAction| matches!(action, BuildAction::Mark(all) if all.contains(&place));
        let shaded = match self.0.method {
            Method::Lozenge => self.0.solution[place] % 2 == 1,
            Method::Lux => (place.0 / 2 + place.1 / 2) % 2 == 1,
            _ => self.0.steps.iter().any(|step| marks(&step.action)),
        };
        if shaded { Tone::Muted } else { Tone::Plain }
    }

    /// The letter of each block, a row at a time.
    fn letters(&self) -> Text {
        let mut tiles = Vec::from_iter(self.0.steps.iter().filter_map(|step| match step.action {
            BuildAction::Tile { block, letter, .. } => Some((block, name(letter))),
            _ => None,
        }));
        tiles.sort_unstable();
        let rows = tiles.chunks(self.0.grid.order() / 2);
        Text::join(
            rows.map(|row| Text::join(row.iter().map(|tile| tile.1), "\u{a0}").strong()),
            " / ",
        )
    }

    /// Bachet's diamond, with the numbers up to `last` where they are first written.
    fn diamond(&self, last: Option<&i64>) -> Document {
        let order = self.0.grid.order() as isize;
        let corner = |(row, column): Offset| {
            [column, row].map(|at| 1.0 + DIAMOND_CELL * (at + order / 2) as f64).into()
        };
        let (side, size) =
            (2.0 + DIAMOND_CELL * (2 * order - 1) as f64, (DIAMOND_CELL, DIAMOND_CELL));
        let mut picture = Picture::new((side, side), say!(self.1.lang, "magic-method-bachet"));
        let reach = -(order / 2)..order + order / 2;
        for cell in reach.clone().flat_map(|row| reach.clone().map(move |column| (row, column))) {
            if (cell.0 - order / 2).abs() + (cell.1 - order / 2).abs() < order {
                picture.push(Shape::rectangle(
                    corner(cell),
                    size,
                    Style::stroke(Paint::Strong(Tone::Muted), 0.6),
                ));
            }
        }
        let square = (DIAMOND_CELL * order as f64, DIAMOND_CELL * order as f64);
        picture.push(Shape::rectangle(corner((0, 0)), square, Style::stroke(Paint::INK, 2.0)));
        for step in &self.0.steps {
            let BuildAction::Slant(numbers) = &step.action else { continue };
            for (cell, number) in numbers.iter().filter(|(_, number)| Some(number) <= last) {
                let (x, y) = corner(*cell);
                picture.push(Shape::label(
                    (x + size.0 / 2.0, y + size.1 / 2.0),
                    number.to_string(),
                    14.0,
                ));
            }
        }
        let mut figure = Document::default();
        figure.figure(picture, Document::default());
        figure
    }

    fn why(&self, why: &'static str) -> Text {
        say!(self.1.lang, "worksheet-build-why", why = Choice(why))
    }
}

fn name(letter: LuxLetter) -> &'static str {
    match letter {
        LuxLetter::L => "L",
        LuxLetter::U => "U",
        LuxLetter::X => "X",
    }
}

impl Task for BuildTask<'_> {
    fn instruction(&self) -> Document {
        let (method, lang) = (self.0.method, self.1.lang);
        let mut rule = say!(lang, format!("magic-method-{method}-rule"));
        if method == Method::Lux {
            rule = rule + " " + say!(lang, "worksheet-build-lux", letters = self.letters());
        }
        let mut instruction = instruction(say!(lang, format!("magic-method-{method}")), rule);
        instruction.paragraph(say!(
            lang,
            "worksheet-build",
            tu = self.1.tu(),
            method = Choice(method.name())
        ));
        instruction
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (it, lang) = (self.0, self.1.lang);
        let square = grid(it.grid.order(), |place| {
            let gap = || form.blank(lines::place(place), 3);
            Cell::toned(
                it.grid[place].map_or_else(gap, |given| given.to_string().into()),
                self.tone(place),
            )
        });
        let name = msg!("worksheet-constant", operation = Choice("add"));
        let constant = form.blank(name.clone(), 8);
        let constant =
            Block::Paragraph(say!(lang, "worksheet-pair", first = name, second = constant));
        let opening = Block::Paragraph(self.opening());
        if it.method != Method::Bachet {
            return (Spread::Half, document([opening, square, constant, Block::Room(1)]));
        }
        (
            Spread::Full,
            document([
                opening,
                Block::Beside(vec![
                    self.diamond(it.grid.cells().iter().flatten().max()),
                    document([square, constant]),
                ]),
            ]),
        )
    }

    fn opening(&self) -> Text {
        let (first, cells) = (self.0.first, self.0.grid.cells().len() as i64);
        say!(self.1.lang, "worksheet-build-range", first = first, last = first + cells - 1)
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |(number, _, why): Entry| {
            say!(
                self.1.lang,
                "worksheet-pair",
                first = self.why(why),
                second = Text::from(number.to_string()).strong()
            )
        };
        let sum = say!(self.1.lang, "worksheet-build-sum", constant = self.0.constant);
        self.entries().into_iter().map(reason).chain([sum]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let entries = self.entries();
        let cell = |place| {
            let text = Text::from(self.0.solution[place].to_string());
            match entries.iter().position(|entry| entry.1 == place).map(|index| index + 1) {
                None => Cell::toned(text, self.tone(place)),
                Some(rank) if rank > done => Cell::toned("", self.tone(place)),
                Some(rank) if rank == done && projected => Cell::toned(text.strong(), Tone::Good),
                Some(_) => Cell::toned(text.strong(), self.tone(place)),
            }
        };
        let square = Document::from(grid(self.0.grid.order(), cell));
        if self.0.method != Method::Bachet || !projected {
            return square;
        }
        let given = self.0.grid.cells().iter().flatten().max();
        let last = entries.iter().take(done).map(|entry| &entry.0).next_back().or(given);
        let mut board = Document::from(Block::Beside(vec![self.diamond(last), square]));
        let left = entries.iter().skip(done).map(|entry| entry.0.to_string());
        if done < entries.len() {
            board.paragraph(say!(
                self.1.lang,
                "worksheet-place-values",
                values = Text::join(left, ", ")
            ));
        }
        board
    }

    /// The numbers that share a reason stand together.
    fn key(&self) -> Vec<Panel> {
        let (entries, mut groups) = (self.entries(), Vec::<(&str, Vec<String>)>::new());
        for &(number, _, why) in &entries {
            match groups.iter_mut().find(|group| group.0 == why) {
                Some(group) => group.1.push(number.to_string()),
                None => groups.push((why, vec![number.to_string()])),
            }
        }
        let item = |(why, numbers)| {
            say!(
                self.1.lang,
                "worksheet-pair",
                first = self.why(why),
                second = Text::join(numbers, ", ")
            ) + "."
        };
        let sum = say!(self.1.lang, "worksheet-build-sum", constant = self.0.constant);
        let items = groups.into_iter().map(item).chain([sum]).collect();
        beside_board(self.board(entries.len(), false), Block::List(items))
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let (operation, constant) = (Choice("add"), self.0.constant);
        let words = say!(
            self.1.lang,
            "worksheet-answer-constant",
            operation = operation,
            constant = constant,
            unique = true
        );
        (words, self.board(usize::MAX, false).blocks)
    }

    fn json(&self) -> [Value; 2] {
        let SquareToBuild { method, first, ref grid, constant, ref solution, .. } = *self.0;
        let (order, method) = (grid.order(), method.name());
        let statement = StatementJson { order, method, first, grid: grid.rows().collect() };
        json(statement, AnswerJson { solution: solution.rows().collect(), constant })
    }

    /// The least number that is not in its place, and the step that puts it there.
    fn hint(&self, marks: &[Mark]) -> Text {
        let (open, lang) = (unsolved(&self.0.grid, marks), self.1.lang);
        match self.entries().into_iter().find(|entry| open.contains(&entry.1)) {
            Some((number, _, why)) => {
                say!(lang, "worksheet-build-hint", number = number, why = self.why(why))
            }
            None => say!(lang, "worksheet-build-hint-sum"),
        }
    }
}
