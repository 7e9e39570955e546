//! The solutions of x^power = x modulo base^split - 1, any range of them without the rest.
//!
//! By the Chinese remainder theorem a solution is a sum, with one term for each prime. The primes
//! are shared between two **halves**, whose sums are listed: each solution is one sum from each.

use std::collections::BTreeSet;
use std::ops::Range;

use dashu_base::{BitTest, Gcd};
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

/// The possible terms for each prime.
#[derive(Debug)]
pub(super) struct Terms {
    modulus: UBig,
    halves: [Vec<Vec<UBig>>; 2],
}

impl Terms {
    pub fn new(modulus: UBig, primes: &[UBig], power: u32) -> Self {
        let mut halves: [Vec<Vec<UBig>>; 2] = Default::default();
        for prime in primes {
            let mut others = modulus.clone();
            others.remove(prime);
            let own = &modulus / &others;
            let ring = ConstDivisor::new(own.clone());
            let inverse = ring.reduce(others.clone()).inv().expect("the two share no prime");
            let idempotent = others * inverse.residue();
            let roots = roots_of_unity(prime, &own, power - 1).into_iter().chain([UBig::ZERO]);
            let smaller = usize::from(ways(&halves[1]) <= ways(&halves[0]));
            halves[smaller].push(roots.map(|root| root * &idempotent % &modulus).collect());
        }
        Self { modulus, halves }
    }

    /// What `sums` will take.
    pub fn bytes(&self) -> u128 {
        let sums = ways(&self.halves[0]).saturating_add(ways(&self.halves[1]));
        sums.saturating_mul(96 + self.modulus.bit_len() as u128 / 7)
    }

    pub fn sums(&self) -> Sums {
        let [mut first, mut second] = self.halves.each_ref().map(|half| {
            half.iter().fold(vec![UBig::ZERO], |sums, terms| {
                let all = terms.iter().flat_map(|term| sums.iter().map(move |sum| sum + term));
                all.map(|sum| if sum < self.modulus { sum } else { sum - &self.modulus }).collect()
            })
        });
        // Solutions are taken from 1 to the modulus: 99...9 stands for 0.
        first.iter_mut().filter(|sum| sum.is_zero()).for_each(|sum| sum.clone_from(&self.modulus));
        second.sort_unstable();
        Sums { modulus: self.modulus.clone(), first, second }
    }
}

fn ways(half: &[Vec<UBig>]) -> u128 {
    half.iter().fold(1, |ways, terms| ways.saturating_mul(terms.len() as u128))
}

/// The solutions of x^degree = 1 modulo a power of a prime.
fn roots_of_unity(prime: &UBig, prime_power: &UBig, degree: u32) -> BTreeSet<UBig> {
    let ring = ConstDivisor::new(prime_power.clone());
    let units = prime_power / prime * (prime - 1u8);
    // The units are a cyclic group, except modulo 8, 16...: there, ± a cyclic group.
    let signed = (prime_power % 8u8) == 0;
    let cyclic = if signed { units >> 1 } else { units };
    let order = (&cyclic).gcd(UBig::from(degree));
    let wanted = if signed && degree.is_multiple_of(2) { &order << 1 } else { order.clone() };
    let mut roots = BTreeSet::from([UBig::ONE]);
    if degree.is_multiple_of(2) {
        roots.insert(prime_power - 1u8);
    }
    let mut unit = UBig::ONE;
    while UBig::from(roots.len()) < wanted {
        unit += 1u8;
        if (&unit % prime).is_zero() {
            continue;
        }
        // Widen the group of the roots found by the powers of one more.
        let root = ring.reduce(unit.clone()).pow(&(&cyclic / &order)).residue();
        let mut coset: Vec<UBig> = roots.iter().cloned().collect();
        loop {
            coset.iter_mut().for_each(|member| *member = &*member * &root % prime_power);
            if roots.contains(&coset[0]) {
                break;
            }
            roots.extend(coset.iter().cloned());
        }
    }
    roots
}

/// The sums of the two halves; the second is sorted.
#[derive(Debug)]
pub(super) struct Sums {
    modulus: UBig,
    first: Vec<UBig>,
    second: Vec<UBig>,
}

/// Increasing solutions that share their first sum. They take the second sums twice over: at first
/// with the modulus taken away, then as they are.
#[derive(Clone, Debug)]
pub(super) struct Stream {
    first: usize,
    pub places: Range<usize>,
}

impl Sums {
    /// The solutions in a range within `1..=modulus`.
    pub fn streams(&self, range: &Range<UBig>) -> Vec<Stream> {
        let place = |first: &UBig, bound: &UBig| match bound > first {
            true => self.second.len() + self.below(&(bound - first)),
            false => self.below(&(bound + &self.modulus - first)),
        };
        let places =
            self.first.iter().map(|first| place(first, &range.start)..place(first, &range.end));
        let streams = places.enumerate().map(|(first, places)| Stream { first, places });
        streams.filter(|stream| !stream.places.is_empty()).collect()
    }

    fn below(&self, bound: &UBig) -> usize {
        self.second.partition_point(|second| second < bound)
    }

    /// Takes a stream's least solution.
    pub fn take(&self, stream: &mut Stream) -> Option<UBig> {
        let (first, place) = (&self.first[stream.first], stream.places.next()?);
        Some(match place.checked_sub(self.second.len()) {
            Some(place) => first + &self.second[place],
            None => first + &self.second[place] - &self.modulus,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_of_unity_are_those_that_trial_finds() {
        for (prime, prime_power) in
            [(2u32, 2u32), (2, 4), (2, 8), (2, 256), (3, 81), (13, 169), (97, 97)]
        {
            for degree in 1..=26 {
                let is_root =
                    |unit: &u32| (0..degree).fold(1, |power, _| power * unit % prime_power) == 1;
                let expected: BTreeSet<UBig> =
                    (1..prime_power).filter(is_root).map(UBig::from).collect();
                assert_eq!(roots_of_unity(&prime.into(), &prime_power.into(), degree), expected);
            }
        }
    }
}
