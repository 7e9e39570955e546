//! One module per output format.

pub mod html;
pub mod latex;
pub mod markdown;
pub mod office;
pub mod pdf;
pub mod printable;
pub mod svg;
pub mod terminal;

mod markup;
