//! What the commands on squares and the worksheets have in common.

mod bands;
pub(crate) mod grid_errors;
pub(crate) mod grid_input;
mod grid_output;
mod json_cell;
pub(crate) mod lines;
mod number_style;
mod picture;
pub(crate) mod property;

pub(crate) use bands::Bands;
pub(crate) use grid_output::{GRID_FORMATS, GridOutput};
pub(crate) use json_cell::JsonCell;
pub(crate) use number_style::{NumberStyle, bracketed, chain};
pub(crate) use picture::square_picture;
