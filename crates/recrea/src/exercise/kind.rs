//! The kinds of exercise. A new one is a variant of [`Exercise`]; the compiler names the rest.

use std::hash::{DefaultHasher, Hash, Hasher};

use Exercise::*;
use strum::{Display, EnumDiscriminants, EnumString, IntoStaticStr, VariantArray};

use super::marking::compare;
use super::{
    Arithmetic, Candidate, CountTable, Descent, Draw, Expected, GapMarking, Inquiry, Journey,
    Level, Response, SquareToBuild, SquareToCheck, SquareToComplete, SquareToPlace,
};

/// One exercise and its answer. Each variant is the [`Kind`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(Kind),
    doc = "What the pupil is asked to do.",
    derive(Default, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr, VariantArray),
    strum(serialize_all = "kebab-case")
)]
pub enum Exercise {
    /// Fill a square.
    #[strum_discriminants(default)]
    MagicComplete(SquareToComplete),
    /// Place given numbers, once each.
    MagicPlace(SquareToPlace),
    /// Decide whether a square is magic, or find its wrong cell.
    MagicCheck(SquareToCheck),
    /// Continue a construction.
    MagicBuild(SquareToBuild),
    /// Carry out Kaprekar's subtractions.
    KaprekarSteps(Descent),
    /// Square, split and decide.
    KaprekarNumbers(Vec<Candidate>),
    /// Get from one position to another in the fewest moves.
    HanoiMoves(Journey),
    /// Play a whole game with paper discs.
    HanoiKit(Journey),
    /// Fill in the table of the fewest moves, and find its rule.
    HanoiCount(CountTable),
    /// Find and explain the rule of the fewest moves, a question at a time.
    HanoiDiscover(Inquiry),
    /// Find where the subtractions end, and why.
    KaprekarDiscover(Inquiry),
    /// Find the square of 1 to 9, and why it is as it is.
    MagicDiscover(Inquiry),
    /// Place the numbers from 1 to n² with paper tiles.
    MagicKit(SquareToPlace),
    /// Complete a function that has tests.
    HanoiPython(Inquiry),
}

/// What every kind of exercise says of itself.
pub(super) trait Question {
    /// What belongs in each gap, in reading order.
    fn expected(&self) -> Vec<Expected>;

    /// One mark for each gap.
    fn mark(&self, responses: &[Response]) -> GapMarking {
        compare(&self.expected(), responses)
    }

    /// The same for two exercises that read alike.
    fn statement(&self) -> u64;

    /// The same for two exercises of which one gives the other away.
    fn family(&self) -> u64 {
        self.statement()
    }

    /// The same for two exercises that take as much work, as the versions of a test must.
    fn work(&self) -> u64 {
        0
    }
}

/// It differs between machines, so it is only ever compared.
pub(super) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Its name on the command line and in JSON, such as `magic-complete`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether every copy has the same exercises of this kind, so that one key serves them all.
    pub fn is_common(self) -> bool {
        matches!(self, Self::HanoiKit | Self::MagicKit) || self.is_investigation()
    }

    /// Whether its exercises are a fixed run of [questions](Self::topics).
    pub fn is_investigation(self) -> bool {
        !self.topics(None).is_empty()
    }

    /// Whether it is practised many times, so that it can rise and follow a worked example.
    pub fn is_drill(self) -> bool {
        self.per_side(Level::One, None) != (1, 1)
    }

    /// Whether the numbers, the operation and the largest cell apply to it.
    pub fn takes_numbers(self) -> bool {
        matches!(self, Self::MagicComplete | Self::MagicPlace | Self::MagicCheck)
    }

    /// How many rows of exercises fill one side of a leaf, and how many stand in a row.
    pub(super) fn per_side(self, level: Level, order: Option<usize>) -> (usize, usize) {
        let squares = |usual| match order.unwrap_or(usual) {
            ..=4 => (3, 2),
            5 => (2, 2),
            _ => (2, 1),
        };
        match self {
            Self::MagicComplete | Self::MagicCheck => squares(level.of([3, 3, 4, 4, 5])),
            Self::MagicPlace => squares(5).min((2, 2)),
            Self::MagicBuild => (1 + usize::from(level <= Level::Two && order <= Some(5)), 2),
            Self::KaprekarSteps => (2, 2),
            Self::KaprekarNumbers => (3, 1),
            Self::HanoiMoves => (level.of([3, 3, 3, 2, 2]), 1),
            Self::HanoiKit | Self::HanoiCount | Self::MagicKit | Self::HanoiPython => (1, 1),
            Self::HanoiDiscover | Self::KaprekarDiscover | Self::MagicDiscover => (1, 1),
        }
    }

    /// Which of a rising part's five stairs a step is on. The top is reached within a side.
    pub(super) fn stair(self, step: usize) -> usize {
        let (rows, across) = self.per_side(Level::One, None);
        (step * 4 / (rows * across - 1).clamp(1, 4)).min(4)
    }

    pub(super) fn draw(self, draw: &mut Draw) -> Option<Exercise> {
        Some(match self {
            Self::MagicComplete => MagicComplete(draw.complete()?),
            Self::MagicPlace => MagicPlace(draw.place()?),
            Self::MagicCheck => MagicCheck(draw.check()?),
            Self::MagicBuild => MagicBuild(draw.continuation()?),
            Self::KaprekarSteps => KaprekarSteps(draw.descent()?),
            Self::KaprekarNumbers => KaprekarNumbers(draw.candidates()?),
            Self::HanoiMoves => HanoiMoves(draw.journey()?),
            Self::HanoiKit => HanoiKit(draw.whole_game()?),
            Self::HanoiCount => HanoiCount(draw.count_table()?),
            Self::HanoiDiscover => HanoiDiscover(draw.inquiry()?),
            Self::KaprekarDiscover => KaprekarDiscover(draw.inquiry()?),
            Self::MagicDiscover => MagicDiscover(draw.inquiry()?),
            Self::MagicKit => MagicKit(draw.place()?),
            Self::HanoiPython => HanoiPython(draw.inquiry()?),
        })
    }
}

impl Exercise {
    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.into()
    }

    /// Its numbers and its operation, if it is a square to complete, to fill or to check.
    pub fn arithmetic(&self) -> Option<Arithmetic> {
        match self {
            MagicComplete(it) => Some(it.arithmetic),
            MagicPlace(it) | MagicKit(it) => Some(it.arithmetic),
            MagicCheck(it) => Some(it.arithmetic),
            _ => None,
        }
    }

    /// What belongs in each of its gaps, in reading order.
    pub fn expected(&self) -> Vec<Expected> {
        self.question().expected()
    }

    /// Marks one response for each gap. Those that are lacking are blank.
    pub fn mark(&self, responses: &[Response]) -> GapMarking {
        let mut responses = responses.to_vec();
        responses.resize(self.expected().len(), Response::Blank);
        self.question().mark(&responses)
    }

    pub(super) fn question(&self) -> &dyn Question {
        match self {
            MagicComplete(it) => it,
            MagicPlace(it) | MagicKit(it) => it,
            MagicCheck(it) => it,
            MagicBuild(it) => it,
            KaprekarSteps(it) => it,
            KaprekarNumbers(it) => it,
            HanoiMoves(it) | HanoiKit(it) => it,
            HanoiCount(it) => it,
            HanoiDiscover(it) | KaprekarDiscover(it) | MagicDiscover(it) | HanoiPython(it) => it,
        }
    }
}
