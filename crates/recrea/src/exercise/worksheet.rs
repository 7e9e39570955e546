//! What is wanted, and the copies that it gives.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::kaprekar::known_numbers;
use super::{Arithmetic, Class, Draw, Error, Exercise, Kind, Level, Numbers};
use crate::magic::{Method, Operation};
use crate::random::Random;

/// How many repeats in one copy show that no different exercise is left.
const MOST_REPEATS: i64 = 20_000;
/// After so many, a square may come back under other blanks, rather than its numbers grow.
const CHOOSY_REPEATS: i64 = 100;

/// The recipe of a worksheet. See the [module](super) for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    kinds: Vec<Kind>,
    seed: u64,
    level: Option<Level>,
    class: Option<Class>,
    count: Option<usize>,
    order: Option<usize>,
    numbers: Vec<Numbers>,
    operation: Option<Operation>,
    method: Option<Method>,
}

impl Worksheet {
    /// The most exercises of one kind in a copy.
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

    /// Exercises of these kinds, in this order, at level 2 and in whole numbers.
    pub fn new(kinds: impl IntoIterator<Item = Kind>, seed: u64) -> Self {
        let mut met = BTreeSet::new();
        let kinds = kinds.into_iter().filter(|&kind| met.insert(kind)).collect();
        let (level, class, count, order, numbers, operation, method) = Default::default();
        Self { kinds, seed, level, class, count, order, numbers, operation, method }
    }

    /// Sets the level.
    pub fn with_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Takes the level and the numbers from a school year, unless they are set too.
    pub fn with_class(self, class: impl Into<Option<Class>>) -> Self {
        Self { class: class.into(), ..self }
    }

    /// Sets how many exercises of each kind a copy holds; otherwise, about a page of each.
    pub fn with_count(self, count: impl Into<Option<usize>>) -> Self {
        Self { count: count.into(), ..self }
    }

    /// Sets the order of the squares, which otherwise grows with the level.
    pub fn with_order(self, order: impl Into<Option<usize>>) -> Self {
        Self { order: order.into(), ..self }
    }

    /// Sets the numbers of the squares to complete, to fill from a list and to check.
    pub fn with_numbers(self, numbers: impl IntoIterator<Item = Numbers>) -> Self {
        Self { numbers: Vec::from_iter(BTreeSet::from_iter(numbers)), ..self }
    }

    /// Makes the lines of those squares share a sum, or a product.
    pub fn with_operation(self, operation: impl Into<Option<Operation>>) -> Self {
        Self { operation: operation.into(), ..self }
    }

    /// Sets the method of the constructions, which otherwise depends on the level and the order.
    pub fn with_method(self, method: impl Into<Option<Method>>) -> Self {
        Self { method: method.into(), ..self }
    }

    /// The level of the exercises.
    pub fn level(&self) -> Level {
        self.level.or(self.class.map(Class::level)).unwrap_or_default()
    }

    /// Copy after copy, without end. A thousand are always to be had; far beyond, some kinds run
    /// out, with [`Error::Exhausted`].
    pub fn copies(
        &self,
    ) -> Result<impl Iterator<Item = Result<Vec<Exercise>, Error>> + use<>, Error> {
        if let Some(count) = self.count.filter(|count| !(1..=Self::MAX_COUNT).contains(count)) {
            return Err(Error::Count(count));
        }
        if let Some(order) = self.order.filter(|order| !Self::ORDERS.contains(order)) {
            return Err(Error::Order(order));
        }
        let mut press = Press {
            arithmetics: self.arithmetics()?,
            constructions: self.constructions()?,
            known: if self.kinds.contains(&Kind::KaprekarNumbers) {
                known_numbers()
            } else {
                vec![]
            },
            dealt: BTreeSet::new(),
            worksheet: self.clone(),
        };
        let mut random = Random::new(self.seed);
        Ok(std::iter::repeat_with(move || press.copy(&mut random)))
    }

    /// What the squares of a copy take in turn.
    fn arithmetics(&self) -> Result<Vec<Arithmetic>, Error> {
        let class = self.class.filter(|_| self.numbers.is_empty());
        let wanted = if let Some(class) = class { class.numbers() } else { &self.numbers };
        let negatives = wanted.contains(&Numbers::Negatives);
        let mut families =
            Vec::from_iter(wanted.iter().copied().filter(|it| *it != Numbers::Negatives));
        families.extend(families.is_empty().then_some(Numbers::Whole));
        let mut all = Vec::new();
        for numbers in families {
            let possible = numbers.operations();
            let operations = match self.operation {
                Some(operation) if possible.contains(&operation) => &[operation][..],
                Some(operation) if class.is_none() => {
                    return Err(Error::Operation(numbers, operation));
                }
                Some(_) => &[],
                None if class >= Some(Class::Quatrieme) && numbers == Numbers::Whole => possible,
                None => &possible[..1],
            };
            let arithmetic = |&operation| Arithmetic { numbers, negatives, operation, base: None };
            all.extend(operations.iter().map(arithmetic));
        }
        all.sort_by_key(|it| it.operation == Operation::Multiply);
        Ok(all)
    }

    /// The methods and orders that the constructions of a copy take in turn.
    fn constructions(&self) -> Result<Vec<(Method, usize)>, Error> {
        use Method::*;
        let level = self.level();
        let usual = |method| match method {
            Symmetric => 4,
            Lux => 6,
            _ => level.of([3, 5, 5, 5, 5]),
        };
        let sized = |method| (method, self.order.unwrap_or(usual(method)));
        let fits =
            |&(it, order): &(Method, _)| Self::METHODS.contains(&it) && it.fits(order).is_ok();
        if let Some((method, order)) = self.method.map(sized) {
            return fits(&(method, order))
                .then(|| vec![(method, order)])
                .ok_or(Error::Method(method, order));
        }
        let taught: &[Method] =
            level.of([&[Siamese], &[Siamese], &[Bachet, Symmetric], &[Lozenge, Knight], &[Lux]]);
        let mut all = Vec::from_iter(taught.iter().copied().map(sized).filter(fits));
        if all.is_empty() {
            all.extend(self.order.and_then(Method::default_for).map(sized));
        }
        Ok(all)
    }
}

/// Makes the copies of a checked worksheet.
struct Press {
    worksheet: Worksheet,
    arithmetics: Vec<Arithmetic>,
    constructions: Vec<(Method, usize)>,
    known: Vec<u64>,
    /// The fingerprint of each set of exercises of one kind that a copy already has.
    dealt: BTreeSet<(Kind, u64)>,
}

impl Press {
    fn copy(&mut self, random: &mut Random) -> Result<Vec<Exercise>, Error> {
        let (mut copy, mut taken) = (Vec::new(), BTreeSet::new());
        for &kind in &self.worksheet.kinds {
            let count = self.worksheet.count.unwrap_or(kind.usual_count());
            let mut draw = Draw { random, level: self.worksheet.level(), reach: 0 };
            let (start, mut total) = (copy.len(), 0u64);
            while copy.len() < start + count {
                let index = copy.len() - start;
                let exercise = self.exercise(kind, &mut draw, index, count);
                let exercise =
                    exercise.filter(|_| draw.reach < MOST_REPEATS).ok_or(Error::Exhausted(kind))?;
                // A sum does not depend on the order of the exercises; the last one settles it.
                let (print, answer) = (exercise.fingerprint(), exercise.answer_fingerprint());
                let sum = total.wrapping_add(print);
                let given_away = draw.reach < CHOOSY_REPEATS && taken.contains(&answer);
                if given_away
                    || taken.contains(&print)
                    || (index + 1 == count && !self.dealt.insert((kind, sum)))
                {
                    draw.reach += 1;
                } else {
                    taken.extend([print, answer]);
                    total = sum;
                    copy.push(exercise);
                }
            }
        }
        Ok(copy)
    }

    fn exercise(
        &self,
        kind: Kind,
        draw: &mut Draw,
        index: usize,
        count: usize,
    ) -> Option<Exercise> {
        let turn = |choices: usize| index * choices / count;
        let (order, arithmetic) =
            (self.worksheet.order, *self.arithmetics.get(turn(self.arithmetics.len()))?);
        Some(match kind {
            Kind::MagicComplete => {
                Exercise::MagicComplete(draw.complete(order, arithmetic, turn(2) == 1)?)
            }
            Kind::MagicPlace => Exercise::MagicPlace(draw.place(order, arithmetic)?),
            Kind::MagicCheck => {
                let mends = draw.level > Level::One && 3 * index >= 2 * count;
                Exercise::MagicCheck(draw.check(order, arithmetic, mends)?)
            }
            Kind::MagicBuild => {
                let (method, order) = *self.constructions.get(turn(self.constructions.len()))?;
                Exercise::MagicBuild(draw.continuation(method, order)?)
            }
            Kind::KaprekarSteps => Exercise::KaprekarSteps(draw.descent()?),
            Kind::KaprekarNumbers => Exercise::KaprekarNumbers(draw.candidates(&self.known)?),
            Kind::HanoiMoves => Exercise::HanoiMoves(draw.journey()?),
            Kind::HanoiKit => Exercise::HanoiKit(draw.whole_game()?),
            Kind::HanoiCount => Exercise::HanoiCount(draw.count_table()?),
        })
    }
}
