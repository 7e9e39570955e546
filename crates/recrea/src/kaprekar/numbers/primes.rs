//! Finding small factors.

use dashu_base::Gcd;
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

pub(super) use crate::primes::{is_prime, sieve};

/// Below this, [`is_prime`] is a proof (Sorenson and Webster, 2017).
pub(super) const PROVED_BELOW: u128 = 3_317_044_064_679_887_385_961_981;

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
