//! A square that may not be magic.

use super::squares::{Filled, family};
use super::{Arithmetic, Draw, Expected, Level, Question, fingerprint};
use crate::magic::{Line, Operation, Place, Square, Value};

/// A full square to judge, or in which to find the one wrong cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SquareToCheck {
    /// Its numbers and its operation.
    pub arithmetic: Arithmetic,
    /// What the pupil sees.
    pub square: Square<Value>,
    /// The square before the flaw.
    pub magic: Square<Value>,
    /// The sum, or the product, that every line had before the flaw.
    pub constant: Value,
    /// What keeps it from being magic, if anything does.
    pub flaw: Option<Flaw>,
    /// Whether the pupil is told that one cell is wrong, and must mend it.
    pub to_mend: bool,
}

impl SquareToCheck {
    /// The cell that the pupil must mend, and its right value.
    pub fn wrong_cell(&self) -> Option<(Place, &Value)> {
        let Some(Flaw::Cell(place, right)) = &self.flaw else { return None };
        self.to_mend.then_some((*place, right))
    }

    /// The sum, or the product, of a line.
    pub fn total(&self, line: Line) -> Value {
        self.arithmetic.operation.total(self.square.line(line)).unwrap_or_default()
    }

    /// The lines that do not give the constant.
    pub fn faults(&self) -> Vec<Line> {
        Line::all(self.square.order()).filter(|&it| self.total(it) != self.constant).collect()
    }
}

impl Question for SquareToCheck {
    fn expected(&self) -> Vec<Expected> {
        match self.wrong_cell() {
            Some(((row, column), right)) => {
                let [row, column] = [row, column].map(|index| Expected::count(index as u64 + 1));
                vec![row, column, Expected::value(right.clone())]
            }
            None => Expected::yes_or_no(self.flaw.is_none()).into(),
        }
    }

    fn statement(&self) -> u64 {
        fingerprint(&self.square)
    }

    fn family(&self) -> u64 {
        family(&self.magic)
    }
}

/// What was done to a magic square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// This cell was changed, from that value.
    Cell(Place, Value),
    /// Two cells of a row were exchanged, so that the rows still agree.
    Exchange,
    /// Two rows were exchanged, so that only diagonals fail.
    Diagonals,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Nothing,
    Cell,
    CellToMend,
    Exchange,
    Rows,
}

impl Draw<'_> {
    /// The first exercises of a side are judged, and the last ones mended.
    pub fn check(&mut self) -> Option<SquareToCheck> {
        use Change::*;
        // A class's sheet has a third row, for which larger squares would leave no room.
        let (first, class) = (self.is_first_edition(), self.plan.class.is_some());
        let largest = if class && !first { 4 } else { 5 };
        let (order, arithmetic) = self.setting(|_| self.level.of([3, 3, 4, 4, largest]))?;
        let mends =
            self.level > Level::One && self.is_past(if order > 4 && !first { 3 } else { 4 });
        let Filled { mut square, constant, arithmetic, unit } = self.square(order, arithmetic)?;
        let change = match self.level {
            _ if mends => CellToMend,
            Level::One => self.among(&[Nothing, Nothing, Cell, Exchange]),
            Level::Two => self.among(&[Nothing, Nothing, Cell, Exchange, Rows]),
            _ => self.among(&[Nothing, Nothing, Exchange, Rows, Rows]),
        };
        let (magic, operation) = (square.clone(), arithmetic.operation);
        let flaw = self.until(|draw| {
            let [row, column] = [(); 2].map(|()| draw.random.below(order));
            let other = (column + 1 + draw.random.below(order - 1)) % order;
            square = magic.clone();
            let mut exchange = |first: Place, second: Place| {
                (square[first], square[second]) = (magic[second].clone(), magic[first].clone());
            };
            let flaw = match change {
                Nothing => return Some(None),
                Exchange => {
                    exchange((row, column), (row, other));
                    Flaw::Exchange
                }
                Rows => {
                    (0..order).for_each(|across| exchange((column, across), (other, across)));
                    Flaw::Diagonals
                }
                Cell | CellToMend => {
                    let right = magic[(row, column)].clone();
                    square[(row, column)] = draw.slip(&right, &unit, arithmetic)?;
                    Flaw::Cell((row, column), right)
                }
            };
            let fails = |line| operation.total(square.line(line)).as_ref() != Some(&constant);
            Line::all(order).any(fails).then_some(Some(flaw))
        })?;
        Some(SquareToCheck { arithmetic, square, magic, constant, flaw, to_mend: mends })
    }

    /// A number near `right`, of the same kind.
    fn slip(&mut self, right: &Value, unit: &Value, arithmetic: Arithmetic) -> Option<Value> {
        if arithmetic.operation == Operation::Multiply {
            let larger = right.checked_mul(unit).filter(|it| self.allows(it));
            return larger.or_else(|| right.checked_div(unit).filter(Value::is_integer));
        }
        let wrong = right + &unit.checked_mul(&self.among(&[-2, -1, 1, 2]).into())?;
        let positive = wrong.terms().all(|(_, term)| !term.is_negative());
        ((arithmetic.negatives || positive) && self.allows(&wrong)).then_some(wrong)
    }
}
