//! Checking squares, and making others from them.

mod check;
mod published;
mod transform;
