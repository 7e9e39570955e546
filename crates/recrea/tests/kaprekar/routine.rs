use std::collections::{BTreeMap, BTreeSet};

use recrea::kaprekar::{Cycle, Digits, Error, Orbit, Routine, Subtraction, Zeros, constants};
use recrea::{Natural, Shard};

use crate::{decimal, oeis, value, watch};

/// Every base up to 40 at every width that brute force does at once.
fn small_routines() -> impl Iterator<Item = Routine> {
    let fits = |&(base, width): &(u32, u32)| u64::from(base).saturating_pow(width) <= 30_000;
    let sizes = (2..=40).flat_map(|base| (1..=16).map(move |width| (base, width))).filter(fits);
    sizes.map(|(base, width)| Routine::new(base, width as usize).unwrap())
}

fn tally(values: &[u32]) -> BTreeMap<u64, u64> {
    let mut counts = BTreeMap::new();
    values.iter().for_each(|&value| *counts.entry(value.into()).or_default() += 1);
    counts
}

fn strings(values: impl Iterator<Item = Digits>) -> String {
    values.map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

fn shards(count: u32) -> impl Iterator<Item = Shard> {
    (1..=count).map(move |index| Shard::new(index, count).unwrap())
}

#[test]
fn the_classic_orbits() {
    for (start, zeros, tail, cycle) in [
        ("231", Zeros::Keep, "231 198 792 693 594", "495"),
        ("6174", Zeros::Keep, "", "6174"),
        ("7641", Zeros::Keep, "7641", "6174"),
        ("10", Zeros::Keep, "10", "09 81 63 27 45"),
        ("63", Zeros::Keep, "", "09 81 63 27 45"),
        ("2111", Zeros::Keep, "2111 0999 8991 8082 8532", "6174"),
        ("2111", Zeros::Drop, "2111 999", "0"),
        ("0691", Zeros::Drop, "691 792 693 594", "495"),
        ("1111", Zeros::Keep, "1111", "0000"),
        ("7", Zeros::Keep, "7", "0"),
        ("54321", Zeros::Keep, "54321 41976", "61974 82962 75933 63954"),
    ] {
        let orbit = Orbit::new(&decimal(start), zeros, &watch()).unwrap();
        assert_eq!((&*strings(orbit.tail()), &*strings(orbit.cycle().members())), (tail, cycle));
    }
}

#[test]
fn orbits_are_those_of_repeated_subtraction() {
    for (base, width) in [(2, 1), (2, 2), (2, 7), (3, 2), (3, 5), (7, 4), (10, 3), (41, 2)] {
        for (start, zeros) in
            (0..u32::pow(base, width)).flat_map(|n| [(n, Zeros::Keep), (n, Zeros::Drop)])
        {
            let shape =
                |digits: Digits| if zeros == Zeros::Drop { digits.trimmed() } else { digits };
            let start =
                Digits::from_value(&start.into(), base).unwrap().padded(width as usize).unwrap();
            let (mut path, mut next) = (Vec::new(), shape(start.clone()));
            while !path.contains(&next) {
                path.push(next.clone());
                next = shape(Subtraction::of(&next).difference);
            }
            let orbit = Orbit::new(&start, zeros, &watch()).unwrap();
            assert!(orbit.subtractions().map(|step| step.number).eq(path.iter().cloned()));
            let mut cycle = path.split_off(orbit.depth() as usize);
            assert_eq!(cycle[0], next);
            let least = (0..cycle.len()).min_by_key(|&index| value(&cycle[index])).unwrap();
            cycle.rotate_left(least);
            assert!(orbit.cycle().members().eq(cycle));
        }
    }
}

#[test]
fn dropping_zeros_sends_77_numbers_of_four_digits_to_zero() {
    let orbit =
        |start: u32| Orbit::new(&decimal(&start.to_string()), Zeros::Drop, &watch()).unwrap();
    assert_eq!((1000..10_000).filter(|&start| orbit(start).cycle().is_zero()).count(), 77);
}

#[test]
fn the_census_the_cycles_and_the_constants_agree_with_brute_force() {
    for routine in small_routines() {
        let (table, census) = (routine.table().unwrap(), routine.census(&watch()).unwrap());
        let basins = census
            .attractors()
            .map(|(cycle, basin)| (value(&cycle.least()), basin.to_u64().unwrap()));
        let ends = tally(&table.ends);
        assert!(basins.eq(ends.clone()), "{routine:?}");
        assert!(
            census.depths().iter().cloned().eq(tally(&table.depths).into_values()),
            "{routine:?}"
        );

        let cycles = routine.cycles(Zeros::Keep, Shard::WHOLE, &watch()).unwrap();
        let members = cycles.iter().flat_map(|cycle| cycle.members()).map(|member| value(&member));
        let on_cycles =
            (1..table.next.len() as u64).filter(|&value| table.depths[value as usize] == 0);
        assert!(members.collect::<BTreeSet<_>>().into_iter().eq(on_cycles), "{routine:?}");

        let full_width = |cycle: &Cycle| cycle.members().all(|member| member.as_slice()[0] > 0);
        let dropped = routine.cycles(Zeros::Drop, Shard::WHOLE, &watch()).unwrap();
        assert!(routine.width() == 1 || dropped.iter().eq(cycles.iter().filter(full_width)));

        let (base, &last) = (routine.base(), ends.keys().last().unwrap());
        let universal = ends.len() == 2
            && ends[&0] == base.into()
            && u64::from(table.next[last as usize]) == last;
        let found = constants(routine.width(), base..=base, &watch()).unwrap();
        assert_eq!(found.first().map(value), universal.then_some(last), "{routine:?}");
    }
}

#[test]
fn the_census_of_fifteen_digits_is_that_of_an_independent_program() {
    let census = Routine::new(10, 15).unwrap().census(&watch()).unwrap();
    let basins: BTreeSet<Natural> = census.attractors().map(|(_, basin)| basin.clone()).collect();
    assert!(basins.into_iter().rev().take(5).eq([
        270342559594928,
        240826824236882,
        234193123825336,
        146805971092664,
        91463039030240
    ]));
    assert_eq!(census.depths()[..4], [30, 22345440747610, 151850146457100, 151158205538760]);
    assert_eq!((census.attractors().len(), census.depths().len()), (9, 15));
}

#[test]
fn wide_counts_add_up_and_have_the_members_of_cycles_at_depth_zero() {
    // The census checks both itself: these sizes reach short factors, long ones and big integers.
    for (base, width) in
        [(10, 14), (5, 63), (4, 64), (3, 63), (4, 127), (3, 200), (2, 2001), (100, 4), (33, 6)]
    {
        let census = Routine::new(base, width).unwrap().census(&watch()).unwrap();
        let total: Natural = census.attractors().map(|(_, basin)| basin).sum();
        assert_eq!(total, Natural::from(base).pow(width as u32));
    }
}

#[test]
fn cycle_counts_are_those_of_the_oeis() {
    let count = |base, width| {
        Routine::new(base, width)
            .unwrap()
            .count_cycles(Zeros::Drop, Shard::WHOLE, &watch())
            .unwrap()
    };
    for width in (1..=24).chain([31]) {
        let by_length = count(10, width);
        assert_eq!(by_length.values().sum::<u64>(), oeis::A164731[width - 1], "{width}");
        for (length, terms) in [(1, oeis::A164733), (2, oeis::A164734), (5, oeis::A164736)] {
            assert_eq!(by_length.get(&length).unwrap_or(&0), &terms[width - 1], "{width}");
        }
    }
    for (base, terms) in [
        (3, oeis::A165006),
        (4, oeis::A165025),
        (5, &oeis::A165045[..40]),
        (8, &oeis::A165103[..20]),
    ] {
        let counts = (1..=terms.len()).map(|width| count(base, width).values().sum::<u64>());
        assert_eq!(counts.collect::<Vec<_>>(), terms, "base {base}");
    }
}

#[test]
fn four_digits_have_a_constant_in_five_bases_below_1000() {
    let found = constants(4, 2..=999, &watch()).unwrap();
    assert_eq!(strings(found.into_iter()), "3032 6174 24:7:31:16 96:31:127:64 384:127:511:256");
    assert!(
        constants(3, 2..=100, &watch()).unwrap().iter().map(Digits::base).eq((2..=100).step_by(2))
    );
}

#[test]
fn shards_add_up_to_the_whole() {
    for (base, width, count) in
        [(10, 1, 3), (10, 2, 2), (10, 12, 7), (2, 90, 5), (7, 13, 11), (50, 5, 4)]
    {
        let routine = Routine::new(base, width).unwrap();
        let parts: Vec<_> =
            shards(count).map(|shard| routine.census_part(shard, &watch()).unwrap()).collect();
        let (whole, joined) = (
            routine.census(&watch()).unwrap(),
            routine.join_census(parts.clone(), &watch()).unwrap(),
        );
        assert!(whole.attractors().eq(joined.attractors()) && whole.depths() == joined.depths());
        assert_eq!(
            routine.join_census(parts.into_iter().skip(1), &watch()).err(),
            Some(Error::Inconsistent)
        );

        for zeros in [Zeros::Keep, Zeros::Drop] {
            let mut members = Vec::new();
            for shard in shards(count) {
                let part = routine.cycles(zeros, shard, &watch()).unwrap();
                assert_eq!(
                    part.by_length(),
                    &routine.count_cycles(zeros, shard, &watch()).unwrap()
                );
                members.extend(part.iter().map(|cycle| cycle.least()));
            }
            let whole = routine.cycles(zeros, Shard::WHOLE, &watch()).unwrap();
            assert!(routine.join_cycles(members, &watch()).unwrap().iter().eq(whole.iter()));
        }
    }
}

#[test]
fn a_false_or_repeated_cycle_is_not_joined() {
    for members in [&["6174", "6174"][..], &["7641"], &["495"]] {
        let joined = Routine::new(10, 4)
            .unwrap()
            .join_cycles(members.iter().map(|text| decimal(text)), &watch());
        assert_eq!(joined.err(), Some(Error::Inconsistent));
    }
}

#[test]
fn a_census_names_the_same_constants_as_their_own_search() {
    let watch = recrea::Watch::default();
    for width in 2..=5 {
        let census = |base| Routine::new(base, width).unwrap().census(&watch).unwrap();
        let found = Vec::from_iter((2..=12).filter_map(|base| census(base).constant()));
        assert_eq!(found, recrea::kaprekar::constants(width, 2..=12, &watch).unwrap());
    }
}
