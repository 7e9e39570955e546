//! The Towers of Hanoi.

mod animation;
mod at;
mod check;
mod count;
mod drawing;
mod explain;
mod explore;
mod generate;
mod grade;
mod graph;
mod hint;
mod judgement;
mod layout;
pub mod picture;
mod play;
mod session;
mod setting;
mod solve;
mod views;
mod wording;

pub use generate::prompt;
pub use session::{Key, Session};
pub use setting::puzzle;
pub(crate) use wording::MoveJson;
pub use wording::fault;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "hanoi",
    commands: &[
        play::COMMAND,
        solve::COMMAND,
        count::COMMAND,
        explain::COMMAND,
        hint::COMMAND,
        at::COMMAND,
        check::COMMAND,
        grade::COMMAND,
        generate::COMMAND,
        explore::COMMAND,
        graph::COMMAND,
    ],
    views: views::ROUTES,
    constants: views::constants,
};
