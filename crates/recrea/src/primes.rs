//! Telling primes.

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

const WITNESSES: [u8; 25] = [
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
];

/// Whether each number below `bound` is prime.
pub(crate) fn sieve(bound: usize) -> Vec<bool> {
    let mut prime: Vec<bool> = (0..bound).map(|number| number > 1).collect();
    for factor in 2..=bound.isqrt() {
        if prime[factor] {
            (factor * factor..bound).step_by(factor).for_each(|multiple| prime[multiple] = false);
        }
    }
    prime
}

/// The Miller-Rabin test to the primes below 100. It is a proof below 3.3 × 10^24 (Sorenson and
/// Webster, 2017), and a very strong presumption above.
pub(crate) fn is_prime(number: &UBig) -> bool {
    if let Some(&factor) = WITNESSES.iter().find(|&&small| number % small == 0) {
        return *number == UBig::from(factor);
    }
    let even = number - 1u8;
    let Some(twos) = even.trailing_zeros() else { return false };
    let ring = ConstDivisor::new(number.clone());
    let (odd, one) = (&even >> twos, ring.reduce(1u8));
    let minus_one = ring.reduce(even);
    // The first few are a proof for small numbers (OEIS A014233).
    let needed = match number.bit_len() {
        ..=31 => 4,
        32..=64 => 12,
        _ => WITNESSES.len(),
    };
    WITNESSES.into_iter().take(needed).all(|witness| {
        let first = ring.reduce(witness).pow(&odd);
        let squares = std::iter::successors(Some(first.clone()), |value| Some(value.sqr()));
        first == one || squares.take(twos).any(|value| value == minus_one)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_agrees_with_the_sieve_and_sees_through_pseudoprimes() {
        for (number, prime) in sieve(12_000).into_iter().enumerate() {
            assert_eq!(is_prime(&number.into()), prime, "{number}");
        }
        // Strong pseudoprimes to every prime base up to 7, 31 and 41 (OEIS A014233).
        assert!(!is_prime(&3_215_031_751_u64.into()));
        assert!(!is_prime(&3_825_123_056_546_413_051_u64.into()));
        assert!(!is_prime(&3_317_044_064_679_887_385_961_981_u128.into()));
    }
}
