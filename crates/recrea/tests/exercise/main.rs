//! Exercises, solved again by other means than those that made them.

mod classroom;
mod completions;
mod copies;
mod kinds;
mod marking;
mod oracle;

use recrea::exercise::{Exercise, Kind, Level, Numbers, Worksheet};
use recrea::magic::Operation;

fn first_copy(worksheet: &Worksheet) -> Vec<Exercise> {
    let copy = worksheet.copies().unwrap().next().unwrap();
    copy.unwrap_or_else(|error| panic!("{error}: {worksheet:?}"))
}

/// Every level, order, kind of number, sign and operation: 320 recipes.
fn every_recipe(kind: Kind) -> Vec<(Worksheet, usize)> {
    use Numbers::*;
    let sums = [Whole, Decimals, Fractions, Expressions].map(|it| (it, Operation::Add));
    let products = [Whole, Decimals, Fractions, Powers].map(|it| (it, Operation::Multiply));
    let mut all = Vec::new();
    for (numbers, operation) in sums.into_iter().chain(products) {
        for (level, order) in
            Level::ALL.into_iter().flat_map(|it| Worksheet::ORDERS.map(move |n| (it, n)))
        {
            for numbers in [vec![numbers], vec![numbers, Negatives]] {
                let worksheet =
                    Worksheet::new([kind], all.len() as u64).with_level(level).with_order(order);
                all.push((worksheet.with_numbers(numbers).with_operation(operation), order));
            }
        }
    }
    all
}
