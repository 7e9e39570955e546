//! What the editor and the tile puzzle show.

mod editor;
mod line_totals;
mod tiles;

use recrea::magic::Operation;
use strum::VariantArray;

use crate::shared::grid_input::{self, OPERATION};
use crate::{Constant, ViewRoute};
use editor::{BEFORE, CELLS, EditorFile, EditorPaste, EditorView, FILE_FORMAT, PROPERTY};

pub(super) const ROUTES: &[ViewRoute] = &[
    ViewRoute::to::<EditorView>(
        "magic draft",
        &[&[CELLS.spec, BEFORE.spec, PROPERTY.spec, OPERATION.spec]],
    ),
    ViewRoute::to::<EditorPaste>("magic draft-paste", &[grid_input::PARAMS]),
    ViewRoute::to::<EditorFile>("magic draft-file", &[&[CELLS.spec, FILE_FORMAT.spec]]),
    ViewRoute::to::<tiles::TilesView>("magic tiles", &[&[tiles::CELLS.spec, tiles::HINT.spec]]),
];

pub(super) fn constants() -> Vec<Constant> {
    let operations = Operation::VARIANTS;
    vec![Constant::new("MOST_ORDER", editor::MOST_ORDER), Constant::new("OPERATIONS", operations)]
}
