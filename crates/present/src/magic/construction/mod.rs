//! Building squares.

mod build;
pub(super) mod impossible;
mod lesson;
mod methods;
mod params;
mod primes;
mod refusal;
mod views;

pub use params::requested_square;

use crate::{Constant, Message, Topic};

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/construction",
    commands: &[build::COMMAND, methods::COMMAND],
    views: &[views::lesson::ROUTE, views::methods::ROUTE],
    constants: || {
        vec![
            Constant::new("LARGEST_ORDER", views::lesson::LARGEST_ORDER),
            Constant::new("REQUIRED", views::lesson::REQUIRED),
        ]
    },
};

/// The title of a method, from its name.
fn title(name: &str) -> Message {
    msg!(format!("magic-method-{name}"))
}

/// The rule of a method, in a few sentences.
fn rule(name: &str) -> Message {
    msg!(format!("magic-method-{name}-rule"))
}
