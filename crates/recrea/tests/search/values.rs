use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recrea::magic::{Line, Obstacle, Square, ValuePuzzle, ValuesError};
use recrea::{Stopped, Watch};

use crate::plain::count_plainly;
use crate::{constant, grid, sorted};

fn empty(order: usize) -> Square<Option<i64>> {
    Square::from_cells(vec![None; order * order]).unwrap()
}

fn normal(grid: &Square<Option<i64>>) -> ValuePuzzle {
    ValuePuzzle::additive(grid, 1..=grid.cells().len() as i64).unwrap()
}

fn count(puzzle: &ValuePuzzle) -> u64 {
    puzzle.count(u64::MAX, &Watch::default()).unwrap().count
}

/// Completes a grid to a normal square, and checks the result.
fn complete(grid: &Square<Option<i64>>) -> Square {
    let square = normal(grid).find(&Watch::default()).unwrap().unwrap();
    assert!(constant(&square).is_some());
    assert_eq!(sorted(&square), Vec::from_iter(1..=grid.cells().len() as i64));
    assert!(grid.cells().iter().zip(square.cells()).all(|(a, b)| a.is_none_or(|a| a == *b)));
    square
}

/// Keeps a scattered `percent` of the cells.
fn thinned(square: &Square, percent: usize, salt: u64) -> Square<Option<i64>> {
    let mut by_chance = square.cells().to_vec();
    by_chance
        .sort_by_key(|&value| (value as u64 + salt).pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    by_chance.truncate(by_chance.len() * percent / 100);
    square.map(|value| by_chance.contains(value).then_some(*value))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    /// Lucas's form gives a square of order 3, often with repeats; spare values blur it.
    #[test]
    fn counts_agree_with_the_plain_search(
        (a, b, c) in (-3..=3_i64, -3..=3_i64, -2..=2_i64),
        spares in prop::collection::vec(-6..=6_i64, 0..3),
        kept in prop::collection::vec(prop::bool::weighted(0.3), 9),
        signs in prop::sample::select(vec![0, 0o777, 0o525, 0o070, 0o252, 0o111]),
        (multiply, state, swap) in any::<(bool, bool, bool)>(),
    ) {
        let mut cells = vec![-b, a + b, -a, b - a, 0, a - b, a, -a - b, b];
        for (index, cell) in cells.iter_mut().enumerate() {
            let sign = if signs >> index & 1 == 1 { -1 } else { 1 };
            *cell = if multiply { sign * 3 * (1 << (*cell + 6)) } else { *cell + c };
        }
        if swap && state {
            cells.swap(0, 5);
        }
        let total: fn(Vec<i64>) -> i64 =
            if multiply { |line| line.iter().product() } else { |line| line.iter().sum() };
        let stated = state.then(|| total(cells[..3].to_vec()));
        let givens = cells.iter().zip(&kept).map(|(&cell, &kept)| kept.then_some(cell));
        let mut grid = Square::from_cells(givens.collect()).unwrap();
        let hidden = cells.iter().zip(&kept).filter(|(_, kept)| !**kept).map(|(&cell, _)| cell);
        let mut left = Vec::from_iter(hidden.chain(spares.clone()));

        let new = if multiply { ValuePuzzle::multiplicative } else { ValuePuzzle::additive };
        let mut puzzle = new(&grid, [cells, spares].concat()).unwrap();
        if let Some(stated) = stated {
            puzzle = puzzle.with_constant(stated.into());
        }
        let expected = count_plainly(&mut grid, &mut left, stated, total);
        prop_assert_eq!(count(&puzzle), expected);
        prop_assert_eq!(puzzle.count(2, &Watch::default()).unwrap().count, expected.min(2));
    }
}

#[test]
fn empty_grids_have_eight_times_the_published_counts() {
    // OEIS A006052: 1, 0, 1, 880.
    assert_eq!([1, 2, 3].map(|order| count(&normal(&empty(order)))), [1, 0, 8]);
    let count_on =
        |threads| normal(&empty(4)).count(u64::MAX, &Watch::default().with_threads(threads));
    let completions = count_on(1).unwrap();
    assert_eq!(completions.count, 8 * 880);
    assert_eq!(count_on(3), Ok(completions));
}

#[test]
fn a_count_stops_at_its_limit() {
    for (order, limit) in [(3, 0), (4, 500), (9, 2)] {
        assert_eq!(normal(&empty(order)).count(limit, &Watch::default()).unwrap().count, limit);
    }
}

#[test]
fn orders_6_to_10_are_completed_up_to_half_filled() {
    for order in 6..=10 {
        let square = complete(&empty(order));
        for percent in [10, 30, 50] {
            complete(&thinned(&square, percent, order as u64));
        }
    }
}

#[test]
fn the_completion_found_does_not_depend_on_the_threads() {
    for order in 6..=9 {
        let puzzle = normal(&thinned(&complete(&empty(order)), 45, 1));
        let on = |threads| puzzle.find(&Watch::default().with_threads(threads));
        assert_eq!(on(1), on(4));
    }
}

#[test]
fn a_sparse_grid_of_order_30_is_completed() {
    complete(&thinned(&complete(&empty(30)), 10, 0));
}

#[test]
fn none_is_proved_where_no_single_line_shows_it() {
    for text in ["1 ? ?; ? ? ?; ? ? ?", "1 2 ? ?; ? ? ? ?; ? ? ? ?; ? ? ? 3"] {
        let puzzle = normal(&grid(text));
        assert_eq!((puzzle.obstacle(), puzzle.find(&Watch::default())), (None, Ok(None)));
    }
}

#[test]
fn a_stopped_search_is_not_none() {
    let looks = AtomicU32::new(0);
    let watch = Watch::default().stop_when(move || looks.fetch_add(1, Relaxed) > 3);
    assert_eq!(normal(&empty(6)).count(u64::MAX, &watch), Err(Stopped));
    assert_eq!(normal(&empty(30)).find(&watch), Err(Stopped));
}

#[test]
fn primes_and_spare_values() {
    let primes = (2..).filter(|&n: &i64| (2..n).all(|divisor| n % divisor != 0));
    // The least sum of a square of distinct primes of order 3 is 177 (OEIS A164843).
    let puzzle = ValuePuzzle::additive(&empty(3), primes.clone().take(30)).unwrap();
    assert_eq!(count(&puzzle.clone().with_constant(177)), 8);
    assert!((0..177).all(|sum| count(&puzzle.clone().with_constant(sum)) == 0));
    let puzzle = ValuePuzzle::additive(&empty(7), primes.take(80)).unwrap();
    let square = puzzle.find(&Watch::default()).unwrap().unwrap();
    assert!(constant(&square).is_some() && sorted(&square).is_sorted_by(|a, b| a < b));
}

#[test]
fn uneven_values_and_spare_ones_do_not_make_a_search_hard() {
    let primes = (2..).filter(|&n: &i64| (2..=n.isqrt()).all(|divisor| n % divisor != 0));
    // The least sums of orders 6 and 14 (OEIS A164843), then sums at the edge of a range.
    let (few, many) = (Vec::from_iter(primes.clone().take(83)), Vec::from_iter(primes.take(204)));
    let range = Vec::from_iter(1..=4000);
    for (order, values, sum) in
        [(6, &few, 432), (14, &many, 7712), (5, &range, 65), (5, &range, 19_940)]
    {
        let puzzle = ValuePuzzle::additive(&empty(order), values.clone()).unwrap();
        let square = puzzle.with_constant(sum.into()).find(&Watch::default()).unwrap().unwrap();
        assert_eq!(constant(&square), Some(sum));
        assert!(sorted(&square).is_sorted_by(|a, b| a < b));
        assert!(square.cells().iter().all(|cell| values.contains(cell)));
    }
    for order in [3, 4] {
        let puzzle = ValuePuzzle::multiplicative(&empty(order), 1..=200).unwrap();
        let square = puzzle.find(&Watch::default()).unwrap().unwrap();
        let product = |line| square.line(line).product::<i64>();
        assert!(Line::all(order).all(|line| product(line) == product(Line::Diagonal)));
    }
}

#[test]
fn products_of_divisors_and_of_zeros() {
    let divisors = [1, 2, 3, 4, 6, 9, 12, 18, 36];
    let puzzle = ValuePuzzle::multiplicative(&empty(3), divisors).unwrap();
    assert_eq!(count(&puzzle), 8);
    assert_eq!([216, -216, 215, 0].map(|p| count(&puzzle.clone().with_constant(p))), [8, 0, 0, 0]);
    // Three zeros meet every line only along a diagonal.
    let zeros = ValuePuzzle::multiplicative(&empty(3), [0, 0, 0, 5, 5, 5, 5, 5, 5]).unwrap();
    assert_eq!(count(&zeros), 2);
}

#[test]
fn plain_obstacles_are_named() {
    let obstacle = |text, values: &[i64]| {
        ValuePuzzle::additive(&grid(text), values.to_vec()).unwrap().obstacle().unwrap()
    };
    let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    assert_eq!(obstacle("? ?; ? ?", &[1]), Obstacle::TooFewValues { values: 1, cells: 4 });
    assert_eq!(obstacle("? ?; ? ?", &[1, 2, 3, 5]), Obstacle::NoConstant);
    assert_eq!(obstacle("4 ? ?; ? ? 4; ? ? ?", &digits), Obstacle::Unavailable((1, 2)));
    assert_eq!(obstacle("? ? ?; 1 ? 2; ? ? ?", &digits), Obstacle::Line(Line::Row(1)));
    let other = normal(&empty(4)).with_constant(35).obstacle();
    assert_eq!(other, Some(Obstacle::OtherConstant { implied: 34.into() }));
}

#[test]
fn an_impossible_sum_or_product_needs_no_search() {
    let sum = |order, values: &[i64], sum| {
        ValuePuzzle::additive(&empty(order), values.to_vec()).unwrap().with_constant(sum).obstacle()
    };
    let thirty = Vec::from_iter(1..=30);
    assert_eq!(sum(5, &thirty, 64), Some(Obstacle::Total { total: 325.into(), is_least: true }));
    assert_eq!(sum(5, &thirty, 91), Some(Obstacle::Total { total: 450.into(), is_least: false }));
    assert_eq!([65, 90].map(|edge| sum(5, &thirty, edge)), [None, None]);
    let odd = Vec::from_iter((1..99).step_by(2).chain([2]));
    assert_eq!(sum(5, &odd, 200), Some(Obstacle::Remainder { modulus: 2.into(), odd_ones: 1 }));
    // The least total is 325, and the next 400.
    let gapped = Vec::from_iter((1..=25).chain(100..110));
    assert_eq!(sum(5, &gapped, 66), Some(Obstacle::NoConstant));
    let outlier = Vec::from_iter((1..=24).chain([1000]));
    assert!(matches!(sum(5, &outlier, 260), Some(Obstacle::TooFewUsable { .. })));

    let product = |order, most| ValuePuzzle::multiplicative(&empty(order), 1..=most).unwrap();
    assert!(matches!(product(5, 30).obstacle(), Some(Obstacle::TooFewUsable { .. })));
    assert_eq!(product(4, 100).with_constant(720).obstacle(), Some(Obstacle::NoConstant));
    assert_eq!(product(4, 100).with_constant(5040).obstacle(), None);
}

#[test]
fn limits_hold_on_both_sides() {
    let watch = Watch::default();
    let largest = ValuePuzzle::additive(&empty(64), 1..=4096).unwrap();
    assert!(constant(&largest.find(&watch).unwrap().unwrap()).is_some());
    let too_many = Err(ValuesError::TooMany { limit: 4096 });
    assert_eq!(ValuePuzzle::additive(&empty(3), 0..=4096), too_many);
    assert_eq!(ValuePuzzle::additive(&empty(3), 0..), too_many);

    let limit = 10_u64.pow(16);
    let spread = (0..9).map(|k| i64::MAX - k * (limit as i64 / 8));
    assert_eq!(count(&ValuePuzzle::additive(&empty(3), spread).unwrap()), 8);
    let too_far = ValuePuzzle::additive(&empty(1), [0, limit as i64 + 1]);
    assert_eq!(too_far, Err(ValuesError::TooFarApart { limit }));
    for constant in [i128::MIN, i128::MAX, i64::MAX.into()] {
        let sum = ValuePuzzle::additive(&empty(3), 0..20).unwrap();
        let product =
            ValuePuzzle::multiplicative(&empty(2), [i64::MIN, -1, 0, 1, i64::MAX]).unwrap();
        assert_eq!([sum, product].map(|puzzle| count(&puzzle.with_constant(constant))), [0, 0]);
    }
}
