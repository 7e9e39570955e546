//! The Towers of Hanoi.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
