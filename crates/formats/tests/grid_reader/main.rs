//! Grids as people bring them.

mod files;
mod refusals;
mod several;
mod texts;
mod workbooks;

use recrea::Watch;
use recrea_formats::grid_reader::{Comma, Grid, GridError, Reader};

const SIAMESE: &str = "8 1 6; 3 5 7; 4 9 2";

fn read(bytes: impl AsRef<[u8]>) -> Result<Grid, GridError> {
    Reader::new(&Watch::default()).read(bytes.as_ref())
}

/// The cells that are read, rows apart by semicolons, or the error.
fn shown_with(bytes: impl AsRef<[u8]>, comma: Option<Comma>) -> String {
    let grid = Reader { comma, ..Reader::new(&Watch::default()) }.read(bytes.as_ref());
    show(grid)
}

fn show(grid: Result<Grid, GridError>) -> String {
    match grid.and_then(|grid| grid.cells.into_exact()) {
        Ok(square) => {
            let texts = square.map(|cell| cell.as_ref().map_or("?".into(), ToString::to_string));
            Vec::from_iter(texts.rows().map(|row| row.join(" "))).join("; ")
        }
        Err(error) => format!("{error:?}"),
    }
}

fn shown(bytes: impl AsRef<[u8]>) -> String {
    shown_with(bytes, None)
}

/// Fails with every text that is not read as expected.
fn assert_all<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let wrong = cases.into_iter().filter(|(text, expected)| shown(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text:?} gives {}", shown(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
