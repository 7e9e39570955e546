//! Mending both diagonals of a semi-magic square, by reordering its rows and columns.

use crate::magic::Place;
use crate::random::Random;

/// One attempt to order the rows and the columns so that each diagonal's weights make the target.
pub(super) fn arrange(
    [rows, columns]: &mut [Vec<usize>; 2],
    weight: impl Fn(Place) -> i128,
    target: i128,
    random: &mut Random,
) -> bool {
    let n = rows.len();
    random.shuffle(rows);
    random.shuffle(columns);
    // Exchanging columns mends the falling diagonal.
    let falling = |columns: &[usize], at: usize| weight((rows[at], columns[at]));
    if !descend(columns, target, falling, |a, b| [a, b, a, b], random) {
        return false;
    }
    // Exchanging rows together with their columns keeps it, and mends the rising one.
    let mut pairs: Vec<_> = rows.iter().copied().zip(columns.iter().copied()).collect();
    let rising = |pairs: &[Place], at: usize| weight((pairs[at].0, pairs[n - 1 - at].1));
    let found = descend(&mut pairs, target, rising, |a, b| [a, b, n - 1 - a, n - 1 - b], random);
    (*rows, *columns) = pairs.into_iter().unzip();
    found
}

/// Exchanges items until their terms add up to the target, keeping each exchange that does no harm.
fn descend<Item>(
    items: &mut [Item],
    target: i128,
    term: impl Fn(&[Item], usize) -> i128,
    touched: impl Fn(usize, usize) -> [usize; 4],
    random: &mut Random,
) -> bool {
    let n = items.len();
    let mut error = (0..n).map(|at| term(items, at)).sum::<i128>() - target;
    for _ in 0..200 * n {
        if error == 0 {
            break;
        }
        let (a, b) = (random.below(n), random.below(n));
        let touched = touched(a, b);
        let distinct = (0..4).filter(|&i| !touched[..i].contains(&touched[i]));
        let total =
            |items: &[Item]| distinct.clone().map(|i| term(items, touched[i])).sum::<i128>();
        let rest = error - total(items);
        items.swap(a, b);
        let tried = rest + total(items);
        if tried.abs() <= error.abs() { error = tried } else { items.swap(a, b) }
    }
    error == 0
}
