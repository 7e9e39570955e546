//! Filling a board on which nothing more is forced.

use std::collections::{BTreeSet, HashSet};

use super::board::{Halt, WorkingGrid};
use super::example::example_solution;
use super::system::System;
use super::{Deduction, Equation, Letter, PuzzleError, Reason, Unknown, Value};

/// Up to this order, what follows from each choice is worked out step by step.
const MAX_EXPLAINED_ORDER: usize = 8;

/// Gives values to the unknowns and to the `loose` letters, and returns the steps worth reading.
///
/// A board whose product is zero has no system.
pub(super) fn fill(
    board: &mut WorkingGrid,
    system: Option<&System>,
    loose: &BTreeSet<Letter>,
) -> Result<Vec<Deduction>, PuzzleError> {
    let mut chosen = match system {
        Some(system) => example_solution(board, system)?,
        None => board.choose_zeros(),
    };
    let values = board.known().chain(chosen.values()).cloned().collect();
    for (letter, number) in choose_letters(loose, values) {
        chosen.values_mut().for_each(|value| _ = value.substitute(letter, &number));
        board.record(
            Reason::Choice,
            vec![],
            Equation::default(),
            Unknown::Letter(letter),
            number,
        )?;
    }
    let explained = board.cells.order() <= MAX_EXPLAINED_ORDER;
    for (unknown, value) in chosen {
        if !explained || board.unknowns().contains(&unknown) {
            board.record(Reason::Choice, vec![], Equation::default(), unknown, value)?;
            if explained && let Err(Halt::Error(error)) = board.deduce(Reason::Elimination) {
                return Err(error);
            }
        }
    }
    Ok(if explained { std::mem::take(&mut board.steps) } else { Vec::new() })
}

/// Small whole numbers for `letters`, under which different expressions stay different.
fn choose_letters(letters: &BTreeSet<Letter>, mut values: Vec<Value>) -> Vec<(Letter, Value)> {
    let distinct = |values: &[Value]| HashSet::<_>::from_iter(values).len();
    let mut chosen = Vec::new();
    for &letter in letters {
        for number in (1..).map(Value::from) {
            let mut tried = values.clone();
            tried.iter_mut().for_each(|value| _ = value.substitute(letter, &number));
            if distinct(&tried) == distinct(&values) {
                chosen.push((letter, number));
                values = tried;
                break;
            }
        }
    }
    chosen
}
