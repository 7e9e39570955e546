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

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[command::COMMAND, homework::COMMAND, homework::PASTE];
