//! A finite proof that the families give as many different cycles as they count, at every width.
//!
//! 1. The routine takes each state of a lattice to the state of the next lattice that has the same
//!    numbers of blocks. So every family closes.
//! 2. A lattice's blocks are linearly independent. So it has no state twice.
//! 3. A linear form separates any two lattices of the same cycle length. So no cycle is shorter
//!    than said, or counted twice.

use std::array::from_fn;

use super::FAMILIES;
use super::lattice::{Lattice, Term};
use super::sums::PERIOD;

/// A constant, then the coefficients of up to six unknown whole numbers from 0 up.
type Affine = [i64; 7];
const ZERO: Affine = [0; 7];
const ONE: Affine = [1, 0, 0, 0, 0, 0, 0];

fn add(sum: &mut Affine, times: i64, term: Affine) {
    *sum = from_fn(|i| sum[i] + times * term[i]);
}

/// Whether it is at most the other, whatever the unknowns.
fn at_most(one: Affine, other: Affine) -> bool {
    one.iter().zip(other).all(|(one, other)| *one <= other)
}

/// The width, then the number of pairs that differ by 9, by 8... by 1.
fn coordinates(term: &Term) -> [i64; 10] {
    from_fn(|i| if i == 0 { term.width.into() } else { term.pairs[i - 1] })
}

/// The coordinates when each block of the set `present` is there 1 + x times, and no other is.
fn general_state(lattice: &Lattice, present: usize) -> [Affine; 10] {
    from_fn(|i| {
        let mut form = ZERO;
        form[0] = coordinates(&lattice.seed)[i];
        for (j, block) in lattice.blocks.iter().enumerate().filter(|(j, _)| present >> j & 1 == 1) {
            form[j + 1] = coordinates(block)[i];
            form[0] += form[j + 1];
        }
        form
    })
}

/// One step of the routine for all values of the unknowns, unless a comparison depends on them.
fn step(state: [Affine; 10]) -> Option<[Affine; 10]> {
    let gaps = Vec::from_iter((1..=9).filter(|gap| state[10 - gap] != ZERO));
    let Some((&inner, &outer)) = gaps.first().zip(gaps.last()) else { return Some(state) };
    // A pair gives its gap and 9 less that; the other digits are nines.
    let (mut digits, mut nines) = ([ZERO; 10], state[0]);
    for &gap in &gaps {
        let pairs = Some(state[10 - gap]).filter(|&pairs| at_most(ONE, pairs))?;
        add(&mut digits[gap], 1, pairs);
        add(&mut digits[9 - gap], 1, pairs);
        add(&mut nines, -2, pairs);
    }
    add(&mut digits[9], 1, Some(nines).filter(|&nines| at_most(ZERO, nines))?);
    // The innermost pair lends 1 to the last digit.
    for (digit, change) in [(inner, -1), (inner - 1, 1), (9 - outer, -1), (10 - outer, 1)] {
        add(&mut digits[digit], change, ONE);
    }
    let (mut next, mut low, mut high) = ([ZERO; 10], 0, 9);
    next[0] = state[0];
    while low < high {
        let low_runs_out = at_most(digits[low], digits[high]);
        let count = digits[if low_runs_out { low } else { high }];
        if !at_most(ZERO, count) || !at_most(count, digits[low]) {
            return None;
        }
        add(&mut next[10 - (high - low)], 1, count);
        add(&mut digits[low], -1, count);
        add(&mut digits[high], -1, count);
        if low_runs_out { low += 1 } else { high -= 1 }
    }
    Some(next)
}

fn closes(family: &[Lattice]) -> bool {
    family.iter().zip(family.iter().cycle().skip(1)).all(|(lattice, next)| {
        (0..1 << lattice.blocks.len()).all(|present| {
            step(general_state(lattice, present)) == Some(general_state(next, present))
        })
    })
}

/// By Gaussian elimination.
fn has_independent_blocks(lattice: &Lattice) -> bool {
    let mut rows = Vec::from_iter(lattice.blocks.iter().map(coordinates));
    while let Some(pivot) = rows.pop() {
        let Some(column) = pivot.iter().rposition(|&entry| entry != 0) else { return false };
        for row in &mut rows {
            *row = from_fn(|i| row[i] * pivot[column] - pivot[i] * row[column]);
        }
    }
    true
}

/// Whether a form with coefficients -1, 0 or 1 is greater on all of one than on all of the other.
fn are_apart(one: &Lattice, other: &Lattice) -> bool {
    (0..3i64.pow(10)).any(|code| {
        let form: [i64; 10] = from_fn(|i| (code / 3i64.pow(9 - i as u32) + 1) % 3 - 1);
        let value = |term| coordinates(term).iter().zip(form).map(|(x, by)| x * by).sum::<i64>();
        value(&one.seed) > value(&other.seed)
            && one.blocks.iter().all(|block| value(block) >= 0)
            && other.blocks.iter().all(|block| value(block) <= 0)
    })
}

#[test]
fn every_family_closes_at_every_width() {
    for (index, family) in FAMILIES.iter().enumerate() {
        assert!(closes(family), "family {index}");
        assert!(family[0].blocks.iter().all(|block| PERIOD.is_multiple_of(block.width)));
    }
}

#[test]
fn no_state_comes_twice() {
    let lattices = FAMILIES.iter().flat_map(|family| family.iter().map(|it| (it, family.len())));
    for (index, (lattice, length)) in lattices.clone().enumerate() {
        assert!(has_independent_blocks(lattice), "lattice {index}");
        for (earlier, other) in lattices.clone().take(index).enumerate() {
            assert!(other.1 != length || are_apart(lattice, other.0), "{earlier} and {index}");
        }
    }
}

#[test]
fn false_families_have_no_certificate() {
    // 495 takes 459 any number of times, and 53955 takes nothing.
    assert!(!closes(&Lattice::round_cycle("495", &["36"])));
    assert!(!closes(&Lattice::round_cycle("53955", &["459"])));
    assert!(!has_independent_blocks(&Lattice::round_cycle("6174", &["36", "333666"])[0]));
    let [narrow, wide] = ["6174", "631764"].map(|seed| Lattice::round_cycle(seed, &["36"]));
    assert!(!are_apart(&narrow[0], &wide[0]));
}
