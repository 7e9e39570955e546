//! Kaprekar's routine and numbers.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
