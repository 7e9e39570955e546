//! Checking squares, and making others from them.

mod check;
mod findings;
mod published;
mod tasks;
mod transform;
