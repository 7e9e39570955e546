//! Required properties, free diagonals, repeats, endless sets of values and lists of completions.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use recrea::magic::Property::{Associative, Bimagic, MostPerfect, Pandiagonal, Ultramagic};
use recrea::magic::{
    Line, Obstacle, Operation, Outcome, Property, Puzzle, PuzzleError, Square, Value, Values,
};

use crate::{assert_magic, distinct, puzzle, value};

fn empty(order: usize) -> Puzzle {
    puzzle(&"? ".repeat(order * order))
}

fn count(puzzle: Puzzle) -> u64 {
    puzzle.counting_to(u64::MAX).solve().unwrap().count.unwrap().to_u64().unwrap()
}

/// By the definitions that `check` uses.
fn has(square: &Square<Value>, property: Property) -> bool {
    let agree = |family: _| {
        let sum = |group: Vec<_>| group.into_iter().map(|place| &square[place]).sum::<Value>();
        BTreeSet::from_iter(Iterator::map(family, sum)).len() == 1
    };
    property.families(square.order()).into_iter().all(agree)
        && property.requires().iter().all(|&other| has(square, other))
}

#[test]
fn counts_of_order_4_are_eight_times_the_published_ones() {
    let normal = || empty(4).with_values(Values::Normal);
    // OEIS A027567, A081262 and A051235; no ultramagic square has order 4.
    for (property, squares) in
        [(Pandiagonal, 48), (Associative, 48), (MostPerfect, 48), (Ultramagic, 0)]
    {
        assert_eq!(count(normal().requiring([property])), 8 * squares, "{property}");
    }
    // OEIS A271103.
    assert_eq!(count(empty(3).with_values(Values::Normal).with_free_diagonals(true)), 8 * 9);
}

#[test]
fn a_completion_has_the_properties_required() {
    for (order, property) in [(4, Pandiagonal), (5, Associative), (5, Ultramagic), (8, MostPerfect)]
    {
        for values in [None, Some(Values::Normal)] {
            let completion =
                empty(order).with_values(values).requiring([property]).solve().unwrap();
            assert_magic(&completion, Operation::Add);
            assert!(has(completion.square.as_ref().unwrap(), property), "{order} {property}");
            assert_eq!(distinct(&completion), order * order);
        }
    }
}

#[test]
fn a_construction_serves_where_a_search_would_not_end() {
    for (order, property) in [(7, Pandiagonal), (8, Pandiagonal), (8, MostPerfect)] {
        let given = puzzle(&format!("10 {}", "? ".repeat(order * order - 1)));
        let square = given
            .with_values(Values::Normal)
            .requiring([property])
            .solve()
            .unwrap()
            .square
            .unwrap();
        assert!(has(&square, property) && square[(0, 0)] == value("10"));
    }
}

#[test]
fn a_property_forces_cells_or_is_ruled_out() {
    let durer = puzzle("16 3 2 13; 5 10 ? ?; ? ? ? ?; ? ? ? ?");
    let associative = durer.clone().requiring([Associative]).solve().unwrap();
    assert_eq!(
        (associative.outcome, &associative.forced[(3, 1)]),
        (Outcome::Unique, &Some(value("15")))
    );
    assert_eq!(durer.requiring([Bimagic]).solve(), Err(PuzzleError::Property(Bimagic)));
    for (property, obstacle) in [
        (Pandiagonal, Obstacle::Quarter),
        (Associative, Obstacle::Quarter),
        (MostPerfect, Obstacle::MostPerfectOrder),
    ] {
        let none = empty(6).with_values(Values::Normal).requiring([property]).solve().unwrap();
        assert_eq!(none.obstacle, Some(obstacle));
    }
    let rows_and_columns = puzzle("1 5 9; 6 7 ?; ? ? ?");
    assert_eq!(rows_and_columns.solve().unwrap().outcome, Outcome::None);
    assert_eq!(
        rows_and_columns.with_free_diagonals(true).solve().unwrap().outcome,
        Outcome::Unique
    );
}

#[test]
fn repeats_give_macmahon_s_counts() {
    let with_sum = |sum: i64| {
        empty(3)
            .with_values(Values::from_iter(0..=sum))
            .with_repeats(true)
            .with_constant(Value::from(sum))
    };
    // OEIS A002817 and A001844: squares of order 3 in the numbers from 0 on.
    assert_eq!(
        [1, 2, 3, 4].map(|sum| count(with_sum(sum).with_free_diagonals(true))),
        [6, 21, 55, 120]
    );
    assert_eq!([3, 4, 6, 9].map(|sum| count(with_sum(sum))), [5, 0, 13, 25]);
}

#[test]
fn counts_with_repeats_agree_with_trying_every_square() {
    for (operation, values) in [
        (Operation::Add, [1, 2, 3]),
        (Operation::Multiply, [-1, 0, 1]),
        (Operation::Multiply, [1, 2, 4]),
    ] {
        let total = |cells: Vec<i64>| -> i64 {
            if operation == Operation::Add { cells.iter().sum() } else { cells.iter().product() }
        };
        for (semimagic, lines) in [(true, 6), (false, 8)] {
            let is_magic = |code: &usize| {
                let cell =
                    |(row, column)| values[code / 3_usize.pow(3 * row as u32 + column as u32) % 3];
                let totals =
                    Line::all(3).take(lines).map(|it| total(it.places(3).map(cell).collect()));
                BTreeSet::from_iter(totals).len() == 1
            };
            let puzzle = empty(3).with_values(Values::from_iter(values)).with_operation(operation);
            let counted = count(puzzle.with_repeats(true).with_free_diagonals(semimagic));
            assert_eq!(counted, (0..3_usize.pow(9)).filter(is_magic).count() as u64, "{values:?}");
        }
    }
}

#[test]
fn an_endless_set_is_bounded_by_the_constant() {
    let with = |values: Values, constant: i64| {
        empty(3).with_values(values).with_constant(Value::from(constant))
    };
    // OEIS A108576 for distinct positive numbers; 177 and 216 are the least for primes and products.
    assert_eq!([12, 15, 18, 21].map(|sum| count(with(Values::Positive, sum))), [0, 8, 24, 32]);
    assert_eq!([111, 177].map(|sum| count(with(Values::Primes, sum))), [0, 8]);
    let product =
        |product| count(with(Values::Positive, product).with_operation(Operation::Multiply));
    assert_eq!([64, 216].map(product), [0, 8]);
    assert_eq!(empty(3).with_values(Values::Positive).solve(), Err(PuzzleError::OpenConstant));
    let negative = puzzle("1 9 2; ? ? ?; ? ? ?").with_values(Values::Positive).solve().unwrap();
    assert!(matches!(negative.obstacle, Some(Obstacle::Unavailable(_))));

    // Far more candidates than a search takes: one completion is found, but they are not counted.
    for values in [Values::Positive, Values::Primes] {
        let large = with(values, 3_000_009);
        assert_eq!(distinct(&large.solve().unwrap()), 9);
        assert!(matches!(large.counting_to(u64::MAX).solve(), Err(PuzzleError::Values(_))));
    }
}

#[test]
fn each_completion_is_listed_once() {
    let list = |puzzle: Puzzle| {
        let mut squares = BTreeSet::new();
        let completion = puzzle.with_values(Values::Normal).solve_each(|square| {
            assert!(has(&square, Property::Magic) && squares.insert(square));
            ControlFlow::Continue(())
        });
        (squares.len(), completion.unwrap().count)
    };
    assert_eq!(list(empty(3)), (8, Some(8u8.into())));
    assert_eq!(list(empty(3).counting_to(5)), (5, None));
    assert_eq!(list(empty(8).counting_to(12)), (12, None));
}
