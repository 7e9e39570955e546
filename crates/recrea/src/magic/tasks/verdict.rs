//! Whether a grid answers a puzzle. Any right completion does.

use crate::Watch;
use crate::magic::{
    AnySquare, CheckError, Outcome, Property, Puzzle, PuzzleError, Square, Value, Values,
};

/// What [`Puzzle::judge`] says of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    /// The answer is a magic square, whatever the puzzle.
    pub magic: bool,
    /// It has the puzzle's order, and each given number in its place.
    pub givens_kept: bool,
    /// It is a completion of the puzzle.
    pub solved: bool,
    /// Why it is not.
    pub fault: Option<AnswerFault>,
}

/// The first thing that is wrong with an answer, in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum AnswerFault {
    /// It has another order.
    Order,
    /// A given number has changed.
    Givens,
    /// A cell is left blank.
    Blank,
    /// Its lines do not agree.
    NotMagic,
    /// They agree on another total than the one stated.
    Sum,
    /// It is not made of the stated values, or gives a letter a value that it cannot have.
    Values,
}

impl Verdict {
    /// 1 if it is solved, else 0.
    pub fn score(&self) -> f64 {
        self.solved.into()
    }
}

impl Puzzle {
    /// Judges a whole answer by the givens, the constant and the values: other properties are not
    /// asked of it. The puzzle is not solved unless its givens have letters.
    ///
    /// ```
    /// use recrea::magic::{Generator, Value};
    ///
    /// let task = Generator::new(4, Some(7), false, 1, &Default::default())?.next().unwrap()?;
    /// let mut answer = task.solution.map(|&cell| Some(Value::from(cell)));
    /// assert!(task.puzzle().judge(&answer)?.solved);
    /// answer[(0, 0)] = Some(Value::ZERO);
    /// assert_eq!(task.puzzle().judge(&answer)?.score(), 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, answer: &Square<Option<Value>>) -> Result<Verdict, PuzzleError> {
        let inspect = |square: Square<Value>| match AnySquare::from(square)
            .inspect(self.operation(), &Watch::default())
        {
            Err(CheckError::Stopped(stopped)) => Err(stopped),
            found => Ok(found.ok()),
        };
        let (givens, filled) = (self.grid(), answer.filled());
        let found = filled.clone().map(inspect).transpose()?.flatten();
        let is_number = |given: &Option<Value>| given.as_ref().is_some_and(Value::is_number);
        let mut pairs = givens.cells().iter().zip(answer.cells());
        let givens_kept = givens.order() == answer.order()
            && pairs.clone().all(|(given, cell)| !is_number(given) || given == cell);
        let constant = found.as_ref().and_then(|found| found.constant());
        let fault = match constant {
            _ if givens.order() != answer.order() => Some(AnswerFault::Order),
            _ if !givens_kept => Some(AnswerFault::Givens),
            _ if filled.is_none() => Some(AnswerFault::Blank),
            None => Some(AnswerFault::NotMagic),
            Some(own) if self.constant().is_some_and(|it| it.is_number() && it != own) => {
                Some(AnswerFault::Sum)
            }
            // Letters stand for numbers, which only solving can tell.
            _ if pairs.any(|(given, cell)| given.is_some() && given != cell) => {
                (!self.mark(answer)?.is_solved()).then_some(AnswerFault::Values)
            }
            _ => {
                let holds = match self.values() {
                    None if self.constant().is_none_or(|stated| Some(stated) == constant) => true,
                    Some(Values::Normal) if !self.allows_repeats() => {
                        found.as_ref().is_some_and(|it| it.has(Property::Normal))
                    }
                    _ => {
                        let full = Puzzle::new(answer.clone()).with_operation(self.operation());
                        let full = full
                            .with_values(self.values().cloned())
                            .with_repeats(self.allows_repeats());
                        full.with_constant(self.constant().cloned()).solve()?.outcome
                            != Outcome::None
                    }
                };
                (!holds).then_some(AnswerFault::Values)
            }
        };
        Ok(Verdict { magic: constant.is_some(), givens_kept, solved: fault.is_none(), fault })
    }
}
