//! Magic squares of distinct primes with the least sum (OEIS A164843).
//!
//! The lines through a 2 would differ from the others in parity, so every cell is odd. The sum S
//! then has the parity of n, and nS is a total of n² distinct odd primes. Each such S is tried in
//! turn from the least, so the first square found is the best.

use super::BuildError;
use super::levelling::level;
use super::plan::check_limit;
use crate::magic::{Square, ValuePuzzle};
use crate::primes::sieve;
use crate::random::Random;
use crate::{Status, Stopped, Watch};

/// A magic square of distinct primes, whose sum is proved to be the least of its order.
///
/// ```
/// use recrea::Watch;
/// use recrea::magic::PrimeSquare;
///
/// let best = PrimeSquare::least(5, 0, &Watch::default())?;
/// assert_eq!((best.constant, best.lower_bound), (233, 233));
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrimeSquare {
    /// The square.
    pub square: Square,
    /// The sum of each line.
    pub constant: i64,
    /// The least sum that the total of the smallest primes allows, with the right parity. An
    /// exhaustive search has ruled out each sum from there to below `constant`.
    pub lower_bound: i64,
    /// Proved: no smaller sum is passed over without a proof.
    pub status: Status,
}

impl PrimeSquare {
    /// The greatest order.
    pub const MAX_ORDER: usize = 100;

    /// One of the best squares of this order. From order 5, the seed picks which.
    pub fn least(order: usize, seed: u64, watch: &Watch) -> Result<Self, BuildError> {
        check_limit(order, Self::MAX_ORDER)?;
        let (cells, n, status) = (order * order, order as i64, Status::Proved);
        let primes = match order {
            0 | 2 => return Err(BuildError::NoSquare(order)),
            1 => {
                return Ok(Self {
                    square: Square::from_fn(1, |_| 2),
                    constant: 2,
                    lower_bound: 2,
                    status,
                });
            }
            // Enough for the least n² and for any that could replace one of them.
            _ => (0..).zip(sieve(12 * cells + 1000)).filter(|it| it.1).map(|it| it.0).skip(1),
        };
        let primes = Vec::from_iter(primes);
        let least = (primes[..cells].iter().sum::<i64>() + n - 1) / n;
        let lower_bound = least + (least + n) % 2;
        let mut constant = lower_bound;
        loop {
            if let Some(square) = with_sum(order, &primes, constant, seed, watch)? {
                return Ok(Self { square, constant, lower_bound, status });
            }
            constant += 2;
        }
    }
}

/// A square of these primes with this sum. `None` is a proof that there is none.
fn with_sum(
    order: usize,
    primes: &[i64],
    sum: i64,
    seed: u64,
    watch: &Watch,
) -> Result<Option<Square>, Stopped> {
    let (cells, total) = (order * order, order as i64 * sum);
    if order <= 4 {
        let blank = Square::from_fn(order, |_| None);
        let largest = total - primes[..cells - 1].iter().sum::<i64>();
        let pool = primes.iter().copied().take_while(|&prime| prime <= largest);
        let puzzle = ValuePuzzle::additive(&blank, pool).expect("a few dozen small values");
        return puzzle.with_constant(sum.into()).find(watch);
    }
    let set = set_with_total(primes, cells, total);
    set.map(|set| level(&set, &mut Random::new(seed), watch)).transpose()
}

/// `count` numbers of an increasing list that have this total, if any do.
fn set_with_total(list: &[i64], count: usize, total: i64) -> Option<Vec<i64>> {
    /// Moves the last of the first `count` numbers up the list, then the one before it, and so on.
    fn raise(list: &[i64], count: usize, excess: i64) -> Option<Vec<i64>> {
        if excess == 0 {
            return Some(list[..count].to_vec());
        }
        let last = *list[..count].last()?;
        (count..list.len()).take_while(|&to| list[to] - last <= excess).find_map(|to| {
            let mut set = raise(&list[..to], count - 1, excess - (list[to] - last))?;
            set.push(list[to]);
            Some(set)
        })
    }
    raise(list, count, total - list[..count].iter().sum::<i64>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_made_exactly_when_trying_every_subset_makes_it() {
        let list = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
        let total = |bits: u32| (0..12).filter(|at| bits >> at & 1 == 1).map(|at| list[at]).sum();
        let subsets = (0..1 << 12).filter(|bits: &u32| bits.count_ones() == 5);
        let totals: Vec<i64> = subsets.map(total).collect();
        for total in 30..170 {
            let set = set_with_total(&list, 5, total);
            assert_eq!(set.is_some(), totals.contains(&total), "{total}");
            assert!(set.is_none_or(|it| it.is_sorted_by(|a, b| a < b) && total == it.iter().sum()));
        }
    }
}
