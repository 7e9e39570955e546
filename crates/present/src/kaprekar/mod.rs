//! Kaprekar's routine and numbers.

mod args;
mod census;
mod constants;
mod cycles;
mod error;
mod explain;
mod graph;
mod numbers;
mod steps;
mod table;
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
        numbers::test::COMMAND,
        numbers::list::COMMAND,
        numbers::rotations::COMMAND,
    ],
    views: &[],
    constants: Vec::new,
};
