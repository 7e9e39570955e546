//! The Towers of Hanoi.

mod animation;
mod at;
mod check;
mod check_view;
mod count;
mod drawing;
mod explain;
mod explore;
mod game_view;
mod grade;
mod graph;
mod hint;
mod judgement;
mod layout;
pub(crate) mod picture;
mod play;
mod session;
mod setting;
mod solve;
mod watch_view;
mod wording;

pub use session::{Key, Session};
pub use setting::puzzle;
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
        explore::COMMAND,
        graph::COMMAND,
        game_view::COMMAND,
        watch_view::COMMAND,
    ],
    views: &[check_view::ROUTE],
    constants: Vec::new,
};
