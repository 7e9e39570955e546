//! Deals the copies of a worksheet.
//!
//! Each exercise has a random stream of its own, named by its part's seed, its copy and its draw.
//! So a change to the count or to another part leaves it alone, unless it would then be a repeat.

use std::collections::{BTreeMap, BTreeSet};

use super::part::Plan;
use super::{Draw, Error, Exercise, Level, Worksheet};
use crate::random::Random;

/// How many repeats in one draw show that no different exercise is left.
pub(super) const MOST_REPEATS: i64 = 20_000;
/// After so many, an exercise may be of the same family as another.
const CHOOSY_REPEATS: i64 = 200;
/// So many tries show that a test has no further exercise of equal work.
const MOST_UNEQUAL: usize = 20_000;
/// After so many, the pool may have widened past the work of the first version, and narrows again.
const NARROWING: usize = 100;

/// What one pupil is given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// The level of her group.
    pub level: Level,
    /// An exercise that is printed with its working, unlike any of hers.
    pub example: Option<Dealt>,
    /// In order.
    pub entries: Vec<Dealt>,
}

/// An exercise, and where it comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// The index of its part.
    pub part: usize,
    /// Its own level, which is below its group's while a part rises.
    pub level: Level,
    /// The exercise.
    pub exercise: Exercise,
}

pub(super) type Handouts = Box<dyn Iterator<Item = Result<Handout, Error>>>;

/// A part's index, its top level, and a draw.
type Slot = (usize, Level, usize);

#[derive(Default)]
struct Dealer {
    worksheet: Worksheet,
    plans: Vec<Plan>,
    /// How many copies each part has had at each level.
    dealt: BTreeMap<(usize, Level), u64>,
    /// The first exercise of each part in the copies so far. A new one makes a copy unlike them.
    openings: BTreeSet<(usize, u64)>,
    /// In a test, the work of each exercise of a group's first version, and the reach that it took.
    models: BTreeMap<Slot, (u64, i64)>,
    /// In a test, the statements of each version so far, but for those that all share.
    versions: BTreeSet<Vec<u64>>,
    /// The statements and families of the copy being dealt.
    taken: BTreeSet<u64>,
}

/// Copy after copy.
pub(super) fn handouts(worksheet: Worksheet, plans: Vec<Plan>) -> Handouts {
    let mut dealer = Dealer { worksheet, plans, ..Dealer::default() };
    Box::new((0..).map(move |copy| dealer.deal(copy)))
}

impl Dealer {
    fn deal(&mut self, copy: usize) -> Result<Handout, Error> {
        let (level, mut entries) = (self.worksheet.level_of(copy), Vec::new());
        self.taken.clear();
        for part in 0..self.plans.len() {
            let top = self.plans[part].part.level.unwrap_or(level);
            *self.dealt.entry((part, top)).or_default() += 1;
            let picks = self.plans[part].picks.clone();
            let steps = picks.steps.iter().enumerate();
            let drawn = steps.map(|(draw, &step)| self.entry((part, top, draw), step).map(Some));
            let mut drawn: Vec<_> = drawn.collect::<Result<_, _>>()?;
            let places = &self.plans[part].part.places;
            let places = (0..).map(|at| *places.get(at).or(places.last()).unwrap_or(&usize::MAX));
            entries.extend(places.zip(picks.shown.iter().filter_map(|&draw| drawn[draw].take())));
        }
        entries.sort_by_key(|it| it.0);
        let entries = Vec::from_iter(entries.into_iter().map(|it| it.1));
        if self.worksheet.test {
            let drawn = entries.iter().filter(|it| !self.plans[it.part].part.is_common());
            let version = Vec::from_iter(drawn.map(|it| it.exercise.question().statement()));
            if !version.is_empty() && !self.versions.insert(version) {
                return Err(Error::Unequal(self.versions.len()));
            }
        }
        let first = self.plans.iter().position(|plan| plan.part.kind.is_drill());
        let example = first.filter(|_| self.worksheet.example).map(|part| {
            let top = self.plans[part].part.level.unwrap_or(level);
            self.entry((part, top, usize::from(u16::MAX)), 0)
        });
        Ok(Handout { level, example: example.transpose()?, entries })
    }

    fn entry(&mut self, slot: Slot, step: usize) -> Result<Dealt, Error> {
        let (part, top, number) = slot;
        let plan = &self.plans[part];
        if let Some(own) = plan.part.own.as_ref().filter(|_| number == 0) {
            let exercise = Exercise::MagicComplete(own.clone());
            self.taken.insert(exercise.question().family());
            return Ok(Dealt { part, level: own.level(), exercise });
        }
        let kind = plan.part.kind;
        let level =
            if self.worksheet.rises(&plan.part) { top.on_the_way(kind.stair(step)) } else { top };
        let copy = if kind.is_common() { 0 } else { self.dealt[&(part, top)] - 1 };
        let name = (copy << 16 | number as u64) ^ stream_of(kind.name());
        let mut random = Random::new(plan.part.seed ^ name.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let model = self.models.get(&slot).copied().filter(|_| !kind.is_common());
        let reach = model.map_or(0, |(_, reach)| reach);
        let mut draw =
            Draw { random: &mut random, plan, level, step, first_edition_count: None, reach };
        // Bounded numbers cannot grow, so that few families are soon all met.
        let bounded = kind.takes_numbers() && (plan.part.normal || plan.part.max.is_some());
        let choosy = if bounded { CHOOSY_REPEATS / 16 } else { CHOOSY_REPEATS };
        let (mut repeats, mut unequal) = (reach, 0);
        while repeats < MOST_REPEATS {
            let exercise = kind.draw(&mut draw).ok_or(Error::Exhausted(kind))?;
            let question = exercise.question();
            let (statement, family) = (question.statement(), question.family());
            // Equal work comes first: the versions of a test may differ by a later exercise only.
            let opens =
                number == 0 && !kind.is_common() && (model.is_none() || repeats < reach + choosy);
            if model.is_some_and(|model| model.0 != question.work()) {
                unequal += 1;
                match unequal {
                    MOST_UNEQUAL => return Err(Error::Unequal(self.versions.len())),
                    _ if unequal % NARROWING == 0 => draw.reach = reach,
                    _ => {}
                }
            } else if self.taken.contains(&statement)
                || (repeats < choosy && self.taken.contains(&family))
                || (opens && !self.openings.insert((part, statement)))
            {
                (repeats, draw.reach) = (repeats + 1, draw.reach + 1);
            } else {
                self.taken.extend([statement, family]);
                if self.worksheet.test {
                    self.models.entry(slot).or_insert((question.work(), draw.reach));
                }
                return Ok(Dealt { part, level, exercise });
            }
        }
        Err(Error::Exhausted(kind))
    }
}

/// Tells apart the streams of kinds that share a seed. It goes by the name, which stays when a kind
/// is added, and is 0 for the first kind.
fn stream_of(kind: &str) -> u64 {
    let hash =
        |name: &str| name.bytes().fold(0u64, |it, byte| it.wrapping_mul(257) ^ u64::from(byte));
    hash(kind) ^ hash("magic-complete")
}
