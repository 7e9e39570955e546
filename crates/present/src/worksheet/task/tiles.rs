//! The paper puzzle: a board, and tiles from 1 to n² to cut out.

use recrea_document::{Block, Paint, Panel, Picture, Shape, Spread, Style, Text};

use super::{Voice, instruction};

/// The side of the board, whatever its order.
const SIDE: f64 = 348.0;

pub(super) fn material(order: usize, voice: Voice) -> Vec<Panel> {
    let (lang, tu, cell) = (voice.lang, voice.tu(), SIDE / order as f64);
    let part = |title: Text, what: Text, are_tiles: bool| {
        let mut picture = Picture::new((SIDE + 2.0, SIDE + 2.0), &title);
        // A tile is a little smaller than its cell.
        let (size, style) = match are_tiles {
            true => (cell - 8.0, Style::stroke(Paint::INK, 1.2).dashed()),
            false => (cell, Style::stroke(Paint::INK, 1.6)),
        };
        for index in 0..order * order {
            let [x, y] = [index % order, index / order].map(|it| 1.0 + it as f64 * size);
            picture.push(Shape::rectangle((x, y), (size, size), style));
            if are_tiles {
                // The dot tells a 6 from a 9.
                let number =
                    format!("{}{}", index + 1, if matches!(index + 1, 6 | 9) { "." } else { "" });
                let centre = (x + size / 2.0, y + size / 2.0);
                picture.push(Shape::label(centre, Text::from(number).strong(), size * 0.45));
            }
        }
        let mut content = instruction(title, what);
        content.figure(picture, Block::Paragraph(say!(lang, "worksheet-kit-needs-pictures")));
        Panel { spread: Spread::Full, content }
    };
    vec![
        part(say!(lang, "worksheet-kit-mat"), say!(lang, "worksheet-tiles-board", tu = tu), false),
        part(say!(lang, "worksheet-tiles"), say!(lang, "worksheet-tiles-use", tu = tu), true),
    ]
}
