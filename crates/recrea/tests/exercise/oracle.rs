//! Plain solvers that share nothing with the library but its numbers.

use recrea::magic::{Line, Operation, Place, Square, Value};

pub fn is_magic(square: &Square<Value>, operation: Operation, constant: &Value) -> bool {
    Line::all(square.order())
        .all(|line| operation.total(square.line(line)).as_ref() == Some(constant))
}

pub fn blanks<T>(grid: &Square<Option<T>>) -> Vec<Place> {
    let places = (0..grid.order()).flat_map(|row| Line::Row(row).places(grid.order()));
    places.filter(|&place| grid[place].is_none()).collect()
}

/// Whether the lines leave no freedom: their matrix has full rank modulo `prime`, and so over the
/// rationals. Modulo 2, it also settles the signs of a product.
pub fn is_determined(grid: &Square<Option<Value>>, stated: bool, prime: i64) -> bool {
    let (order, blanks) = (grid.order(), blanks(grid));
    let row = |line: Line| {
        let cells = blanks.iter().map(|blank| i64::from(line.places(order).any(|it| it == *blank)));
        Vec::from_iter(cells.chain((!stated).then_some(prime - 1)))
    };
    let mut rows = Vec::from_iter(Line::all(order).map(row));
    (0..rows[0].len()).all(|column| {
        let Some(index) = rows.iter().position(|row| row[column] != 0) else { return false };
        let pivot = rows.remove(index);
        for row in &mut rows {
            let factor = row[column];
            for (entry, above) in row.iter_mut().zip(&pivot) {
                *entry = (*entry * pivot[column] - factor * above).rem_euclid(prime);
            }
        }
        true
    })
}

/// Fills what full lines and lines with one blank give.
pub fn by_easy_steps(
    mut grid: Square<Option<Value>>,
    operation: Operation,
    stated: Option<Value>,
) -> Square<Option<Value>> {
    let order = grid.order();
    let open = |grid: &Square<Option<Value>>, line: Line| {
        Vec::from_iter(line.places(order).filter(|&place| grid[place].is_none()))
    };
    let known =
        |grid: &Square<Option<Value>>, line| operation.total(grid.line(line).flatten()).unwrap();
    let full = Line::all(order).find(|&line| open(&grid, line).is_empty());
    let Some(constant) = stated.or(full.map(|line| known(&grid, line))) else { return grid };
    while let Some(line) = Line::all(order).find(|&line| open(&grid, line).len() == 1) {
        let (place, known) = (open(&grid, line)[0], known(&grid, line));
        grid[place] = match operation {
            Operation::Add => Some(&constant - &known),
            Operation::Multiply => constant.checked_div(&known),
        };
    }
    grid
}

/// In how many ways the values fill the blanks, by trying each in the tightest line.
pub fn placements(
    grid: &mut Square<Option<Value>>,
    values: &[Value],
    operation: Operation,
    constant: &Value,
) -> usize {
    let order = grid.order();
    let open = |line: Line| grid.line(line).filter(|cell| cell.is_none()).count();
    let Some(line) = Line::all(order).filter(|&line| open(line) > 0).min_by_key(|&line| open(line))
    else {
        return 1;
    };
    let place = line.places(order).find(|&place| grid[place].is_none()).unwrap();
    let mut ways = 0;
    for index in (0..values.len()).filter(|&index| !values[..index].contains(&values[index])) {
        grid[place] = Some(values[index].clone());
        let holds = |line: Line| {
            grid.line(line).any(Option::is_none)
                || operation.total(grid.line(line).flatten()).as_ref() == Some(constant)
        };
        if Line::all(order).filter(|line| line.places(order).any(|it| it == place)).all(holds) {
            ways += placements(
                grid,
                &[&values[..index], &values[index + 1..]].concat(),
                operation,
                constant,
            );
        }
    }
    grid[place] = None;
    ways
}
