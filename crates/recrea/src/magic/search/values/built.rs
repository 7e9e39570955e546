//! A completion from a construction, where a required property makes searching hopeless.

use super::problem::WeightedPuzzle;
use crate::magic::{Construction, Property, Square};

/// A shift of the built square, in evenly spaced values, that keeps the givens and the rules.
pub fn matching(problem: &WeightedPuzzle) -> Option<Square> {
    let (puzzle, order) = (&problem.puzzle, problem.order());
    let (values, rules) = (&puzzle.values, puzzle.rules);
    let required = [
        (rules.pandiagonal, Property::Pandiagonal),
        (rules.associative, Property::Associative),
        (rules.most_perfect, Property::MostPerfect),
    ];
    let required = Vec::from_iter(required.iter().filter(|it| it.0).map(|it| it.1));
    let is_even = |three: &[i64]| three[1].abs_diff(three[0]) == three[2].abs_diff(three[1]);
    let suits = !required.is_empty() && !puzzle.multiplicative && !problem.has_spares();
    if !suits || !values.windows(3).all(is_even) {
        return None;
    }
    let built = Construction::with_properties(order, &required).ok()?.square().ok()?;
    // A shift keeps broken diagonals and blocks, but not the pairs through the centre.
    let shifts = if rules.associative { 1 } else { order * order };
    let mut shifted = (0..shifts).map(|shift| {
        Square::from_fn(order, |(row, column)| {
            values[built[((row + shift / order) % order, (column + shift) % order)] as usize - 1]
        })
    });
    shifted.find(|square| {
        let mut cells = puzzle.grid.cells().iter().zip(square.cells());
        cells.all(|(given, cell)| given.is_none_or(|given| given == *cell))
    })
}
