//! The lines as a linear system over the integers, brought to diagonal form.
//!
//! Rows are added to rows and columns to columns, a whole number of times, until each equation
//! reads `pivot × y = total` in new variables y. No step divides, so the same form serves sums and
//! products: it shows which roots must exist, which signs stay open, and keeps cells whole
//! whenever they can be.

use std::collections::BTreeMap;

use dashu_base::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::board::{Slot, WorkingGrid};
use super::{Group, Operation, PuzzleError, Unknown, Value};
use crate::Natural;

/// A combination of lines.
pub(super) type Weights = Vec<(Group, IBig)>;
/// How many times each unknown, by its index, moves with one new variable.
pub(super) type Direction = BTreeMap<usize, IBig>;

pub(super) struct System {
    operation: Operation,
    has_roots: bool,
    order: IBig,
    pub unknowns: Vec<Unknown>,
    lines: Vec<Group>,
    /// Each equation as a combination of `lines`. Those past the pivots have no unknown.
    equations: Vec<Vec<IBig>>,
    totals: Vec<Value>,
    pivots: Vec<UBig>,
    /// One per new variable. Those past the pivots are free.
    directions: Vec<Direction>,
}

impl System {
    pub fn new(board: &WorkingGrid) -> Result<Self, PuzzleError> {
        let (operation, unknowns) = (board.operation, board.unknowns());
        let index: BTreeMap<Unknown, usize> = unknowns.iter().copied().zip(0..).collect();
        let lines = Vec::from_iter(board.pending.iter().map(|(line, _)| *line));
        let (width, height) = (unknowns.len(), lines.len());
        // The identity on the right of the coefficients records what is done to the rows.
        let mut matrix = vec![vec![IBig::ZERO; width + height]; height];
        let mut rests = Vec::new();
        for (i, (&line, row)) in lines.iter().zip(&mut matrix).enumerate() {
            row[width + i] = IBig::ONE;
            let mut rest = operation.neutral();
            let (above, below) = line.share(board.cells.order());
            let cells = line.places(board.cells.order()).map(|at| (&board.cells[at], below.into()));
            for (slot, weight) in [(&board.constant, -IBig::from(above))].into_iter().chain(cells) {
                match slot {
                    Slot::Known(value) => rest = operation.count(&rest, &-weight, value)?,
                    Slot::Open(unknown) => row[index[unknown]] += weight,
                }
            }
            rests.push(rest);
        }
        let (pivots, directions) = diagonalise(&mut matrix, width);
        let equations = Vec::from_iter(matrix.into_iter().map(|mut row| row.split_off(width)));
        let totals = equations.iter().map(|weights| {
            board.watch.check()?;
            operation.weighted(weights.iter().zip(&rests))
        });
        let totals = totals.collect::<Result<_, _>>()?;
        let order = board.cells.order().into();
        Ok(Self {
            operation,
            has_roots: board.has_roots,
            order,
            unknowns,
            lines,
            equations,
            totals,
            pivots,
            directions,
        })
    }

    /// The simplest equation that does not hold, with the degree of its missing root, or 0.
    pub fn obstacle(&self) -> Option<(Weights, Natural)> {
        let (rank, neutral) = (self.pivots.len(), self.operation.neutral());
        let (sound, false_ones): (Vec<_>, Vec<_>) =
            (rank..self.lines.len()).partition(|&i| self.totals[i] == neutral);
        let rootless = (0..rank).filter(|&i| self.variable(i).is_none());
        let obstacles = false_ones.into_iter().chain(rootless).map(|i| {
            let degree = Natural(self.pivots.get(i).cloned().unwrap_or_default());
            (self.named(self.shorten(self.equations[i].clone(), sound.iter().copied())), degree)
        });
        obstacles.min_by_key(|(weights, degree)| (*degree != 0, weights.len()))
    }

    /// The unknown that the fewest lines force, those lines, and its value.
    pub fn easiest_forced(&self) -> Result<Option<(Unknown, Weights, Value)>, PuzzleError> {
        let mut forced = vec![true; self.unknowns.len()];
        for (i, direction) in self.directions.iter().enumerate() {
            for (&unknown, times) in direction {
                forced[unknown] &= self.pivots.get(i).is_some_and(|pivot| {
                    !self.operation.loses_sign(pivot)
                        || self.operation.loses_sign(&times.unsigned_abs())
                });
            }
        }
        let proofs = (0..forced.len()).filter(|&i| forced[i]).map(|i| (i, self.proof(i)));
        let Some((index, proof)) = proofs.min_by_key(|(_, proof)| length(proof)) else {
            return Ok(None);
        };
        let value = self.solution(&self.operation.neutral())?.swap_remove(index);
        Ok(Some((self.unknowns[index], self.named(proof), value)))
    }

    /// The ways in which a solution may move.
    pub fn free(&self) -> &[Direction] {
        &self.directions[self.pivots.len()..]
    }

    /// How many signs may be chosen besides the free variables.
    pub fn open_signs(&self) -> u32 {
        self.pivots.iter().map(|pivot| u32::from(self.operation.loses_sign(pivot))).sum()
    }

    /// The unknowns when every free cell is `start`, in a system without obstacle.
    pub fn solution(&self, start: &Value) -> Result<Vec<Value>, PuzzleError> {
        let mut values = vec![self.operation.neutral(); self.unknowns.len()];
        for (i, direction) in self.directions.iter().enumerate() {
            let variable = match self.variable(i) {
                Some(variable) => variable,
                None if self.is_constant(i) => self.operation.weighted([(&self.order, start)])?,
                None => start.clone(),
            };
            for (&unknown, times) in direction {
                values[unknown] = self.operation.count(&values[unknown], times, &variable)?;
            }
        }
        Ok(values)
    }

    /// Whether the constant is this variable, and no other.
    fn is_constant(&self, i: usize) -> bool {
        let last = self.unknowns.len() - 1;
        let moves = |direction: &Direction| direction.contains_key(&last);
        self.unknowns[last] == Unknown::Constant
            && self.directions[i].get(&last).is_some_and(IBig::is_one)
            && self.directions.iter().filter(|direction| moves(direction)).count() == 1
    }

    fn variable(&self, i: usize) -> Option<Value> {
        let pivot = self.pivots.get(i)?;
        self.operation.share(&self.totals[i], pivot, self.has_roots)
    }

    /// A short combination of lines in which one forced unknown alone is left.
    fn proof(&self, unknown: usize) -> Vec<IBig> {
        let common: UBig = self.pivots.iter().product();
        let mut weights = vec![IBig::ZERO; self.lines.len()];
        for (i, pivot) in self.pivots.iter().enumerate() {
            if let Some(times) = self.directions[i].get(&unknown) {
                add(&mut weights, &(times * (&common / pivot)), &self.equations[i]);
            }
        }
        let identities = self.pivots.len()..self.lines.len();
        lowest_terms(self.shorten(lowest_terms(weights), identities))
    }

    /// Adds equations that say nothing, for as long as one of them makes the combination shorter.
    fn shorten(
        &self,
        mut weights: Vec<IBig>,
        identities: impl Iterator<Item = usize> + Clone,
    ) -> Vec<IBig> {
        // Huge weights would shrink for ever, and no reader follows them anyway.
        for _ in 0..4 * weights.len() {
            let moves = identities.clone().flat_map(|i| [(i, IBig::ONE), (i, IBig::NEG_ONE)]);
            let neighbours = moves.map(|(i, times)| {
                let mut moved = weights.clone();
                add(&mut moved, &times, &self.equations[i]);
                moved
            });
            match neighbours.min_by_key(|moved| length(moved)) {
                Some(moved) if length(&moved) < length(&weights) => weights = moved,
                _ => break,
            }
        }
        weights
    }

    fn named(&self, weights: Vec<IBig>) -> Weights {
        self.lines.iter().copied().zip(weights).filter(|(_, weight)| !weight.is_zero()).collect()
    }
}

/// Leaves positive pivots alone on the diagonal of the first `width` columns.
fn diagonalise(matrix: &mut [Vec<IBig>], width: usize) -> (Vec<UBig>, Vec<Direction>) {
    let mut directions = Vec::from_iter((0..width).map(|i| Direction::from([(i, IBig::ONE)])));
    let mut pivots = Vec::new();
    while let Some((row, column)) = least_entry(matrix, pivots.len(), width) {
        let corner = pivots.len();
        matrix.swap(corner, row);
        matrix.iter_mut().for_each(|row| row.swap(corner, column));
        directions.swap(corner, column);
        if matrix[corner][corner] < IBig::ZERO {
            matrix[corner].iter_mut().for_each(|entry| *entry = -&*entry);
        }
        let (done, below) = matrix.split_at_mut(corner + 1);
        let top = &mut done[corner];
        let pivot = top[corner].clone();
        for row in below.iter_mut() {
            let times = -&row[corner] / &pivot;
            add(row, &times, top);
        }
        // A remainder is a smaller pivot, as in Euclid's algorithm.
        if below.iter().any(|row| !row[corner].is_zero()) {
            continue;
        }
        let source = directions[corner].clone();
        for column in corner + 1..width {
            let times = &top[column] / &pivot;
            if !times.is_zero() {
                top[column] -= &times * &pivot;
                for (&unknown, moved) in &source {
                    *directions[column].entry(unknown).or_default() -= &times * moved;
                }
                directions[column].retain(|_, moved| !moved.is_zero());
            }
        }
        if top[corner + 1..width].iter().all(IBig::is_zero) {
            pivots.push(pivot.unsigned_abs());
        }
    }
    (pivots, directions)
}

/// The first of the smallest nonzero entries from `corner` on, column by column.
fn least_entry(matrix: &[Vec<IBig>], corner: usize, width: usize) -> Option<(usize, usize)> {
    let places = (corner..width).flat_map(|c| (corner..matrix.len()).map(move |r| (r, c)));
    let entries = places.filter(|&(r, c)| !matrix[r][c].is_zero());
    let size = |&(r, c): &(usize, usize)| (&matrix[r][c]).unsigned_abs();
    entries.clone().find(|place| size(place).is_one()).or_else(|| entries.min_by_key(size))
}

fn add(row: &mut [IBig], times: &IBig, other: &[IBig]) {
    if !times.is_zero() {
        let terms = row.iter_mut().zip(other).filter(|(_, other)| !other.is_zero());
        terms.for_each(|(entry, other)| *entry += times * other);
    }
}

fn length(weights: &[IBig]) -> UBig {
    weights.iter().map(UnsignedAbs::unsigned_abs).sum()
}

fn lowest_terms(weights: Vec<IBig>) -> Vec<IBig> {
    let sizes = weights.iter().filter(|weight| !weight.is_zero()).map(UnsignedAbs::unsigned_abs);
    let divisor = sizes.reduce(Gcd::gcd).unwrap_or(UBig::ONE);
    weights.into_iter().map(|weight| weight / &divisor).collect()
}
