use recrea::kaprekar::{
    Definition, Digits, Error, Limit, Orbit, Routine, Search, Zeros, rotations,
};
use recrea::{Natural, Shard, Stopped, Watch};

use crate::{decimal, watch};

fn past<T>(result: Result<T, Error>) -> Option<Limit> {
    match result {
        Err(Error::PastLimit(limit)) => Some(limit),
        _ => None,
    }
}

#[test]
fn digit_strings_are_read_strictly() {
    let not_a_digit = |place, base| Err(Error::NotADigit { place, base });
    assert_eq!(Digits::parse("12é4", 10), not_a_digit(3, 10));
    assert_eq!(Digits::parse("102", 2), not_a_digit(3, 2));
    assert_eq!(Digits::parse("15:80", 80), not_a_digit(2, 80));
    assert_eq!(Digits::parse("15::+1", 80), not_a_digit(2, 80));
    assert_eq!(Digits::parse("", 80), Err(Error::NoDigit));
    assert_eq!(Digits::parse("0", 1), Err(Error::BaseTooSmall));
    assert_eq!(Digits::parse("Z0", 36).unwrap().to_string(), "z0");
    assert_eq!(decimal("0691").padded(2), Err(Error::TooNarrow { needed: 3 }));
}

#[test]
fn bases_widths_and_cells_reach_a_million() {
    assert!(Routine::new(1_000_000, 1_000_000).is_ok());
    assert_eq!(past(Routine::new(1_000_001, 4)), Some(Limit::Base));
    assert_eq!(past(Routine::new(10, 1_000_001)), Some(Limit::Width));
    assert_eq!(decimal(&"7".repeat(1_000_000)).width(), 1_000_000);
    assert_eq!(past(Digits::parse(&"7".repeat(1_000_001), 10)), Some(Limit::Width));
    assert_eq!(Routine::new(1000, 2).unwrap().table().unwrap().next.len(), 1_000_000);
    assert_eq!(past(Routine::new(1001, 2).unwrap().table()), Some(Limit::Cells));
}

#[test]
fn numbers_of_100_000_digits_are_followed_tested_and_rotated() {
    let orbit = Orbit::new(&decimal(&"3141592653".repeat(10_000)), Zeros::Keep, &watch()).unwrap();
    assert_eq!(orbit.cycle().least().width(), 100_000);
    assert_eq!(Definition::AnySplit.split(&decimal(&"9".repeat(100_000))), Ok(Some(100_000)));
    let turn = rotations(&decimal("297"), 33_334).unwrap().unwrap().nth(1).unwrap();
    assert_eq!(turn.result.to_string(), "972");
    assert!(rotations(&decimal("9"), 2_000_000).is_ok());
    assert_eq!(past(rotations(&decimal("9"), 2_000_001)), Some(Limit::PowerDigits));
}

#[test]
fn a_job_within_the_limit_on_candidates_starts_and_one_past_it_does_not() {
    let stopped = Watch::default().with_memory(u64::MAX).stop_when(|| true);
    let census = |base, width| Routine::new(base, width).unwrap().census(&stopped);
    assert_eq!(census(10, 221).err(), Some(Error::Stopped(Stopped)));
    assert_eq!(past(census(10, 222)), Some(Limit::Candidates));
    assert_eq!(past(census(1_000_000, 1_000_000)), Some(Limit::Candidates));
    let cycles = |base, width| {
        Routine::new(base, width).unwrap().count_cycles(Zeros::Keep, Shard::WHOLE, &stopped)
    };
    assert_eq!(cycles(10, 1400).err(), Some(Error::Stopped(Stopped)));
    assert_eq!(past(cycles(10, 1600)), Some(Limit::Candidates));
}

#[test]
fn memory_is_estimated_first() {
    let small = watch().with_memory(100_000);
    let is_memory = |error| matches!(error, Some(Error::Memory { allowed: 100_000, .. }));
    assert!(Routine::new(10, 10).unwrap().census(&small).is_ok());
    assert!(is_memory(Routine::new(10, 60).unwrap().census(&small).err()));
    assert!(Routine::new(10, 24).unwrap().cycles(Zeros::Keep, Shard::WHOLE, &small).is_ok());
    assert!(is_memory(
        Routine::new(4, 1000).unwrap().cycles(Zeros::Keep, Shard::WHOLE, &small).err()
    ));
    assert!(is_memory(Search::new(10, Definition::AnySplit).unwrap().with_split(60, &small).err()));
}

#[test]
fn a_list_is_refused_rather_than_left_with_holes() {
    let search = Search::new(2, Definition::AnySplit).unwrap();
    // 2^2281 - 1 is prime; no factor of 2^2137 - 1 is small.
    assert_eq!(search.with_split(2281, &watch()).unwrap().count(), 2);
    assert!(matches!(
        search.with_split(2137, &watch()),
        Err(Error::Unfactored { split: 2137, .. })
    ));
    assert_eq!(past(search.with_split(4097, &watch())), Some(Limit::SplitBits));
    assert_eq!(
        past(search.between(&Natural::ZERO, &Natural::from(2u8).pow(2100), &watch())),
        Some(Limit::SplitBits)
    );
}

#[test]
fn a_census_reports_its_progress_from_its_first_stage_to_its_end() {
    let (sender, reports) = std::sync::mpsc::channel();
    let watch = Watch::default()
        .on_progress(move |done, total| sender.send(done as f64 / total as f64).unwrap());
    Routine::new(10, 10).unwrap().census(&watch).unwrap();
    let shares = Vec::from_iter(reports.try_iter());
    assert!(shares.is_sorted() && shares[0] < 0.01, "{shares:?}");
    assert_eq!(shares.last(), Some(&1.0));
}
