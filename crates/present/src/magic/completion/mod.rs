//! Completing a grid, with reasons.

mod arithmetic;
mod step;

pub(crate) use step::word_step;

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
