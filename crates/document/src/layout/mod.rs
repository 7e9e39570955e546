//! Where things go on paper.
//!
//! A *frame* is a box of *marks*. Text, pictures and blocks each become one; panels stand side by
//! side in *bands*, and bands fill pages. PDF paints the frames. HTML and LaTeX set their own type,
//! and take from here only the widths and the breaks. Lengths are CSS pixels.

mod bands;
mod blocks;
mod figure;
mod font;
mod frame;
mod line;
mod pages;

pub use bands::leaves_room_beside;
pub(crate) use bands::{Band, GUTTER, WIDTH};
pub(crate) use blocks::ROOM_LINE;
pub(crate) use figure::outline;
pub(crate) use font::Font;
pub(crate) use frame::{Imprint, PageFrame, Segment};
pub(crate) use line::Lettering;
pub use pages::pages_needed;
pub(crate) use pages::{Section, pages};

use crate::Print;

/// The sizes of each print. `render/printable.css` states the same for a browser.
impl Print {
    /// Of ordinary type.
    pub(crate) fn size(self) -> f64 {
        match self {
            Self::Usual => 14.0,
            Self::Compact => 12.0,
            Self::Large => 19.0,
        }
    }

    /// Of a heading in a table, of a footer, and of a title.
    pub(crate) fn other_sizes(self) -> [f64; 3] {
        if self == Self::Large { [19.0, 19.0, 24.0] } else { [12.0, 10.0, 22.0] }
    }

    /// In a grid of so many rows: the type, and the least side of a cell.
    pub(crate) fn grid_sizes(self, rows: usize) -> (f64, f64) {
        match (self, rows) {
            (Self::Compact, _) => (12.0, 21.0),
            (Self::Usual, ..=3) => (17.0, 56.0),
            (Self::Usual, _) => (15.0, 46.0),
            (Self::Large, _) => (22.0, 64.0),
        }
    }

    /// The least height of a table's row.
    pub(crate) fn row_height(self) -> f64 {
        match self {
            Self::Usual => ROOM_LINE,
            Self::Compact => 20.0,
            Self::Large => 42.0,
        }
    }

    /// How wide the letters are, and the ems that are added after each and after a word.
    pub(crate) fn spacing(self) -> (f64, f64, f64) {
        if self == Self::Large { (1.0, 0.04, 0.16) } else { (0.9, 0.0, 0.0) }
    }
}
