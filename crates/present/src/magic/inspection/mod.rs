//! `magic check`, `transform` and `variants`, and the page's editor and tiles.

mod check;
mod findings;
mod transform;
mod variants;
mod views;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/inspection",
    commands: &[check::COMMAND, transform::COMMAND, variants::COMMAND],
    views: views::ROUTES,
    constants: views::constants,
};
