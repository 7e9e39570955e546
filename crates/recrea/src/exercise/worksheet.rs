//! What is wanted, and the copies that it gives.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use super::dealer::{self, Handouts};
use super::part::Plan;
use super::{Class, Error, Exercise, Handout, Kind, Level, Numbers, SheetPart, first_edition};
use crate::magic::{Method, Operation};

/// What decides the exercises of a class's sheets. See the [module](super) for an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worksheet {
    /// In the order of the sheet.
    pub parts: Vec<SheetPart>,
    /// Gives the numbers, the notions that may be used, and the level unless `levels` does.
    pub class: Option<Class>,
    /// The level of each group of pupils.
    pub levels: Vec<Level>,
    /// The size of each group. Without one for each level, the levels are dealt in turn.
    pub sizes: Vec<usize>,
    /// Whether each part climbs to its level from easier ones. By default, it does for a class
    /// that is given no level.
    pub rising: Option<bool>,
    /// Whether the copies of a group must take equal work. If too few do, the next is
    /// [`Error::Unequal`].
    pub test: bool,
    /// Whether a worked example comes before the exercises.
    pub example: bool,
    /// Whether a copy has half a side only, which lowers the default counts.
    pub half_side: bool,
    /// Draws as release 0.1.0 did, whose seeds and links rely on it. It allows only the settings
    /// that the `with_` methods make, and takes the seed of the first part.
    pub first_edition: bool,
}

impl Worksheet {
    /// The most exercises in a part.
    pub const MAX_COUNT: usize = 100;
    /// The orders of the squares.
    pub const ORDERS: RangeInclusive<usize> = 3..=6;
    /// The methods that a pupil may be asked to continue.
    pub const METHODS: &'static [Method] = &[
        Method::Siamese,
        Method::Bachet,
        Method::Lozenge,
        Method::Knight,
        Method::Symmetric,
        Method::Lux,
    ];

    /// One part for each of these kinds, in this order, at level 2 and in whole numbers.
    pub fn new(kinds: impl IntoIterator<Item = Kind>, seed: u64) -> Self {
        let mut met = BTreeSet::new();
        let kinds = kinds.into_iter().filter(|&kind| met.insert(kind));
        Self { parts: kinds.map(|kind| SheetPart::new(kind, seed)).collect(), ..Self::default() }
    }

    /// Sets the level.
    pub fn with_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { levels: Vec::from_iter(level.into()), ..self }
    }

    /// Sets the school year.
    pub fn with_class(self, class: impl Into<Option<Class>>) -> Self {
        Self { class: class.into(), ..self }
    }

    /// Sets how many exercises each part holds.
    pub fn with_count(self, count: impl Into<Option<usize>>) -> Self {
        self.with(count.into(), |part| &mut part.count)
    }

    /// Sets the order of the squares.
    pub fn with_order(self, order: impl Into<Option<usize>>) -> Self {
        self.with(order.into(), |part| &mut part.order)
    }

    /// Sets the numbers of the squares to complete, to fill from a list and to check.
    pub fn with_numbers(self, numbers: impl IntoIterator<Item = Numbers>) -> Self {
        self.with(Vec::from_iter(numbers), |part| &mut part.numbers)
    }

    /// Makes the lines of those squares share a sum, or a product.
    pub fn with_operation(self, operation: impl Into<Option<Operation>>) -> Self {
        self.with(operation.into(), |part| &mut part.operation)
    }

    /// Sets the method of the constructions, which otherwise depends on the level and the order.
    pub fn with_method(self, method: impl Into<Option<Method>>) -> Self {
        self.with(method.into(), |part| &mut part.method)
    }

    fn with<T: Clone>(mut self, value: T, field: fn(&mut SheetPart) -> &mut T) -> Self {
        self.parts.iter_mut().for_each(|part| *field(part) = value.clone());
        self
    }

    /// The level of the first group.
    pub fn level(&self) -> Level {
        self.levels.first().copied().or(self.class.map(Class::level)).unwrap_or_default()
    }

    /// The level of a copy, counted from 0.
    pub fn level_of(&self, copy: usize) -> Level {
        let size = |group| self.sizes.get(group).filter(|_| self.sizes.len() == self.levels.len());
        let groups = (0..).zip(&self.levels).map(|(at, &it)| repeat_n(it, *size(at).unwrap_or(&1)));
        groups.flatten().cycle().nth(copy).unwrap_or(self.level())
    }

    /// Copy after copy, without end. A thousand are to be had unless the numbers are narrowed; far
    /// beyond, some kinds run out, with [`Error::Exhausted`].
    pub fn copies(
        &self,
    ) -> Result<impl Iterator<Item = Result<Vec<Exercise>, Error>> + use<>, Error> {
        let exercises = |it: Handout| it.entries.into_iter().map(|entry| entry.exercise).collect();
        Ok(self.handouts()?.map(move |handout| handout.map(exercises)))
    }

    /// The same copies, with their levels, their example and the part that each exercise is from.
    pub fn handouts(&self) -> Result<Handouts, Error> {
        let plans = self.parts.iter().map(|part| Plan::new(self, part));
        let plans: Vec<Plan> = plans.collect::<Result<_, _>>()?;
        match self.first_edition {
            true if !first_edition::allows(self) => Err(Error::FirstEdition),
            true => Ok(first_edition::handouts(plans, self.level())),
            false => Ok(dealer::handouts(self.clone(), plans)),
        }
    }

    /// The draws of a part and those that are shown, whether or not they were picked by hand.
    pub fn picks(&self, part: &SheetPart) -> Result<super::Picks, Error> {
        Ok(Plan::new(self, part)?.picks)
    }

    pub(super) fn rises(&self, part: &SheetPart) -> bool {
        let unleveled = self.class.is_some() && self.levels.is_empty() && part.level.is_none();
        self.rising.unwrap_or(unleveled) && part.kind.is_drill() && part.kind != Kind::MagicBuild
    }

    /// One part fills a side, and several share a leaf.
    pub(super) fn usual_count(&self, part: &SheetPart) -> usize {
        if self.first_edition {
            return first_edition::usual_count(part.kind);
        }
        let top = part.level.or(self.levels.iter().max().copied()).unwrap_or(self.level());
        // A part that rises has only its last row at the top level.
        let usual = match part.kind {
            _ if !self.rises(part) => top,
            Kind::HanoiMoves => top.min(Level::Three),
            _ => top.min(Level::Four),
        };
        let (rows, across) = part.kind.per_side(usual, part.order);
        let parts = self.parts.iter().filter(|part| part.own.is_none()).count();
        let rows = if self.half_side { 1 } else { rows * 2 / parts.max(2) };
        let first_drill = self.parts.iter().find(|part| part.kind.is_drill());
        let example = self.example && first_drill.is_some_and(|first| std::ptr::eq(first, part));
        rows.saturating_sub(usize::from(example)).max(1) * across
    }
}
