//! What is cut out: Hanoi's discs and their mat, seen from above; a square's tiles and their board.

use recrea::hanoi::Board;
use recrea_document::{Block, Paint, Panel, Picture, Shape, Spread, Style, Text, Tone};

use super::Voice;

const WIDTH: f64 = 680.0;
const DISCS: u8 = 5;
/// Of the place of a peg on the mat; the largest disc leaves its rim in sight.
const PEG_RADIUS: f64 = 104.0;
/// The side of the tiles' board, whatever its order.
const SIDE: f64 = 348.0;

/// A picture under its `title` and its use, which are the ends of their keys.
fn piece(voice: Voice, [title, what]: [&str; 2], size: (f64, f64), shapes: Vec<Shape>) -> Panel {
    let [title, what] =
        [title, what].map(|it| say!(voice, format!("worksheet-{it}"), tu = voice.tu()));
    let picture = Picture { shapes, ..Picture::new(size, &title) };
    let figure =
        Block::figure(picture, Block::Paragraph(say!(voice, "worksheet-kit-needs-pictures")));
    Panel::new(Spread::Full, [Block::Heading(2, title), what.into(), figure])
}

fn bold_label(centre: (f64, f64), text: impl ToString, size: f64) -> Shape {
    Shape::label(centre, Text::from(text.to_string()).strong(), size)
}

pub(super) fn discs(voice: Voice) -> Vec<Panel> {
    let (height, style) = (2.0 * PEG_RADIUS + 76.0, Style::stroke(Paint::INK, 1.2));
    let size = (WIDTH - 2.0, height - 2.0);
    let mut mat = vec![Shape::Rectangle { corner: (1.0, 1.0), size, radius: 14.0, style }];
    for peg in 0..3 {
        let x = WIDTH / 2.0 + (f64::from(peg) - 1.0) * (2.0 * PEG_RADIUS + 14.0);
        let centre = (x, PEG_RADIUS + 18.0);
        mat.push(Shape::Circle { centre, radius: PEG_RADIUS, style });
        mat.push(Shape::Circle { centre, radius: 5.0, style: Style::fill(Paint::INK) });
        mat.push(bold_label((x, height - 29.0), Board::letter(peg), 28.0));
    }
    let radius = |disc: u8| 19.0 + 15.0 * f64::from(disc);
    let (middle, mut left, mut discs) = (radius(DISCS) + 6.0, 1.0, Vec::new());
    for disc in (1..=DISCS).rev() {
        let (centre, radius) = ((left + radius(disc), middle), radius(disc));
        let style = Style { fill: Some(Paint::Soft(Tone::Hue(disc - 1))), ..style.dashed() };
        discs.extend([Shape::Circle { centre, radius, style }, bold_label(centre, disc, 28.0)]);
        left += 2.0 * radius + 9.0;
    }
    let mat = piece(voice, ["kit-mat", "kit-mat-use"], (WIDTH, height), mat);
    vec![mat, piece(voice, ["kit-discs", "kit-discs-use"], (WIDTH, 2.0 * middle), discs)]
}

/// The tiles are numbered from 1 to n², and a little smaller than their cells.
pub(super) fn tiles(order: usize, voice: Voice) -> Vec<Panel> {
    let (cell, mut board, mut tiles) = (SIDE / order as f64, Vec::new(), Vec::new());
    let (tile, cut) = (cell - 8.0, Style::stroke(Paint::INK, 1.2).dashed());
    for index in 0..order * order {
        let at = |side: f64| [index % order, index / order].map(|it| 1.0 + it as f64 * side);
        board.push(Shape::rectangle(at(cell).into(), (cell, cell), Style::stroke(Paint::INK, 1.6)));
        // The dot tells a 6 from a 9.
        let number = format!("{}{}", index + 1, if matches!(index + 1, 6 | 9) { "." } else { "" });
        tiles.push(Shape::rectangle(at(tile).into(), (tile, tile), cut));
        tiles.push(bold_label(at(tile).map(|it| it + tile / 2.0).into(), number, tile * 0.45));
    }
    let size = (SIDE + 2.0, SIDE + 2.0);
    let board = piece(voice, ["kit-mat", "tiles-board"], size, board);
    vec![board, piece(voice, ["tiles", "tiles-use"], size, tiles)]
}
