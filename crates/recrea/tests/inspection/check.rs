use std::collections::BTreeSet;

use recrea::Watch;
use recrea::magic::{Construction, Line, Method, Operation, Property, Report, Square, Value};

use crate::published::{SQUARES, square};

fn names<Sum: PartialEq>(report: &Report<Sum>) -> String {
    Vec::from_iter(report.properties().iter().map(|property| property.name())).join(" ")
}

fn exact(square: &Square<Value>, operation: Operation) -> Report<Value> {
    square.check_exact(operation, &Watch::default()).unwrap()
}

#[test]
fn published_squares_have_their_properties_and_no_other() {
    for (rows, properties) in SQUARES {
        assert_eq!(names(&square(rows).check()), properties, "{rows}");
    }
}

#[test]
fn franklins_diagonals_are_its_only_faults() {
    let report = square(SQUARES[6].0).check();
    assert_eq!((report.constant(), report.common_sum()), (None, &260));
    assert!(report.faults().eq([(Line::Diagonal, &228), (Line::Antidiagonal, &292)]));
}

#[test]
fn on_a_tie_the_earliest_line_gives_the_sum() {
    // The rows make 3 and 7, the columns 4 and 6, the diagonals 5 and 5.
    assert_eq!(square("1 2; 3 4").check().common_sum(), &5);
    assert_eq!(square("1 2; 4 8").check().common_sum(), &3);
}

#[test]
fn repeated_values_are_listed_once_in_order() {
    assert_eq!(square(SQUARES[3].0).check().repeated(), [10, 14]);
    assert_eq!(square("-9000000000 7; 7 -9000000000").check().repeated(), [-9_000_000_000, 7]);
}

#[test]
fn the_greatest_cells_overflow_no_sum() {
    let report = Square::from_cells(vec![i64::MIN; 64]).unwrap().check();
    assert_eq!(report.constant(), Some(&(8 * i128::from(i64::MIN))));
    assert_eq!(report.properties(), &Property::ALL[1..Property::ALL.len() - 1]);
    let report = Square::from_cells(vec![i32::MAX; 9]).unwrap().check();
    assert_eq!(report.constant(), Some(&(3 * i128::from(i32::MAX))));
}

/// Squares that keep some of a square's properties and just miss others.
fn neighbours(square: &Square) -> Vec<Square> {
    let n = square.order();
    let mut all = vec![square.clone(), square.transposed()];
    for (a, b) in (0..n).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut lines: Vec<usize> = (0..n).collect();
        lines.swap(a, b);
        all.extend([square.with_rows(&lines).unwrap(), square.with_columns(&lines).unwrap()]);
        let mut nudged = square.clone();
        nudged[(a, b)] += 1;
        all.push(nudged);
    }
    all.extend(square.variants().take(24));
    all
}

#[test]
fn the_sweeps_agree_with_the_definitions() {
    let constants = (1..=7).map(|n| Square::from_cells(vec![1; n * n]).unwrap());
    let mut verdicts = BTreeSet::new();
    for seed in SQUARES.iter().map(|(rows, _)| square(rows)).chain(constants) {
        for square in neighbours(&seed) {
            let (fast, plain) = (square.check(), exact(&square.map(|&v| v.into()), Operation::Add));
            assert_eq!(fast.properties(), plain.properties(), "{square:?}");
            assert_eq!(fast, square.map(|&cell| cell as i32).check());
            let integer = |value: &Value| i128::from(value.to_i64().unwrap());
            assert!(fast.sums().map(|(_, &sum)| sum).eq(plain.sums().map(|(_, sum)| integer(sum))));
            assert!(fast.repeated().iter().copied().eq(plain.repeated().iter().map(integer)));
            verdicts.extend(Property::ALL.iter().map(|&property| (property, fast.has(property))));
        }
    }
    assert_eq!(verdicts.len(), 2 * Property::ALL.len(), "each property is met and missed");
}

#[test]
fn concentric_products_agree_with_the_definition() {
    let mut verdicts = BTreeSet::new();
    for order in 5..=8 {
        let bordered = Construction::new(Method::Bordered, order).unwrap().square().unwrap();
        for square in neighbours(&bordered) {
            // With zeros, rings can share a product though their facing cells do not.
            let powers = square.map(|&cell| Value::from(1_i64 << (cell / 2)));
            let zeros = square.map(|&cell| Value::from(cell % 2 * cell));
            let ones = square.map(|_| Value::ONE);
            for square in [powers, zeros, ones] {
                let product =
                    |group: Vec<_>| Operation::Multiply.total(group.iter().map(|&at| &square[at]));
                let mut rings = Property::Concentric.families(order).into_iter();
                let shared = rings.all(|lines| BTreeSet::from_iter(lines.map(product)).len() == 1);
                let report = exact(&square, Operation::Multiply);
                assert_eq!(report.has(Property::Concentric), report.is_magic() && shared);
                verdicts.insert((report.is_magic(), shared));
            }
        }
    }
    assert!(verdicts.contains(&(true, true)) && verdicts.contains(&(true, false)));
}

#[test]
fn fractions_and_expressions_are_added_exactly() {
    let lo_shu = square(SQUARES[0].0);
    let tenths = lo_shu.map(|&cell| Value::fraction(cell, 10).unwrap());
    assert_eq!(exact(&tenths, Operation::Add).constant(), Value::fraction(3, 2).as_ref());

    let shifted = square(SQUARES[7].0).map(|&cell| &Value::letter('x') + &cell.into());
    let report = exact(&shifted, Operation::Add);
    assert_eq!(report.constant().unwrap().to_string(), "8x+260");
    assert_eq!(names(&report), "semimagic magic bimagic");
    assert_eq!(exact(&shifted, Operation::Multiply).constant(), None);
    let powers = lo_shu.map(|&cell| Value::letter('a').checked_pow(cell as i32).unwrap());
    assert_eq!(exact(&powers, Operation::Multiply).constant().unwrap().to_string(), "a^15");
}

#[test]
fn powers_of_a_magic_square_share_a_product() {
    let powers = square(SQUARES[2].0).map(|&cell| Value::from(1 << cell));
    let report = exact(&powers, Operation::Multiply);
    assert_eq!(report.constant(), Some(&Value::from(1 << 34)));
    assert_eq!(names(&report), "semimagic magic pandiagonal compact most-perfect");
    assert!(!exact(&powers, Operation::Add).is_magic());
    let complement = powers.complement_exact(Operation::Multiply).unwrap();
    assert_eq!(complement[(0, 0)], Value::from(1 << 10));
}
