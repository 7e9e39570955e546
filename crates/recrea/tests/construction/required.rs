use recrea::magic::Property::{self, *};
use recrea::magic::{
    BuildError, BuildOptions, Construction, Enumeration, Impossibility, Method, SquareKind,
};

use super::replayed;

/// The orders at which a square is built. Each one is checked against the definitions.
fn built(require: &[Property], seed: Option<u64>, largest: usize) -> Vec<usize> {
    let options = BuildOptions { require: require.to_vec(), seed, ..BuildOptions::default() };
    let check = |order: &usize| {
        let Ok(built) = options.build(*order).map(|it| it.construction) else { return false };
        let square = built.square().unwrap();
        let report = square.check();
        let holds = require.iter().chain(&[Normal, Magic]).all(|&it| report.has(it));
        assert!(holds, "{require:?}, order {order}, seed {seed:?}");
        assert!(*order > 16 || replayed(&built) == square);
        true
    };
    (2..=largest).filter(check).collect()
}

#[test]
fn each_property_is_built_wherever_it_exists_and_refused_with_a_reason_elsewhere() {
    type Exists = fn(usize) -> bool;
    let table: [(Property, Exists); 4] = [
        (Pandiagonal, |n| n >= 4 && n % 4 != 2),
        (Associative, |n| n >= 3 && n % 4 != 2),
        (Ultramagic, |n| n >= 5 && n % 4 != 2),
        (MostPerfect, |n| n % 4 == 0),
    ];
    for (property, exists) in table {
        for seed in [None, Some(7)] {
            assert_eq!(
                built(&[property], seed, 46),
                Vec::from_iter((2..=46).filter(|&n| exists(n)))
            );
        }
        assert!((2..=46).all(|n| Impossibility::of(n, &[property]).is_some() != exists(n)));
    }
}

#[test]
fn bimagic_squares_come_at_prime_powers_and_their_products() {
    for seed in [None, Some(1)] {
        assert_eq!(
            built(&[Bimagic, Associative], seed, 81),
            [8, 9, 16, 25, 27, 32, 49, 64, 72, 81]
        );
    }
    let refusal = |order| Construction::with_properties(order, &[Bimagic]).unwrap_err();
    assert_eq!(refusal(7), BuildError::Impossible(Impossibility::BimagicBelowEight));
    assert_eq!(refusal(10), BuildError::NoConstruction);
}

#[test]
fn whatever_is_built_for_two_properties_has_both() {
    let pairs = Property::ALL.iter().flat_map(|&a| Property::ALL.iter().map(move |&b| [a, b]));
    assert!(pairs.map(|pair| built(&pair, None, 9).len()).sum::<usize>() > 200);
}

#[test]
fn no_square_of_order_4_has_what_is_called_impossible() {
    let all = Enumeration::new(4, SquareKind::Magic).unwrap().squares();
    for report in all.map(|square| square.check()) {
        let held = Vec::from_iter(Property::ALL.iter().copied().filter(|&it| report.has(it)));
        assert_eq!(Impossibility::of(4, &held), None);
    }
}

#[test]
fn a_chosen_method_is_accepted_only_where_it_gives_the_property() {
    for (&method, &property) in
        Method::ALL.iter().flat_map(|m| Property::ALL.iter().map(move |p| (m, p)))
    {
        for (order, seed) in (3..=9).flat_map(|order| [(order, None), (order, Some(2))]) {
            let (method, require) = (Some(method), vec![property]);
            let built = BuildOptions { method, require, seed, ..Default::default() }.build(order);
            let has = |it: Construction| it.square().unwrap().check().has(property);
            assert!(built.map_or(true, |it| has(it.construction)), "{method:?} {property} {order}");
        }
    }
}

#[test]
fn large_orders_stream() {
    for (order, property) in
        [(249_999, Ultramagic), (249_996, Ultramagic), (250_000, MostPerfect), (249_001, Bimagic)]
    {
        let built = Construction::with_properties(order, &[property]).unwrap();
        assert_eq!(built.rows().next_back().unwrap().iter().sum::<i64>(), built.constant());
    }
}
