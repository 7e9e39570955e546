//! The cycles of many widths or many bases, each line written as soon as it is found.

use std::io::Write;
use std::ops::RangeInclusive;

use recrea::kaprekar::{Routine, Zeros};
use recrea::{Shard, Watch};
use recrea_formats::bfile;

use super::{Query, refusal};
use crate::{Format, Output, Result};

/// A b-file or else JSON Lines, over the `bases` if there are any, else over the `widths`.
pub(super) fn write(
    base: u32,
    bases: Option<RangeInclusive<u32>>,
    widths: RangeInclusive<usize>,
    query: Query,
    watch: &Watch,
    out: &mut Output,
) -> Result {
    let (dropped, conjecture) = (query.zeros == Zeros::Drop, query.conjecture);
    out.caveat =
        (dropped || conjecture).then(|| msg!("kaprekar-cycles-bfile", dropped, conjecture));
    let first_index = bases.as_ref().map_or(*widths.start() as u64, |it| (*it.start()).into());
    // Every limit is checked first, as each routine's candidates are counted.
    let mut routines = Vec::new();
    for base in bases.unwrap_or(base..=base) {
        for width in widths.clone() {
            let routine = Routine::new(base, width)?;
            let weight = match conjecture {
                true => routine.known_cycles(query.zeros).map(|_| 0),
                false => routine.cycle_candidates(),
            };
            routines.push((routine, weight.map_err(|error| refusal(routine, error))?));
        }
    }
    let (total, mut before) = (routines.iter().map(|(_, weight)| weight).sum(), 0);
    for (index, (routine, weight)) in (first_index..).zip(routines) {
        // One bar for all the routines, each weighed by its candidates.
        let outer = watch.clone();
        let inner = watch.clone().on_progress(move |done, tasks| {
            let share = u128::from(weight) * u128::from(done) / u128::from(tasks.max(1));
            // The inner watch sees for itself when to stop.
            let _ = outer.report(before + share as u64, total);
        });
        let found = query.find(routine, Shard::WHOLE, &inner)?;
        match out.format {
            Format::Bfile => bfile::write(out, index, [found.count()])?,
            _ => out.json(&found.json())?,
        }
        if weight > 0 {
            out.flush()?;
        }
        before += weight;
    }
    Ok(())
}
