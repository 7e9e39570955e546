//! `magic generate` and `magic grade`: squares to pose to a model, and the verdicts on its replies.

mod generate;
mod grade;

pub use generate::prompt;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/tasks",
    commands: &[generate::COMMAND, grade::COMMAND],
    views: &[],
    constants: Vec::new,
};
