//! Joining the parts of a job.

use crate::Command;

pub(crate) const COMMANDS: &[Command] = &[];
