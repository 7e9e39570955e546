//! The commands that are about the program, and not about mathematics.

mod manual;
mod serve;

use recrea_present::Command;

pub const COMMANDS: &[Command] = &[serve::SERVE, manual::COMPLETIONS, manual::MAN];
