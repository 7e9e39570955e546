//! Values to place as machine integers, once multiplied by a common denominator.

use dashu_int::IBig;

use super::{Operation, Puzzle, PuzzleError, Value};
use crate::magic::{Obstacle, Square, ValuePuzzle, ValuesError};

pub(super) struct Scale {
    factor: Value,
    integers: Vec<i64>,
}

impl Scale {
    pub fn of(values: &[Value]) -> Result<Self, ValuesError> {
        let factor = Value::common_denominator(values).ok_or(ValuesError::TooLong)?;
        let integers = values.iter().map(|value| value.checked_mul(&factor)?.to_i64());
        Ok(Self { integers: integers.collect::<Option<_>>().ok_or(ValuesError::TooLong)?, factor })
    }

    fn unscaled(&self, value: &Value) -> Value {
        value.checked_div(&self.factor).unwrap_or_default()
    }

    pub fn square(&self, integers: &Square) -> Square<Value> {
        integers.map(|&integer| self.unscaled(&integer.into()))
    }

    /// The puzzle in integers, its letters being blanks, or why it has no completion.
    pub fn puzzle(&self, stated: &Puzzle) -> Result<Result<ValuePuzzle, Obstacle>, PuzzleError> {
        let order = stated.grid.order();
        let numbers = stated.grid.map(|cell| cell.clone().filter(Value::is_number));
        let scaled = numbers.map(|cell| cell.as_ref()?.checked_mul(&self.factor)?.to_i64());
        let foreign = |&place: &_| numbers[place].is_some() && scaled[place].is_none();
        if let Some(place) = super::places(order).find(foreign) {
            return Ok(Err(Obstacle::Unavailable(place)));
        }
        let integers = self.integers.iter().copied();
        let (mut puzzle, power) = match stated.operation {
            Operation::Add => (ValuePuzzle::additive(&scaled, integers)?, 1),
            Operation::Multiply => (ValuePuzzle::multiplicative(&scaled, integers)?, order),
        };
        let scale = |total: &Value| total.checked_mul(&self.factor.checked_pow(power as i32)?);
        if let Some(total) = stated.constant.as_ref().filter(|it| it.is_number()).and_then(scale) {
            match total.to_string().parse() {
                Ok(constant) => puzzle = puzzle.with_constant(constant),
                Err(_) if !total.is_integer() || power == 1 => {
                    return Ok(Err(Obstacle::NoConstant));
                }
                // A product too long for the search follows from a list that is all used.
                Err(_) if self.integers.len() <= order * order && !stated.repeats => {
                    let all = self.integers.iter().copied().map(IBig::from).product::<IBig>();
                    let whole = total.checked_pow(order as i32);
                    let is_signless = self.integers.iter().all(|&value| value >= 0);
                    if whole != Some(Value::rational(all.into()))
                        || is_signless && total.is_negative()
                    {
                        return Ok(Err(Obstacle::NoConstant));
                    }
                    if order.is_multiple_of(2) && !is_signless {
                        return Err(ValuesError::ProductTooLong.into());
                    }
                }
                Err(_) => return Err(ValuesError::ProductTooLong.into()),
            }
        }
        let puzzle = puzzle.with_rules(stated.rules()?, stated.repeats);
        Ok(match puzzle.obstacle() {
            None => Ok(puzzle),
            Some(obstacle) => Err(obstacle.map_numbers(|number| self.unscaled(number))),
        })
    }
}
