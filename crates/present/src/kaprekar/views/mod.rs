//! What the Kaprekar pages ask for, and the lists and limits of their controls.

mod numbers;
mod steps;
mod widths;

use recrea::kaprekar::{Limit, Zeros};
use strum::VariantArray;

use super::powers::DEFINITIONS;
use crate::{Constant, ViewRoute};

/// The digits that fit on the page's slate, and round its wheel.
const MOST_DIGITS: usize = 40;
const MOST_ROTATED_DIGITS: usize = 30;
/// Where the counters of the page stop.
const MOST_POWER: usize = 99;
const MOST_CENSUS_WIDTH: usize = 1000;
/// Four digits in this base are as many cells as a page can draw without stalling.
const MOST_TABLE_BASE: usize = 12;
/// The greatest base whose proof of four digits lists its cases.
const MOST_EXPLAIN_BASE: usize = 15;

pub(super) const ROUTES: &[ViewRoute] = &[
    ViewRoute::of::<steps::StepsView>(super::steps::COMMAND),
    ViewRoute::of::<widths::TableView>(super::table::COMMAND),
    ViewRoute::of::<widths::CensusView>(super::census::COMMAND),
    ViewRoute::of::<numbers::TestView>(super::test::COMMAND),
    ViewRoute::of::<numbers::NumbersView>(super::numbers::COMMAND),
    ViewRoute::of::<numbers::RotationsView>(super::rotations::COMMAND),
    ViewRoute::html(super::explain::COMMAND),
    ViewRoute::html(super::graph::COMMAND),
];

pub(super) fn constants() -> Vec<Constant> {
    vec![
        Constant::new("ZEROS", Zeros::VARIANTS),
        Constant::new("DEFINITIONS", DEFINITIONS.map(<&str>::from)),
        Constant::new("MOST_BASE", Limit::Base.most()),
        Constant::new("MOST_POWER", MOST_POWER),
        Constant::new("MOST_CENSUS_WIDTH", MOST_CENSUS_WIDTH),
        Constant::new("MOST_DIGITS", MOST_DIGITS),
        Constant::new("MOST_TABLE_BASE", MOST_TABLE_BASE),
        Constant::new("MOST_EXPLAIN_BASE", MOST_EXPLAIN_BASE),
    ]
}
