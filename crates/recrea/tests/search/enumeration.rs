use std::collections::{BTreeMap, HashSet};

use recrea::magic::{Enumeration, EnumerationError, PairPattern, Property, Square, SquareKind};
use recrea::{Shard, Stopped, Watch};

fn count(order: usize, kind: SquareKind, shard: Shard, watch: &Watch) -> u64 {
    Enumeration::new(order, kind).unwrap().count(shard, watch).unwrap()
}

fn is_standard_normal_magic(square: &Square) -> bool {
    let report = square.check();
    report.is_magic() && report.has(Property::Normal) && square.standard_form() == *square
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A006052, A081262, A027567, A081263, A271103 and A051235.
    let published: [&[u64]; 6] = [
        &[1, 0, 1, 880],
        &[1, 0, 1, 48, 48_544],
        &[1, 0, 0, 48, 3600],
        &[1, 0, 0, 0, 16],
        &[1, 0, 9, 68_688],
        &[0, 0, 0, 48, 0],
    ];
    for (&kind, counts) in SquareKind::ALL.iter().zip(published) {
        for (order, &expected) in (1..).zip(counts) {
            assert_eq!(
                count(order, kind, Shard::WHOLE, &Watch::default()),
                expected,
                "{kind:?} {order}"
            );
        }
    }
}

#[test]
fn most_perfect_squares_follow_their_formula() {
    let count = |order| SquareKind::MostPerfect.count_by_formula(order).unwrap().to_string();
    // OEIS A051235.
    let published = ["48", "368640", "22295347200", "932242784256000", "144982397807493120000"];
    assert_eq!([4, 8, 12, 16, 20].map(count), published);
    assert_eq!(count(24), "221340898613898982195200000");
    assert_eq!(count(10), "0");
    assert_eq!(SquareKind::MostPerfect.count_by_formula(10_004), None);
}

#[test]
fn the_880_are_sorted_and_hold_the_other_kinds() {
    let list = |kind| Vec::from_iter(Enumeration::new(4, kind).unwrap().squares());
    let all = list(SquareKind::Magic);
    assert_eq!(all.len(), 880);
    assert!(all.is_sorted_by(|a, b| a < b) && all.iter().all(is_standard_normal_magic));
    let having = |property| Vec::from_iter(all.iter().filter(|s| s.check().has(property)).cloned());
    assert_eq!(list(SquareKind::Associative), having(Property::Associative));
    assert_eq!(list(SquareKind::Pandiagonal), having(Property::Pandiagonal));
}

#[test]
fn the_880_fall_into_dudeneys_twelve_types() {
    let mut sizes = BTreeMap::new();
    for square in Enumeration::new(4, SquareKind::Magic).unwrap().squares() {
        *sizes.entry(PairPattern::dudeney_type(&square).unwrap()).or_insert(0) += 1;
    }
    let mut sizes = Vec::from_iter(sizes.into_values());
    sizes.sort_unstable();
    // OEIS A103744.
    assert_eq!(sizes, [8, 8, 48, 48, 48, 56, 56, 56, 56, 96, 96, 304]);
    assert_eq!(PairPattern::of(&recrea::magic::build(5).unwrap()), None);
}

#[test]
fn order_5_has_the_published_count() {
    // OEIS A006052. The slowest test of all: some seconds with vectors, once optimised.
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let watch = Watch::default().with_threads(threads);
    assert_eq!(count(5, SquareKind::Magic, Shard::WHOLE, &watch), 275_305_224);
}

#[test]
fn order_5_streams_distinct_squares() {
    let squares = Enumeration::new(5, SquareKind::Magic).unwrap().squares().take(20_000);
    assert_eq!(squares.filter(is_standard_normal_magic).collect::<HashSet<_>>().len(), 20_000);
}

#[test]
fn shards_add_up() {
    let watch = Watch::default().with_threads(2);
    let share =
        |order, index, of| count(order, SquareKind::Magic, Shard::new(index, of).unwrap(), &watch);
    assert_eq!((1..=7).map(|index| share(4, index, 7)).sum::<u64>(), 880);
    assert_eq!(share(5, 100, 1000), share(5, 100, 2000) + share(5, 1100, 2000));
}

#[test]
fn portable_and_vector_code_agree() {
    let shard = Shard::new(123, 499).unwrap();
    let counts = Vec::from_iter(
        recrea::Vectors::to_test("magic count 5")
            .into_iter()
            .map(|it| count(5, SquareKind::Magic, shard, &Watch::default().with_vectors(it))),
    );
    assert!(counts[0] > 0 && counts.iter().all(|&count| count == counts[0]), "{counts:?}");
}

#[test]
fn other_orders_are_refused_and_a_stopped_count_is_no_count() {
    for order in [0, 6, usize::MAX] {
        assert_eq!(
            Enumeration::new(order, SquareKind::Magic),
            Err(EnumerationError::Order { limit: 5 })
        );
    }
    let all = Enumeration::new(5, SquareKind::Magic).unwrap();
    assert_eq!(all.count(Shard::WHOLE, &Watch::default().stop_when(|| true)), Err(Stopped));
}
