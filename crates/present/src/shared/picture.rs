//! The picture of a square.

use recrea::magic::Square;
use recrea_document::{Cell, Paint, Picture, Shape, Style};

/// A ruled square, each cell on its tone and in a group whose key is `row,column`, from 0.
pub(crate) fn square_picture(cells: &Square<Cell>, description: impl ToString) -> Picture {
    const FONT: f64 = 22.0;
    const MARGIN: f64 = 4.0;
    let width = cells.cells().iter().map(|cell| cell.text.to_string().chars().count()).max();
    let side = (0.64 * FONT * width.unwrap_or(0) as f64 + 16.0).max(52.0).round();
    let whole = side * cells.order() as f64;
    let mut picture = Picture::new((whole + 2.0 * MARGIN, whole + 2.0 * MARGIN), description);
    for ((row, column), cell) in cells.places().zip(cells.cells()) {
        let (x, y) = (MARGIN + side * column as f64, MARGIN + side * row as f64);
        let ink = Style::fill(Paint::Soft(cell.tone)).outlined(Paint::INK, 1.0);
        let shapes = vec![
            Shape::rectangle((x, y), (side, side), ink),
            Shape::label((x + side / 2.0, y + side / 2.0), cell.text.clone(), FONT),
        ];
        picture.push(Shape::keyed(format!("{row},{column}"), shapes));
    }
    let frame = Style::stroke(Paint::INK, 2.5);
    picture.push(Shape::rectangle((MARGIN, MARGIN), (whole, whole), frame));
    picture
}
