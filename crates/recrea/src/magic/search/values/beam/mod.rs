//! Beam search: many partial fillings advance together, and the most promising are kept.

mod best;
mod fit;
mod plan;
mod promise;
mod stage;

use super::problem::{Filling, WeightedPuzzle};
use crate::random::Random;
use crate::{Stopped, Watch};
use plan::FreeChoice;
use stage::{Beam, Child, Stage};

/// Heavier values make sums too hard to hit by luck, and would overflow the needs.
const MAX_WEIGHT: i64 = 1 << 20;
/// A bound on the memory of the beam.
const MAX_BYTES: u64 = 96 << 20;
/// Width pays most near the end, where luck must strike. The beam has it all with this many steps
/// to go, and half as much for each step before that, down to so many halvings.
const WIDE_STEPS: usize = 4;
const HALVINGS: usize = 6;

pub fn search(
    problem: &WeightedPuzzle,
    constant: i64,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Filling>, Stopped> {
    let (blanks, pool) = (problem.blanks.len() as u64, problem.weights.len() as u64);
    let bytes = 8 * (problem.lines.len() as u64 + blanks + pool / 32 + 12);
    let width = effort / (blanks * pool);
    if width == 0 || problem.weights.last() > Some(&MAX_WEIGHT) {
        return Ok(Vec::new());
    }
    // Once memory caps the width, the effort goes into more runs.
    let capped = width.min(MAX_BYTES / bytes);
    for _ in 0..width / capped {
        let steps = plan::choose(problem, (capped / 4).min(2000), random);
        let fillings = run(problem, constant, &steps, capped as usize, watch)?;
        if !fillings.is_empty() {
            return Ok(fillings);
        }
    }
    Ok(Vec::new())
}

fn run(
    problem: &WeightedPuzzle,
    constant: i64,
    steps: &[FreeChoice],
    width: usize,
    watch: &Watch,
) -> Result<Vec<Filling>, Stopped> {
    let mut beam = Beam::root(problem, constant);
    let mut history = Vec::new();
    for (mut stage, steps_left) in Stage::all(problem, steps).zip((0..steps.len()).rev()) {
        let width = width.div_ceil(1 << steps_left.saturating_sub(WIDE_STEPS).min(HALVINGS));
        let children = stage.best_children(&beam, width, watch)?;
        beam = stage.grow(&beam, &children);
        history.push((stage, children));
    }
    // Each survivor is a completion: trace its choices back, then replay them.
    let replay = |mut index: usize| {
        let mut choices = Vec::new();
        for (_, children) in history.iter().rev() {
            choices.push(Child { parent: 0, ..children[index] });
            index = children[index].parent as usize;
        }
        let (mut state, mut filling) =
            (Beam::root(problem, constant), vec![0; problem.blanks.len()]);
        for ((stage, _), choice) in history.iter_mut().zip(choices.into_iter().rev()) {
            state = stage.grow(&state, &[choice]);
            stage.last_entries().for_each(|(blank, rank)| filling[blank] = rank);
        }
        filling
    };
    Ok((0..beam.len().min(4)).map(replay).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::search::values::ValuePuzzle;
    use crate::magic::{Square, build};

    #[test]
    fn a_beam_wide_enough_finds_what_the_exact_search_finds() {
        let (mut random, watch, square) = (Random::new(1), Watch::default(), build(4).unwrap());
        let mut outcomes = [0; 2];
        for round in 0..300 {
            // Spare values, repeated values and great weights; one given in two grids is wrong.
            let scale = if round % 5 == 0 { 50_000 } else { 1 };
            let mut grid = square.map(|&cell| (random.below(3) == 0).then_some(cell * scale));
            if round % 2 == 0 {
                grid[(random.below(4), random.below(4))] = Some(scale * (1 + round % 16));
            }
            let values =
                (1..=16).map(|value| value * scale).chain([3, 17].repeat(round as usize % 3));
            let puzzle = ValuePuzzle::additive(&grid, values).unwrap();
            let puzzle = puzzle.with_constant((34 * scale).into());
            let Ok(problem) = WeightedPuzzle::new(&puzzle) else { continue };
            let steps = plan::choose(&problem, 10, &mut random);
            let found = run(&problem, problem.constant.unwrap(), &steps, 1 << 24, &watch).unwrap();
            let exists = puzzle.count(u64::MAX, &watch).unwrap().count > 0;
            assert_eq!(!found.is_empty(), exists, "{grid:?}");
            let squares = Vec::<Square>::from_iter(found.iter().map(|it| problem.square(it)));
            assert!(squares.iter().all(|square| square.check().is_magic()));
            outcomes[usize::from(exists)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
