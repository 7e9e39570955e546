//! `magic check`, `transform` and `variants`, and the page's editor and tiles.

mod check;
mod draft;
mod findings;
mod property;
mod subject;
mod sums;
mod tiles;
mod transform;
mod variants;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/inspection",
    commands: &[
        check::COMMAND,
        transform::COMMAND,
        variants::COMMAND,
        draft::COMMAND,
        tiles::COMMAND,
    ],
    views: &[],
    constants: Vec::new,
};
