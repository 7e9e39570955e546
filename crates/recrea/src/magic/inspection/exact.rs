//! The check of exact cells: each property but `Concentric` is tested just as it is stated.

use std::collections::BTreeMap;

use super::{Property, Report};
use crate::magic::{Line, Operation, Place, Square, Value};
use crate::primes::is_prime;
use crate::{Stopped, Watch};

/// Why a square of exact cells has no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// A product of cells has too many terms to be expanded.
    #[error("a product has too many terms")]
    TooManyTerms,
    /// Products are asked of a square above [`MAX_EXACT_ORDER`](super::AnySquare::MAX_EXACT_ORDER).
    #[error("the order is too large for products")]
    TooLarge,
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Square<Value> {
    /// Like [`check`](Square::check), for fractions, numbers of any size and expressions, and
    /// for squares whose lines share a product.
    ///
    /// Squaring the cells tells nothing new about products, so such a square is never called bimagic.
    ///
    /// ```
    /// use recrea::Watch;
    /// use recrea::magic::{Operation, Square, Value};
    ///
    /// let square = Square::from_rows([[2, 9, 12], [36, 6, 1], [3, 4, 18]]).unwrap();
    /// let square = square.map(|&cell| Value::from(cell));
    /// let report = square.check_exact(Operation::Multiply, &Watch::default()).unwrap();
    /// assert_eq!(report.constant(), Some(&Value::from(216)));
    /// ```
    pub fn check_exact(
        &self,
        operation: Operation,
        watch: &Watch,
    ) -> Result<Report<Value>, CheckError> {
        let n = self.order();
        let total = |group: &[Place]| {
            watch.check()?;
            operation.total(group.iter().map(|&place| &self[place])).ok_or(CheckError::TooManyTerms)
        };
        let sums = Line::all(n).map(|line| total(&Vec::from_iter(line.places(n))));
        let sums = sums.collect::<Result<_, _>>()?;

        let mut sorted: Vec<&Value> = self.cells().iter().collect();
        sorted.sort_unstable();
        let runs = sorted.chunk_by(|a, b| a == b).filter(|run| run.len() > 1);
        let repeated = runs.map(|run| run[0].clone()).collect();

        let distinct = sorted.is_sorted_by(|a, b| a != b);

        Report::new(sums, repeated, |property| match property {
            Property::Prime => Ok(distinct && self.cells().iter().all(is_prime_value)),
            Property::Normal => Ok(sorted.iter().zip(1..).all(|(v, i)| v.to_i64() == Some(i))),
            Property::Bimagic if operation == Operation::Multiply => Ok(false),
            Property::Bimagic | Property::Trimagic => agree(property, n, |group| {
                watch.check()?;
                let mut powers =
                    group.iter().map(|&it| self[it].checked_pow(property.power() as i32));
                powers
                    .try_fold(Value::ZERO, |sum, power| Some(&sum + &power?))
                    .ok_or(CheckError::TooManyTerms)
            }),
            Property::Concentric => Ok(self.is_concentric(operation, watch)?),
            _ => agree(property, n, total),
        })
    }

    /// Like [`complement`](Square::complement). For products, each cell divides the product of
    /// the least and the greatest, which cannot be done with a zero or a sum.
    pub fn complement_exact(&self, operation: Operation) -> Option<Self> {
        let ends = operation.total([self.cells().iter().min()?, self.cells().iter().max()?])?;
        let cells = self.cells().iter().map(|cell| match operation {
            Operation::Add => Some(&ends - cell),
            Operation::Multiply => ends.checked_div(cell),
        });
        Self::from_cells(cells.collect::<Option<_>>()?)
    }

    /// Grows the lines' totals ring by ring from the centre: taking each afresh would cost n³.
    fn is_concentric(&self, operation: Operation, watch: &Watch) -> Result<bool, Stopped> {
        let n = self.order();
        // For each line of the whole square, the total of its cells within the rings so far.
        let mut totals = BTreeMap::<Line, Value>::new();
        for near in (1..=(n - 3) / 2).rev() {
            watch.check()?;
            let far = n - 1 - near;
            let crossing = (near..=far).flat_map(|index| [Line::Row(index), Line::Column(index)]);
            for line in crossing.chain([Line::Diagonal, Line::Antidiagonal]) {
                let cell = |index| &self[line.place(n, index)];
                let total = match totals.get(&line) {
                    Some(inner) => operation.total([cell(near), inner, cell(far)]),
                    None => operation.total((near..=far).map(cell)),
                };
                let Some(total) = total else { return Ok(false) };
                totals.insert(line, total);
            }
            if totals.values().any(|total| *total != totals[&Line::Diagonal]) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub(super) fn is_prime_value(cell: &Value) -> bool {
    cell.is_integer() && !cell.is_negative() && is_prime(&cell.numerator().0)
}

/// Whether the groups of each family of a property have one total.
fn agree<Total: PartialEq>(
    property: Property,
    order: usize,
    total: impl Fn(&[Place]) -> Result<Total, CheckError>,
) -> Result<bool, CheckError> {
    for mut family in property.families(order) {
        let first = family.next().map(|group| total(&group)).transpose()?;
        for group in family {
            if Some(total(&group)?) != first {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
