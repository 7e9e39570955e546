//! The kinds of exercise.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    Candidate, CountTable, Descent, Journey, SquareToBuild, SquareToCheck, SquareToComplete,
    SquareToPlace,
};

/// What the pupil is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Fill a square.
    MagicComplete,
    /// Place given numbers, once each.
    MagicPlace,
    /// Decide whether a square is magic, or find its wrong cell.
    MagicCheck,
    /// Continue a construction.
    MagicBuild,
    /// Carry out Kaprekar's subtractions.
    KaprekarSteps,
    /// Square, split and decide.
    KaprekarNumbers,
    /// Get from one position to another in the fewest moves.
    HanoiMoves,
    /// Play a whole game with paper discs.
    HanoiKit,
    /// Fill in the table of the fewest moves, and find its rule.
    HanoiCount,
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[
        Self::MagicComplete,
        Self::MagicPlace,
        Self::MagicCheck,
        Self::MagicBuild,
        Self::KaprekarSteps,
        Self::KaprekarNumbers,
        Self::HanoiMoves,
        Self::HanoiKit,
        Self::HanoiCount,
    ];

    /// Its name on the command line and in JSON, such as `magic-complete`.
    pub fn name(self) -> &'static str {
        match self {
            Self::MagicComplete => "magic-complete",
            Self::MagicPlace => "magic-place",
            Self::MagicCheck => "magic-check",
            Self::MagicBuild => "magic-build",
            Self::KaprekarSteps => "kaprekar-steps",
            Self::KaprekarNumbers => "kaprekar-numbers",
            Self::HanoiMoves => "hanoi-moves",
            Self::HanoiKit => "hanoi-kit",
            Self::HanoiCount => "hanoi-count",
        }
    }

    /// About what one lesson holds.
    pub(super) fn usual_count(self) -> usize {
        match self {
            Self::MagicComplete | Self::MagicCheck => 6,
            Self::MagicPlace | Self::KaprekarSteps | Self::HanoiMoves => 4,
            Self::KaprekarNumbers => 3,
            Self::MagicBuild => 2,
            Self::HanoiKit | Self::HanoiCount => 1,
        }
    }
}

/// One exercise and its answer. Each variant is the [`Kind`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Exercise {
    MagicComplete(SquareToComplete),
    MagicPlace(SquareToPlace),
    MagicCheck(SquareToCheck),
    MagicBuild(SquareToBuild),
    KaprekarSteps(Descent),
    KaprekarNumbers(Vec<Candidate>),
    HanoiMoves(Journey),
    HanoiKit(Journey),
    HanoiCount(CountTable),
}

impl Exercise {
    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self {
            Self::MagicComplete(_) => Kind::MagicComplete,
            Self::MagicPlace(_) => Kind::MagicPlace,
            Self::MagicCheck(_) => Kind::MagicCheck,
            Self::MagicBuild(_) => Kind::MagicBuild,
            Self::KaprekarSteps(_) => Kind::KaprekarSteps,
            Self::KaprekarNumbers(_) => Kind::KaprekarNumbers,
            Self::HanoiMoves(_) => Kind::HanoiMoves,
            Self::HanoiKit(_) => Kind::HanoiKit,
            Self::HanoiCount(_) => Kind::HanoiCount,
        }
    }

    /// The same for two exercises that read alike. It differs between machines, so it is only ever
    /// compared.
    pub(super) fn fingerprint(&self) -> u64 {
        match self {
            Self::MagicComplete(it) => hash((&it.grid, it.stated.then_some(&it.constant))),
            Self::MagicPlace(it) => hash((&it.grid, &it.values)),
            Self::MagicCheck(it) => hash(&it.square),
            Self::MagicBuild(it) => hash(&it.solution),
            Self::KaprekarSteps(it) => hash(&it.start),
            Self::KaprekarNumbers(all) => hash(Vec::from_iter(all.iter().map(|it| it.number))),
            Self::HanoiMoves(it) | Self::HanoiKit(it) => hash(&it.puzzle),
            Self::HanoiCount(it) => hash((it.asked, it.hidden)),
        }
    }

    /// The same for one square under other blanks, which would give its answer away.
    pub(super) fn answer_fingerprint(&self) -> u64 {
        match self {
            Self::MagicComplete(it) => hash(&it.solution),
            Self::MagicPlace(it) => hash(&it.solution),
            _ => self.fingerprint(),
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
