//! What solving a puzzle gives.

use std::collections::BTreeMap;

use super::{Clash, Deduction, Letter, Value};
use crate::Natural;
use crate::magic::{Obstacle, Square};

/// How many completions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// Exactly one.
    Unique,
    /// More than one.
    Many,
    /// At least one, with the values to place. [`Completion::count`] may say more.
    Found,
    /// None.
    None,
}

/// All that can be said of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// How many completions there are.
    pub outcome: Outcome,
    /// One completion. Among many, it is chosen to avoid repeats.
    pub square: Option<Square<Value>>,
    /// The constant of `square`.
    pub constant: Option<Value>,
    /// The givens, and the cells that the lines force.
    pub forced: Square<Option<Value>>,
    /// How many numbers may be chosen freely, an unstated constant being one more unknown.
    /// It is 0 with values to place, and when only the signs of a product stay open.
    pub freedom: usize,
    /// The number of completions, if it is finite and was counted.
    pub count: Option<Natural>,
    /// The letters whose value was found.
    pub unknowns: BTreeMap<Letter, Value>,
    /// The repeated letters that had to be read as blanks.
    pub blanks: Vec<Letter>,
    /// The forced steps, each by the easiest reason that applies.
    pub steps: Vec<Deduction>,
    /// The further steps that lead to `square`, up to order 8, or 6 with values to place.
    pub choices: Vec<Deduction>,
    /// The contradiction that `steps` run into, if they do.
    pub clash: Option<Clash>,
    /// Why the values to place cannot do, if that is plain. When there is no completion, no clash
    /// and no obstacle, a search has ruled out every placing.
    pub obstacle: Option<Obstacle>,
}

impl Completion {
    /// No completion, and no reason yet.
    pub(super) fn none(givens: &Square<Option<Value>>) -> Self {
        Self {
            outcome: Outcome::None,
            square: None,
            constant: None,
            forced: givens.clone(),
            freedom: 0,
            count: Some(Natural::ZERO),
            unknowns: BTreeMap::new(),
            blanks: Vec::new(),
            steps: Vec::new(),
            choices: Vec::new(),
            clash: None,
            obstacle: None,
        }
    }

    /// Whether it is known that there is just one completion.
    pub fn is_unique(&self) -> bool {
        self.count.as_ref().is_some_and(|count| *count == 1)
    }
}
