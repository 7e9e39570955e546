use recrea::magic::{BuildError, Construction};

use super::{is_magic, replayed, sorted};

fn least(order: usize) -> i64 {
    (order * (order * order + 1) / 2) as i64
}

fn assert_reached(order: usize, sum: i64) {
    let construction = Construction::with_sum(order, sum).unwrap();
    let square = construction.square().unwrap();
    let cells = sorted(&square);
    assert!(is_magic(&square, sum), "order {order}, sum {sum}");
    assert!(cells[0] > 0 && cells.is_sorted_by(|a, b| a < b), "order {order}, sum {sum}");
    assert_eq!(cells.last(), Some(&construction.largest()));
    if order <= 12 {
        assert_eq!(replayed(&construction), square);
    }
}

#[test]
fn every_possible_sum_is_reached_with_distinct_positive_integers() {
    for order in 4..=12 {
        (0..=2 * order as i64).for_each(|excess| assert_reached(order, least(order) + excess));
    }
    (13..=110).for_each(|order| assert_reached(order, least(order) + 1));
    for (order, sum) in
        [(1, 1), (1, i64::MAX), (3, 15), (3, 2025), (4, i64::MAX), (7, i64::MAX - 1)]
    {
        assert_reached(order, sum);
    }
}

#[test]
fn order_four_follows_the_birthday_template() {
    let square = Construction::with_sum(4, 35).unwrap().square().unwrap();
    assert_eq!(square.cells(), [1, 8, 11, 15, 16, 10, 5, 4, 6, 3, 17, 9, 12, 14, 2, 7]);
}

#[test]
fn giants_take_any_sum() {
    for order in 10_000..10_004 {
        let giant = Construction::with_sum(order, least(order) + 7).unwrap();
        assert_eq!(giant.rows().next().unwrap().iter().sum::<i64>(), least(order) + 7);
    }
}

#[test]
fn impossible_sums_are_refused_with_the_reason() {
    let refusal = |order, sum| Construction::with_sum(order, sum).unwrap_err();
    assert_eq!(refusal(4, 33), BuildError::SumTooSmall { least: 34 });
    assert_eq!(refusal(5, i64::MIN), BuildError::SumTooSmall { least: 65 });
    assert_eq!(refusal(3, 16), BuildError::SumNotMultipleOfThree);
    assert_eq!(refusal(2, 10), BuildError::NoSquare(2));
}
