//! Bimagic squares of order n = q^h, for a prime q and h ≥ 2.
//!
//! Write the row and the column in base q. Each of the cell's 2h digits is a linear *form* of those
//! 2h digits, modulo q. The square is normal when the forms are independent. It is bimagic when
//! any two of them stay independent along a row, a column and each diagonal: every pair of digits
//! then takes all its values equally often on every line. A short random search finds such forms.

use super::builder::Builder;
use super::{BuildStep, complements};
use crate::magic::{Line, Square};
use crate::random::Random;

/// Digits in base q, the units first.
type Digits = Vec<usize>;

#[derive(Debug)]
pub(super) struct Bimagic {
    base: usize,
    /// The forms of the cell's digits, the units first.
    forms: Vec<Form>,
    /// For each column, what it adds to the low and to the high h digits.
    columns: Vec<[usize; 2]>,
}

#[derive(Debug)]
struct Form {
    row: Digits,
    column: Digits,
    constant: usize,
}

/// The prime powers (q, h) of an order, if each of them has a square here. So has their product.
pub(super) fn factors(order: usize) -> Option<Vec<(usize, u32)>> {
    let (mut factors, mut rest) = (Vec::new(), order);
    for prime in 2..=order.isqrt() {
        let power = (1..).take_while(|&power| rest.is_multiple_of(prime.pow(power))).count() as u32;
        rest /= prime.pow(power);
        factors.extend((power > 0).then_some((prime, power)));
    }
    let is_covered = |&(prime, power): &(usize, u32)| power >= 2 && (prime, power) != (2, 2);
    (rest == 1 && order > 1 && factors.iter().all(is_covered)).then_some(factors)
}

impl Bimagic {
    /// An associative one.
    pub fn new(base: usize, power: u32, random: &mut Random) -> Self {
        let order = base.pow(power);
        loop {
            let Some(forms) = draw_forms(base, power as usize, random) else { continue };
            let vectors = forms.iter().map(|form| [&form.row[..], &form.column].concat());
            if !are_independent(vectors.collect(), base) {
                continue;
            }
            let column = |index| halves(&forms, base, |form| dot(&form.column, index, base));
            let square = Self { base, columns: (0..order).map(column).collect(), forms };
            if order != 8 || has_bimagic_diagonals(&square.square()) {
                return square;
            }
        }
    }
}

/// Forms that are independent two by two along each line, unless the draw comes to a dead end.
///
/// At order 8 none are so on all four kinds of line. There the diagonals are left to chance:
/// the errors of two pairs of digits may cancel.
fn draw_forms(base: usize, power: usize, random: &mut Random) -> Option<Vec<Form>> {
    let kinds = if (base, power) == (2, 3) { 2 } else { 4 };
    let along = |Form { row, column, .. }: &Form| {
        let mix = |sign| row.iter().zip(column).map(|(r, c)| (r + sign * c) % base).collect();
        [row.clone(), column.clone(), mix(1), mix(base - 1)]
    };
    let mut forms = Vec::new();
    for _ in 0..200 * power {
        let [row, column]: [Digits; 2] =
            [(); 2].map(|()| (0..power).map(|_| random.below(base)).collect());
        // The square is associative when complementing every digit complements the form.
        let weight: usize = row.iter().chain(&column).sum();
        let constant = match base {
            2 if weight.is_multiple_of(2) => continue,
            2 => random.below(2),
            _ => base / 2 * (1 + (base - 1) * weight) % base,
        };
        let form = Form { row, column, constant };
        let suits = |other| {
            let mut lines = along(&form).into_iter().zip(along(other)).take(kinds);
            lines.all(|(own, other)| are_independent(vec![own, other], base))
        };
        if forms.iter().all(suits) {
            forms.push(form);
        }
        if forms.len() == 2 * power {
            return Some(forms);
        }
    }
    None
}

/// By elimination modulo a prime.
fn are_independent(mut vectors: Vec<Digits>, prime: usize) -> bool {
    while let Some(pivot) = vectors.pop() {
        let Some(at) = pivot.iter().position(|&digit| digit != 0) else { return false };
        for vector in &mut vectors {
            let factor = prime - vector[at];
            for (own, other) in vector.iter_mut().zip(&pivot) {
                *own = (*own * pivot[at] + other * factor) % prime;
            }
        }
    }
    true
}

fn has_bimagic_diagonals(square: &Square) -> bool {
    let sums = |line| [1, 2].map(|power| square.line(line).map(|it| it.pow(power)).sum::<i64>());
    [Line::Diagonal, Line::Antidiagonal].map(sums) == [sums(Line::Row(0)); 2]
}

/// The coefficients times the digits of `index`, modulo the base.
fn dot(coefficients: &[usize], index: usize, base: usize) -> usize {
    let digits = std::iter::successors(Some(index), |rest| Some(rest / base));
    coefficients.iter().zip(digits).map(|(factor, rest)| factor * (rest % base)).sum::<usize>()
        % base
}

/// The numbers that the low and the high half of the forms spell.
fn halves(forms: &[Form], base: usize, digit: impl Fn(&Form) -> usize) -> [usize; 2] {
    let (low, high) = forms.split_at(forms.len() / 2);
    [low, high].map(|half| half.iter().rfold(0, |number, form| number * base + digit(form)))
}

impl Builder for Bimagic {
    fn order(&self) -> usize {
        self.columns.len()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let base = self.base;
        // Each number below n, with this row's share added digit by digit, without carry.
        let shifted = |half: &[Form]| {
            half.iter().fold(vec![0], |lower: Vec<i64>, form| {
                let share = dot(&form.row, row, base) + form.constant;
                let mut numbers = Vec::with_capacity(base * lower.len());
                for digit in 0..base {
                    let added = ((digit + share) % base * lower.len()) as i64;
                    numbers.extend(lower.iter().map(|number| number + added));
                }
                numbers
            })
        };
        let (low, high) = self.forms.split_at(self.forms.len() / 2);
        let (low, high, n) = (shifted(low), shifted(high), self.order() as i64);
        self.columns.iter().map(|column| n * high[column[1]] + low[column[0]] + 1).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        complements::steps(&self.square())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_by_tables_agree_with_the_forms_digit_by_digit() {
        for (base, power) in [(2, 3), (3, 2), (2, 5), (3, 3), (7, 2)] {
            let built = Bimagic::new(base, power, &mut Random::new(1));
            let plain = Square::from_fn(built.order(), |(row, column)| {
                let [low, high] = halves(&built.forms, base, |form| {
                    (dot(&form.row, row, base) + dot(&form.column, column, base) + form.constant)
                        % base
                });
                (built.order() * high + low + 1) as i64
            });
            assert_eq!(built.square(), plain);
        }
    }
}
