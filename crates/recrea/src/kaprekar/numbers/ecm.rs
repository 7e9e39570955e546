//! Lenstra's elliptic curve method, on Montgomery's curves with Suyama's parameters.

use std::sync::OnceLock;

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::modular::Reduced;

use super::primes::{shared_factor, sieve};
use crate::{Stopped, Watch};

/// The bound of the first stage, the curves tried, and the bits past which that is too slow.
/// The last effort finds most factors of 25 digits.
const EFFORTS: [(usize, u64, usize); 4] =
    [(150, 24, 4096), (2_000, 32, 2048), (11_000, 96, 800), (50_000, 256, 300)];

/// The second stage goes this many times further than the first, in strides of `STRIDE`.
const REACH: usize = 60;
const STRIDE: usize = 210;

/// A proper factor of an odd composite number, if a fixed effort finds one.
pub(super) fn find_factor(number: &UBig, watch: &Watch) -> Result<Option<UBig>, Stopped> {
    let ring = ConstDivisor::new(number.clone());
    let factor = OnceLock::new();
    for (bound, curves, _) in EFFORTS.into_iter().filter(|effort| number.bit_len() <= effort.2) {
        let primes = sieve(REACH * bound + STRIDE);
        watch.share(
            curves,
            || (),
            |(), curve| {
                if factor.get().is_none()
                    && let Some(found) =
                        try_curve(number, &ring, bound as u64 + curve, bound, &primes)
                {
                    factor.get_or_init(|| found);
                }
                Ok(())
            },
        )?;
        if factor.get().is_some() {
            break;
        }
    }
    Ok(factor.into_inner())
}

/// x / z is the abscissa; the ordinate is never needed.
#[derive(Clone)]
struct Point<'a> {
    x: Reduced<'a>,
    z: Reduced<'a>,
}

/// y² = x³ + Ax² + x, known by (A + 2) / 4.
struct Curve<'a>(Reduced<'a>);

impl<'a> Point<'a> {
    fn plus(&self, other: &Self, difference: &Self) -> Self {
        let first = (&self.x - &self.z) * (&other.x + &other.z);
        let second = (&self.x + &self.z) * (&other.x - &other.z);
        Self {
            x: (&first + &second).sqr() * &difference.z,
            z: (first - second).sqr() * &difference.x,
        }
    }
}

impl<'a> Curve<'a> {
    fn double(&self, point: &Point<'a>) -> Point<'a> {
        let (sum, difference) = ((&point.x + &point.z).sqr(), (&point.x - &point.z).sqr());
        let cross = &sum - &difference;
        Point { x: sum * &difference, z: (&self.0 * &cross + difference) * cross }
    }

    /// Montgomery's ladder.
    fn multiple(&self, point: &Point<'a>, times: usize) -> Point<'a> {
        let (mut low, mut high) = (point.clone(), self.double(point));
        for bit in (0..times.ilog2()).rev() {
            let middle = low.plus(&high, point);
            (low, high) = if times >> bit & 1 == 1 {
                (middle, self.double(&high))
            } else {
                (self.double(&low), middle)
            };
        }
        low
    }
}

fn try_curve(
    number: &UBig,
    ring: &ConstDivisor,
    seed: u64,
    bound: usize,
    primes: &[bool],
) -> Option<UBig> {
    let (u, v) = (ring.reduce(seed * seed - 5), ring.reduce(4 * seed));
    let mut point = Point { x: u.sqr() * &u, z: v.sqr() * &v };
    let denominator = ring.reduce(16u8) * &point.x * &v;
    let Some(inverse) = denominator.inv() else {
        return shared_factor(&denominator.residue(), number);
    };
    let curve = Curve((&v - &u).pow(&3u8.into()) * (ring.reduce(3u8) * u + v) * inverse);

    for prime in (2..=bound).filter(|&candidate| primes[candidate]) {
        point = curve.multiple(&point, prime.pow(bound.ilog(prime)));
    }
    if let Some(factor) = shared_factor(&point.z.residue(), number) {
        return Some(factor);
    }

    // One more prime, giant ± baby, kills the point if these two multiples share their abscissa.
    let babies = (1..STRIDE / 2).filter(|baby| [2, 3, 5, 7].iter().all(|prime| baby % prime > 0));
    let babies: Vec<_> = babies.map(|baby| (baby, curve.multiple(&point, baby))).collect();
    let stride = curve.multiple(&point, STRIDE);
    let (mut current, mut next) = (stride.clone(), curve.double(&stride));
    let mut product = ring.reduce(1u8);
    for giant in (STRIDE..REACH * bound).step_by(STRIDE) {
        for (_, baby) in
            babies.iter().filter(|(baby, _)| primes[giant - baby] || primes[giant + baby])
        {
            product *= &current.x * &baby.z - &baby.x * &current.z;
        }
        (next, current) = (next.plus(&stride, &current), next);
    }
    shared_factor(&product.residue(), number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_splits_the_mersenne_number_of_101_bits() {
        let number = (UBig::ONE << 101) - 1u8;
        let factor = find_factor(&number, &Watch::default()).unwrap().unwrap();
        assert_eq!((&number / &factor).min(factor), UBig::from(7_432_339_208_719_u64));
    }
}
