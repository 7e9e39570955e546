//! One solution of a system among many: like the givens if it can be, and without needless repeats.

use std::collections::{BTreeMap, HashMap, HashSet};

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::board::{Slot, WorkingGrid};
use super::system::{Direction, System};
use super::{Operation, PuzzleError, Unknown, Value};
use crate::random::Random;

/// What a repeat costs, against one unit of distance from the kind of number that the givens are.
const REPEAT: u64 = 3;
const SMALL_PRIMES: [u8; 10] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

/// The numbers that would look at home in a grid.
struct Likeness {
    operation: Operation,
    /// The steps by which cells move: one unit for sums, some bases for products.
    units: Vec<Value>,
    /// Where the free cells start.
    start: Value,
    /// Whether the givens are all positive terms, or all whole factors.
    strict: bool,
}

impl Likeness {
    fn of(board: &WorkingGrid) -> Self {
        let (operation, order) = (board.operation, board.cells.order());
        if operation == Operation::Multiply {
            let coefficients = board.known().flat_map(Value::terms).map(|(_, times)| times);
            let parts = coefficients.flat_map(|times| [times.numerator(), times.denominator()]);
            let parts = Vec::from_iter(parts.map(|part| part.0).filter(|part| !part.is_one()));
            let divides = |prime: &u8| parts.iter().any(|part| part % *prime == 0);
            let mut bases = Vec::from_iter(SMALL_PRIMES.into_iter().filter(divides));
            if bases.is_empty() {
                bases = vec![2, 3];
            } else if parts.iter().all(|part| part.to_string().trim_end_matches('0') == "1") {
                bases = vec![10];
            }
            let units = bases.into_iter().map(|base| i64::from(base).into()).collect();
            let strict = board.known().all(Value::is_integer);
            return Self { operation, units, start: Value::ONE, strict };
        }
        let denominators = board.known().map(|value| value.denominator().0);
        let common = denominators.fold(UBig::ONE, |a, b| &a / (&a).gcd(&b) * b);
        let unit = RBig::from_parts(IBig::ONE, common);
        let cells = board.cells.cells().iter().filter_map(Slot::known);
        let (total, count) = match board.constant.known() {
            Some(constant) => (constant.clone(), order),
            None => (cells.clone().sum(), cells.count()),
        };
        let start = match total.as_rational().filter(|_| count > 0) {
            Some(total) => RBig::from((total / RBig::from(count) / &unit).round()) * &unit,
            None => RBig::from(order * order * order / 2),
        };
        let strict = board.known().all(|value| value.is_rational() && !value.is_negative());
        Self {
            operation,
            units: vec![Value::rational(unit)],
            start: Value::rational(start),
            strict,
        }
    }

    /// How far a value is from being positive, or whole, where the givens are.
    fn offence(&self, value: &Value) -> u64 {
        match self.operation {
            Operation::Add if self.strict && *value <= Value::ZERO => {
                let units = value.checked_div(&self.units[0]).unwrap_or_default();
                1 + (units.numerator().0 / units.denominator().0).try_into().unwrap_or(u32::MAX)
                    as u64
            }
            Operation::Multiply if self.strict => value.denominator().bits() - 1,
            _ => 0,
        }
    }
}

/// A solution that moves along the free directions, keeping count of its flaws.
struct Candidate<'a> {
    likeness: Likeness,
    unknowns: &'a [Unknown],
    values: Vec<Value>,
    /// How many cells hold each value.
    uses: HashMap<Value, u64>,
    repeats: u64,
    offence: u64,
    random: Random,
}

impl Candidate<'_> {
    fn enter(&mut self, index: usize) {
        if self.unknowns[index] != Unknown::Constant {
            let uses = self.uses.entry(self.values[index].clone()).or_default();
            self.repeats += u64::from(*uses > 0);
            *uses += 1;
            self.offence += self.likeness.offence(&self.values[index]);
        }
    }

    fn leave(&mut self, index: usize) {
        let value = &self.values[index];
        if self.unknowns[index] != Unknown::Constant {
            match self.uses.get_mut(value) {
                Some(uses) if *uses > 1 => (*uses, self.repeats) = (*uses - 1, self.repeats - 1),
                _ => drop(self.uses.remove(value)),
            }
            self.offence -= self.likeness.offence(value);
        }
    }

    fn is_flawed(&self, index: usize) -> bool {
        let value = &self.values[index];
        self.unknowns[index] != Unknown::Constant
            && (self.uses[value] > 1 || self.likeness.offence(value) > 0)
    }

    fn shift(
        &mut self,
        direction: &Direction,
        times: &IBig,
        unit: usize,
    ) -> Result<(), PuzzleError> {
        for (&index, moved) in direction {
            self.leave(index);
            let (value, unit) = (&self.values[index], &self.likeness.units[unit]);
            self.values[index] = self.likeness.operation.count(value, &(times * moved), unit)?;
            self.enter(index);
        }
        Ok(())
    }

    /// Moves by up to `reach` units along each direction, and back again unless `keep` agrees.
    fn try_move(
        &mut self,
        directions: &[&Direction],
        reach: usize,
        keep: impl Fn(&Self) -> bool,
    ) -> Result<bool, PuzzleError> {
        let mut made = Vec::new();
        for direction in directions {
            let times = IBig::from(1 + self.random.below(reach)) * [1, -1][self.random.below(2)];
            let unit = self.random.below(self.likeness.units.len());
            self.shift(direction, &times, unit)?;
            made.push((direction, -times, unit));
        }
        let kept = keep(self);
        for (direction, times, unit) in made.into_iter().filter(|_| !kept) {
            self.shift(direction, &times, unit)?;
        }
        Ok(kept)
    }

    fn cost(&self) -> u64 {
        REPEAT * self.repeats + 2 * self.offence
    }

    /// Descends towards no flaw at all, for a bounded time.
    fn improve(&mut self, free: &[Direction], board: &WorkingGrid) -> Result<(), PuzzleError> {
        let widest = match self.likeness.operation {
            Operation::Add => board.cells.cells().len(),
            Operation::Multiply => board.cells.order(),
        };
        let size = self.values.iter().map(Value::bits).max().unwrap_or(1);
        let rounds = (6000 + 20 * free.len() as u64) / size.div_ceil(1000);
        for round in 0..rounds {
            let cost = self.cost();
            if cost == 0 {
                break;
            }
            board.watch.check()?;
            let pair = [(); 2].map(|()| &free[self.random.below(free.len())]);
            let moved = &pair[..1 + self.random.below(3) / 2];
            if moved.iter().flat_map(|direction| direction.keys()).any(|&i| self.is_flawed(i)) {
                let reach = 1 + self.random.below(widest);
                // A rare step uphill gets out of a dead end; the last rounds only descend.
                let climbs = round < rounds * 3 / 4 && self.random.below(8) == 0;
                let allowed = cost + if climbs && cost <= 2 * REPEAT { REPEAT } else { 0 };
                self.try_move(moved, reach, |candidate| candidate.cost() <= allowed)?;
            }
        }
        Ok(())
    }

    /// Parts all the equal cells that move differently along `direction`, and joins no others.
    ///
    /// Only finitely many moves fail at that, so a growing reach finds one. After every direction,
    /// two cells are equal only if they are in all completions.
    fn separate(&mut self, direction: &Direction) -> Result<(), PuzzleError> {
        let moving = direction.iter().filter(|(i, _)| self.unknowns[**i] != Unknown::Constant);
        let moving = Vec::from_iter(moving.map(|(&i, times)| (&self.values[i], times)));
        let vacated = moving.iter().map(|(value, _)| *value).filter(|&value| {
            moving.iter().filter(|(other, _)| *other == value).count() as u64 == self.uses[value]
        });
        let target = self.uses.len() + HashSet::<_>::from_iter(&moving).len()
            - HashSet::<_>::from_iter(vacated).len();
        let mut reach = 1;
        while self.uses.len() < target {
            self.try_move(&[direction], reach, |candidate| candidate.uses.len() == target)?;
            reach += 1 + reach / 16;
        }
        Ok(())
    }
}

/// A value for each unknown of a system without obstacle.
pub(super) fn example_solution(
    board: &WorkingGrid,
    system: &System,
) -> Result<BTreeMap<Unknown, Value>, PuzzleError> {
    let (likeness, unknowns) = (Likeness::of(board), &system.unknowns[..]);
    let values = system.solution(&likeness.start)?;
    let uses = board.cells.cells().iter().filter_map(Slot::known).map(|value| (value.clone(), 1));
    let (uses, random) = (uses.collect(), Random::new(0));
    let mut candidate =
        Candidate { likeness, unknowns, values, uses, repeats: 0, offence: 0, random };
    (0..unknowns.len()).for_each(|index| candidate.enter(index));
    if !system.free().is_empty() {
        candidate.improve(system.free(), board)?;
    }
    for direction in system.free() {
        board.watch.check()?;
        candidate.separate(direction)?;
    }
    Ok(unknowns.iter().copied().zip(candidate.values).collect())
}
