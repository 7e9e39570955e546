//! Where things go on paper.
//!
//! A *frame* is a box of *marks*. Text, pictures and blocks each become one; panels stand side by
//! side in *bands*, and bands fill pages. PDF paints the frames. HTML and LaTeX set their own type,
//! and take from here only the widths and the breaks. Lengths are CSS pixels.

// Only PDF reads the marks, and the browser has none.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod blocks;
mod figure;
mod frame;
mod line;
mod pages;

pub(crate) use blocks::ROOM_LINE;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use frame::{Frame, Mark, Segment};
pub(crate) use pages::{Band, GUTTER, WIDTH};

/// The width of a character, in ems, plain or in bold.
pub(crate) type Advance<'a> = &'a dyn Fn(char, bool) -> f64;

/// Lays things out in one font and one size.
#[derive(Clone, Copy)]
pub(crate) struct Setter<'a> {
    pub advance: Advance<'a>,
    pub compact: bool,
}

impl Setter<'_> {
    /// For a font that the reader's program chooses: a little wider than the usual sans-serifs.
    pub fn estimating(compact: bool) -> Self {
        Self { advance: &estimate, compact }
    }

    /// The size of ordinary type.
    pub fn size(self) -> f64 {
        if self.compact { 12.0 } else { 14.0 }
    }
}

fn estimate(sign: char, bold: bool) -> f64 {
    let plain = match sign {
        ' ' | '\u{a0}' | '\u{202f}' | 'i' | 'j' | 'l' | '.' | ',' | '’' => 0.29,
        'f' | 'r' | 't' | ':' | ';' | '(' | ')' => 0.36,
        'm' | 'w' | 'M' | 'W' => 0.88,
        'A'..='Z' | '+' | '−' | '×' | '÷' | '=' => 0.72,
        '\u{2190}'.. => 1.0,
        _ => 0.57,
    };
    if bold { 1.1 * plain } else { plain }
}
