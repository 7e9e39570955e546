//! The plain twin: Gauss-Jordan elimination on fractions, and every pattern of signs tried in turn.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recrea::magic::{Letters, Outcome};

use super::*;

/// The freedom and the forced cells, if there is a completion. Every cell is a variable.
fn eliminate(
    grid: &Square<Option<Value>>,
    sum: Option<i64>,
) -> Option<(usize, Vec<Option<Value>>)> {
    let (order, cells) = (grid.order(), grid.cells());
    let width = cells.len() + 1;
    let equation = |terms: Vec<(usize, i64)>, total: Value| {
        let mut row = vec![Value::ZERO; width];
        terms.into_iter().for_each(|(i, times)| row[i] = times.into());
        [row, vec![total]].concat()
    };
    let mut rows = Vec::from_iter(sum.map(|sum| equation(vec![(width - 1, 1)], sum.into())));
    for line in Line::all(order) {
        let terms = line.places(order).map(|(r, c)| (r * order + c, 1)).chain([(width - 1, -1)]);
        rows.push(equation(terms.collect(), Value::ZERO));
    }
    for (i, cell) in cells.iter().enumerate() {
        match (cell, cells[..i].iter().position(|other| other == cell)) {
            (Some(n), _) if n.is_number() => rows.push(equation(vec![(i, 1)], n.clone())),
            (Some(_), Some(j)) => rows.push(equation(vec![(i, 1), (j, -1)], Value::ZERO)),
            _ => {}
        }
    }
    let mut pivots = Vec::new();
    for column in 0..=width {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&r| rows[r][column] != Value::ZERO) else {
            continue;
        };
        let row = rows.swap_remove(found);
        let row = Vec::from_iter(row.iter().map(|entry| entry.checked_div(&row[column]).unwrap()));
        for other in rows.iter_mut().filter(|other| other[column] != Value::ZERO) {
            let times = other[column].clone();
            other
                .iter_mut()
                .zip(&row)
                .for_each(|(a, b)| *a = &*a - &b.checked_mul(&times).unwrap());
        }
        rows.insert(rank, row);
        pivots.push(column);
    }
    let forced = (0..cells.len()).map(|i| {
        let row = &rows[pivots.iter().position(|&pivot| pivot == i)?];
        row[i + 1..width].iter().all(|entry| *entry == Value::ZERO).then(|| row[width].clone())
    });
    (!pivots.contains(&width)).then(|| (width - pivots.len(), forced.collect()))
}

fn grids(
    cell: impl Strategy<Value = Value> + Clone,
    top: usize,
) -> impl Strategy<Value = Square<Option<Value>>> {
    (1..=top, 0.1..0.7).prop_flat_map(move |(order, filled)| {
        let cells =
            prop::collection::vec(prop::option::weighted(filled, cell.clone()), order * order);
        cells.prop_map(|cells| Square::from_cells(cells).unwrap())
    })
}

fn number_or_letter() -> impl Strategy<Value = Value> + Clone {
    (-9..15i64)
        .prop_map(|n| if n < 10 { n.into() } else { Value::letter(['a', 'b'][n as usize % 2]) })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn sums_agree_with_plain_elimination(
        grid in grids(number_or_letter(), 6),
        sum in prop::option::of(-20..40i64),
    ) {
        let puzzle = Puzzle::new(grid.clone()).with_constant(sum.map(Value::from));
        let completion = puzzle.with_letters(Letters::Unknowns).solve().unwrap();
        match eliminate(&grid, sum) {
            None => {
                let equation = completion.clash.unwrap().equation;
                prop_assert_ne!(equation.left_total, equation.right_total);
            }
            Some((freedom, forced)) => {
                prop_assert_eq!((completion.freedom, completion.forced.cells()), (freedom, &forced[..]));
                prop_assert_eq!(completion.outcome == Outcome::Unique, freedom == 0);
                assert_magic(&completion, Operation::Add);
            }
        }
    }

    #[test]
    fn signs_agree_with_trying_them_all(
        grid in grids(prop::sample::select(vec![Value::ONE, Value::from(-1)]), 4),
    ) {
        let blanks = Vec::from_iter((0..grid.cells().len()).filter(|&i| grid.cells()[i].is_none()));
        let givens = grid.map(|cell| cell.as_ref().map_or(1, |sign| sign.to_i64().unwrap()));
        let ways = (0..1u32 << blanks.len()).filter(|signs| {
            let mut cells = givens.cells().to_vec();
            blanks.iter().enumerate().for_each(|(k, &i)| cells[i] -= 2 * i64::from(signs >> k & 1));
            let square = Square::from_cells(cells).unwrap();
            let product = |line| square.line(line).product::<i64>();
            Line::all(square.order()).all(|line| product(line) == product(Line::Diagonal))
        }).count();
        let completion = Puzzle::new(grid).with_operation(Operation::Multiply).deduce().unwrap();
        prop_assert_eq!(completion.outcome == Outcome::None, ways == 0);
        prop_assert!(completion.count.is_none_or(|count| count == ways as u64));
    }

    #[test]
    fn any_completion_of_products_or_expressions_is_magic(
        factors in grids((-4..9i64).prop_map(Value::from), 4),
        terms in grids((-3..4, -2..3).prop_map(|(n, k)| value(&format!("{n}{k:+}x"))), 5),
    ) {
        for (grid, operation) in [(factors, Operation::Multiply), (terms, Operation::Add)] {
            let completion = Puzzle::new(grid).with_operation(operation).solve().unwrap();
            if completion.clash.is_none() {
                assert_magic(&completion, operation);
            }
        }
    }
}
