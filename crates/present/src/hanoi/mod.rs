//! The Towers of Hanoi.

mod animation;
mod at;
mod check;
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
mod summary;
mod watch_view;
mod wording;

pub use session::{Key, Session};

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
    views: &[],
    constants: Vec::new,
};
