use recrea::magic::{Construction, Method};

/// The Siamese square by its walk, one cell after another.
fn walked(order: usize) -> Vec<i64> {
    let mut cells = vec![0; order * order];
    let (mut row, mut column) = (0, order / 2);
    for number in 1..=cells.len() as i64 {
        cells[row * order + column] = number;
        let (up, right) = ((row + order - 1) % order, (column + 1) % order);
        let is_free = cells[up * order + right] == 0;
        (row, column) = if is_free { (up, right) } else { ((row + 1) % order, column) };
    }
    cells
}

/// Tells squares apart without holding them.
fn digest(digest: i64, row: &[i64]) -> i64 {
    let weighted = row.iter().zip(0..).map(|(cell, column)| cell ^ column).sum();
    digest.wrapping_mul(31).wrapping_add(weighted)
}

pub fn run() {
    const ORDER: usize = 6001;
    crate::compare(
        "The rows of the Siamese square of order 6001",
        || {
            let square = Construction::new(Method::Siamese, ORDER).unwrap();
            square.rows().fold(0, |sum, row| digest(sum, &row))
        },
        || walked(ORDER).chunks(ORDER).fold(0, digest),
    );
}
