//! One module per output format.

pub mod html;
pub mod latex;
pub mod markdown;
#[cfg(not(target_arch = "wasm32"))]
pub mod pdf;
pub mod printable;
pub mod svg;
pub mod terminal;

mod markup;
