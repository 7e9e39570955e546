//! Exercises and their key.
//!
//! A *recipe* is the stored form of a class's sheets; the flags are a short way to write one. A
//! *print job* is a recipe, checked. Each exercise of a copy is seen as a *task*, which words its
//! statement and its reasons.

mod command;
mod flags;
mod job;
mod json;
mod keys;
mod marks;
mod moodle;
mod reading;
mod recipe;
mod sheets;
mod task;
mod views;

use crate::Topic;

pub(crate) const TOPIC: Topic = Topic {
    folder: "worksheet",
    commands: &[command::COMMAND],
    views: views::ROUTES,
    constants: views::constants,
};
