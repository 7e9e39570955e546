//! Steps in JSON. Rows and columns count from 1, and go below it outside the square.

use recrea::magic::{BuildAction, BuildStep, Offset, Place, Square, Stride};
use serde_json::{Value, json};

use super::scene::{letter_name, offset};

pub(super) fn step(step: &BuildStep) -> Value {
    use BuildAction::*;
    let mut json = match &step.action {
        Walk(stride) => walk(*stride),
        Slant(numbers) => json!({ "kind": "slant", "diamond": written(numbers.iter().copied()) }),
        Slide { from } => json!({ "kind": "slide", "from": at(*from) }),
        OddRun => json!({ "kind": "odd-run" }),
        EvenRun => json!({ "kind": "even-run" }),
        Count => json!({ "kind": "count" }),
        Mark(cells) => json!({ "kind": "mark", "cells": places(cells) }),
        Swap => json!({ "kind": "swap" }),
        Letters(letters) => {
            json!({ "kind": "letters", "letters": rows(&letters.map(|&it| letter_name(it))) })
        }
        SwapLetters { middle } => json!({ "kind": "swap-letters", "block": place(*middle) }),
        Tile { block, letter, stride } => {
            let letter = letter_name(*letter);
            json!({ "kind": "tile", "block": place(*block), "letter": letter, "walk": walk(*stride) })
        }
        Quarter { quarter, added } => {
            json!({ "kind": "quarter", "block": place(*quarter), "added": added })
        }
        Exchange { row } => json!({ "kind": "exchange", "row": row + 1 }),
        ColumnPair(left, right) => json!({ "kind": "columns", "columns": [left + 1, right + 1] }),
        Key(key) => json!({ "kind": "key", "key": key }),
        RowPair(upper, lower) => json!({ "kind": "rows", "rows": [upper + 1, lower + 1] }),
        BentDiagonal { cells, .. } => json!({ "kind": "bent-diagonal", "cells": places(cells) }),
        Diagonals => json!({ "kind": "diagonals" }),
        Core { order } => json!({ "kind": "core", "order": order }),
        Raise { by } => json!({ "kind": "raise", "added": by }),
        Facing { order } => json!({ "kind": "border", "order": order }),
        Factors { outer, inner } => {
            json!({ "kind": "factors", "outer": rows(outer), "inner": rows(inner) })
        }
        Block { block, added, .. } => {
            json!({ "kind": "block", "block": place(*block), "added": added })
        }
        _ => json!({ "kind": "write" }),
    };
    json["writes"] = written(step.writes.iter().map(|&(place, number)| (offset(place), number)));
    json
}

fn walk(stride: Stride) -> Value {
    match stride {
        Stride::Advance { from, by, wraps } => {
            json!({ "kind": if wraps { "wrap" } else { "move" }, "from": place(from), "by": by })
        }
        Stride::Blocked { from, taken, by, .. } => {
            json!({ "kind": "blocked", "from": place(from), "taken": place(taken), "by": by })
        }
        _ => json!({ "kind": "start" }),
    }
}

fn at((row, column): Offset) -> Value {
    json!({ "row": row + 1, "column": column + 1 })
}

fn place(place: Place) -> Value {
    at(offset(place))
}

fn places(cells: &[Place]) -> Value {
    cells.iter().copied().map(place).collect()
}

fn written(numbers: impl Iterator<Item = (Offset, i64)>) -> Value {
    let entry = |((row, column), number): (Offset, i64)| json!({ "row": row + 1, "column": column + 1, "value": number });
    numbers.map(entry).collect()
}

fn rows<Cell: serde::Serialize>(square: &Square<Cell>) -> Value {
    json!(Vec::from_iter(square.rows()))
}
