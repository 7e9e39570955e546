//! Completing a grid, with reasons: `magic complete`, and the homework page.

mod arithmetic;
mod command;
mod exercise;
mod homework;
mod json;
mod marking;
mod report;
mod search;
mod step;
mod values;

pub(crate) use step::word_step;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/completion",
    commands: &[command::COMMAND, homework::COMMAND, homework::PASTE],
    views: &[],
    constants: Vec::new,
};
