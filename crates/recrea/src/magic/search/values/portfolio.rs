//! The searches take turns, with an allowance that doubles every round.
//!
//! Allowances are counted in steps and not in seconds, so that the result is always the same.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::exact::{self, Event, ExactSearch};
use super::problem::{Filling, WeightedPuzzle};
use super::{Completions, anneal, beam, built, levelling, narrowing};
use crate::magic::Square;
use crate::random::Random;
use crate::{Stopped, Watch};

/// The exact search's first allowance, which settles most school grids outright.
const FIRST_EFFORT: u64 = 1 << 13;
/// The effort between two looks at the watch: about a millisecond.
const SLICE: u64 = 1 << 16;
/// Up to this limit, completions are held in memory, and any search may supply them.
const MAX_HELD: u64 = 1 << 12;

/// Gives `visit` each completion, until it breaks or has had `limit`.
pub fn for_each(
    problem: &WeightedPuzzle,
    limit: u64,
    watch: &Watch,
    visit: &mut dyn FnMut(Square) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    if limit <= MAX_HELD {
        let _ = collect(problem, limit as usize, watch)?.into_iter().try_for_each(visit);
        return Ok(());
    }
    let mut left = limit;
    let goes_on = |filling: &[usize]| {
        left -= 1;
        visit(problem.square(filling)).is_continue() && left > 0
    };
    run(&mut *exact::search(problem), u64::MAX, watch, goes_on).map(drop)
}

/// Counts on every thread, one outcome of the first few choices at a time.
pub fn count_all(problem: &WeightedPuzzle, watch: &Watch) -> Result<Completions, Stopped> {
    const DEPTH: u32 = 10;
    let count_part = |part, depth, effort| {
        let (mut search, mut tally) = (exact::search(problem), Completions::default());
        search.confine(part, depth);
        let is_over = run(&mut *search, effort, watch, |filling| {
            tally.first.get_or_insert_with(|| problem.square(filling));
            tally.count += 1;
            true
        })?;
        Ok(is_over.then_some(tally))
    };
    if let Some(tally) = count_part(0, 0, FIRST_EFFORT)? {
        return Ok(tally);
    }
    let parts = watch.share(1 << DEPTH, Vec::new, |parts, part| {
        parts.extend(count_part(part, DEPTH, u64::MAX)?.map(|tally| (part, tally)));
        Ok(())
    })?;
    let count = parts.iter().flatten().map(|(_, tally)| tally.count).sum();
    let firsts = parts.into_iter().flatten().filter_map(|(part, tally)| Some((part, tally.first?)));
    Ok(Completions { count, first: firsts.min().map(|(_, first)| first) })
}

/// `limit` completions, or all of them if there are fewer.
fn collect(problem: &WeightedPuzzle, limit: usize, watch: &Watch) -> Result<Vec<Square>, Stopped> {
    let (mut search, mut listed) = (exact::search(problem), Vec::new());
    let mut settles = |effort, watch: &Watch| {
        run(&mut *search, effort, watch, |filling| {
            listed.push(problem.square(filling));
            listed.len() < limit
        })
    };
    if settles(FIRST_EFFORT, watch)? {
        return Ok(listed);
    }
    let (mut random, mut found) = (Random::new(0), BTreeSet::from_iter(built::matching(problem)));
    if found.len() == limit {
        return Ok(found.into_iter().collect());
    }
    // With so few blanks a line, completions are rare and deduction goes far.
    let exact_share = if 2 * problem.blanks.len() <= 9 * problem.order() { 4 } else { 1 };
    let mut round = 0;
    loop {
        let effort = FIRST_EFFORT << round.min(40);
        let finds_enough = |watch: &Watch| {
            found.extend(explore(problem, limit - found.len(), effort, &mut random, watch)?);
            for _ in 0..=round {
                if found.len() < limit {
                    found.extend(try_narrowed(problem, effort / (round + 1), &mut random, watch)?);
                }
            }
            Ok(found.len() >= limit)
        };
        match first_success(finds_enough, |watch| settles(exact_share * effort, watch), watch)? {
            Some(0) => return Ok(found.into_iter().take(limit).collect()),
            Some(_) => return Ok(listed),
            None => watch.report(round + 1, 0)?,
        }
        round += 1;
    }
}

/// Searches on for this much effort. It is over, and says so, at the end or once `goes_on` says no.
fn run(
    search: &mut dyn ExactSearch,
    effort: u64,
    watch: &Watch,
    mut goes_on: impl FnMut(&[usize]) -> bool,
) -> Result<bool, Stopped> {
    let end = search.effort().saturating_add(effort);
    while search.effort() < end {
        watch.check()?;
        let until = end.min(search.effort() + SLICE);
        loop {
            match search.advance(until) {
                Event::Paused => break,
                Event::Found(filling) if goes_on(&filling) => {}
                Event::Found(_) | Event::Exhausted => return Ok(true),
            }
        }
    }
    Ok(false)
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
    problem: &WeightedPuzzle,
    wanted: usize,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Square>, Stopped> {
    if problem.puzzle.repeats {
        return Ok(Vec::new());
    }
    // Exchanges are at their best where most cells are blank, and the beam everywhere else.
    let sparse = 3 * problem.blanks.len() > 2 * problem.order().pow(2);
    let has_pairs = problem.groups.iter().any(|group| group.share(problem.order()) != (1, 1));
    let is_plain = problem.groups.iter().all(|group| group.line().is_some());
    let mut fillings = Vec::new();
    if sparse && is_plain && !problem.is_multiplicative() {
        fillings = levelling::search(problem, wanted, 4 * effort, random, watch)?;
    }
    let constant = problem.constant.unwrap_or_else(|| likely_constant(problem, random));
    let (exchanges, children) =
        if sparse { (4 * effort, 64 * effort) } else { (effort / 16, 256 * effort) };
    if fillings.is_empty() {
        fillings.extend(anneal::search(problem, constant, exchanges, random, watch)?);
    }
    if fillings.is_empty() && !has_pairs && problem.groups.len().is_multiple_of(2) {
        fillings = beam::search(problem, constant, children, random, watch)?;
    }
    if fillings.is_empty() && (!is_plain || problem.is_multiplicative()) {
        fillings.extend(restart(problem, 4 * effort, random, watch)?);
    }
    fillings.retain(|filling| {
        !problem.is_multiplicative() || problem.products_agree(filling, 0..problem.lines.len())
    });
    Ok(fillings.iter().map(|filling| problem.square(filling)).collect())
}

/// Short exact searches in random parts. With many constraints, one search spends all its time
/// below an early mistake.
fn restart(
    problem: &WeightedPuzzle,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Option<Filling>, Stopped> {
    let (mut found, mut spent) = (None, 0);
    while spent < effort && found.is_none() {
        let (mut search, depth) = (exact::search(problem), 1 + random.below(40) as u32);
        search.confine(random.next() % (1 << depth), depth);
        run(&mut *search, 4 * FIRST_EFFORT, watch, |filling| {
            found = Some(filling.to_vec());
            false
        })?;
        spent += search.effort() + problem.weights.len() as u64;
    }
    Ok(found)
}

/// One turn of every search on a guess at an easier puzzle.
fn try_narrowed(
    problem: &WeightedPuzzle,
    effort: u64,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Square>, Stopped> {
    let guess = problem.has_spares().then(|| narrowing::guess(problem, random)).flatten();
    let Some(Ok(easier)) = guess.as_ref().map(WeightedPuzzle::new) else { return Ok(Vec::new()) };
    let mut found = Vec::new();
    let is_over = run(&mut *exact::search(&easier), effort, watch, |filling| {
        found.push(easier.square(filling));
        false
    })?;
    if is_over { Ok(found) } else { explore(&easier, 1, effort, random, watch) }
}

/// When nothing fixes the constant: about the mean row, with blanks of mean weight.
fn likely_constant(problem: &WeightedPuzzle, random: &mut Random) -> i64 {
    let total = |weights: &[i64]| weights.iter().copied().map(i128::from).sum::<i128>();
    let order = problem.order();
    let entries =
        total(&problem.weights) * problem.blanks.len() as i128 / problem.weights.len() as i128;
    let mean = (total(&problem.given[..order]) + entries) / order as i128;
    mean as i64 + random.below(2 * order) as i64 - order as i64
}
