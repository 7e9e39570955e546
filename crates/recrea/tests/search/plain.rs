//! The plain twin of the search with a set of values.

use recrea::magic::{Line, Square};

/// Tries every value in every blank, in reading order, checking the full lines.
pub fn count_plainly(
    grid: &mut Square<Option<i64>>,
    left: &mut Vec<i64>,
    stated: Option<i64>,
    total: fn(Vec<i64>) -> i64,
) -> u64 {
    let order = grid.order();
    let full = Line::all(order).filter_map(|line| grid.line(line).copied().collect());
    let totals = Vec::from_iter(full.map(total).chain(stated));
    if totals.iter().any(|&total| total != totals[0]) {
        return 0;
    }
    let Some(blank) = grid.cells().iter().position(Option::is_none) else { return 1 };
    let mut count = 0;
    for index in 0..left.len() {
        if !left[..index].contains(&left[index]) {
            grid[(blank / order, blank % order)] = Some(left.remove(index));
            count += count_plainly(grid, left, stated, total);
            left.insert(index, grid[(blank / order, blank % order)].take().unwrap());
        }
    }
    count
}
