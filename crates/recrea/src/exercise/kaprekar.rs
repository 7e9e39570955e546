//! Kaprekar's subtractions, and numbers to square and split.

use std::sync::LazyLock;

use super::{Class, Draw, Expected, Level, Question, fingerprint};
use crate::Watch;
use crate::kaprekar::{Definition, Digits, Orbit, Search, Subtraction, Zeros};

/// A number to follow until a result comes back. Leading zeros are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descent {
    /// The first number.
    pub start: Digits,
    /// Every subtraction, up to the first whose result was already met.
    pub subtractions: Vec<Subtraction>,
    /// The numbers that then come back for ever, in the order met; one alone for 495 and 6174.
    pub cycle: Vec<Digits>,
    /// The most subtractions that a number of this level takes: a table that long tells nothing.
    pub most: usize,
}

impl Descent {
    /// A row for each line of the pupil's table, which may go on round the cycle.
    pub fn rows(&self) -> impl Iterator<Item = [Digits; 4]> {
        let next = |step: &Subtraction| Some(Subtraction::of(&step.difference));
        let steps = std::iter::successors(self.subtractions.first().cloned(), next);
        steps.take(self.most).map(|it| [it.number, it.descending, it.ascending, it.difference])
    }
}

impl Question for Descent {
    /// The table but for its first number, then the number that comes back.
    fn expected(&self) -> Vec<Expected> {
        let cells = self.rows().enumerate().flat_map(|(index, row)| {
            let needed = index < self.subtractions.len();
            let expected = if needed { Expected::Value } else { Expected::Optional };
            row.map(|digits| expected(digits.value().into()))
        });
        cells.skip(1).chain(self.cycle.first().map(|it| Expected::value(it.value()))).collect()
    }

    fn statement(&self) -> u64 {
        fingerprint(&self.start)
    }

    /// Two numbers with one difference have the same table after its first row.
    fn family(&self) -> u64 {
        fingerprint(("difference", self.subtractions.first().map(|step| &step.difference)))
    }

    fn work(&self) -> u64 {
        fingerprint((self.start.as_slice().len(), self.subtractions.len()))
    }
}

/// A number whose square is cut so that the right part is as wide as the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The number.
    pub number: u64,
    /// The left part of its square.
    pub left: u64,
    /// The right part of its square.
    pub right: u64,
}

impl Candidate {
    fn new(number: u64) -> Self {
        let cut = 10u64.pow(number.ilog10() + 1);
        Self { number, left: number * number / cut, right: number * number % cut }
    }

    /// Whether the parts add up to the number.
    pub fn is_kaprekar(self) -> bool {
        self.left + self.right == self.number
    }

    /// Its square, the two parts, and their sum.
    pub fn working(self) -> [u64; 4] {
        [self.number * self.number, self.left, self.right, self.left + self.right]
    }
}

impl Question for Vec<Candidate> {
    fn expected(&self) -> Vec<Expected> {
        let row = |it: &Candidate| {
            let working = it.working().map(Expected::count);
            working.into_iter().chain(Expected::yes_or_no(it.is_kaprekar()))
        };
        self.iter().flat_map(row).collect()
    }

    fn statement(&self) -> u64 {
        fingerprint(Vec::from_iter(self.iter().map(|it| it.number)))
    }

    fn work(&self) -> u64 {
        self.iter().map(|it| u64::from(it.number.ilog10() + 1).pow(2)).sum()
    }
}

/// The Kaprekar numbers of up to four digits, by the wider definition.
static KNOWN: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let found = Search::new(10, Definition::AnySplit)
        .and_then(|search| search.between(&2u8.into(), &10_000u32.into(), &Watch::default()));
    found.unwrap_or_default().iter().filter_map(|number| number.to_u64()).collect()
});

impl Draw<'_> {
    pub fn descent(&mut self) -> Option<Descent> {
        let (least, most) = self.level.of([(3, 5), (5, 7), (4, 6), (6, 8), (5, 8)]);
        let usual = self.level.of([3, 3, 4, 4, if self.is_before(Class::Cm1) { 4 } else { 5 }]);
        // Two digits end on a cycle and show a leading zero; three digits are soon used up.
        let two = self.level == Level::Four && self.random.below(3) == 0;
        let used_up = usual == 3 && self.reach > if self.is_first_edition() { 40 } else { 120 };
        let width = if two { 2 } else { usual + u32::from(used_up) };
        let watch = Watch::default();
        self.until(|draw| {
            let start = draw.between(10i64.pow(width - 1), 10i64.pow(width) - 1);
            let start = Digits::parse(&start.to_string(), 10).ok()?;
            let orbit = Orbit::new(&start, Zeros::Keep, &watch).ok()?;
            let (subtractions, depth) =
                (Vec::from_iter(orbit.subtractions()), orbit.depth() as usize);
            let zeros = subtractions.iter().any(|step| step.difference.as_slice()[0] == 0);
            let fit = (least..=most).contains(&subtractions.len()) && !orbit.cycle().is_zero();
            let cycle = subtractions[depth..].iter().map(|step| step.number.clone()).collect();
            let descent = Descent { start, subtractions, cycle, most };
            (fit && depth > 0 && (!zeros || draw.level >= Level::Four)).then_some(descent)
        })
    }

    /// Four numbers in increasing order, one or two of them Kaprekar's. None is a Kaprekar number
    /// by one definition and not by the other.
    pub fn candidates(&mut self) -> Option<Vec<Candidate>> {
        // The squares stay within the numbers that the class knows.
        let level = match (self.is_before(Class::Cm1), self.is_before(Class::Cm2)) {
            (true, _) => self.level.min(Level::Two),
            (_, true) => self.level.min(Level::Four),
            _ => self.level,
        };
        let (least, most) = level.of([(4, 59), (11, 99), (41, 799), (101, 999), (1001, 9999)]);
        let fit = |it: &Candidate| it.is_kaprekar() && (least..=most).contains(&(it.number as i64));
        // Each of the three exercises of a side has its own third of the numbers.
        let third = (self.plan.part.seed % 3 + self.step as u64) % 3;
        let any = self.is_first_edition() || self.reach > 40;
        let genuine = (0..).zip(KNOWN.iter().copied().map(Candidate::new).filter(fit));
        let genuine = genuine.filter(|(index, _)| any || index % 3 == third);
        let genuine = Vec::from_iter(genuine.map(|(_, candidate)| candidate));
        genuine.first()?;
        let mut chosen = Vec::from_iter((0..self.between(1, 2)).map(|_| self.among(&genuine)));
        chosen.dedup();
        while chosen.len() < 4 {
            let decoy = Candidate::new(self.between(least, most) as u64);
            let plain = !decoy.number.is_multiple_of(10)
                && !KNOWN.contains(&decoy.number)
                && (any || decoy.number % 3 == third);
            chosen.extend((plain && !chosen.contains(&decoy)).then_some(decoy));
        }
        chosen.sort_by_key(|candidate| candidate.number);
        Some(chosen)
    }
}
