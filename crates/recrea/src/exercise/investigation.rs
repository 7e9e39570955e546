//! Investigations: a fixed run of questions, which stops at the depth that a class can reach.

use std::collections::BTreeSet;

use InquiryTopic::*;
use strum::VariantArray;

use super::{Class, Draw, Expected, Kind, Question, fingerprint};
use crate::Watch;
use crate::kaprekar::{Digits, Orbit, Subtraction, Zeros};
use crate::magic::{Enumeration, Line, SquareKind, build};

/// What one question of an investigation is about, in the order of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum InquiryTopic {
    /// The fewest moves for 1 to 4 discs.
    SmallTowers,
    /// Why 3 discs take no fewer.
    NoFewer,
    /// From 4 discs to 5.
    OneMore,
    /// The rule, carried on to 10 discs.
    TenDiscs,
    /// The count from the number of discs alone.
    Formula,
    /// Its proof.
    Induction,
    /// 64 discs at a move a second.
    Legend,
    /// Where three digits end.
    ThreeDigits,
    /// The numbers that end elsewhere.
    Failures,
    /// The digits of a difference.
    Differences,
    /// The differences as multiples.
    Multiples,
    /// The same, with letters.
    Algebra,
    /// Following every difference.
    NineCases,
    /// Where four digits end.
    FourDigits,
    /// The cycles of two and five digits.
    OtherWidths,
    /// Placing 1 to 9.
    PlaceNine,
    /// Why the sum is forced.
    Sum,
    /// The triples that make it.
    Triples,
    /// The centre and the corners.
    Centre,
    /// How many squares there are.
    AllSquares,
    /// The sum from the centre, in any square.
    ThriceCentre,
    /// The square in three letters.
    General,
    /// Counting the moves with a loop.
    LoopProgram,
    /// Counting them by recursion.
    CountProgram,
    /// Listing them by recursion.
    MovesProgram,
}

/// One question. Its numbers are computed, in the order that it names them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inquiry {
    /// What it is about.
    pub topic: InquiryTopic,
    /// What the pupil finds, one for each gap.
    pub found: Vec<u64>,
    /// The lists of numbers that the answer shows: paths, triples or the rows of a square.
    pub evidence: Vec<Vec<u64>>,
}

impl Question for Inquiry {
    fn expected(&self) -> Vec<Expected> {
        self.found.iter().copied().map(Expected::count).collect()
    }

    fn statement(&self) -> u64 {
        fingerprint(self.topic)
    }
}

impl Kind {
    /// The questions of an investigation, as far as a class can go; with no class, as far as 4e.
    /// Another kind has none.
    pub fn topics(self, class: Option<Class>) -> Vec<InquiryTopic> {
        use Class::*;
        let (first, last) = match self {
            Self::HanoiDiscover => (SmallTowers, Legend),
            Self::KaprekarDiscover => (ThreeDigits, OtherWidths),
            Self::MagicDiscover => (PlaceNine, General),
            Self::HanoiPython if class.is_some_and(|it| it < Terminale) => {
                return vec![LoopProgram];
            }
            Self::HanoiPython => (CountProgram, MovesProgram),
            _ => return Vec::new(),
        };
        let all = &InquiryTopic::VARIANTS[first as usize..=last as usize];
        let first_class = |topic| match topic {
            TenDiscs | OtherWidths | Centre => Cm1,
            AllSquares => Cm2,
            Multiples | NineCases => Sixieme,
            ThriceCentre => Cinquieme,
            Formula | Legend | Algebra | General => Quatrieme,
            Induction => Terminale,
            _ => Ce2,
        };
        all.iter().copied().filter(|&it| first_class(it) <= class.unwrap_or(Quatrieme)).collect()
    }
}

impl Draw<'_> {
    /// There is no other question to take the place of one.
    pub fn inquiry(&mut self) -> Option<Inquiry> {
        let topics = self.plan.part.kind.topics(self.plan.class);
        let topic = *topics.get(self.step).filter(|_| self.reach == 0)?;
        let (found, evidence) = match self.plan.part.kind {
            Kind::KaprekarDiscover => routine(topic)?,
            Kind::MagicDiscover => squares(topic)?,
            _ => towers(topic)?,
        };
        Some(Inquiry { topic, found, evidence })
    }
}

type Figures = Option<(Vec<u64>, Vec<Vec<u64>>)>;

fn towers(topic: InquiryTopic) -> Figures {
    let counts: Vec<u64> = (0..=64).map(super::hanoi::count).collect::<Option<_>>()?;
    let years = crate::hanoi::years(&counts[64].into()).to_u64()?;
    let billions = (years + 500_000_000) / 1_000_000_000;
    let found = match topic {
        SmallTowers => counts[1..=4].to_vec(),
        NoFewer => vec![counts[2], counts[1], counts[2]],
        OneMore => vec![counts[5]],
        TenDiscs => vec![counts[6], counts[7], counts[10]],
        Formula => vec![counts[1] + 1, counts[1]],
        Induction => vec![(counts[2] - counts[1]) / counts[1], counts[1]],
        Legend => return Some((vec![billions], vec![vec![counts[64]], vec![years]])),
        MovesProgram => vec![counts[12]],
        _ => vec![counts[20]],
    };
    Some((found, vec![counts[1..=10].to_vec()]))
}

fn routine(topic: InquiryTopic) -> Figures {
    let digits = |number: u64, width| Digits::parse(&format!("{number:0width$}"), 10).ok();
    let orbit = |it, width| Orbit::new(&digits(it, width)?, Zeros::Keep, &Watch::default()).ok();
    // As far as the first value that comes back.
    let path = |number: u64, width: usize| -> Option<Vec<u64>> {
        let steps = orbit(number, width)?.subtractions();
        [Some(number)].into_iter().chain(steps.map(|it| it.difference.value().to_u64())).collect()
    };
    let end =
        |number, width| path(number, width).map(|path| (vec![path[path.len() - 1]], vec![path]));
    let difference = |number| Subtraction::of(&digits(number, 3)?).difference.value().to_u64();
    let firsts: Vec<u64> = (100..1000).map(difference).collect::<Option<_>>()?;
    let differences =
        Vec::from_iter(BTreeSet::from_iter(firsts.iter().copied().filter(|&it| it > 0)));
    let least = differences[0];
    Some(match topic {
        ThreeDigits => end(352, 3)?,
        FourDigits => end(3524, 4)?,
        Failures => {
            let failures = firsts.iter().filter(|&&it| it == 0).count() as u64;
            (vec![difference(777)?, failures], vec![path(211, 3)?])
        }
        Differences => (vec![least / 10 % 10, least / 100 + least % 10], vec![differences]),
        Multiples => (vec![least, differences.len() as u64], vec![differences]),
        Algebra => (vec![least], Vec::new()),
        NineCases => {
            let mut paths: Vec<_> =
                differences.iter().map(|&it| path(it, 3)).collect::<Option<_>>()?;
            paths.iter_mut().for_each(Vec::dedup);
            (vec![paths.iter().map(Vec::len).max()? as u64], paths)
        }
        _ => {
            let lengths = [orbit(52, 2)?, orbit(54321, 5)?].map(|it| it.cycle().length());
            (lengths.into(), vec![path(52, 2)?, path(54321, 5)?])
        }
    })
}

fn squares(topic: InquiryTopic) -> Figures {
    let square = build(3).ok()?.map(|&cell| cell as u64);
    let rows = Vec::from_iter(square.rows().map(<[u64]>::to_vec));
    let (sum, centre) = (rows[0].iter().sum::<u64>(), rows[1][1]);
    let pairs = (1..=9).flat_map(|low| (low + 1..=9).map(move |middle| (low, middle)));
    let triples =
        pairs.flat_map(|(low, middle)| (middle + 1..=9).map(move |high| vec![low, middle, high]));
    let triples = Vec::from_iter(triples.filter(|it| it.iter().sum::<u64>() == sum));
    let lines_at =
        |place| Line::all(3).filter(|line| line.places(3).any(|it| it == place)).count() as u64;
    Some(match topic {
        PlaceNine => (vec![sum], rows),
        Sum => (vec![square.cells().iter().sum(), sum], Vec::new()),
        Triples => (vec![triples.len() as u64], triples),
        Centre => (vec![lines_at((1, 1)), lines_at((0, 0)), lines_at((0, 1)), centre], Vec::new()),
        AllSquares => {
            // Each class has four turns, and their mirror images.
            let classes = Enumeration::new(3, SquareKind::Magic).ok()?.squares().count();
            (vec![8 * classes as u64], Vec::new())
        }
        ThriceCentre => (vec![sum / centre], Vec::new()),
        _ => (vec![rows[0][1]], Vec::new()),
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Exercise::*, Worksheet};
    use super::*;

    fn found(kind: Kind, class: Class) -> Vec<Vec<u64>> {
        let copy = Worksheet::new([kind], 1).with_class(class).copies().unwrap().next().unwrap();
        let found = |exercise| match exercise {
            HanoiDiscover(it) | KaprekarDiscover(it) | MagicDiscover(it) => it.found,
            other => panic!("{other:?}"),
        };
        copy.unwrap().into_iter().map(found).collect()
    }

    #[test]
    fn the_findings_are_the_classical_ones() {
        let towers: [&[u64]; 7] =
            [&[1, 3, 7, 15], &[3, 1, 3], &[31], &[63, 127, 1023], &[2, 1], &[2, 1], &[585]];
        assert_eq!(found(Kind::HanoiDiscover, Class::Terminale), towers);
        let routine: [&[u64]; 8] =
            [&[495], &[0, 9], &[9, 9], &[99, 9], &[99], &[6], &[6174], &[5, 4]];
        assert_eq!(found(Kind::KaprekarDiscover, Class::Terminale), routine);
        let squares: [&[u64]; 7] = [&[15], &[45, 15], &[8], &[4, 3, 2, 5], &[8], &[3], &[1]];
        assert_eq!(found(Kind::MagicDiscover, Class::Terminale), squares);
    }

    #[test]
    fn a_class_stops_at_its_depth() {
        let has = |class, topic| Kind::HanoiDiscover.topics(Some(class)).contains(&topic);
        assert!(has(Class::Quatrieme, Formula) && !has(Class::Cinquieme, Formula));
        assert!(has(Class::Terminale, Induction) && !has(Class::Premiere, Induction));
        assert_eq!(Kind::HanoiPython.topics(Some(Class::Seconde)), [LoopProgram]);
    }
}
