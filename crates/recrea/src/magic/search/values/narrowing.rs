//! Guesses at an easier puzzle whose completions are also those of a puzzle with values to spare.
//!
//! Spare values only add completions, yet they thin them out. A guess keeps a likely few.

use super::ValuePuzzle;
use super::problem::WeightedPuzzle;
use crate::magic::Values;
use crate::random::Random;

pub fn guess(problem: &WeightedPuzzle, random: &mut Random) -> Option<ValuePuzzle> {
    let (puzzle, pool, blanks) = (&problem.puzzle, &problem.values, problem.blanks.len());
    let givens = Vec::from_iter(puzzle.grid.cells().iter().flatten().copied());
    let with = |values: Vec<i64>| {
        let mut values = [values, givens.clone()].concat();
        values.sort_unstable();
        ValuePuzzle { values, repeats: false, ..puzzle.clone() }
    };
    if puzzle.repeats {
        let copies = ((Values::MAX - givens.len()) / pool.len()).clamp(1, blanks);
        return Some(with(pool.repeat(1 + random.below(copies))));
    }
    let kept = blanks + blanks / 4 + random.below(3 * blanks);
    if puzzle.multiplicative && problem.constant.is_none() {
        // The lightest values have only small prime factors, so their product has many divisors.
        let smooth = &pool[..pool.len().min(kept)];
        let mut line = (0..problem.order()).map(|_| i128::from(smooth[random.below(smooth.len())]));
        let mut product = line.try_fold(1, i128::checked_mul)?;
        for given in givens.iter().copied().map(i128::from) {
            product = if product.checked_rem(given)? == 0 {
                product
            } else {
                product.checked_mul(given)?
            };
        }
        return Some(ValuePuzzle { constant: Some(product), ..puzzle.clone() });
    }
    if kept >= pool.len() {
        return None;
    }
    let middle = problem.constant.map_or(0, |it| problem.rank_from(it / problem.order() as i64));
    let start = middle.saturating_sub(kept / 2).min(pool.len() - kept);
    Some(with(pool[start..start + kept].to_vec()))
}
