//! `magic birthday`, `count` and `list`, and the page's gallery of order 4.

mod birthday;
mod count;
mod date;
mod family;
mod gallery;
mod list;
mod pairing;

pub(crate) use count::join_count;

use crate::Command;

pub(crate) const COMMANDS: &[Command] =
    &[birthday::COMMAND, count::COMMAND, list::COMMAND, gallery::COMMAND];
