//! The bases that have a constant like 6174.

use std::ops::RangeInclusive;

use super::differences::{BEFORE_LEADING_ZERO, State, Walker};
use super::digits::Digits;
use super::error::{Error, Limit};
use super::routine::{Routine, Zeros};
use super::states::{States, step_to_next};
use crate::{Stopped, Watch};

/// The states that are followed to their end before all are examined. Few bases survive them.
const PROBES: usize = 32;

/// For each of these bases where every string but the repdigits ends on one nonzero fixed point,
/// that fixed point, by increasing base.
///
/// ```
/// use recrea::Watch;
/// use recrea::kaprekar::{Digits, constants};
///
/// let found = constants(4, 2..=100, &Watch::default())?;
/// assert_eq!(found.iter().map(Digits::base).collect::<Vec<_>>(), [5, 10, 40]);
/// assert_eq!(found[1].to_string(), "6174");
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
pub fn constants(
    width: usize,
    bases: RangeInclusive<u32>,
    watch: &Watch,
) -> Result<Vec<Digits>, Error> {
    let (first, last) = bases.into_inner();
    Routine::new(first, width)?;
    let widest = Routine::new(last, width)?;
    if width == 1 || first > last {
        return Ok(Vec::new());
    }
    let parts = watch.share(u64::from(last - first) + 1, Vec::new, |survivors, task| {
        let routine = Routine { base: first + task as u32, ..widest };
        survivors.extend(probe(routine, watch)?.map(|fixed| (routine, fixed)));
        Ok(())
    })?;
    let mut survivors = parts.concat();
    survivors.sort_unstable_by_key(|(routine, _)| routine.base);
    let states = survivors.iter().map(|&(routine, _)| States::count(routine));
    Limit::Candidates.admit(states.fold(0, u128::saturating_add))?;

    let parts = watch.share(survivors.len() as u64, Vec::new, |found, task| {
        let (routine, fixed) = &survivors[task as usize];
        if attracts_all(*routine, fixed, watch)? {
            found.push(Walker::new(*routine, Zeros::Keep).image(fixed));
        }
        Ok(())
    })?;
    let mut found = parts.concat();
    found.sort_unstable_by_key(Digits::base);
    Ok(found)
}

/// The nonzero fixed point on which the first few states all end, if they do.
fn probe(routine: Routine, watch: &Watch) -> Result<Option<State>, Stopped> {
    let mut walker = Walker::new(routine, Zeros::Keep);
    let mut state = BEFORE_LEADING_ZERO.to_vec();
    let (fixed, length) = walker.find_cycle(&state, watch)?;
    if length > 1 || fixed.is_empty() {
        return Ok(None);
    }
    for _ in 0..PROBES {
        step_to_next(&mut state, routine);
        if !state.is_empty() && walker.find_cycle(&state, watch)?.0 != fixed {
            return Ok(None);
        }
    }
    Ok(Some(fixed))
}

/// Whether there is no other nonzero cycle, and no subtraction gives a nonzero repdigit.
fn attracts_all(routine: Routine, fixed: &State, watch: &Watch) -> Result<bool, Stopped> {
    let mut walker = Walker::new(routine, Zeros::Keep);
    let (mut state, mut next) = (BEFORE_LEADING_ZERO.to_vec(), State::new());
    for rank in 1..States::count(routine) as u64 {
        next.clone_from(&state);
        walker.advance(&mut next);
        if next.is_empty() || (walker.cycle_led_by(&state).is_some() && state != *fixed) {
            return Ok(false);
        }
        if rank.is_multiple_of(4096) {
            watch.check()?;
        }
        step_to_next(&mut state, routine);
    }
    Ok(true)
}
