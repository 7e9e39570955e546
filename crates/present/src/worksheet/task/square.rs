//! What the squares to complete, to fill from a list and to check share.

use recrea::exercise::{Arithmetic, Numbers};
use recrea::magic::{Line, Operation, Place, Square, Value};
use recrea_document::{Block, Cell, Document, Spread, Text, Tone, leaves_room_beside};
use recrea_formats::cell::{Notation, Style};

use super::{Assignment, Voice};
use crate::shared::{NumberStyle, lines};
use crate::{Choice, Message};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Writes the numbers of one square.
pub(in crate::worksheet) struct SquareWriter {
    pub voice: Voice,
    pub arithmetic: Arithmetic,
    pub style: Style,
}

pub(super) fn is_on(lines: &[Line], place: Place, order: usize) -> bool {
    lines.iter().any(|line| line.places(order).any(|it| it == place))
}

/// A grid of that order, cell by cell.
pub(super) fn grid(order: usize, mut cell: impl FnMut(Place) -> Cell) -> Block {
    let row = |row| Vec::from_iter(Line::Row(row).places(order).map(&mut cell));
    Block::Grid((0..order).map(row).collect())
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

    pub fn say(&self, message: &Message) -> Text {
        self.voice.say(message)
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
        formula.with_italic(if self.arithmetic.numbers == Numbers::Whole { "" } else { LETTERS })
    }

    pub fn value(&self, value: &Value) -> Text {
        self.numbers().value(value).with_italic(if value.is_number() { "" } else { LETTERS })
    }

    /// The same inside a calculation, in brackets where it needs them.
    pub fn operand(&self, value: &Value) -> Text {
        self.italic(self.numbers().operand(value))
    }

    /// The start of an assignment, whose instruction is `worksheet-WHAT`. It ends with what makes a
    /// square magic.
    pub fn assignment(&self, title: Text, what: &str) -> Assignment {
        let operation = if self.voice.mixed { Choice("both") } else { self.variant() };
        let (tu, condition) = (self.voice.tu(), msg!("worksheet-condition", operation));
        let what = say!(self, format!("worksheet-{what}"), tu, condition);
        let (typing, style) = (self.typing(), self.style.clone());
        Assignment { typing, style, ..Assignment::new(Spread::Half, title, what) }
    }

    pub fn centre_rule(&self) -> Text {
        say!(self, "worksheet-centre-rule", operation = self.variant())
    }

    /// The centre, from the constant.
    pub fn centre(&self, value: &Value, constant: &Value) -> Text {
        let centre = self.value(value).strong();
        let working = match self.operation() {
            Operation::Add => self.operand(constant) + " ÷ 3 = " + centre,
            _ => say!(self, "worksheet-cube-root", cube = self.total(&[value; 3], false), centre),
        };
        say!(self, "worksheet-step-centre", operation = self.variant(), working)
    }

    /// The last blank of a line.
    pub fn last_blank(&self, last: Line, place: Place, solution: &Square<Value>) -> Text {
        let others =
            last.places(solution.order()).filter(|&it| it != place).map(|it| &solution[it]);
        let constant = self.operation().total(solution.line(last)).unwrap_or_default();
        let working = self.rest(&constant, &Vec::from_iter(others), &solution[place]);
        let (place, line) = (lines::place(place), lines::phrase(last));
        say!(self, "worksheet-last-blank", place, line, working)
    }

    /// "row 1 and column 2".
    pub fn lines(&self, lines: &[Line]) -> Text {
        self.voice.lang.all_of(lines.iter().map(|&it| self.say(&lines::phrase(it))))
    }

    /// Where to look next.
    pub fn hint(&self, lines: &[Line], reason: &'static str) -> Text {
        say!(self, "worksheet-hint", reason = Choice(reason), lines = self.lines(lines))
    }

    /// An example of each notation that the square has.
    fn typing(&self) -> Option<Text> {
        let Arithmetic { numbers, negatives, base, .. } = self.arithmetic;
        let sign = if negatives { "-" } else { "" };
        let example = match numbers {
            Numbers::Decimals => format!("{sign}{}", self.voice.lang.number("1.5")),
            Numbers::Fractions => format!("{sign}2/3"),
            Numbers::Powers => format!("{}^{sign}2", base.unwrap_or(10)),
            Numbers::Expressions => format!("{sign}2x+1"),
            _ => negatives.then(|| "-3".into())?,
        };
        Some(say!(self, "worksheet-typing", example = Text::code(example)))
    }

    pub fn constant_name(&self) -> Message {
        msg!("worksheet-constant", operation = self.variant())
    }

    /// "Magic sum: 15", or a gap for it.
    pub fn constant(&self, shown: Text) -> Text {
        let name = self.say(&self.constant_name());
        // Among sums, nothing else tells a pupil to multiply.
        let stands_out = self.voice.mixed && self.operation() == Operation::Multiply;
        self.voice.pair(if stands_out { name.strong() } else { name }, shown)
    }

    /// A grid, what follows it, and ruled lines for so many calculations: beside the grid as far as
    /// it leaves room, and the rest below.
    pub fn with_room(&self, grid: Block, under: Vec<Text>, calculations: usize) -> Document {
        let order = if let Block::Grid(rows) = &grid { rows.len() } else { 0 };
        let (top, below) = if self.voice.ruled && leaves_room_beside(&grid, self.voice.print) {
            let lines = Block::Room(if order == 3 { 5 } else { 3 * order as u8 / 2 });
            (Block::Beside(vec![grid.into(), lines.into()]), calculations.div_ceil(4))
        } else {
            (grid, calculations.div_ceil(2))
        };
        let under = under.into_iter().map(Block::Paragraph);
        [top].into_iter().chain(under).chain([Block::Room(below as u8)]).collect()
    }

    /// The givens, and a gap in each blank.
    pub fn to_fill(&self, givens: &Square<Option<Value>>, given: &mut Assignment) -> Block {
        grid(givens.order(), |place| match &givens[place] {
            Some(value) => self.value(value).into(),
            None => given.blank(lines::place(place), 4).into(),
        })
    }

    /// The givens, and in bold the cells found so far. The new ones and their `lines` stand out.
    pub fn filled(
        &self,
        givens: &Square<Option<Value>>,
        solution: &Square<Value>,
        is_found: impl Fn(Place) -> bool,
        is_new: impl Fn(Place) -> bool,
        lines: &[Line],
    ) -> Document {
        Document::from(grid(givens.order(), |place| {
            let (text, tone) = match &givens[place] {
                _ if is_found(place) => (self.value(&solution[place]).strong(), Tone::Muted),
                Some(given) => (self.value(given), Tone::Plain),
                None => (Text::default(), Tone::Plain),
            };
            let tone = if is_on(lines, place, givens.order()) { Tone::Accent } else { tone };
            Cell::toned(text, if is_new(place) { Tone::Good } else { tone })
        }))
    }
}
