//! The families of base 10 against the search, and their figures past its reach.

use recrea::kaprekar::{Cycle, Error, KnownCycles, Routine, Subtraction, Zeros};
use recrea::{Shard, Watch};

fn known(width: usize, zeros: Zeros) -> KnownCycles {
    Routine::new(10, width).unwrap().known_cycles(zeros).unwrap()
}

fn assert_same_as_search(width: usize, zeros: Zeros) {
    let (routine, known) = (Routine::new(10, width).unwrap(), known(width, zeros));
    let found = routine.cycles(zeros, Shard::WHOLE, &Watch::default().with_threads(2)).unwrap();
    assert!(known.iter(None).eq(found.iter()), "width {width}, {zeros}");
    let counts = found.by_length().iter().map(|(&length, &count)| (length, count.into()));
    assert_eq!(known.by_length(), counts.collect(), "width {width}, {zeros}");
}

#[test]
fn the_families_give_the_cycles_of_the_search_in_the_same_order() {
    (1..=52).for_each(|width| assert_same_as_search(width, Zeros::Keep));
    (1..=8).for_each(|width| assert_same_as_search(width, Zeros::Drop));
}

#[test]
fn the_counts_are_those_of_long_searches_and_of_the_series() {
    let searched = [
        (200, [(1, 6_746), (2, 26), (3, 3_556_378), (5, 61), (7, 1)].as_slice()),
        (301, &[(1, 20_419), (2, 43), (3, 22_586_676), (5, 99)]),
        (600, &[(1, 171_706), (2, 191), (3, 787_629_348), (5, 197), (7, 1)]),
    ];
    for (width, counts) in searched {
        assert_eq!(Vec::from_iter(known(width, Zeros::Keep).by_length()), counts);
    }
    let total: u128 = known(1_000_000, Zeros::Keep).by_length().values().sum();
    assert_eq!(total, 9_645_351_081_468_727_289_227_492);
}

#[test]
fn the_first_wide_cycles_of_each_length_close_under_the_column_subtraction() {
    for width in [10_000, 10_001] {
        let known = known(width, Zeros::Keep);
        for (length, count) in known.by_length() {
            let first: Vec<Cycle> = known.iter(Some(length)).take(3).collect();
            assert_eq!(first.len() as u128, count.min(3));
            assert!(
                first.is_sorted_by(|one, next| one.least().as_slice() < next.least().as_slice())
            );
            for cycle in first {
                let members = Vec::from_iter(cycle.members());
                let images = members.iter().map(|member| Subtraction::of(member).difference);
                assert!(images.eq(members.iter().cycle().skip(1).take(length as usize).cloned()));
            }
        }
    }
}

#[test]
fn other_bases_are_refused() {
    assert_eq!(Routine::new(9, 4).unwrap().known_cycles(Zeros::Keep), Err(Error::NoFamilies));
}
