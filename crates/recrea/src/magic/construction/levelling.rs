//! A magic square from a set of values, by levelling one kind of line after another.
//!
//! Exchanges within columns level the rows. Exchanges within rows then level the columns, and keep
//! the rows. Reordering whole rows and columns keeps both, and mends the diagonals.

use std::collections::HashMap;

use super::diagonals;
use crate::magic::Square;
use crate::random::Random;
use crate::{Stopped, Watch};

/// Every subset of twice this many exchanges is tried, by meeting in the middle.
const HALF_SEARCHED: usize = 9;

/// A magic square of these n² values, whose total n divides. It tries until it finds one, so the
/// values must allow many, as primes or consecutive numbers do from order 5.
pub(crate) fn level(values: &[i64], random: &mut Random, watch: &Watch) -> Result<Square, Stopped> {
    let order = values.len().isqrt();
    let sum = values.iter().sum::<i64>() / order as i64;
    let mut values = values.to_vec();
    loop {
        watch.check()?;
        random.shuffle(&mut values);
        let mut rows = Vec::from_iter(values.chunks(order).map(<[_]>::to_vec));
        if !level_lines(&mut rows, sum, random) {
            continue;
        }
        let column = |column| rows.iter().map(|row| row[column]).collect();
        let mut columns = Vec::from_iter((0..order).map(column));
        if !level_lines(&mut columns, sum, random) {
            continue;
        }
        let mut lines = [(); 2].map(|()| Vec::from_iter(0..order));
        let weight = |(row, column): (usize, usize)| columns[column][row].into();
        for _ in 0..order * order / 4 {
            watch.check()?;
            if diagonals::arrange(&mut lines, weight, sum.into(), random) {
                return Ok(Square::from_fn(order, |(r, c)| columns[lines[1][c]][lines[0][r]]));
            }
        }
    }
}

/// Gives each line the sum in turn, by exchanges with a later line. The last one follows.
fn level_lines(lines: &mut [Vec<i64>], sum: i64, random: &mut Random) -> bool {
    (1..lines.len()).all(|next| {
        let (done, later) = lines.split_at_mut(next);
        let line = &mut done[next - 1];
        (0..line.len()).any(|_| trade(line, &mut later[random.below(later.len())], sum, random))
    })
}

/// Exchanges cells that face each other in two lines, and tells whether the first has the sum.
fn trade(line: &mut [i64], other: &mut [i64], sum: i64, random: &mut Random) -> bool {
    let mut places = Vec::from_iter(0..line.len());
    random.shuffle(&mut places);
    let (searched, others) = places.split_at(line.len().min(2 * HALF_SEARCHED));
    let gains = Vec::from_iter(searched.iter().map(|&at| other[at] - line[at]));
    // Subset sums are densest at half the total: the other exchanges bring the need near it.
    let (mut need, densest) = (sum - line.iter().sum::<i64>(), gains.iter().sum::<i64>() / 2);
    for &at in others {
        let left = need - (other[at] - line[at]);
        if (left - densest).abs() < (need - densest).abs() {
            std::mem::swap(&mut line[at], &mut other[at]);
            need = left;
        }
    }
    let Some(subset) = subset_with_sum(&gains, need) else { return false };
    for (_, &at) in searched.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1) {
        std::mem::swap(&mut line[at], &mut other[at]);
    }
    true
}

/// A bit for each term taken.
fn subset_with_sum(terms: &[i64], sum: i64) -> Option<usize> {
    let sums = |terms: &[i64]| {
        terms.iter().fold(vec![0], |sums, term| {
            sums.iter().copied().chain(sums.iter().map(|sum| sum + term)).collect()
        })
    };
    let (low, high) = terms.split_at(terms.len() / 2);
    let lows: HashMap<i64, usize> = sums(low).into_iter().zip(0..).collect();
    let mut highs = sums(high).into_iter().enumerate();
    highs.find_map(|(subset, part)| Some(subset << low.len() | lows.get(&(sum - part))?))
}
