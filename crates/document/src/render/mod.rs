//! One module per output format.

pub mod html;
pub mod svg;
pub mod terminal;

mod markup;
