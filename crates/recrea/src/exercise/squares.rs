//! Magic squares of the numbers that a teacher would choose.
//!
//! A *layer* is a magic square of tiny integers. Layers, weighted and added, stay magic; used as
//! exponents, they make a square that is magic for products.

use std::collections::BTreeSet;

use super::Numbers::{Decimals, Expressions, Fractions, Powers, Whole};
use super::{Arithmetic, Class, Draw, Kind, Level};
use crate::magic::{Construction, Method, Operation, Square, Value};

/// A full square.
pub(super) struct Filled {
    pub square: Square<Value>,
    pub constant: Value,
    pub arithmetic: Arithmetic,
    /// The least slip in a cell that keeps its kind of number: a term, or a factor.
    pub unit: Value,
}

impl Draw<'_> {
    pub fn square(&mut self, order: usize, arithmetic: Arithmetic) -> Option<Filled> {
        self.until(|draw| {
            let Arithmetic { numbers, negatives, operation, .. } = arithmetic;
            let base = (numbers == Powers).then(|| draw.among(&[2, 3, 5, 7, 10, 10]));
            let (square, unit) = match (base.map(|it| Value::from(i64::from(it))), operation) {
                (Some(base), _) => (draw.powers(order, &base, negatives)?, base),
                (None, Operation::Multiply) => (draw.products(order, arithmetic)?, 2.into()),
                _ if numbers == Expressions => (draw.expressions(order, negatives)?, 1.into()),
                _ => draw.sums(order, arithmetic)?,
            };
            let parted = matches!(numbers, Decimals | Fractions);
            let whole = square.cells().iter().filter(|cell| cell.is_integer()).count();
            let telling = (!parted || whole + order <= order * order)
                && square.cells().iter().all(|cell| draw.allows(cell));
            let constant = operation.total(square.rows().next()?)?;
            let arithmetic = Arithmetic { base, ..arithmetic };
            telling.then_some(Filled { square, constant, arithmetic, unit })
        })
    }

    /// Whether a cell is within the largest that was asked for.
    pub fn allows(&self, cell: &Value) -> bool {
        self.plan.part.max.is_none_or(|max| {
            let max = Value::from(i64::from(max));
            cell.terms().all(|(_, it)| !(&max - &it).is_negative() && !(&max + &it).is_negative())
        })
    }

    fn sums(&mut self, order: usize, arithmetic: Arithmetic) -> Option<(Square<Value>, Value)> {
        let tenths = if self.is_first_edition() { Level::Two } else { Level::Three };
        let (denominator, spread) = match (arithmetic.numbers, self.level) {
            (Decimals, level) if level <= tenths => (10, 9),
            (Decimals, _) => (self.among(&[10, 10, 10, 4, 20]), 9),
            // Of two denominators, one is then a multiple of the other.
            (Fractions, _) if self.is_before(Class::Sixieme) => (self.among(&[2, 3, 4, 5, 8]), 4),
            (Fractions, Level::One | Level::Two) => (self.among(&[2, 3, 4, 5, 6]), 4),
            (Fractions, _) => (self.among(&[4, 6, 8, 10, 12]), 4),
            _ => (1, self.level.of([5, 9, 9, 12, 12])),
        };
        let integers = match (self.plan.part.normal, self.plan.part.max) {
            (true, _) => self.normal(order)?,
            (_, Some(max)) => {
                self.up_to(order, i64::from(max) * denominator, arithmetic.negatives)?
            }
            _ => self.integers(order, spread, arithmetic.negatives)?,
        };
        let square = integers.map(|&it| Value::fraction(it, denominator)).filled()?;
        Some((square, Value::fraction(1, denominator)?))
    }

    fn normal(&mut self, order: usize) -> Option<Square> {
        let normal = Construction::seeded(Method::default_for(order)?, order, self.random.next());
        normal.ok()?.square().ok()?.symmetries().nth(self.random.below(8))
    }

    /// Different integers, of which the largest is in the upper half of what `max` allows.
    fn up_to(&mut self, order: usize, max: i64, signed: bool) -> Option<Square> {
        let (count, span) = ((order * order) as i64, if signed { 2 * max } else { max });
        let square = match (span - count) / (count / 6 + 3) {
            ..=0 => self.normal(order)?,
            spread => self.shape(order, spread + 3 * i64::from(order == 3))?,
        };
        let (least, most) = (*square.cells().iter().min()?, *square.cells().iter().max()?);
        let lowest = if signed { (-max, -1) } else { (1, max) };
        let starts = (lowest.0.max(max / 2 - (most - least)), lowest.1.min(max - (most - least)));
        let start = (starts.0 <= starts.1).then(|| self.between(starts.0, starts.1))?;
        all_differ(&square).then(|| square.map(|cell| cell - least + start))
    }

    fn powers(&mut self, order: usize, base: &Value, signed: bool) -> Option<Square<Value>> {
        // Without signs the exponents start at 2, so that every cell shows one.
        let (exponents, lift) = (self.integers(order, 4, signed)?, i64::from(!signed));
        exponents.map(|it| base.checked_pow((it + lift) as i32)).filled()
    }

    fn expressions(&mut self, order: usize, signed: bool) -> Option<Square<Value>> {
        let numbers = self.integers(order, 4, signed)?;
        let layers = self.layers(order, 2);
        let weights = [1, self.among(if signed { &[-1, -2] } else { &[0, 1] })];
        let least = self.between(i64::from(!signed), 2);
        let times = |at| least + weights[0] * layers[0][at] + weights[1] * layers[1][at];
        let x = Value::letter('x');
        let cell = |at| Some(&x.checked_mul(&times(at).into())? + &numbers[at].into());
        Square::from_fn(order, cell).filled()
    }

    fn products(&mut self, order: usize, arithmetic: Arithmetic) -> Option<Square<Value>> {
        let asked = self.plan.part.max.map_or(0, |max| i64::from(max).isqrt() / 4);
        let wider = asked + self.reach / if self.is_first_edition() { 200 } else { 20 };
        let (mut factors, scale) = if order == 3 {
            let factors = vec![self.between(2, 3), self.between(3, 5 + wider)];
            // The product is the cube of the centre, which is these three multiplied.
            let scale = self.between(1, 3 * (5 + wider) / (factors[0] * factors[1]));
            (factors, scale)
        } else {
            (Vec::from_iter((0..=order).map(|_| self.among(&[2, 2, 2, 3, 3, 5]))), 1)
        };
        // The first layer divides.
        let divides = arithmetic.numbers != Whole;
        match arithmetic.numbers {
            Decimals => factors[0] = self.among(&[2, 5, 10]),
            Fractions => factors[0] = self.among(&[2, 3, 4, 5, 7]),
            _ => {}
        }
        let [mut sign, mut extra] = [1, 0];
        if arithmetic.negatives {
            (sign, extra) = (self.among(&[-1, 1]), if order == 3 { 1 } else { 2 });
        }
        factors.extend(std::iter::repeat_n(-1, extra as usize));
        let layers = self.layers(order, factors.len());
        let square = Square::from_fn(order, |at| {
            let mut cell = Value::from(sign * scale);
            for (index, (&factor, layer)) in factors.iter().zip(&layers).enumerate() {
                let lowered = divides && index == 0;
                let exponent = if lowered { i64::from(order == 3) - layer[at] } else { layer[at] };
                cell = cell.checked_mul(&Value::from(factor).checked_pow(exponent as i32)?)?;
            }
            Some(cell)
        });
        let square = square.filled()?;
        let varied = BTreeSet::from_iter(square.cells()).len() >= 9;
        let signed = square.cells().iter().any(Value::is_negative);
        (varied && signed == arithmetic.negatives).then_some(square)
    }

    /// Different integers: from 1 upwards, or else on both sides of 0.
    fn integers(&mut self, order: usize, spread: i64, signed: bool) -> Option<Square> {
        let spread =
            spread + if self.is_first_edition() { self.reach / 64 } else { self.reach.isqrt() };
        let square = self.shape(order, spread)?;
        let (least, most) = (*square.cells().iter().min()?, *square.cells().iter().max()?);
        let range = most - least;
        let start = match signed {
            true => -self.between(range / 4 + 1, 3 * range / 4),
            false => self.between(1, spread),
        };
        // Each kind has its own third of the squares, so that two parts never vie for one.
        let third = match self.plan.part.kind {
            Kind::MagicComplete => 1,
            Kind::MagicPlace => 2,
            _ => 0,
        };
        let own = self.is_first_edition() || start.rem_euclid(3) == third;
        (own && all_differ(&square)).then(|| square.map(|cell| cell - least + start))
    }

    /// A magic square whose cells differ by a few times `spread`.
    fn shape(&mut self, order: usize, spread: i64) -> Option<Square> {
        if order == 3 {
            let (weights, layers) = ([(); 2].map(|()| self.between(1, spread)), self.layers(3, 2));
            return Some(Square::from_fn(3, |at| {
                weights[0] * layers[0][at] + weights[1] * layers[1][at]
            }));
        }
        let method = Method::default_for(order)?;
        let normal = Construction::seeded(method, order, self.random.next()).ok()?;
        let step = self.between(1, 1 + spread / 6);
        let mut square =
            normal.square().ok()?.symmetries().nth(self.random.below(8))?.map(|cell| step * cell);
        for _ in 0..6 {
            let (weight, layer) = (self.between(-spread, spread), self.layer(order));
            let moved = Square::from_fn(order, |at| square[at] + weight * layer[at]);
            if all_differ(&moved) {
                square = moved;
            }
        }
        Some(square)
    }

    /// At order 3 there are only two directions, which the layers take in turn.
    fn layers(&mut self, order: usize, count: usize) -> Vec<Square> {
        if order > 3 {
            return (0..count).map(|_| self.layer(order)).collect();
        }
        let latin =
            Square::from_fn(3, |(row, column)| (row as i64 - column as i64 + 1).rem_euclid(3));
        let mut turns = self.between(0, 3) as i32;
        let mut next = || {
            turns += self.among(&[1, 3]);
            latin.rotated(turns)
        };
        (0..count).map(|_| next()).collect()
    }

    /// A single 1 in every line, which takes an order above 3.
    fn layer(&mut self, order: usize) -> Square {
        let mut columns = Vec::from_iter(0..order);
        loop {
            self.random.shuffle(&mut columns);
            let once = |column: &dyn Fn(usize) -> usize| {
                (0..order).filter(|&row| columns[row] == column(row)).count() == 1
            };
            if once(&|row| row) && once(&|row| order - 1 - row) {
                return Square::from_fn(order, |(row, column)| i64::from(columns[row] == column));
            }
        }
    }
}

fn all_differ(square: &Square) -> bool {
    BTreeSet::from_iter(square.cells()).len() == square.cells().len()
}

/// The same for a square however it is turned or flipped, and unlike any statement's fingerprint.
pub(super) fn family(square: &Square<Value>) -> u64 {
    super::fingerprint(("family", square.standard_form()))
}
