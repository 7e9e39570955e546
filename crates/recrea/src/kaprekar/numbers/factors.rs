//! The prime factors of base^split - 1.

use std::collections::{BTreeMap, BTreeSet};

use dashu_base::{BitTest, SquareRoot};
use dashu_int::UBig;

use super::ecm;
use super::primes::{is_prime, rho};
use crate::Watch;
use crate::kaprekar::error::{Error, Limit};

/// A prime that first divides root^d - 1 is kd + 1; trial division goes up to this k.
const TRIALS: u64 = 1000;

const CUNNINGHAM: &str = include_str!("cunningham.txt");

/// base^split - 1, if it is within the limit.
pub(super) fn modulus(base: u32, split: usize) -> Result<UBig, Error> {
    Limit::SplitBits.admit(split as u128 * u128::from(base.ilog2()))?;
    let modulus = UBig::from(base).pow(split) - 1u8;
    Limit::SplitBits.admit(modulus.bit_len())?;
    Ok(modulus)
}

/// Factors the moduli of one base, which share many of their primes.
pub(super) struct Factoriser {
    /// The base is root^exponent: 16^m - 1 comes apart better as 2^4m - 1.
    root: u32,
    exponent: u32,
    /// For each d, the primes that divide root^d - 1 and no earlier such number.
    primitive: BTreeMap<u32, BTreeSet<UBig>>,
}

impl Factoriser {
    pub fn new(base: u32) -> Self {
        let is_root = |root: &u32| root.pow(base.ilog(*root)) == base;
        let root = (2..=base.isqrt()).find(is_root).unwrap_or(base);
        Self { root, exponent: base.ilog(root), primitive: BTreeMap::new() }
    }

    /// The distinct primes of base^split - 1.
    pub fn primes(&mut self, split: u32, watch: &Watch) -> Result<Vec<UBig>, Error> {
        for order in divisors(split * self.exponent) {
            if !self.primitive.contains_key(&order) {
                let primes = self.find_primitive(order, split, watch)?;
                self.primitive.insert(order, primes);
            }
        }
        Ok(self.known(split * self.exponent).cloned().collect())
    }

    fn known(&self, order: u32) -> impl Iterator<Item = &UBig> {
        divisors(order).filter_map(|divisor| self.primitive.get(&divisor)).flatten()
    }

    /// Those of every proper divisor of `order` are known.
    fn find_primitive(
        &self,
        order: u32,
        split: u32,
        watch: &Watch,
    ) -> Result<BTreeSet<UBig>, Error> {
        let mut rest = UBig::from(self.root).pow(order as usize) - 1u8;
        for prime in self.known(order) {
            rest.remove(prime);
        }
        let mut primes = BTreeSet::new();
        let trials = (1..=TRIALS).map(|k| UBig::from(k * u64::from(order) + 1));
        for candidate in trials.chain(self.tabled(order)) {
            if (&rest % &candidate).is_zero() {
                rest.remove(&candidate);
                primes.insert(candidate);
            }
        }
        let mut pending = vec![rest];
        while let Some(number) = pending.pop() {
            watch.check()?;
            if is_prime(&number) {
                primes.insert(number);
            } else if !number.is_one() {
                let root = Some(number.sqrt()).filter(|root| root.sqr() == number);
                let factor = match root.or_else(|| rho(&number)) {
                    Some(factor) => factor,
                    None => ecm::find_factor(&number, watch)?.ok_or_else(|| Error::Unfactored {
                        split,
                        digits: number.to_string().len(),
                    })?,
                };
                pending.extend([number / &factor, factor]);
            }
        }
        Ok(primes)
    }

    fn tabled(&self, order: u32) -> impl Iterator<Item = UBig> {
        let label = format!("{order}:");
        let line = CUNNINGHAM.lines().find_map(|line| line.strip_prefix(&label));
        let primes = line.filter(|_| self.root == 10).unwrap_or_default().split_whitespace();
        primes.filter_map(|prime| prime.parse().ok())
    }
}

fn divisors(number: u32) -> impl Iterator<Item = u32> {
    (1..=number).filter(move |&divisor| number.is_multiple_of(divisor))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_factors(base: u32, splits: impl Iterator<Item = u32>) {
        let mut factoriser = Factoriser::new(base);
        for split in splits {
            let mut rest = modulus(base, split as usize).unwrap();
            for prime in factoriser.primes(split, &Watch::default()).unwrap() {
                assert!(rest.remove(&prime) > Some(0), "{prime} in {base}^{split} - 1");
            }
            assert!(rest.is_one(), "{base}^{split} - 1");
        }
        assert!(factoriser.primitive.values().flatten().all(is_prime));
    }

    #[test]
    fn the_table_holds_primes_and_completes_base_ten_to_222() {
        assert_factors(10, 1..=222);
        let factoriser = Factoriser::new(10);
        for order in 1..=222 {
            let repunit = modulus(10, order as usize).unwrap();
            assert!(factoriser.tabled(order).all(|prime| (&repunit % prime).is_zero()));
        }
    }

    #[test]
    fn other_bases_are_factored_without_a_table() {
        assert_factors(2, 1..=100);
        assert_factors(7, 1..=28);
        assert_factors(16, 1..=24);
        (999_900..=1_000_000).for_each(|base| assert_factors(base, 1..=3));
    }
}
