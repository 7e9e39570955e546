//! What the homework page asks for.

mod homework;
mod typed_grid;

pub(super) use homework::HOMEWORK;
