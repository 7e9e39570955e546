//! A square to complete.

use super::blanks::{CONSTANT, Lines, erased};
use super::squares::Filled;
use super::{Arithmetic, Draw, Level, Numbers};
use crate::magic::{Deduction, Letters, Operation, Puzzle, Reason, Square, Value};

/// A grid with exactly one completion, which the reasons of its [`Level`] reach with no guessing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SquareToComplete {
    /// Its numbers and its operation.
    pub arithmetic: Arithmetic,
    /// What the pupil sees.
    pub grid: Square<Option<Value>>,
    /// The sum, or the product, of every line.
    pub constant: Value,
    /// Whether the pupil is told the constant.
    pub stated: bool,
    /// The completion.
    pub solution: Square<Value>,
    /// The explaining solver's way there.
    pub steps: Vec<Deduction>,
}

impl Draw<'_> {
    /// `late` is for the second half of a copy.
    pub fn complete(
        &mut self,
        order: Option<usize>,
        arithmetic: Arithmetic,
        late: bool,
    ) -> Option<SquareToComplete> {
        let adds = arithmetic.operation == Operation::Add;
        let light = adds && matches!(arithmetic.numbers, Numbers::Whole | Numbers::Decimals);
        let usual = [3, 3, 4, 3 + usize::from(late), 4 + usize::from(light)];
        let order = order.unwrap_or(self.level.of(usual));
        let Filled { square, constant, arithmetic, .. } = self.square(order, arithmetic)?;
        let (lines, level) = (Lines::new(order), self.level);
        let wanted = level.of([0, 0, 0, 1, 2]);
        self.until(|draw| {
            // A full line of three leaves too few givens for a long chain.
            let stated = match level {
                Level::One => true,
                Level::Three => order == 3,
                Level::Four => order == 3 && draw.among(&[true, false]),
                Level::Two | Level::Five => false,
            };
            // No more than 2n blanks can be found from the lines.
            let most = match level {
                Level::One | Level::Two => order + 2,
                _ => 2 * order,
            };
            let count =
                most - draw.random.below(2) * usize::from((level, order) != (Level::Three, 3));
            let open = draw.blanks(order, count);
            if lines.difficulty(if stated { open } else { open | CONSTANT }, adds)? != wanted {
                return None;
            }
            let grid = erased(&square, open);
            let steps = Puzzle::new(grid.clone())
                .with_constant(stated.then(|| constant.clone()))
                .with_operation(arithmetic.operation)
                .with_letters(Letters::Parameters)
                .solve_by(if wanted == 0 { Reason::OneBlank } else { Reason::Centre })?;
            let hard = steps.iter().filter(|step| step.reason > Reason::OneBlank).count();
            // A cube root is fair only among powers, or at the top level.
            let root = |step: &Deduction| step.reason == Reason::Centre && !step.cells.is_empty();
            let fair = adds || arithmetic.base.is_some() || wanted == 2 || !steps.iter().any(root);
            (fair && hard.min(2) == usize::from(wanted)).then(|| {
                let (constant, solution) = (constant.clone(), square.clone());
                SquareToComplete { arithmetic, grid, constant, stated, solution, steps }
            })
        })
    }
}
