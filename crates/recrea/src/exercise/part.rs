//! One part of a worksheet: exercises of one kind, with their own settings and seed.

use std::collections::BTreeSet;

use super::{Arithmetic, Class, Error, Kind, Level, Numbers, SquareToComplete, Worksheet};
use crate::magic::{Method, Operation};

/// Exercises of one kind. What is left unset follows the worksheet's class and level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetPart {
    /// What the pupil does.
    pub kind: Kind,
    /// Decides its exercises, and no other part's.
    pub seed: u64,
    /// How many exercises; by default, its share of the paper. A longer part starts with the
    /// exercises of a shorter one.
    pub count: Option<usize>,
    /// Takes the place of `count`, once single exercises are redrawn, moved or removed.
    pub picks: Option<Picks>,
    /// The rank of each of its exercises on the sheet, once they are moved among other parts'.
    /// Further ones follow its last, and a part with none comes after those that have some.
    pub places: Vec<usize>,
    /// Its own level, in every group.
    pub level: Option<Level>,
    /// The order of its squares, which otherwise grows with the level.
    pub order: Option<usize>,
    /// The numbers that its squares take in turn.
    pub numbers: Vec<Numbers>,
    /// Whether it goes without the signs that the class would give to its numbers.
    pub unsigned: bool,
    /// Whether the lines of its squares share a sum or a product.
    pub operation: Option<Operation>,
    /// The largest cell, sign aside. The numbers grow or shrink to suit it.
    pub max: Option<u32>,
    /// Whether its squares hold the numbers from 1 to n².
    pub normal: bool,
    /// The method of its constructions.
    pub method: Option<Method>,
    /// The teacher's own square, which is then its only exercise.
    pub own: Option<SquareToComplete>,
}

/// Every exercise that was drawn for a part, and those that are kept. Draws are only ever added,
/// so that a new one disturbs no earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    /// For each draw, the place down the part whose difficulty it has, from 0.
    pub steps: Vec<usize>,
    /// The draws that are shown, in order.
    pub shown: Vec<usize>,
}

impl Picks {
    /// The most draws in a part.
    pub const MAX_DRAWS: usize = 400;

    /// The first so many draws, in order.
    pub fn first(count: usize) -> Self {
        Self { steps: (0..count).collect(), shown: (0..count).collect() }
    }

    fn is_sound(&self) -> bool {
        let different = BTreeSet::from_iter(&self.shown);
        self.steps.len() <= Self::MAX_DRAWS
            && self.steps.iter().all(|&step| step < Self::MAX_DRAWS)
            && different.len() == self.shown.len()
            && different.last().is_some_and(|&&last| last < self.steps.len())
    }
}

impl SheetPart {
    /// The greatest value of [`max`](Self::max).
    pub const MAX_CELL: u32 = 1_000_000;

    /// A part with nothing set.
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self { kind, seed, ..Self::default() }
    }

    /// Whether every copy has the same exercises of this part.
    pub fn is_common(&self) -> bool {
        self.own.is_some() || self.kind.is_common()
    }

    /// What its squares take in turn, sums first.
    fn arithmetics(&self, worksheet: &Worksheet) -> Result<Vec<Arithmetic>, Error> {
        let Worksheet { class, first_edition, .. } = *worksheet;
        let taught = class.map_or(&[][..], Class::numbers);
        let chosen = !self.numbers.is_empty();
        let wanted = if chosen { &self.numbers } else { taught };
        if self.normal {
            let plain = self.numbers.iter().all(|&it| it == Numbers::Whole)
                && self.operation != Some(Operation::Multiply)
                && self.max.is_none();
            let (numbers, operation) = (Numbers::Whole, Operation::Add);
            let whole = Arithmetic { numbers, negatives: false, operation, base: None };
            return plain.then(|| vec![whole]).ok_or(Error::Normal);
        }
        let mut families = BTreeSet::from_iter(wanted.iter().copied());
        families.remove(&Numbers::Negatives);
        families.extend(families.is_empty().then_some(Numbers::Whole));
        let mut all = Vec::new();
        for numbers in families {
            let possible = numbers.operations();
            let both = !chosen && class >= Some(Class::Quatrieme) && self.max.is_none();
            let operations = match self.operation {
                _ if numbers == Numbers::Powers && self.max.is_some() && chosen => {
                    return Err(Error::MaxOfPowers);
                }
                _ if numbers == Numbers::Powers && self.max.is_some() => &[],
                Some(operation) if possible.contains(&operation) => &[operation][..],
                Some(operation) if chosen => return Err(Error::Operation(numbers, operation)),
                Some(_) => &[],
                None if both && numbers == Numbers::Whole => possible,
                None => &possible[..1],
            };
            for &operation in operations {
                // Signed numbers are multiplied a year after they are added.
                let met = operation == Operation::Add || class >= Some(Class::Quatrieme);
                let usual = if first_edition { !chosen } else { met && !self.unsigned };
                let negatives = self.numbers.contains(&Numbers::Negatives)
                    || (usual && taught.contains(&Numbers::Negatives));
                all.push(Arithmetic { numbers, negatives, operation, base: None });
            }
        }
        all.sort_by_key(|it| it.operation == Operation::Multiply);
        Ok(all)
    }

    /// The methods and orders that its constructions take in turn.
    pub(super) fn constructions(&self, level: Level) -> Result<Vec<(Method, usize)>, Error> {
        use Method::*;
        let usual = |method| match method {
            Symmetric => 4,
            Lux => 6,
            _ => level.of([3, 5, 5, 5, 5]),
        };
        let sized = |method| (method, self.order.unwrap_or(usual(method)));
        let fits =
            |&(it, order): &(Method, _)| Worksheet::METHODS.contains(&it) && it.fits(order).is_ok();
        if let Some((method, order)) = self.method.map(sized) {
            let chosen = fits(&(method, order)).then(|| vec![(method, order)]);
            return chosen.ok_or(Error::Method(method, order));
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

/// A checked part, with its defaults worked out.
pub(super) struct Plan {
    pub part: SheetPart,
    pub class: Option<Class>,
    pub arithmetics: Vec<Arithmetic>,
    pub picks: Picks,
}

impl Plan {
    pub fn new(worksheet: &Worksheet, part: &SheetPart) -> Result<Self, Error> {
        let (given, mut part) = (part, part.clone());
        if part.kind == Kind::MagicKit {
            // The tiles are those numbers, whatever the other parts take.
            (part.normal, part.numbers, part.operation, part.max) = (true, Vec::new(), None, None);
        }
        let questions = part.kind.topics(worksheet.class).len();
        let picks = match (&part.own, &part.picks, part.count) {
            (None, None, count) if questions > 0 && count != Some(0) => {
                Picks::first(count.unwrap_or(questions).min(questions))
            }
            (Some(_), ..) => Picks::first(1),
            (_, Some(picks), _) if picks.is_sound() => picks.clone(),
            (_, Some(_), _) => return Err(Error::Picks),
            (.., Some(count @ 1..=Worksheet::MAX_COUNT)) => Picks::first(count),
            (.., Some(count)) => return Err(Error::Count(count)),
            (.., None) => Picks::first(worksheet.usual_count(given)),
        };
        if picks.shown.len() > Worksheet::MAX_COUNT {
            return Err(Error::Count(picks.shown.len()));
        }
        if let Some(order) = part.order.filter(|order| !Worksheet::ORDERS.contains(order)) {
            return Err(Error::Order(order));
        }
        part.constructions(Level::default())?;
        let arithmetics = part.arithmetics(worksheet)?;
        let least = arithmetics.iter().map(|it| it.least_max(part.order.unwrap_or(3))).max();
        let least = least.unwrap_or(0);
        if part.max.is_some_and(|max| !(least..=SheetPart::MAX_CELL).contains(&max)) {
            return Err(Error::Max(least));
        }
        Ok(Self { part, class: worksheet.class, arithmetics, picks })
    }
}
