//! Headings, formulas, tables and figures, and their rendering. It knows no mathematics.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

mod block;
mod layout;
mod picture;
pub mod render;
mod sheet;
mod text;
mod tone;

pub use block::{Align, Block, Cell, Document, Figure, Table};
pub use layout::{leaves_room_beside, pages_needed};
pub use picture::{Anchor, Group, Motion, Paint, Picture, Point, Shape, Style};
pub use sheet::{Booklet, Panel, Paper, Print, Sheet, Sheets, Spread};
pub use text::{Span, Text};
pub use tone::{Colour, Tone};
