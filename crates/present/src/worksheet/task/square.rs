//! What the squares to complete, to fill from a list and to check share.

use recrea::exercise::{Arithmetic, Numbers};
use recrea::magic::{Line, Operation, Place, Square, Value};
use recrea_document::{Block, Cell, Document, Text, Tone};
use recrea_formats::cell::{Notation, Style};
use serde_json::{Value as Json, json};

use super::Voice;
use crate::magic::line;
use crate::magic::value::{self, Pen};
use crate::worksheet::form::Form;
use crate::{Choice, Lang, Message};

/// Writes the numbers of one square.
pub(super) struct Writer {
    pub lang: Lang,
    pub mixed: bool,
    arithmetic: Arithmetic,
    style: Style,
}

/// What a board points at.
#[derive(Default)]
pub(super) struct Focus {
    pub lines: Vec<Line>,
    pub cells: Vec<Place>,
}

impl Focus {
    pub fn tone(&self, place: Place, order: usize) -> Option<Tone> {
        let on_line = self.lines.iter().any(|line| line.places(order).any(|it| it == place));
        self.cells.contains(&place).then_some(Tone::Good).or(on_line.then_some(Tone::Accent))
    }
}

/// A grid of that order, cell by cell.
pub(super) fn grid(order: usize, mut cell: impl FnMut(Place) -> Cell) -> Block {
    let row = |row| Vec::from_iter(Line::Row(row).places(order).map(&mut cell));
    Block::Grid((0..order).map(row).collect())
}

/// A grid, with lines to write on where it leaves room.
pub(super) fn with_room(grid: Block, order: usize) -> Block {
    let lines = match order {
        3 => 5,
        4 => 6,
        _ => 2,
    };
    Block::Beside(vec![grid.into(), Block::Room(lines).into()])
}

impl Writer {
    pub fn new(arithmetic: Arithmetic, Voice { lang, brackets, mixed }: Voice) -> Self {
        let mut style = match (arithmetic.base, arithmetic.numbers) {
            (Some(base), _) => Style::powers([base.into()]),
            (None, Numbers::Decimals) => Notation::Decimal.into(),
            (None, _) => Notation::Fraction.into(),
        };
        style.brackets =
            brackets && !matches!(arithmetic.numbers, Numbers::Powers | Numbers::Expressions);
        Self { lang, mixed, arithmetic, style }
    }

    pub fn pen(&self) -> Pen<'_> {
        Pen { style: &self.style, operation: self.arithmetic.operation, lang: self.lang }
    }

    /// What makes a square magic, to end an instruction with.
    pub fn condition(&self) -> Message {
        msg!(
            "worksheet-condition",
            operation = if self.mixed { Choice("both") } else { self.pen().variant() }
        )
    }

    /// The last blank of a line, in one line of a key.
    pub fn last_blank(&self, last: Line, place: Place, solution: &Square<Value>) -> Text {
        let pen = self.pen();
        let others = last.places(solution.order()).filter(|&other| other != place);
        let others = value::bracketed(pen.total(others.map(|other| &solution[other])));
        let constant = pen.operation.total(solution.line(last)).unwrap_or_default();
        let sign = if pen.operation == Operation::Add { " − " } else { " ÷ " };
        let working =
            pen.operand(&constant) + sign + others + " = " + pen.value(&solution[place]).strong();
        say!(
            self.lang,
            "worksheet-last-blank",
            place = line::place(place),
            line = line::phrase(last),
            working = working
        )
    }

    pub fn constant_name(&self) -> Message {
        msg!("worksheet-constant", operation = self.pen().variant())
    }

    /// "Magic sum: 15", or a gap for it.
    pub fn constant(&self, shown: Text) -> Text {
        say!(self.lang, "worksheet-pair", first = self.constant_name(), second = shown)
    }

    /// The givens, and a gap in each blank.
    pub fn to_fill(
        &self,
        givens: &Square<Option<Value>>,
        solution: &Square<Value>,
        form: &mut Form,
    ) -> Block {
        let cell = |place| match &givens[place] {
            Some(given) => self.pen().value(given).into(),
            None => form.value(line::place(place), solution[place].clone(), 4).into(),
        };
        with_room(grid(givens.order(), cell), givens.order())
    }

    /// The givens, and in bold the cells `found` so far.
    pub fn filled(
        &self,
        givens: &Square<Option<Value>>,
        solution: &Square<Value>,
        found: &[Place],
        focus: &Focus,
    ) -> Document {
        let cell = |place| {
            let text = self.pen().value(&solution[place]);
            let (text, tone) = match (&givens[place], found.contains(&place)) {
                (Some(_), _) => (text, Tone::Plain),
                (None, true) => (text.strong(), Tone::Muted),
                (None, false) => (Text::default(), Tone::Plain),
            };
            Cell::toned(text, focus.tone(place, givens.order()).unwrap_or(tone))
        };
        grid(givens.order(), cell).into()
    }

    /// Powers are written out, so that a reader of JSON needs only integers and fractions.
    fn plain_style(&self) -> Style {
        if self.arithmetic.base.is_some() { Notation::Fraction.into() } else { self.style.clone() }
    }

    pub fn json(&self, cell: &Value) -> Json {
        value::json(cell, &self.plain_style())
    }

    pub fn json_rows(&self, square: &Square<Value>) -> Json {
        value::json_rows(&square.map(|cell| Some(cell.clone())), &self.plain_style())
    }

    /// The keys that every such statement has.
    pub fn json_statement(&self, givens: &Square<Option<Value>>, stated: Option<&Value>) -> Json {
        json!({
            "order": givens.order(),
            "numbers": self.arithmetic.numbers.name(),
            "base": self.arithmetic.base,
            "operation": self.pen().variant().0,
            "grid": value::json_rows(givens, &self.plain_style()),
            "sum": stated.map(|constant| self.json(constant)),
        })
    }
}
