#[path = "../../tests/search/plain.rs"]
mod plain;

use recrea::magic::{Enumeration, Square, SquareKind, ValuePuzzle};
use recrea::{Shard, Watch};

pub fn run() {
    let watch = Watch::default();
    let givens = [16, 3, 2, 13];
    let grid = Square::from_cells((0..16).map(|cell| givens.get(cell).copied()).collect()).unwrap();
    let mut left = Vec::from_iter((1..=16).filter(|value| !givens.contains(value)));
    crate::compare(
        "Count the completions of Dürer's first row",
        || ValuePuzzle::additive(&grid, 1..=16).unwrap().count(u64::MAX, &watch).unwrap().count,
        || plain::count_plainly(&mut grid.clone(), &mut left, None, |line| line.iter().sum()),
    );

    let (all, shard) =
        (Enumeration::new(5, SquareKind::Magic).unwrap(), Shard::new(1, 41).unwrap());
    crate::compare(
        "Count one part in 41 of order 5, with and without vectors",
        || all.count(shard, &watch),
        || all.count(shard, &watch.clone().with_vectors(recrea::Vectors::Portable)),
    );
}
