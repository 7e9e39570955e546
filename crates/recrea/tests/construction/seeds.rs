use std::collections::HashSet;

use recrea::magic::{Construction, Method};

use super::{is_magic, is_normal};

/// How many squares these seeds give, each of them checked.
fn reached(method: Method, order: usize, seeds: u64) -> usize {
    let square = |seed| {
        let construction = Construction::seeded(method, order, seed).unwrap();
        let square = construction.square().unwrap();
        assert!(is_normal(&square), "{method} {order} {seed}");
        assert_eq!(is_magic(&square, construction.constant()), construction.is_magic());
        square
    };
    (0..seeds).map(square).collect::<HashSet<_>>().len()
}

#[test]
fn seeds_reach_whole_families() {
    // 8 left squares, 8 right squares and 4 sets of exchanges.
    assert_eq!(reached(Method::Strachey, 6, 3000), 256);
    // The 4 × 4 arrays with two marks in each row and column: OEIS A001499.
    assert_eq!(reached(Method::Symmetric, 8, 2000), 90);
    assert_eq!(reached(Method::Knight, 5, 300), 25);
    assert_eq!(reached(Method::Knight, 9, 300), 9);
    assert_eq!(reached(Method::Siamese, 5, 100), 5);
    assert_eq!(reached(Method::Lux, 6, 100), 8);
    assert_eq!(reached(Method::Bordered, 3, 100), 8);
    assert_eq!(reached(Method::Strachey, 10, 200), 200);
}

/// OEIS A091990 counts 10 borders of order 5, up to symmetry and the order along each side.
#[test]
fn seeds_reach_every_border_of_order_five() {
    let mut borders = HashSet::new();
    for seed in 0..500 {
        let square = Construction::seeded(Method::Bordered, 5, seed).unwrap().square().unwrap();
        let mut sides = [0, 4]
            .map(|edge| {
                [
                    [0, 1, 2, 3, 4].map(|at| square[(edge, at)]),
                    [0, 1, 2, 3, 4].map(|at| square[(at, edge)]),
                ]
            })
            .concat();
        sides.iter_mut().for_each(|side| side.sort_unstable());
        sides.sort_unstable();
        borders.insert(sides);
    }
    assert_eq!(borders.len(), 10);
}

#[test]
fn a_method_says_whether_it_has_choices() {
    for &method in Method::ALL {
        let order = (9..).find(|&order| method.fits(order).is_ok()).unwrap();
        assert_eq!(reached(method, order, 10) > 1, method.has_choices(), "{method}");
    }
}
