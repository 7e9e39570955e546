use std::collections::BTreeMap;

use recrea::kaprekar::{Definition, Digits, Routine, Search, Zeros};
use recrea::{Natural, Shard, Watch};

use crate::compare;

pub fn run() {
    let watch = Watch::default();
    let routine = Routine::new(10, 6).unwrap();
    compare(
        "Kaprekar: basins of 6 digits",
        || {
            let census = routine.census(&watch).unwrap();
            census.attractors().map(|(_, basin)| basin.to_u64().unwrap()).collect::<Vec<_>>()
        },
        || {
            let mut basins = BTreeMap::new();
            for end in routine.table().unwrap().ends {
                *basins.entry(end).or_default() += 1;
            }
            basins.into_values().collect()
        },
    );

    let routine = Routine::new(10, 100).unwrap();
    let cycles = |watch: &Watch| routine.count_cycles(Zeros::Keep, Shard::WHOLE, watch).unwrap();
    compare(
        "Kaprekar: cycles of 100 digits, against the portable code",
        || cycles(&watch),
        || cycles(&watch.clone().with_vectors(recrea::Vectors::Portable)),
    );

    let (search, below) = (Search::new(10, Definition::AnySplit).unwrap(), 1_000_000u32);
    let is_kaprekar = |number: &Natural| {
        Definition::AnySplit.split(&Digits::from_value(number, 10).unwrap()).unwrap().is_some()
    };
    compare(
        "Kaprekar numbers below 10^6",
        || search.between(&Natural::ZERO, &below.into(), &watch).unwrap().iter().collect(),
        || (0..below).map(Natural::from).filter(is_kaprekar).collect::<Vec<_>>(),
    );
}
