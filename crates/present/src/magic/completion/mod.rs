//! Completing a grid, with reasons: `magic complete`, and the homework page.

mod arithmetic;
mod command;
mod failure;
mod json;
mod listing;
mod report;
mod statement;
mod step;
mod views;

pub(crate) use step::word_step;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/completion",
    commands: &[command::COMMAND],
    views: &[views::HOMEWORK],
    constants: Vec::new,
};
