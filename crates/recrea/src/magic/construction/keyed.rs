//! Ultramagic and most-perfect squares, from a *key*: a permutation p of 0 to n − 1.
//!
//! Cell (i, j) is n·high + low + 1, and each of the two digits is read from the key.
//!
//! - Odd order: high is p[i + 2j + 1] and low is p[i − 2j − 1], modulo n.
//! - Order 4k: high is p[j] on *plain* rows and n − 1 − p[j] on the others. Low is the same with
//!   rows and columns exchanged.

use super::builder::{Builder, from_digits};
use super::{BuildAction, BuildStep, complements};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Keyed {
    key: Vec<usize>,
    is_most_perfect: bool,
}

impl Keyed {
    /// `order` is a multiple of 4. The key's second half holds the complements of its first.
    pub fn most_perfect(order: usize, random: Option<&mut Random>) -> Self {
        let mut half = Vec::from_iter(0..order / 2);
        random.into_iter().for_each(|random| random.shuffle(&mut half));
        let key = half.iter().copied().chain(half.iter().map(|digit| order - 1 - digit)).collect();
        Self { key, is_most_perfect: true }
    }

    /// `order` is odd or a multiple of 4, and at least 5. The key read backwards is its complement.
    ///
    /// A wrapped diagonal may meet only one class of the key's indices, modulo 3 or 4. So the
    /// classes must balance. Each digit x is handled as 2x − (n − 1), whose mean is 0.
    pub fn ultramagic(order: usize, mut random: Option<&mut Random>) -> Self {
        let n = order as i64;
        let mut shuffled = |mut digits: Vec<i64>| {
            random.iter_mut().for_each(|random| random.shuffle(&mut digits));
            digits
        };
        let mut key = vec![0; order];
        let mut put = |index: usize, digit: i64| {
            (key[index], key[order - 1 - index]) = (digit, -digit);
        };
        let mut balanced = Vec::new();
        if order.is_multiple_of(4) {
            let start: &[i64] = if order % 8 == 4 { &[1, 3, 5, 9, -7, -11] } else { &[] };
            balanced = shuffled(zero_sum(start, order / 2));
            // Classes 0 and 2 have equal sums.
            for (index, digit) in balanced.iter().enumerate() {
                put(2 * index, if index % 2 == 0 { *digit } else { -digit });
            }
        } else {
            let step = if order.is_multiple_of(3) { 3 } else { 1 };
            if step == 3 {
                let start: &[i64] = if order % 4 == 1 { &[-6, 2, 4] } else { &[2, 6, 8, -4, -12] };
                balanced = shuffled(zero_sum(start, order / 3));
                balanced.iter().enumerate().for_each(|(index, &digit)| put(3 * index, digit));
            }
            let mut sizes = Vec::from_iter(balanced.iter().map(|digit| digit.abs()));
            sizes.sort_unstable();
            let left = (1 - n..0).step_by(2).filter(|digit| sizes.binary_search(&-digit).is_err());
            (step / 2..).step_by(step).zip(shuffled(left.collect())).for_each(|it| put(it.0, it.1));
        }
        let key = key.into_iter().map(|digit| (digit + n - 1) as usize / 2).collect();
        Self { key, is_most_perfect: false }
    }

    /// At order 4k, the digit that `index` reads in the row or column `line`.
    fn digit(&self, line: usize, index: usize) -> usize {
        let is_plain = if self.is_most_perfect { line & 1 == 0 } else { (line + 1) & 2 == 0 };
        if is_plain { self.key[index] } else { self.order() - 1 - self.key[index] }
    }
}

/// `count` numbers of different sizes that add up to 0: these, then fours signed + − − +.
fn zero_sum(start: &[i64], count: usize) -> Vec<i64> {
    let next = start.iter().map(|number| number.abs() + 2).max().unwrap_or(1);
    let more = (next..).step_by(2).zip([1, -1, -1, 1].into_iter().cycle());
    start.iter().copied().chain(more.map(|(size, sign)| size * sign)).take(count).collect()
}

impl Builder for Keyed {
    fn order(&self) -> usize {
        self.key.len()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let n = self.order();
        if n.is_multiple_of(4) {
            return (0..n)
                .map(|c| from_digits(n, self.digit(row, c), self.digit(c, row)))
                .collect();
        }
        let wrap = |index: usize| if index < n { index } else { index - n };
        let (mut high, mut low) = (wrap(row + 1), wrap(row + n - 1));
        let cell = |_| {
            let number = from_digits(n, self.key[high], self.key[low]);
            (high, low) = (wrap(high + 2), wrap(low + n - 2));
            number
        };
        (0..n).map(cell).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        let key = BuildAction::Permutation(self.key.clone()).writing([]);
        [key].into_iter().chain(complements::steps(&self.square())).collect()
    }
}
