//! What the squares to complete, to fill from a list and to check share.

use recrea::exercise::{Arithmetic, Mark, Numbers};
use recrea::magic::{Line, Operation, Place, Square, Value};
use recrea_document::{Block, Cell, Document, Text, Tone, leaves_room_beside};
use recrea_formats::cell::{Notation, Style};
use serde::Serialize;

use super::Voice;
use crate::shared::lines;
use crate::shared::{JsonCell, NumberStyle};
use crate::worksheet::form::Form;
use crate::{Choice, Message};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Writes the numbers of one square.
pub(super) struct SquareWriter {
    pub voice: Voice,
    pub arithmetic: Arithmetic,
    pub style: Style,
}

/// The keys that every such statement has.
#[derive(Serialize)]
pub(super) struct SquareJson {
    order: usize,
    numbers: &'static str,
    base: Option<u8>,
    operation: &'static str,
    grid: Vec<Vec<Option<JsonCell>>>,
    sum: Option<JsonCell>,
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

/// The blanks that are not filled rightly. Their marks come first, in reading order.
pub(super) fn unsolved<T>(givens: &Square<Option<T>>, marks: &[Mark]) -> Vec<Place> {
    let places = (0..givens.order()).flat_map(|row| Line::Row(row).places(givens.order()));
    let blanks = places.filter(|&place| givens[place].is_none()).zip(marks);
    blanks.filter(|(_, mark)| **mark != Mark::Right).map(|(place, _)| place).collect()
}

impl SquareWriter {
    pub fn new(mut arithmetic: Arithmetic, voice: Voice, typed: Option<&Style>) -> Self {
        let mut style = match (typed, arithmetic.base, arithmetic.numbers) {
            (Some(typed), ..) => typed.clone(),
            (_, Some(base), _) => Style::powers([base.into()]),
            (.., Numbers::Decimals) => Notation::Decimal.into(),
            _ => Notation::Fraction.into(),
        };
        match (style.notation, &style.bases[..]) {
            (Notation::Decimal, _) if arithmetic.numbers == Numbers::Fractions => {
                arithmetic.numbers = Numbers::Decimals;
            }
            (Notation::Powers, bases) => {
                arithmetic.numbers = Numbers::Powers;
                let base = bases.first().filter(|_| bases.len() == 1).and_then(|it| it.to_u64());
                arithmetic.base = base
                    .and_then(|it| it.try_into().ok())
                    .filter(|&it| it > 1 && arithmetic.operation == Operation::Multiply);
            }
            _ => {}
        }
        style.brackets |=
            voice.brackets && !matches!(arithmetic.numbers, Numbers::Powers | Numbers::Expressions);
        Self { voice, arithmetic, style }
    }

    pub fn operation(&self) -> Operation {
        self.arithmetic.operation
    }

    pub fn numbers(&self) -> NumberStyle<'_> {
        NumberStyle { style: &self.style, operation: self.operation(), lang: self.voice.lang }
    }

    /// Picks a message's `[add]` or `[multiply]` variant.
    pub fn variant(&self) -> Choice {
        self.numbers().variant()
    }

    pub fn italic(&self, formula: Text) -> Text {
        if self.arithmetic.numbers == Numbers::Whole {
            formula
        } else {
            formula.with_italic(LETTERS)
        }
    }

    pub fn value(&self, value: &Value) -> Text {
        self.numbers().value(value).with_italic(if value.is_number() { "" } else { LETTERS })
    }

    /// The same inside a calculation, in brackets where it needs them.
    pub fn operand(&self, value: &Value) -> Text {
        self.italic(self.numbers().operand(value))
    }

    /// What makes a square magic, to end an instruction with.
    pub fn condition(&self) -> Message {
        msg!(
            "worksheet-condition",
            operation = if self.voice.mixed { Choice("both") } else { self.variant() }
        )
    }

    pub fn centre_rule(&self) -> Text {
        say!(self.voice.lang, "worksheet-centre-rule", operation = self.variant())
    }

    /// The centre, from the constant.
    pub fn centre(&self, centre: &Value, constant: &Value) -> Text {
        let found = self.value(centre).strong();
        let working = match self.operation() {
            Operation::Add => self.operand(constant) + " ÷ 3 = " + found,
            Operation::Multiply => say!(
                self.voice.lang,
                "worksheet-cube-root",
                cube = self.total(&[centre; 3], false),
                centre = found
            ),
        };
        say!(
            self.voice.lang,
            "worksheet-step-centre",
            operation = self.variant(),
            working = working
        )
    }

    /// The last blank of a line.
    pub fn last_blank(&self, last: Line, place: Place, solution: &Square<Value>) -> Text {
        let others = last.places(solution.order()).filter(|&other| other != place);
        let constant = self.operation().total(solution.line(last)).unwrap_or_default();
        let working =
            self.rest(&constant, &Vec::from_iter(others.map(|it| &solution[it])), &solution[place]);
        let (place, line) = (lines::place(place), lines::phrase(last));
        say!(self.voice.lang, "worksheet-last-blank", place = place, line = line, working = working)
    }

    /// A line through a wrong cell, if all its other cells are known.
    pub fn hint_at_wrong(&self, givens: &Square<Option<Value>>, marks: &[Mark]) -> Option<Text> {
        let (order, open) = (givens.order(), unsolved(givens, marks));
        let is_wrong = |mark: &Mark| if *mark == Mark::Wrong { Mark::Wrong } else { Mark::Right };
        let wrong = unsolved(givens, &Vec::from_iter(marks.iter().map(is_wrong)));
        let line = Line::all(order).find(|line| {
            let unknown = Vec::from_iter(line.places(order).filter(|it| open.contains(it)));
            matches!(unknown[..], [only] if wrong.contains(&only))
        });
        Some(self.hint(&[line?], "last"))
    }

    /// Where to look next.
    pub fn hint(&self, lines: &[Line], reason: &'static str) -> Text {
        let lang = self.voice.lang;
        let lines = lang.all_of(lines.iter().map(|&it| lang.say(&lines::phrase(it))));
        say!(lang, "worksheet-hint", reason = Choice(reason), lines = lines)
    }

    /// An example of each notation that the square has.
    pub fn typing(&self) -> Option<Text> {
        let (lang, Arithmetic { numbers, negatives, .. }) = (self.voice.lang, self.arithmetic);
        let sign = if negatives { "-" } else { "" };
        let example = match numbers {
            Numbers::Decimals => format!("{sign}{}", lang.number("1.5")),
            Numbers::Fractions => format!("{sign}2/3"),
            Numbers::Powers => format!("{}^{sign}2", self.arithmetic.base.unwrap_or(10)),
            Numbers::Expressions => format!("{sign}2x+1"),
            _ => negatives.then(|| "-3".into())?,
        };
        Some(say!(lang, "worksheet-typing", example = Text::code(example)))
    }

    pub fn constant_name(&self) -> Message {
        msg!("worksheet-constant", operation = self.variant())
    }

    /// "Magic sum: 15", or a gap for it.
    pub fn constant(&self, shown: Text) -> Text {
        say!(self.voice.lang, "worksheet-pair", first = self.constant_name(), second = shown)
    }

    /// A grid, what follows it, and ruled lines for so many calculations: beside the grid as far as
    /// it leaves room, and the rest below.
    pub fn with_room(&self, grid: Block, under: Vec<Text>, calculations: usize) -> Document {
        let order = if let Block::Grid(rows) = &grid { rows.len() } else { 0 };
        let beside = self.voice.ruled && leaves_room_beside(&grid, self.voice.print);
        let (top, below) = match beside {
            true => {
                let lines = Block::Room(if order == 3 { 5 } else { 3 * order as u8 / 2 });
                (Block::Beside(vec![grid.into(), lines.into()]), calculations.div_ceil(4))
            }
            false => (grid, calculations.div_ceil(2)),
        };
        let blocks = [top].into_iter().chain(under.into_iter().map(Block::Paragraph));
        super::document(blocks.chain([Block::Room(below as u8)]))
    }

    /// The givens, and a gap in each blank.
    pub fn to_fill(&self, givens: &Square<Option<Value>>, form: &mut Form) -> Block {
        grid(givens.order(), |place| match &givens[place] {
            Some(given) => self.value(given).into(),
            None => form.blank(lines::place(place), 4).into(),
        })
    }

    /// The givens, and in bold the cells `found` so far.
    pub fn filled(
        &self,
        givens: &Square<Option<Value>>,
        solution: &Square<Value>,
        found: &[Place],
        focus: &Focus,
    ) -> Block {
        grid(givens.order(), |place| {
            let (text, tone) = match &givens[place] {
                _ if found.contains(&place) => (self.value(&solution[place]).strong(), Tone::Muted),
                Some(given) => (self.value(given), Tone::Plain),
                None => (Text::default(), Tone::Plain),
            };
            Cell::toned(text, focus.tone(place, givens.order()).unwrap_or(tone))
        })
    }

    /// Powers are written out, so that a reader of JSON needs only integers and fractions.
    fn json_style(&self) -> Style {
        let powers = self.arithmetic.numbers == Numbers::Powers;
        if powers { Notation::Fraction.into() } else { self.style.clone() }
    }

    pub fn json(&self, cell: &Value) -> JsonCell {
        JsonCell::new(cell, &self.json_style())
    }

    pub fn json_rows(&self, square: &Square<Value>) -> Vec<Vec<JsonCell>> {
        square.rows().map(|row| row.iter().map(|cell| self.json(cell)).collect()).collect()
    }

    pub fn json_statement(
        &self,
        givens: &Square<Option<Value>>,
        stated: Option<&Value>,
    ) -> SquareJson {
        SquareJson {
            order: givens.order(),
            numbers: self.arithmetic.numbers.name(),
            base: self.arithmetic.base,
            operation: self.variant().0,
            grid: JsonCell::rows(givens, &self.json_style()),
            sum: stated.map(|constant| self.json(constant)),
        }
    }
}
