//! Beam search: many partial fillings advance together, and the most promising are kept.

mod best;
mod plan;
mod stage;

use super::problem::{Filling, Problem};
use crate::random::Random;
use crate::{Stopped, Watch};
use plan::Step;
use stage::{Beam, Child, Stage};

/// Heavier values make sums too hard to hit by luck, and would overflow the needs.
const MAX_WEIGHT: i64 = 1 << 20;
/// A bound on the memory of the beam.
const MAX_BYTES: u64 = 96 << 20;

pub fn search(
    problem: &Problem,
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
        let steps = plan::choose(problem, (2 * capped).min(2000), random);
        let fillings = run(problem, constant, &steps, capped as usize, watch)?;
        if !fillings.is_empty() {
            return Ok(fillings);
        }
    }
    Ok(Vec::new())
}

fn run(
    problem: &Problem,
    constant: i64,
    steps: &[Step],
    width: usize,
    watch: &Watch,
) -> Result<Vec<Filling>, Stopped> {
    let mut open = Vec::from_iter(problem.lines.iter().map(Vec::len));
    let mut left = problem.weights.len();
    let mut beam = Beam::root(problem, constant);
    let mut history = Vec::new();
    for step in steps {
        left -= step.blanks.len();
        let mut stage = Stage::new(problem, step, &mut open, left);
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
