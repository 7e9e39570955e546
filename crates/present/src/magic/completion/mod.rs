//! Completing a grid.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
