//! `magic birthday`, `count` and `list`, and the page's gallery of order 4.

mod birthday;
mod count;
mod date;
mod family;
mod gallery;
mod list;
mod pairing;

pub(crate) use count::join_count;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/search",
    commands: &[birthday::COMMAND, count::COMMAND, list::COMMAND, gallery::COMMAND],
    views: &[],
    constants: Vec::new,
};
