use recrea::Natural;
use recrea::kaprekar::{Definition, Digits, Numbers, Search, rotations};

use crate::{decimal, oeis, value, watch};

fn between(base: u32, definition: Definition, from: Natural, below: Natural) -> Numbers {
    Search::new(base, definition).unwrap().between(&from, &below, &watch()).unwrap()
}

fn list(base: u32, definition: Definition, from: u64, below: u64) -> Vec<u64> {
    let numbers = between(base, definition, from.into(), below.into());
    let list: Vec<u64> = numbers.iter().map(|number| number.to_u64().unwrap()).collect();
    assert_eq!(numbers.count(), list.len() as u64);
    list
}

fn ten_to(exponent: usize) -> Natural {
    Natural::from(10u8).pow(exponent as u32)
}

/// The definitions, word for word.
fn brute_split(number: u64, base: u32, definition: Definition) -> Option<usize> {
    let (x, base) = (u128::from(number), u128::from(base));
    let power = x.pow(definition.power());
    if definition == Definition::AnySplit {
        let units = (1..).map(|split| base.pow(split)).take_while(|&unit| unit <= power.max(base));
        return (1..)
            .zip(units)
            .find(|(_, unit)| power % unit > 0 && power / unit + power % unit == x)
            .map(|found| found.0);
    }
    let width = x.checked_ilog(base)? + 1;
    let unit = base.pow(width);
    let rests = std::iter::successors(Some(power), |rest| (*rest >= unit).then(|| rest / unit));
    let sum: u128 = rests.map(|rest| rest % unit).sum();
    (sum == x && (x == 1 || x * base != unit)).then_some(width as usize)
}

#[test]
fn the_lists_are_those_of_the_oeis() {
    for (definition, terms) in [
        (Definition::AnySplit, oeis::A006886),
        (Definition::OwnWidth { power: 2 }, oeis::A053816),
        (Definition::OwnWidth { power: 3 }, oeis::A006887),
    ] {
        assert_eq!(list(10, definition, 0, terms[terms.len() - 1] + 1), terms);
    }
}

#[test]
fn the_counts_by_width_are_those_of_the_oeis() {
    for width in [1, 2, 4, 12, 29, 30, 41, 54] {
        let numbers = between(10, Definition::AnySplit, ten_to(width - 1), ten_to(width));
        assert_eq!(numbers.count(), oeis::A194232[width - 1], "{width}");
    }
    let numbers = between(10, Definition::AnySplit, Natural::ZERO, ten_to(50));
    assert_eq!(numbers.count(), oeis::A194232[..50].iter().sum::<u64>());
    let list: Vec<Natural> = numbers.iter().collect();
    assert!(list.len() == 51_514 && list.is_sorted_by(|one, next| one < next));
    for number in list.iter().step_by(97) {
        assert!(Definition::AnySplit.split(&decimal(&number.to_string())).unwrap().is_some());
    }
}

#[test]
fn lists_and_tests_agree_with_brute_force() {
    let own_width = (2..=7).map(|power| Definition::OwnWidth { power });
    for definition in own_width.chain([Definition::AnySplit]) {
        for base in (2..=17).chain([25, 33, 49, 60, 257, 5000]) {
            for (from, below) in [(0, 6000), (1, 1002), (2, 1100), (297, 4096), (0, 70)] {
                let brute = (from..below).filter(|&x| brute_split(x, base, definition).is_some());
                assert_eq!(
                    list(base, definition, from, below),
                    Vec::from_iter(brute),
                    "{base} {definition:?}"
                );
            }
            for number in (0..100).chain(list(base, definition, 0, 6000)) {
                let split = definition.split(&Digits::from_value(&number.into(), base).unwrap());
                assert_eq!(split, Ok(brute_split(number, base, definition)), "{number} {base}");
            }
        }
    }
}

#[test]
fn a_split_has_a_number_for_each_unitary_divisor() {
    let with_split = |base, split| {
        Search::new(base, Definition::AnySplit).unwrap().with_split(split, &watch()).unwrap()
    };
    assert!(with_split(10, 5).iter().eq([1, 4879, 17344, 22222, 77778, 82656, 95121, 99999]));
    assert!(with_split(2, 1).iter().eq([1]));
    assert_eq!(with_split(10, 30).count(), 1 << 13);
}

#[test]
fn a_rotation_by_j_ends_on_the_rotation_by_j_times_the_power() {
    for (&number, power) in oeis::A006886.iter().flat_map(|x| [2, 3, 4, 17].map(|power| (x, power)))
    {
        let turns: Vec<_> =
            rotations(&decimal(&number.to_string()), power).unwrap().unwrap().collect();
        for (places, turn) in turns.iter().enumerate() {
            assert_eq!(turn.result, turns[places * power as usize % turns.len()].rotated);
        }
    }
    let sums = |number, power, places| -> Vec<u64> {
        let turn = rotations(&decimal(number), power).unwrap().unwrap().nth(places).unwrap();
        turn.additions.iter().map(|addition| value(&addition.sum)).collect()
    };
    assert_eq!(sums("297", 2, 1), [1728, 729]);
    assert_eq!(sums("9", 17, 0), [99, 18, 9]);
    assert_eq!(sums("5292", 4, 3), [1_005_291, 5292]);
    assert!(rotations(&decimal("100"), 2).unwrap().is_none());
}
