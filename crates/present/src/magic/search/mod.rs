//! Birthdays, counts and lists.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
