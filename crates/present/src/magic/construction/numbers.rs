//! The numbers that fill a square: `--first`, `--step` and `--sum`.

use recrea::magic::{Construction, Operation, Value};
use recrea_document::Text;
use recrea_formats::cell::Style;

use super::refusal;
use crate::magic::input;
use crate::magic::output::Grid;
use crate::magic::value::Pen;
use crate::{Call, Lang, Message, Problem};

/// A construction, with each of its numbers k replaced by first + (k − 1) × step.
pub(super) struct Numbered {
    pub construction: Construction,
    pub first: Value,
    pub step: Value,
    pub style: Style,
    /// Why no distinct positive whole numbers make the sum that was asked for.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    NotWhole,
    TooSmall,
    NotMultipleOfThree,
}

impl Obstacle {
    pub fn code(self) -> &'static str {
        match self {
            Self::NotWhole => "not-whole",
            Self::TooSmall => "too-small",
            Self::NotMultipleOfThree => "not-multiple-of-3",
        }
    }
}

impl Numbered {
    pub fn read(call: &Call) -> Result<Self, Problem> {
        let construction = super::construction(call)?;
        let mut style = Style::default();
        let [sum, first, step] =
            ["sum", "first", "step"].map(|name| input::number(call, name, &mut style));
        let (first, step) = (first?.unwrap_or(Value::ONE), step?.unwrap_or(Value::ONE));
        let mut numbered = Self { construction, first, step, style, obstacle: None };
        if let Some(sum) = sum? {
            numbered.reach(&sum, call)?;
        }
        if numbered.step == Value::ZERO {
            return Err(msg!("magic-step-zero").into());
        }
        Ok(numbered)
    }

    /// Settles whichever of the first number and the step was left out.
    fn reach(&mut self, sum: &Value, call: &Call) -> Result<(), Problem> {
        let order = self.construction.order() as i64;
        let lacking = sum - &self.constant();
        let steps_in_line = self.construction.constant() - order;
        if !call.has("first") {
            if !call.has("step") && sum.is_number() {
                self.keep_whole(&lacking, call)?;
            }
            self.first = &self.first + &divided(&(sum - &self.constant()), order);
        } else if !call.has("step") && steps_in_line > 0 {
            self.step = &self.step + &divided(&lacking, steps_in_line);
        } else if lacking != Value::ZERO {
            let [sum, found] = [sum, &self.constant()].map(|it| self.text(it, call.lang()));
            return Err(msg!("magic-sum-disagrees", sum = sum, found = found).into());
        }
        Ok(())
    }

    /// Changes the construction if need be, so that adding a whole number makes up what is lacking.
    fn keep_whole(&mut self, lacking: &Value, call: &Call) -> Result<(), Problem> {
        let order = self.construction.order();
        let excess = (0..order as i64).find(|&excess| {
            lacking.is_integer() && divided(&(lacking - &excess.into()), order as i64).is_integer()
        });
        self.obstacle = match excess {
            None => Some(Obstacle::NotWhole),
            Some(_) if lacking.is_negative() => Some(Obstacle::TooSmall),
            Some(1..) if order == 3 => Some(Obstacle::NotMultipleOfThree),
            Some(_) => None,
        };
        let Some(excess @ 1..) = excess.filter(|_| order > 3) else { return Ok(()) };
        if call.has("method") {
            let below = &(lacking + &self.constant()) - &excess.into();
            let above = &below + &(order as i64).into();
            let [below, above] = [below, above].map(|it| self.text(&it, call.lang()));
            return Err(
                msg!("magic-sum-method", order = order, below = below, above = above).into()
            );
        }
        self.construction = Construction::with_sum(order, self.construction.constant() + excess)
            .map_err(|error| refusal::problem(&error, call.lang()))?;
        Ok(())
    }

    pub fn is_renumbered(&self) -> bool {
        self.first != Value::ONE || self.step != Value::ONE
    }

    /// What a number of the construction becomes.
    pub fn cell(&self, number: i64) -> Value {
        &self.first + &times(&self.step, number - 1)
    }

    /// What the sum of a line of the construction becomes.
    pub fn line(&self, sum: i64) -> Value {
        let order = self.construction.order() as i64;
        &times(&self.first, order) + &times(&self.step, sum - order)
    }

    pub fn constant(&self) -> Value {
        self.line(self.construction.constant())
    }

    pub fn text(&self, number: &Value, lang: Lang) -> Text {
        Pen { style: &self.style, operation: Operation::Add, lang }.value(number)
    }

    pub fn grid(&self) -> Grid<'_> {
        let (order, rows) = (self.construction.order(), self.construction.rows());
        let largest = self.construction.largest();
        let last = self.cell(largest);
        if let [Some(first), Some(step), Some(last)] =
            [&self.first, &self.step, &last].map(Value::to_i64)
        {
            let is_renumbered = self.is_renumbered();
            let rows = rows.map(move |mut row| {
                if is_renumbered {
                    // The result fits, even where the product does not.
                    row.iter_mut().for_each(|k| *k = first.wrapping_add(step.wrapping_mul(*k - 1)));
                }
                row
            });
            return Grid::streamed_integers(order, first.min(last)..=first.max(last), rows);
        }
        let ends = (1..=100.min(largest)).flat_map(|rank| [rank, largest + 1 - rank]);
        let width = ends.map(|k| self.style.write(&self.cell(k)).chars().count()).max();
        let rows = rows.map(|row| row.into_iter().map(|k| Some(self.cell(k))).collect());
        Grid::streamed_values(order, width.unwrap_or(1), rows, &self.style)
    }

    pub fn obstacle_message(&self, lang: Lang) -> Option<Message> {
        let (order, sum) = (self.construction.order(), self.text(&self.constant(), lang));
        let cells = (order as u64).pow(2);
        Some(match self.obstacle? {
            Obstacle::NotWhole => msg!("magic-sum-not-whole", sum = sum),
            Obstacle::NotMultipleOfThree => msg!("magic-sum-not-thirds", sum = sum),
            Obstacle::TooSmall => {
                let least = order as u64 * (cells + 1) / 2;
                msg!("magic-sum-too-small", sum = sum, cells = cells, least = least)
            }
        })
    }
}

fn times(value: &Value, factor: i64) -> Value {
    value.checked_mul(&factor.into()).expect("any value can be multiplied by a number")
}

fn divided(value: &Value, divisor: i64) -> Value {
    value.checked_div(&divisor.into()).expect("the divisor is a positive number")
}
