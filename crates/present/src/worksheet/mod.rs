//! Exercises and their key.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
