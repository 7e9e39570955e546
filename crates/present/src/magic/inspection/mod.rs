//! `magic check`, `transform` and `variants`, and the page's editor and tiles.

mod check;
mod draft;
mod findings;
mod property;
mod subject;
mod sums;
mod tiles;
mod transform;
mod variants;

use crate::Command;

pub(crate) const COMMANDS: &[Command] =
    &[check::COMMAND, transform::COMMAND, variants::COMMAND, draft::COMMAND, tiles::COMMAND];
