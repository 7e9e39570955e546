//! The working of a completion, as data.

use super::{Group, Letter, Value};
use crate::Natural;
use crate::magic::{Line, Place, Square};

/// Why a step holds, from the easiest reason to the hardest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Every value to place is used, so the rows share their total.
    Total,
    /// A full line gives the constant.
    FullLine,
    /// A line has one unknown left.
    OneBlank,
    /// Two lines have the same total, and the same unknowns but one.
    TwoLines,
    /// At order 3 the constant is three times the centre, which therefore lies halfway between
    /// the ends of any line through it.
    Centre,
    /// A group of cells that a required property binds has one unknown left, or is full.
    Property,
    /// A product is zero exactly when one of its factors is.
    Zero,
    /// Lines agree for only one value of a letter that stands in expressions.
    Equation,
    /// Several lines, added and subtracted, leave one unknown.
    Elimination,
    /// Nothing forces this value: it is chosen.
    Choice,
    /// Nothing forces this value: a search found it among those to place.
    Search,
}

/// What a step finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unknown {
    /// The sum, or the product, of every line.
    Constant,
    /// A blank.
    Cell(Place),
    /// A letter, wherever it stands.
    Letter(Letter),
}

/// What is left when lines are added and subtracted: `times` × unknown + `left` = `right`.
///
/// Each line and each value comes with the number of times that it counts. In a multiplicative
/// square, read products for sums and exponents for those numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equation {
    /// The lines whose cells go to the left.
    pub added: Vec<(Natural, Group)>,
    /// The lines whose cells go to the right.
    pub subtracted: Vec<(Natural, Group)>,
    /// How many times the unknown counts; 0 when every term is known.
    pub times: Natural,
    /// The known terms beside the unknown.
    pub left: Vec<(Natural, Value)>,
    /// The known terms on the other side.
    pub right: Vec<(Natural, Value)>,
    /// The total of `left`.
    pub left_total: Value,
    /// The total of `right`.
    pub right_total: Value,
}

/// One step of a completion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// Why it holds.
    pub reason: Reason,
    /// The lines that the reason names, the one that holds the unknown first.
    pub lines: Vec<Line>,
    /// Its arithmetic; empty for [`Reason::Zero`], [`Reason::Choice`] and [`Reason::Search`].
    pub equation: Equation,
    /// What it finds.
    pub unknown: Unknown,
    /// The value found.
    pub value: Value,
    /// The cells that it fills or rewrites, and what they hold afterwards.
    pub cells: Vec<(Place, Value)>,
}

impl Deduction {
    /// A step that names no line.
    pub(super) fn bare(reason: Reason, unknown: Unknown, value: Value) -> Self {
        let cells =
            if let Unknown::Cell(place) = unknown { vec![(place, value.clone())] } else { vec![] };
        Self { reason, lines: Vec::new(), equation: Equation::default(), unknown, value, cells }
    }

    /// A grid once these steps are written in it.
    pub fn apply(steps: &[Self], grid: &Square<Option<Value>>) -> Square<Option<Value>> {
        let mut grid = grid.clone();
        for (place, value) in steps.iter().flat_map(|step| &step.cells) {
            grid[*place] = Some(value.clone());
        }
        grid
    }
}

/// Why a grid has no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The reason that leads to the contradiction.
    pub reason: Reason,
    /// The lines that cannot agree. For [`Reason::FullLine`], the full line and then the line
    /// that gave the constant, if one did.
    pub lines: Vec<Line>,
    /// The false equation: its totals differ or, when `times` is not 0, their quotient has no
    /// rational root of that degree.
    pub equation: Equation,
}

impl Clash {
    /// Whether it only shows that no completion holds for every value of the parameters: some
    /// values may do, which an equation of a higher degree would give.
    pub fn has_letters(&self) -> bool {
        let Equation { left_total, right_total, times, .. } = &self.equation;
        let have_letters = !left_total.is_number() || !right_total.is_number();
        have_letters && (*times != 0 || !(left_total - right_total).is_number())
    }
}
