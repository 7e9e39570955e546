//! Telling primes, and finding small factors.

use dashu_base::Gcd;
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

/// Whether each number below `bound` is prime.
pub(super) fn sieve(bound: usize) -> Vec<bool> {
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
pub(super) fn is_prime(number: &UBig) -> bool {
    let witnesses = (0u32..).zip(sieve(100)).filter_map(|(small, prime)| prime.then_some(small));
    let witnesses: Vec<u32> = witnesses.collect();
    if let Some(&factor) = witnesses.iter().find(|&&small| number % small == 0) {
        return *number == UBig::from(factor);
    }
    let even = number - 1u8;
    let Some(twos) = even.trailing_zeros() else { return false };
    let ring = ConstDivisor::new(number.clone());
    let (odd, one) = (&even >> twos, ring.reduce(1u8));
    let minus_one = ring.reduce(even);
    witnesses.into_iter().all(|witness| {
        let first = ring.reduce(witness).pow(&odd);
        let squares = std::iter::successors(Some(first.clone()), |value| Some(value.sqr()));
        first == one || squares.take(twos).any(|value| value == minus_one)
    })
}

/// The factor that `multiple` shares with `number`, unless it is 1 or all of it.
pub(super) fn shared_factor(multiple: &UBig, number: &UBig) -> Option<UBig> {
    Some(multiple.gcd(number)).filter(|factor| !factor.is_one() && factor != number)
}

/// Pollard's rho method with Brent's marks: it finds factors of up to 8 digits or so.
pub(super) fn rho(number: &UBig) -> Option<UBig> {
    let ring = ConstDivisor::new(number.clone());
    let one = ring.reduce(1u8);
    let (mut value, mut mark, mut product) = (ring.reduce(3u8), one.clone(), one.clone());
    for step in 1u32..=1 << 15 {
        value = value.sqr() + &one;
        product *= &value - &mark;
        if step.is_multiple_of(32)
            && let Some(factor) = shared_factor(&product.residue(), number)
        {
            return Some(factor);
        }
        if step.is_power_of_two() {
            mark = value.clone();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_agrees_with_the_sieve_and_sees_through_pseudoprimes() {
        for (number, prime) in sieve(12_000).into_iter().enumerate() {
            assert_eq!(is_prime(&number.into()), prime, "{number}");
        }
        // A strong pseudoprime to every prime base up to 41 (OEIS A014233).
        assert!(!is_prime(&3_317_044_064_679_887_385_961_981_u128.into()));
    }
}
