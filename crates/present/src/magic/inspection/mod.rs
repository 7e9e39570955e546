//! Checking and transforming squares.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
