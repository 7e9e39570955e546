//! Puzzles with values to place.

use recrea::magic::{Obstacle, Operation, Outcome, PuzzleError, Reason, Value, Values};

use crate::{assert_magic, puzzle, value};

const EMPTY: &str = "? ? ?; ? ? ?; ? ? ?";

#[test]
fn the_lines_say_what_they_can_before_the_search() {
    let found = puzzle(EMPTY).with_values(Values::Normal).counting_to(u64::MAX).solve().unwrap();
    assert_magic(&found, Operation::Add);
    assert_eq!((found.outcome, &found.count), (Outcome::Found, &Some(8u8.into())));
    let reasons = found.steps.iter().chain(&found.choices).map(|step| step.reason);
    assert_eq!(Vec::from_iter(reasons.take(3)), [Reason::Total, Reason::Centre, Reason::Search]);
}

#[test]
fn fractions_are_placed_and_explained_in_their_own_unit() {
    let sixths = Values::from_iter((1..=12).filter_map(|above| Value::fraction(above, 6)));
    let with_sum =
        |sum| puzzle(EMPTY).with_values(sixths.clone()).with_constant(value(sum)).solve();
    assert_magic(&with_sum("5/2").unwrap(), Operation::Add);
    let obstacle = Obstacle::Total { total: value("15/2"), is_least: true };
    assert_eq!(with_sum("2").unwrap().obstacle, Some(obstacle));
}

#[test]
fn letters_name_cells_but_tie_none() {
    let solve = |grid| puzzle(grid).with_values(Values::Normal).solve();
    let named = solve("8 a x; 3 x x; x x x").unwrap();
    assert_eq!(named.unknowns, [('a'.into(), value("1"))].into());
    assert_eq!(named.blanks, ['x'.into()]);
    assert_eq!(solve("2x ? ?; ? ? ?; ? ? ?"), Err(PuzzleError::Tied(Some((0, 0)))));
}
