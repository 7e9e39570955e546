//! Deals as release 0.1.0 did, so that its links open on the exercises that their answers are for.
//!
//! One random stream runs through all the copies. Nothing here may change.

use std::collections::BTreeSet;

use super::dealer::{Handouts, MOST_REPEATS};
use super::part::{Plan, SheetPart};
use super::{Dealt, Draw, Error, Exercise, Handout, Kind, Level, Worksheet, fingerprint};
use crate::random::Random;

/// After so many repeats, a square may come back under other blanks.
const CHOOSY_REPEATS: i64 = 100;

/// Whether it asks only for what that release had.
pub(super) fn allows(Worksheet { parts, levels, rising, test, example, .. }: &Worksheet) -> bool {
    let is_old = |it: &SheetPart| {
        let plain = matches!(it, SheetPart { own: None, picks: None, level: None, max: None, .. });
        plain && it.places.is_empty() && !it.normal && it.kind <= Kind::HanoiCount
    };
    levels.len() <= 1 && *rising != Some(true) && !test && !example && parts.iter().all(is_old)
}

pub(super) fn usual_count(kind: Kind) -> usize {
    match kind {
        Kind::MagicComplete | Kind::MagicCheck => 6,
        Kind::MagicPlace | Kind::KaprekarSteps | Kind::HanoiMoves => 4,
        Kind::KaprekarNumbers => 3,
        Kind::MagicBuild => 2,
        _ => 1,
    }
}

pub(super) fn handouts(plans: Vec<Plan>, level: Level) -> Handouts {
    let mut random = Random::new(plans.first().map_or(0, |plan| plan.part.seed));
    let mut dealt = BTreeSet::new();
    Box::new(std::iter::repeat_with(move || {
        let (mut entries, mut taken) = (Vec::new(), BTreeSet::new());
        for (part, plan) in plans.iter().enumerate() {
            let (kind, count, mut total) = (plan.part.kind, plan.picks.shown.len(), 0u64);
            let first_edition_count = Some(count);
            let mut draw =
                Draw { random: &mut random, plan, level, step: 0, first_edition_count, reach: 0 };
            while draw.step < count {
                let exercise = kind.draw(&mut draw).filter(|_| draw.reach < MOST_REPEATS);
                let exercise = exercise.ok_or(Error::Exhausted(kind))?;
                let statement = exercise.question().statement();
                let answer = match &exercise {
                    Exercise::MagicComplete(it) => fingerprint(&it.solution),
                    Exercise::MagicPlace(it) => fingerprint(&it.solution),
                    _ => statement,
                };
                // A sum does not depend on the order of the exercises; the last one settles it.
                let sum = total.wrapping_add(statement);
                if (draw.reach < CHOOSY_REPEATS && taken.contains(&answer))
                    || taken.contains(&statement)
                    || (draw.step + 1 == count && !dealt.insert((kind, sum)))
                {
                    draw.reach += 1;
                } else {
                    taken.extend([statement, answer]);
                    (total, draw.step) = (sum, draw.step + 1);
                    entries.push(Dealt { part, level, exercise });
                }
            }
        }
        Ok(Handout { level, example: None, entries })
    }))
}
