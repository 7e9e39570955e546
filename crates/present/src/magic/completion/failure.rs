//! Why there is no completion, in words.

use recrea::Natural;
use recrea::magic::{
    Clash, Completion, Line, Obstacle, Place, Puzzle, Reason, Unknown, Value, Values,
};
use recrea_document::Text;

use super::arithmetic;
use super::step::{combination, reason};
use crate::shared::{NumberStyle, lines};

pub(super) fn word_failure(numbers: NumberStyle, puzzle: &Puzzle, completion: &Completion) -> Text {
    match (&completion.clash, &completion.obstacle) {
        (Some(clash), _) => word_clash(numbers, clash),
        (_, Some(obstacle)) => word_obstacle(numbers, puzzle, completion, obstacle),
        _ => say!(numbers.lang, "complete-exhausted"),
    }
}

/// The cells that a failure points at.
pub(super) fn faulty_places(completion: &Completion) -> Vec<Place> {
    let order = completion.forced.order();
    let cells = |lines: &[Line]| lines.iter().flat_map(|line| line.places(order)).collect();
    match (&completion.clash, &completion.obstacle) {
        (Some(clash), _) => cells(&clash.lines),
        (_, Some(Obstacle::Line(line))) => cells(&[*line]),
        (_, Some(Obstacle::Unavailable(place))) => vec![*place],
        _ => Vec::new(),
    }
}

/// "The cells of row 2 make 3 + 5 + 8 = 16, but the magic sum is 15."
pub(super) fn word_wrong_line(
    numbers: NumberStyle,
    line: Line,
    total: Text,
    constant: Text,
) -> Text {
    let (operation, line) = (numbers.variant(), lines::phrase(line));
    say!(numbers.lang, "complete-clash-constant", operation, line, total, constant)
}

fn word_clash(numbers: NumberStyle, clash: &Clash) -> Text {
    let (lang, equation) = (numbers.lang, &clash.equation);
    let [total, constant] = arithmetic::totals(numbers, equation);
    match (clash.reason, &clash.lines[..]) {
        (Reason::Zero, &[zero]) => {
            say!(lang, "complete-clash-zero", line = lines::phrase(zero), constant)
        }
        (Reason::FullLine, &[full]) => word_wrong_line(numbers, full, total, constant),
        (Reason::FullLine, &[full, other]) => {
            let (line, other) = (lines::phrase(full), lines::phrase(other));
            say!(lang, "complete-clash-lines", line, total, other, constant)
        }
        (kind @ (Reason::Centre | Reason::Property), _) if equation.times == 0 => {
            let rule = reason(numbers, kind, &[], equation, Unknown::Constant);
            say!(lang, "complete-clash-centre", rule, total, constant)
        }
        _ if equation.times == 0 => {
            let lines = combination(numbers, equation);
            say!(lang, "complete-clash-combination", lines, left = total, right = constant)
        }
        (kind, named) => {
            let reason = match kind {
                Reason::Elimination => {
                    say!(lang, "complete-clash-power", lines = combination(numbers, equation))
                }
                _ => reason(numbers, kind, named, equation, Unknown::Cell((1, 1))),
            };
            let rational = equation.left_total.is_rational() && equation.right_total.is_rational();
            let equation = arithmetic::statement(numbers, equation, "?");
            say!(lang, "complete-clash-root", reason, equation, rational)
        }
    }
}

fn word_obstacle(
    numbers: NumberStyle,
    puzzle: &Puzzle,
    completion: &Completion,
    obstacle: &Obstacle,
) -> Text {
    let (lang, operation, order) = (numbers.lang, numbers.variant(), puzzle.grid().order());
    let values =
        puzzle.values().and_then(|values: &Values| values.listed(order)).unwrap_or_default();
    let share = |total: &Value| total.checked_div(&Natural::from(order).into()).unwrap_or_default();
    match obstacle {
        &Obstacle::TooFewValues { values: usable, cells } if values.is_empty() => {
            say!(lang, "complete-few-divisors", usable, cells)
        }
        &Obstacle::TooFewValues { values, cells } => {
            say!(lang, "complete-few-values", values, cells)
        }
        Obstacle::TooFewUsable { usable, cells, unusable } => {
            let unusable = numbers.value(unusable);
            say!(lang, "complete-few-usable", usable = *usable, cells = *cells, unusable)
        }
        Obstacle::Unavailable(place) => {
            let value = completion.forced[*place].clone().unwrap_or_default();
            let listed = puzzle.values().is_some_and(|it| it.contains(&value, order));
            let (value, place) = (numbers.value(&value), lines::place(*place));
            say!(lang, "complete-unavailable", value, place, listed)
        }
        Obstacle::MostPerfectOrder => say!(lang, "complete-most-perfect-order", order),
        Obstacle::Quarter => say!(lang, "complete-quarter", order),
        Obstacle::Line(line) => {
            say!(lang, "complete-unreachable", operation, line = lines::phrase(*line))
        }
        Obstacle::Total { total, is_least } => {
            let (total, share) = (numbers.value(total), numbers.value(&share(total)));
            say!(
                lang,
                "complete-total",
                least = *is_least,
                cells = order * order,
                total,
                order,
                share
            )
        }
        Obstacle::Remainder { modulus, odd_ones } => {
            say!(lang, "complete-remainder", modulus = numbers.value(modulus), others = *odd_ones)
        }
        _ if let Some(total) = puzzle.total_of_values() => {
            let stated = puzzle.constant().is_some_and(|sum| *sum != share(&total));
            let (total, share) = (numbers.value(&total), numbers.value(&share(&total)));
            say!(lang, "complete-bad-share", total, order, share, stated)
        }
        _ => say!(lang, "complete-no-constant", operation),
    }
}
