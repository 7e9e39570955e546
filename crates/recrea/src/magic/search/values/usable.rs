//! Arguments by counting, which rule out values or the whole puzzle before any search.
//!
//! A search that is asked for an impossible sum tries every placing before it says so.

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use super::weights::{coprime_base, divide_out};
use super::{Obstacle, ValuePuzzle};
use crate::magic::{Line, Value};

/// Remainders are compared modulo each multiple of the values' step, up to this one.
const MAX_MODULUS: i128 = 12;
/// Totals further than this many steps from the least and from the greatest are taken to exist.
const MAX_SLACK: i128 = 2048;

/// What the givens leave, and what they ask of it.
struct Pool<'a> {
    puzzle: &'a ValuePuzzle,
    order: i128,
    givens: Vec<i128>,
    blanks: usize,
    /// In increasing order.
    values: Vec<i128>,
    /// The first value that was ruled out.
    unusable: Option<i128>,
}

/// The same puzzle without the values that no completion can hold.
pub fn reduce(puzzle: &ValuePuzzle) -> Result<ValuePuzzle, Obstacle> {
    let (grid, cells) = (&puzzle.grid, puzzle.grid.cells().len());
    if puzzle.repeats && !puzzle.values.is_empty() {
        // No value is ever used up, so there is nothing to count.
        let is_foreign = |cell: &Option<i64>| cell.is_some_and(|it| !puzzle.values.contains(&it));
        return match grid.cells().iter().position(is_foreign) {
            Some(index) => Err(Obstacle::Unavailable((index / grid.order(), index % grid.order()))),
            None => Ok(puzzle.clone()),
        };
    }
    if puzzle.values.len() < cells {
        return Err(Obstacle::TooFewValues { values: puzzle.values.len(), cells });
    }
    let mut values = Vec::from_iter(puzzle.values.iter().copied().map(i128::from));
    let mut givens = Vec::new();
    for (index, cell) in grid.cells().iter().enumerate() {
        if let Some(given) = *cell {
            let rank = values.binary_search(&given.into());
            let place = (index / grid.order(), index % grid.order());
            givens.push(values.remove(rank.map_err(|_| Obstacle::Unavailable(place))?));
        }
    }
    let (order, blanks) = (grid.order() as i128, cells - givens.len());
    let mut pool = Pool { puzzle, order, givens, blanks, values, unusable: None };
    let mut before = if blanks > 0 { usize::MAX } else { 0 };
    while pool.values.len() < before {
        before = pool.values.len();
        if puzzle.multiplicative { pool.reduce_factors() } else { pool.reduce_terms() }?;
    }
    let mut values = Vec::from_iter(pool.all().map(|value| value as i64));
    values.sort_unstable();
    Ok(ValuePuzzle { values, ..puzzle.clone() })
}

impl Pool<'_> {
    fn all(&self) -> impl Iterator<Item = i128> + Clone {
        self.givens.iter().chain(&self.values).copied()
    }

    fn keep(&mut self, is_usable: impl Fn(i128) -> bool) -> Result<(), Obstacle> {
        let example = self.values.iter().copied().find(|&value| !is_usable(value));
        self.unusable = self.unusable.or(example);
        self.values.retain(|&value| is_usable(value));
        match self.unusable {
            Some(value) if self.values.len() < self.blanks => Err(Obstacle::TooFewUsable {
                usable: self.all().count(),
                cells: self.puzzle.grid.cells().len(),
                unusable: Value::integer(value),
            }),
            _ => Ok(()),
        }
    }

    /// Rules out a kind of value everywhere, so among the givens too.
    fn forbid(&mut self, is_forbidden: impl Fn(i128) -> bool) -> Result<(), Obstacle> {
        if self.givens.iter().any(|&given| is_forbidden(given)) {
            return Err(Obstacle::NoConstant);
        }
        self.keep(|value| !is_forbidden(value))
    }

    /// The stated constant, or that of a full line.
    fn constant(&self, total: fn(i128, i128) -> Option<i128>, neutral: i128) -> Option<i128> {
        let of_line = |line| {
            let mut cells = self.puzzle.grid.line(line);
            cells.try_fold(neutral, |so_far, cell| total(so_far, (*cell)?.into()))
        };
        self.puzzle.constant.or_else(|| self.puzzle.lines().find_map(of_line))
    }

    fn reduce_terms(&mut self) -> Result<(), Obstacle> {
        let (order, given) = (self.order, self.givens.iter().sum::<i128>());
        let mut sum = self.constant(i128::checked_add, 0);
        if self.unusable.is_none() && self.values.len() == self.blanks {
            let total: i128 = self.all().sum();
            if total % order != 0 {
                return Err(Obstacle::NoConstant);
            }
            if self.puzzle.constant.is_some_and(|stated| stated != total / order) {
                return Err(Obstacle::OtherConstant { implied: Value::integer(total / order) });
            }
            sum = Some(total / order);
        }
        let gaps = self.all().map(|value| value.abs_diff(self.values[0]));
        let step = gaps.filter(|&gap| gap > 0).reduce(Gcd::gcd).unwrap_or(1) as i128;
        for modulus in (2..=MAX_MODULUS).map(|times| times * step) {
            self.compare_remainders(modulus, sum)?;
        }
        let Some(sum) = sum else { return Ok(()) };

        let (values, blanks) = (self.values.clone(), self.blanks);
        let (least, greatest) = extremes(&values, blanks);
        let need = sum.saturating_mul(order).saturating_sub(given);
        if need < least || need > greatest {
            let total = Value::integer(given + need.clamp(least, greatest));
            return Err(Obstacle::Total { total, is_least: need < least });
        }
        let opposites = Vec::from_iter(values.iter().rev().map(|value| -value));
        if !may_total(&values, blanks, need, step) || !may_total(&opposites, blanks, -need, step) {
            return Err(Obstacle::NoConstant);
        }
        // A value must leave its row, and the whole grid, a need that the others can meet.
        let room = |count: usize, need: i128| {
            let (least, greatest) = extremes(&values, count - 1);
            need - greatest..=need - least
        };
        let (mut rows, whole) = (Vec::new(), room(blanks, need));
        for line in self.puzzle.lines() {
            let givens = self.puzzle.grid.line(line).flatten();
            let open = self.puzzle.grid.order() - givens.clone().count();
            let need = sum - givens.copied().map(i128::from).sum::<i128>();
            let (least, greatest) = extremes(&values, open);
            if !(least..=greatest).contains(&need) {
                return Err(Obstacle::Line(line));
            }
            rows.extend((open > 0 && matches!(line, Line::Row(_))).then(|| room(open, need)));
        }
        self.keep(|value| whole.contains(&value) && rows.iter().any(|row| row.contains(&value)))
    }

    /// When nearly all the values leave one remainder, a row has none of the odd ones out, which
    /// fixes the sum's remainder. Then any row or column that has one needs a second: four in all.
    fn compare_remainders(&mut self, modulus: i128, sum: Option<i128>) -> Result<(), Obstacle> {
        let mut remainders = Vec::from_iter(self.all().map(|value| value.rem_euclid(modulus)));
        let middle = remainders.len() / 2;
        let usual = *remainders.select_nth_unstable(middle).1;
        let odd_ones = remainders.iter().filter(|&&remainder| remainder != usual).count();
        match sum {
            _ if odd_ones as i128 >= self.order => Ok(()),
            Some(sum) if sum.rem_euclid(modulus) != self.order * usual % modulus => {
                Err(Obstacle::Remainder { modulus: Value::integer(modulus), odd_ones })
            }
            _ if odd_ones < 4 => self.forbid(|value| value.rem_euclid(modulus) != usual),
            _ => Ok(()),
        }
    }

    fn reduce_factors(&mut self) -> Result<(), Obstacle> {
        let (order, product) = (self.order as usize, self.constant(i128::checked_mul, 1));
        match product {
            None | Some(0) if self.puzzle.may_have_zero_product() => return Ok(()),
            Some(0) => return Err(Obstacle::NoConstant),
            _ => {
                self.forbid(|it| it == 0 || product.is_some_and(|all| all.wrapping_rem(it) != 0))?
            }
        }
        for factor in coprime_base(self.all().map(|value| value.unsigned_abs() as u64).collect()) {
            // Each row needs a multiple of the factor, if any has one.
            let is_multiple = |value: i128| (value.unsigned_abs() as u64).is_multiple_of(factor);
            if self.all().filter(|&value| is_multiple(value)).count() < order {
                self.forbid(is_multiple)?;
            }
            if let Some(product) = product {
                let exponent = |value: i128| divide_out(&mut value.unsigned_abs(), factor).into();
                let mut exponents = Vec::from_iter(self.values.iter().copied().map(exponent));
                exponents.sort_unstable();
                let given: i128 = self.givens.iter().copied().map(exponent).sum();
                let (least, greatest) = extremes(&exponents, self.blanks);
                if !(least..=greatest).contains(&(self.order * exponent(product) - given)) {
                    return Err(Obstacle::NoConstant);
                }
            }
        }
        let Some(product) = product else { return Ok(()) };
        let mut sizes = Vec::from_iter(self.values.iter().map(|value| value.abs()));
        sizes.sort_unstable();
        let with_givens = |sizes: &[i128]| -> IBig {
            self.givens.iter().chain(sizes).map(|value| IBig::from(value.abs())).product()
        };
        let reach =
            with_givens(&sizes[..self.blanks])..=with_givens(&sizes[sizes.len() - self.blanks..]);
        let whole = IBig::from(product.unsigned_abs()).pow(order);
        reach.contains(&whole).then_some(()).ok_or(Obstacle::NoConstant)
    }
}

/// The totals of the first and of the last `count` values.
fn extremes(values: &[i128], count: usize) -> (i128, i128) {
    (values[..count].iter().sum(), values[values.len() - count..].iter().sum())
}

/// False only if no `count` of these increasing values have this total, which is at least the least.
///
/// Such a set is the least one with some values exchanged for as many later ones. Each value taken
/// out or brought in costs its distance from the last of the least, and the costs make the slack.
fn may_total(values: &[i128], count: usize, total: i128, step: i128) -> bool {
    let (slack, pivot) = (total - extremes(values, count).0, values[count - 1]);
    if slack % step != 0 || slack / step > MAX_SLACK {
        return slack % step == 0;
    }
    let slack = (slack / step) as usize;
    // Bit s of entry j tells whether j of these values can cost s.
    let costs = |values: &[i128]| {
        let mut reached = vec![UBig::ONE];
        let costs = values.iter().map(|value| value.abs_diff(pivot) / step as u128);
        for cost in costs.filter(|&cost| cost <= slack as u128) {
            reached.push(UBig::ZERO);
            for taken in (1..reached.len()).rev() {
                let mut more = &reached[taken - 1] << cost as usize;
                more.clear_high_bits(slack + 1);
                reached[taken] |= more;
            }
            reached.pop_if(|last| last.is_zero());
        }
        reached
    };
    let mut pairs = costs(&values[..count]).into_iter().zip(costs(&values[count..]));
    pairs.any(|(out, into)| (0..=slack).any(|cost| out.bit(cost) && into.bit(slack - cost)))
}
