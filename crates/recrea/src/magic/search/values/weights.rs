//! Weights: small numbers that stand for the values, so that lines that agree have one weight.
//!
//! For sums the converse holds too. For products it need not (2 and -2 weigh the same), so the
//! searches also compare the products themselves.

use dashu_base::Gcd;

use super::{Obstacle, ValuePuzzle};

/// The weight of each value of a puzzle, and of its constant if that is stated.
pub struct Weights {
    pub values: Vec<i64>,
    pub constant: Option<i64>,
}

/// Shifts the least value to 0, and divides by the common step.
pub fn of_terms(puzzle: &ValuePuzzle) -> Result<Weights, Obstacle> {
    let (order, least) = (puzzle.grid.order() as i128, puzzle.values[0]);
    let gaps = puzzle.values.iter().map(|value| value.abs_diff(least));
    let step = gaps.clone().filter(|&gap| gap > 0).reduce(Gcd::gcd).unwrap_or(1);
    let weigh_sum = |sum: i128| {
        let shifted = sum.checked_sub(order * i128::from(least))?;
        let weight = i64::try_from(shifted / i128::from(step)).ok()?;
        (shifted % i128::from(step) == 0 && weight >= 0).then_some(weight)
    };
    let constant = puzzle.constant.map(|sum| weigh_sum(sum).ok_or(Obstacle::NoConstant));
    Ok(Weights {
        values: gaps.map(|gap| (gap / step) as i64).collect(),
        constant: constant.transpose()?,
    })
}

/// Reads the exponents of a value as the digits of its weight: a logarithm without rounding.
pub fn of_factors(puzzle: &ValuePuzzle) -> Result<Weights, Obstacle> {
    /// Place values wrap round this prime, which at worst lets unequal products weigh the same.
    const MODULUS: i64 = (1 << 31) - 1;
    let order = puzzle.grid.order();
    let mut weights = Weights { values: vec![0; puzzle.values.len()], constant: Some(0) };
    // The product can be 0 only with a zero in every row, and then no other factor matters.
    match puzzle.constant {
        None | Some(0) if puzzle.may_have_zero_product() => return Ok(weights),
        Some(0) => return Err(Obstacle::NoConstant),
        _ => {}
    }
    let sizes = Vec::from_iter(puzzle.values.iter().map(|value| value.unsigned_abs().max(1)));
    let mut product = puzzle.constant.map_or(1, i128::unsigned_abs);
    let (mut place_value, mut constant) = (1, 0);
    for factor in coprime_base(sizes.clone()) {
        let mut highest = 0;
        for (weight, &size) in weights.values.iter_mut().zip(&sizes) {
            let exponent =
                if size % factor == 0 { divide_out(&mut size.into(), factor) } else { 0 };
            *weight += exponent * place_value;
            highest = highest.max(exponent);
        }
        constant += divide_out(&mut product, factor) * place_value;
        place_value = place_value * (highest * order as i64 + 1) % MODULUS;
    }
    weights.constant = puzzle.constant.map(|_| constant);
    if product == 1 { Ok(weights) } else { Err(Obstacle::NoConstant) }
}

/// Divides by `factor` as often as it goes, and says how often.
pub fn divide_out(number: &mut u128, factor: u64) -> i64 {
    let mut exponent = 0;
    while number.is_multiple_of(factor.into()) {
        *number /= u128::from(factor);
        exponent += 1;
    }
    exponent
}

/// Pairwise coprime numbers whose products give all of `numbers`: as good as primes, and cheaper.
pub fn coprime_base(mut numbers: Vec<u64>) -> Vec<u64> {
    let mut base: Vec<u64> = Vec::new();
    // The smallest come first, since they divide the most.
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    while let Some(number) = numbers.pop() {
        if number == 1 {
            continue;
        }
        match base.iter().position(|&factor| factor.gcd(number) > 1) {
            None => base.push(number),
            Some(index) if number.is_multiple_of(base[index]) => numbers.push(number / base[index]),
            Some(index) => {
                let factor = base.swap_remove(index);
                let common = factor.gcd(number);
                numbers.extend([factor / common, number / common, common]);
            }
        }
    }
    base.sort_unstable();
    base
}
