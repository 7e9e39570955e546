use recrea::magic::{BuildAction, BuildError, Construction, Line, Method, Misfit, Stride};

use super::{is_magic, is_normal, replayed, sum};

#[test]
fn every_method_works_at_every_order_that_it_fits_by_formula_and_by_hand() {
    for &method in Method::ALL {
        for order in (0..=60).filter(|&order| method.fits(order).is_ok()) {
            let seeded = Construction::seeded(method, order, order as u64);
            for construction in [Construction::new(method, order).unwrap(), seeded.unwrap()] {
                let square = construction.square().unwrap();
                assert!(is_normal(&square), "{method} {order}");
                let magic = is_magic(&square, construction.constant());
                assert_eq!(magic, construction.is_magic(), "{method} {order}");
                let diagonals = [Line::Diagonal, Line::Antidiagonal].map(|it| sum(&square, it));
                assert_eq!(diagonals, construction.diagonals());
                let narrow = construction.narrow_rows().unwrap().flatten().map(i64::from);
                assert!(narrow.eq(square.cells().iter().copied()), "{method} {order}");
                assert_eq!(replayed(&construction), square, "{method} {order}");
            }
        }
    }
}

#[test]
fn each_method_fits_its_own_orders() {
    let orders =
        |method: Method| (0..=20).filter(|&order| method.fits(order).is_ok()).collect::<Vec<_>>();
    assert_eq!(orders(Method::Knight), [1, 3, 5, 7, 9, 11, 13, 15, 17, 19]);
    assert_eq!(orders(Method::Symmetric), [4, 8, 12, 16, 20]);
    assert_eq!(orders(Method::Strachey), [6, 10, 14, 18]);
    assert_eq!(orders(Method::FranklinMagic), [8, 16]);
    assert_eq!(orders(Method::Product), [9, 12, 15, 16, 18, 20]);
    assert_eq!(orders(Method::Bordered).len(), 19);
    let refusal =
        BuildError::WrongOrder { method: Method::Siamese, order: 4, reason: Misfit::NotOdd };
    assert_eq!(Construction::new(Method::Siamese, 4).unwrap_err(), refusal);
    assert_eq!(Construction::new(Method::Matlab, 2).unwrap_err(), BuildError::NoSquare(2));
}

#[test]
fn franklin_squares_balance_their_halves_and_bent_diagonals() {
    for (method, n) in [Method::Franklin, Method::FranklinMagic]
        .into_iter()
        .flat_map(|it| [(it, 8), (it, 16), (it, 24)])
    {
        let construction = Construction::new(method, n).unwrap();
        let (square, constant) = (construction.square().unwrap(), construction.constant());
        for line in Line::all(n).take(2 * n) {
            assert_eq!(sum(&square, line), constant);
            assert_eq!(2 * square.line(line).take(n / 2).sum::<i64>(), constant);
        }
        let mut bent = 0;
        for step in construction.steps().unwrap() {
            if let BuildAction::BentDiagonal { cells, .. } = step.action {
                assert_eq!(cells.iter().map(|&place| square[place]).sum::<i64>(), constant);
                bent += 1;
            }
        }
        assert_eq!(bent, 4);
        let gap = if method == Method::Franklin { (n * n / 2) as i64 } else { 0 };
        assert_eq!(sum(&square, Line::Diagonal), constant - gap);
        assert_eq!(sum(&square, Line::Antidiagonal), constant + gap);
    }
}

#[test]
fn the_siamese_walk_wraps_and_is_blocked() {
    let steps = Construction::new(Method::Siamese, 3).unwrap().steps().unwrap();
    let wrap = Stride::Advance { from: (0, 1), by: (-1, 1), wraps: true };
    let block =
        Stride::Blocked { from: (1, 0), tried: (-1, 1), taken: (0, 1), by: (1, 0), wraps: false };
    assert_eq!(steps[1].action, BuildAction::Walk(wrap));
    assert_eq!(steps[3].action, BuildAction::Walk(block));
}

#[test]
fn giants_come_a_row_at_a_time() {
    for &method in Method::ALL {
        for order in (99_998..=100_001).filter(|&order| method.fits(order).is_ok()) {
            for giant in [Construction::new(method, order), Construction::seeded(method, order, 1)]
            {
                let giant = giant.unwrap();
                for row in giant.rows().take(1).chain(giant.rows().rev().take(2)) {
                    assert_eq!(row.iter().sum::<i64>(), giant.constant(), "{method} {order}");
                }
            }
        }
    }
}

#[test]
fn narrow_rows_stop_where_32_bits_do() {
    for order in 46_338..=46_340 {
        let giant = Construction::new(Method::default_for(order).unwrap(), order).unwrap();
        let narrow = giant.narrow_rows().unwrap().next().unwrap();
        assert!(narrow.into_iter().map(i64::from).eq(giant.rows().next().unwrap()));
    }
    assert!(Construction::new(Method::Siamese, 46_341).unwrap().narrow_rows().is_none());
}

#[test]
fn limits_hold_on_both_sides() {
    let at = |order| Construction::new(Method::Matlab, order);
    let too_large = |limit| Some(BuildError::TooLarge { limit });
    assert!(at(250_000).is_ok());
    assert_eq!(at(250_001).err(), too_large(250_000));
    assert_eq!(at(usize::MAX).err(), too_large(250_000));
    assert_eq!(at(12_001).unwrap().square().err(), too_large(12_000));
    assert!(at(100).unwrap().steps().is_ok());
    assert_eq!(at(101).unwrap().steps().err(), too_large(100));
}

#[test]
fn a_buffer_is_filled_with_the_square_in_either_width() {
    let watch = recrea::Watch::default().with_threads(2);
    for order in [1, 6, 1101] {
        let built = Construction::new(Method::Matlab, order).unwrap();
        let (mut wide, mut narrow) = (vec![0; order * order], vec![0; order * order]);
        built.fill(&mut wide, &watch).unwrap();
        built.fill_narrow(&mut narrow, &watch).unwrap();
        assert_eq!(wide, built.square().unwrap().cells());
        assert!(narrow.into_iter().map(i64::from).eq(wide));
        assert_eq!(built.fill(&mut [], &watch), Err(recrea::magic::BuildError::WrongBuffer));
    }
}
