//! A grid while it is being filled.

use std::collections::BTreeMap;

use dashu_base::UnsignedAbs;
use dashu_int::IBig;

use super::{
    Clash, Deduction, Equation, Group, Letter, Operation, PuzzleError, Reason, Rules, Unknown,
    Value,
};
use crate::magic::{Line, Place, Square};
use crate::{Natural, Watch};

/// What a cell holds, or what the constant is.
#[derive(Clone, Debug)]
pub(super) enum Slot {
    Known(Value),
    Open(Unknown),
}

impl Slot {
    pub fn known(&self) -> Option<&Value> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }

    pub fn open(&self) -> Option<Unknown> {
        if let Self::Open(unknown) = self { Some(*unknown) } else { None }
    }
}

/// Why the filling cannot go on.
pub(super) enum Halt {
    Clash(Box<Clash>),
    Error(PuzzleError),
}

impl Halt {
    pub fn clash(reason: Reason, lines: Vec<Line>, equation: Equation) -> Self {
        Self::Clash(Box::new(Clash { reason, lines, equation }))
    }
}

impl From<PuzzleError> for Halt {
    fn from(error: PuzzleError) -> Self {
        Self::Error(error)
    }
}

pub(super) struct WorkingGrid<'a> {
    pub operation: Operation,
    pub rules: Rules,
    /// Whether a given has a square root.
    pub has_roots: bool,
    pub watch: &'a Watch,
    pub cells: Square<Slot>,
    pub constant: Slot,
    pub steps: Vec<Deduction>,
    /// The letters found so far.
    pub letters: BTreeMap<Letter, Value>,
    /// The groups that are not yet known to hold, each with its unknown cells, sorted.
    pub pending: Vec<(Group, Vec<Unknown>)>,
}

impl<'a> WorkingGrid<'a> {
    pub fn new(
        cells: Square<Slot>,
        constant: Slot,
        operation: Operation,
        rules: Rules,
        watch: &'a Watch,
    ) -> Self {
        let pending = rules.groups(cells.order()).into_iter().map(|group| {
            let mut open =
                Vec::from_iter(group.places(cells.order()).filter_map(|at| cells[at].open()));
            open.sort_unstable();
            (group, open)
        });
        let pending = pending.collect();
        let has_roots =
            cells.cells().iter().chain([&constant]).filter_map(Slot::known).any(Value::has_root);
        Self {
            operation,
            rules,
            has_roots,
            watch,
            cells,
            constant,
            steps: vec![],
            letters: BTreeMap::new(),
            pending,
        }
    }

    /// The unknowns, the constant last.
    pub fn unknowns(&self) -> Vec<Unknown> {
        let mut unknowns = Vec::from_iter(self.cells.cells().iter().filter_map(Slot::open));
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns.extend(self.constant.open());
        unknowns
    }

    /// The known cells, then the constant if it is known.
    pub fn known(&self) -> impl Iterator<Item = &Value> + Clone {
        self.cells.cells().iter().chain([&self.constant]).filter_map(Slot::known)
    }

    /// Adds up groups with these weights: the equation, and its unknown if there is just one.
    ///
    /// The signs are turned so that the unknown is on the left.
    pub fn combine(
        &self,
        weights: &[(Group, IBig)],
    ) -> Result<(Equation, Option<Unknown>), PuzzleError> {
        let mut places = BTreeMap::<Place, IBig>::new();
        let (order, mut constant) = (self.cells.order(), IBig::ZERO);
        for (group, weight) in weights {
            // A group that makes 2/5 of the sum counts five times, for twice the sum.
            let (above, below) = group.share(order);
            group
                .places(order)
                .for_each(|place| *places.entry(place).or_default() += weight * below);
            constant -= weight * above;
        }
        let slots = places.into_iter().map(|(place, weight)| (weight, &self.cells[place]));
        let (mut known, mut open) = (Vec::new(), BTreeMap::<Unknown, IBig>::new());
        for (weight, slot) in slots.chain([(constant, &self.constant)]) {
            match slot {
                Slot::Known(value) => known.push((weight, value)),
                Slot::Open(unknown) => *open.entry(*unknown).or_default() += weight,
            }
        }
        open.retain(|_, weight| !weight.is_zero());
        let sole = open.first_key_value().filter(|_| open.len() == 1);
        let sign = sole.map_or(IBig::ONE, |(_, weight)| weight.signum());
        let count = |weight: &IBig| Natural(weight.unsigned_abs());
        let lines = |sign: &IBig| {
            let side = weights.iter().filter(|(_, weight)| weight.signum() == *sign);
            side.map(|(group, weight)| (count(&(weight * group.share(order).1)), *group)).collect()
        };
        let terms = |sign: &IBig| {
            let (mut terms, mut total) = (Vec::new(), self.operation.neutral());
            for (weight, value) in known.iter().filter(|(weight, _)| weight.signum() == *sign) {
                total = self.operation.count(&total, &(weight * sign), value)?;
                terms.push((count(weight), (*value).clone()));
            }
            Ok::<_, PuzzleError>((terms, total))
        };
        let ((left, left_total), (right, right_total)) = (terms(&sign)?, terms(&-&sign)?);
        let (added, subtracted) = (lines(&sign), lines(&-&sign));
        let times = sole.map_or(Natural::ZERO, |(_, weight)| count(weight));
        let equation = Equation { added, subtracted, times, left, right, left_total, right_total };
        Ok((equation, sole.map(|(unknown, _)| *unknown)))
    }

    /// Makes an equation without unknowns hold: it does, or it fixes a letter, or it is a clash.
    pub fn balance(
        &mut self,
        reason: Reason,
        lines: Vec<Line>,
        equation: Equation,
    ) -> Result<(), Halt> {
        if equation.left_total == equation.right_total {
            return Ok(());
        }
        let (left, right) = (&equation.left_total, &equation.right_total);
        // No factor is zero here, so a product's letters may be divided out first.
        let gaps = match self.operation {
            Operation::Add => vec![left - right],
            Operation::Multiply => {
                let ratios = left.checked_div(right).into_iter().chain(right.checked_div(left));
                ratios.map(|ratio| &ratio - &Value::ONE).collect()
            }
        };
        let solve = |gap: &Value, letter| {
            let [slope, offset] = gap.as_linear_in(letter)?;
            let is_nonzero = slope.is_number() || self.operation == Operation::Multiply;
            Some((letter, (-&offset).checked_div(&slope).filter(|_| is_nonzero)?))
        };
        let solution =
            gaps.iter().flat_map(|gap| gap.letters().filter_map(move |it| solve(gap, it)));
        // Whole coefficients read best; among equals, the last letter is told by the first ones.
        let whole = |value: &Value| value.terms().all(|(_, times)| times.is_integer());
        let Some((letter, value)) = solution.max_by_key(|(_, value)| whole(value)) else {
            return Err(Halt::clash(reason, lines, equation));
        };
        self.record(Reason::Equation, lines, equation, Unknown::Letter(letter), value)?;
        Ok(())
    }

    /// Writes a value wherever its unknown stands, and keeps the step.
    pub fn record(
        &mut self,
        reason: Reason,
        lines: Vec<Line>,
        equation: Equation,
        unknown: Unknown,
        value: Value,
    ) -> Result<(), PuzzleError> {
        let letter = if let Unknown::Letter(letter) = unknown { Some(letter) } else { None };
        let substitute = |known: &mut Value| match letter {
            Some(letter) => known.substitute(letter, &value).ok_or(PuzzleError::NotLinear),
            None => Ok(false),
        };
        let write = |slot: &mut Slot| match slot {
            Slot::Open(open) if *open == unknown => {
                *slot = Slot::Known(value.clone());
                Ok(true)
            }
            Slot::Known(known) => substitute(known),
            Slot::Open(_) => Ok(false),
        };
        write(&mut self.constant)?;
        let mut cells = Vec::new();
        for place in super::places(self.cells.order()) {
            if write(&mut self.cells[place])? {
                cells.extend(self.cells[place].known().map(|value| (place, value.clone())));
            }
        }
        if let Some(letter) = letter {
            for earlier in self.letters.values_mut() {
                substitute(earlier)?;
            }
            self.letters.insert(letter, value.clone());
        }
        self.pending.iter_mut().for_each(|(_, open)| open.retain(|&open| open != unknown));
        self.steps.push(Deduction { reason, lines, equation, unknown, value, cells });
        Ok(())
    }
}
