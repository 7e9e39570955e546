//! Exercises and their key.
//!
//! A *job* is a worksheet and the way it is printed. Each exercise of a copy is seen as a *task*,
//! which words its statement, its reasons and its JSON. A statement's gaps are recorded in a
//! *form*, so that the page can mark what a pupil types in them.

mod answer;
mod form;
mod job;
mod screen;
mod sheets;
mod task;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "worksheet",
    commands: &[answer::COMMAND, screen::CORRECTION, screen::PRACTICE, screen::MARK],
    views: &[],
    constants: Vec::new,
};
