//! Kaprekar's routine and numbers.

mod args;
mod census;
mod constants;
mod cycles;
mod error;
mod explain;
mod graph;
mod numbers;
mod powers;
mod rotations;
mod steps;
mod table;
mod test;
mod views;
mod writing;

pub(crate) use census::join as join_census;
pub(crate) use cycles::join as join_cycles;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "kaprekar",
    commands: &[
        steps::COMMAND,
        explain::COMMAND,
        table::COMMAND,
        graph::COMMAND,
        census::COMMAND,
        cycles::COMMAND,
        constants::COMMAND,
        test::COMMAND,
        numbers::COMMAND,
        rotations::COMMAND,
    ],
    views: views::ROUTES,
    constants: views::constants,
};
