//! The three searches take turns, with an allowance that doubles every round.
//!
//! Allowances are counted in steps and not in seconds, so that the result is always the same.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::exact::{Event, Exact};
use super::problem::Problem;
use super::slots::Slots;
use super::{Completions, anneal, beam};
use crate::magic::Square;
use crate::random::Random;
use crate::{Stopped, Watch};

/// The exact search's first allowance, which settles most school grids outright.
const FIRST_EFFORT: u64 = 1 << 13;
/// The effort between two looks at the watch: about a millisecond.
const SLICE: u64 = 1 << 16;
/// Up to this limit, completions found one by one can settle a count.
const FEW: u64 = 100;

pub fn count(problem: &Problem, limit: u64, watch: &Watch) -> Result<Completions, Stopped> {
    match Slots::new(problem).stock().len().div_ceil(64) {
        ..=1 => count_with::<1>(problem, limit, watch),
        2 => count_with::<2>(problem, limit, watch),
        3..=16 => count_with::<16>(problem, limit, watch),
        _ => count_with::<64>(problem, limit, watch),
    }
}

fn count_with<const WORDS: usize>(
    problem: &Problem,
    limit: u64,
    watch: &Watch,
) -> Result<Completions, Stopped> {
    let mut tally = Tally::new(problem, Exact::<WORDS>::new(problem), limit);
    if tally.run(FIRST_EFFORT, watch)? {
        return Ok(tally.completions);
    }
    if limit == u64::MAX {
        return count_all::<WORDS>(problem, watch);
    }
    let mut random = Random::new(0);
    let mut found = BTreeSet::new();
    // With so few blanks a line, completions are rare and deduction goes far.
    let exact_share = if 2 * problem.blanks.len() <= 9 * problem.order() { 4 } else { 1 };
    let mut round = 0;
    loop {
        let effort = FIRST_EFFORT << round.min(40);
        let finds_enough = |watch: &Watch| {
            if limit <= FEW {
                found.extend(explore(problem, effort, &mut random, watch)?);
            }
            Ok(found.len() as u64 >= limit)
        };
        let settles = |watch: &Watch| tally.run(exact_share * effort, watch);
        match first_success(finds_enough, settles, watch)? {
            Some(0) => return Ok(Completions { count: limit, first: found.pop_first() }),
            Some(_) => return Ok(tally.completions),
            None => watch.report(round + 1, 0)?,
        }
        round += 1;
    }
}

/// Which of two attempts succeeds, the first if both would. With a thread to spare, the second
/// starts at once instead of waiting for the first to fail.
fn first_success(
    mut first: impl FnMut(&Watch) -> Result<bool, Stopped> + Send,
    mut second: impl FnMut(&Watch) -> Result<bool, Stopped> + Send,
    watch: &Watch,
) -> Result<Option<u64>, Stopped> {
    type Attempt<'a> = &'a mut (dyn FnMut(&Watch) -> Result<bool, Stopped> + Send);
    let attempts: [Mutex<Attempt>; 2] = [Mutex::new(&mut first), Mutex::new(&mut second)];
    let winner = Arc::new(AtomicU64::new(u64::MAX));
    let (host, decided) = (watch.clone(), winner.clone());
    let inner = Watch::default().with_threads(watch.threads());
    let inner = inner.stop_when(move || decided.load(Relaxed) == 0 || host.check().is_err());
    let outcome = inner.share(
        2,
        || (),
        |(), index| {
            if attempts[index as usize].lock().map_err(|_| Stopped)?(&inner)? {
                winner.fetch_min(index, Relaxed);
            }
            Ok(())
        },
    );
    match winner.load(Relaxed) {
        0 => Ok(Some(0)),
        index => outcome.map(|_| (index == 1).then_some(1)),
    }
}

/// One turn of the searches that can only find.
fn explore(
    problem: &Problem,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Square>, Stopped> {
    let constant = problem.constant.unwrap_or_else(|| likely_constant(problem, random));
    // Annealing is at its best where most cells are blank, and the beam everywhere else.
    let sparse = 3 * problem.blanks.len() > 2 * problem.order().pow(2);
    let (exchanges, children) =
        if sparse { (4 * effort, 64 * effort) } else { (effort / 16, 256 * effort) };
    let mut fillings = Vec::from_iter(anneal::search(problem, constant, exchanges, random, watch)?);
    if fillings.is_empty() {
        fillings = beam::search(problem, constant, children, random, watch)?;
    }
    fillings.retain(|filling| {
        !problem.is_multiplicative() || problem.products_agree(filling, 0..problem.lines.len())
    });
    Ok(fillings.iter().map(|filling| problem.square(filling)).collect())
}

/// When nothing fixes the constant: about the mean row, with blanks of mean weight.
fn likely_constant(problem: &Problem, random: &mut Random) -> i64 {
    let total = |weights: &[i64]| weights.iter().copied().map(i128::from).sum::<i128>();
    let order = problem.order();
    let entries =
        total(&problem.weights) * problem.blanks.len() as i128 / problem.weights.len() as i128;
    let mean = (total(&problem.given[..order]) + entries) / order as i128;
    mean as i64 + random.below(2 * order) as i64 - order as i64
}

/// Counts on every thread, one outcome of the first few choices at a time.
fn count_all<const WORDS: usize>(problem: &Problem, watch: &Watch) -> Result<Completions, Stopped> {
    const DEPTH: u32 = 10;
    let parts = watch.share(1 << DEPTH, Vec::new, |parts, task| {
        let mut tally =
            Tally::new(problem, Exact::<WORDS>::new(problem).within(task, DEPTH), u64::MAX);
        tally.run(u64::MAX, watch)?;
        parts.extend(tally.completions.first.map(|first| (task, tally.completions.count, first)));
        Ok(())
    })?;
    let count = parts.iter().flatten().map(|(_, count, _)| count).sum();
    Ok(Completions { count, first: parts.into_iter().flatten().min().map(|(_, _, first)| first) })
}

/// An exact search, and what it has found so far.
struct Tally<'a, const WORDS: usize> {
    problem: &'a Problem,
    search: Exact<'a, WORDS>,
    limit: u64,
    completions: Completions,
}

impl<'a, const WORDS: usize> Tally<'a, WORDS> {
    fn new(problem: &'a Problem, search: Exact<'a, WORDS>, limit: u64) -> Self {
        Self { problem, search, limit, completions: Completions::default() }
    }

    /// Searches on for this much effort, and says whether the count is settled.
    fn run(&mut self, effort: u64, watch: &Watch) -> Result<bool, Stopped> {
        let end = self.search.effort().saturating_add(effort);
        while self.search.effort() < end {
            watch.check()?;
            let until = end.min(self.search.effort() + SLICE);
            loop {
                match self.search.advance(until) {
                    Event::Paused => break,
                    Event::Exhausted => return Ok(true),
                    Event::Found(filling) => {
                        self.completions.first.get_or_insert_with(|| self.problem.square(&filling));
                        self.completions.count += 1;
                        if self.completions.count == self.limit {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }
}
