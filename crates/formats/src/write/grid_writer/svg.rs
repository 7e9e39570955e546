//! A bare drawing of a square too large to be held as a picture.

use std::io::{self, Write};

/// Draws `order` rows of cells that have at most `width` characters each.
pub fn write_svg(
    out: &mut dyn Write,
    order: usize,
    width: usize,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let cell = 10 * width as u64 + 14;
    let side = cell * order as u64;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" font-family="sans-serif" font-size="16" text-anchor="middle">
<rect width="{side}" height="{side}" fill="#fff"/>"##
    )?;
    for at in (0..=side).step_by(cell as usize) {
        writeln!(out, r##"<path d="M0 {at}H{side}M{at} 0V{side}" stroke="#999"/>"##)?;
    }
    let centres = || (cell / 2..).step_by(cell as usize);
    for (row, y) in rows.into_iter().zip(centres()) {
        for (text, x) in row.iter().zip(centres()) {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            write!(out, r#"<text x="{x}" y="{}">{text}</text>"#, y + 6)?;
        }
        writeln!(out)?;
    }
    writeln!(out, "</svg>")
}
