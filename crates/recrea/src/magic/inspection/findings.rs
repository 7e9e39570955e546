//! A square with what its check found: the verdict, the cell to blame, and why it lacks a property.

use super::any_square::Storage;
use super::{AnySquare, CheckError, Property, Report};
use crate::magic::{Line, Operation, Place, Value};
use crate::{Natural, Watch};

/// The result of [`AnySquare::inspect`].
///
/// ```
/// use recrea::Watch;
/// use recrea::magic::{AnySquare, Operation, Square, Value};
///
/// let square = Square::<i64>::from_rows([[4, 3, 8], [9, 5, 3], [2, 7, 6]]).unwrap();
/// let found = AnySquare::from(square).inspect(Operation::Add, &Watch::default()).unwrap();
/// assert!(!found.is_magic());
/// assert_eq!(found.cell_to_blame(), Some(((1, 2), Value::from(1))));
/// ```
#[derive(Clone, Debug)]
pub struct Inspection {
    square: AnySquare,
    operation: Operation,
    report: Report<Value>,
    /// A large square may repeat millions of integers, which become values only when asked for.
    repeated: Vec<i128>,
}

/// Cells whose total a property prescribes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupTotal {
    /// The cells.
    pub places: Vec<Place>,
    /// Their sum or product, once each is raised to the property's [power](Property::power).
    pub total: Value,
}

/// The simplest reason why a square lacks a property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// The property does not [fit](Property::fits) its order.
    Order,
    /// The property is said of sums only.
    NotOfProducts,
    /// It lacks this simpler property.
    Needs(Property),
    /// This number is in no cell.
    Absent(usize),
    /// These groups should have one total.
    Clash(GroupTotal, GroupTotal),
    /// No reason is shorter than the definition.
    Definition,
}

impl AnySquare {
    /// Totals every line and tests every [`Property`].
    pub fn inspect(self, operation: Operation, watch: &Watch) -> Result<Inspection, CheckError> {
        let (report, repeated) = match (&self.0, operation) {
            (Storage::Narrow(square), Operation::Add) => square.check().into_values(exact),
            (Storage::Wide(square), Operation::Add) => square.check().into_values(exact),
            (Storage::Exact(square), _) => (square.check_exact(operation, watch)?, Vec::new()),
            _ if self.order() > Self::MAX_EXACT_ORDER => return Err(CheckError::TooLarge),
            _ => (self.values().check_exact(operation, watch)?, Vec::new()),
        };
        Ok(Inspection { square: self, operation, report, repeated })
    }
}

fn exact(integer: &i128) -> Value {
    let size = Value::from(Natural::from(integer.unsigned_abs()));
    if *integer < 0 { -&size } else { size }
}

impl Inspection {
    /// Above this order, no two groups are sought to show that a property fails.
    const MAX_SHOWN_ORDER: usize = 32;

    /// The square itself.
    pub fn square(&self) -> &AnySquare {
        &self.square
    }

    /// Whether its lines were added or multiplied.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// Whether the rows, the columns and both diagonals agree.
    pub fn is_magic(&self) -> bool {
        self.report.is_magic()
    }

    /// Whether it has this property.
    pub fn has(&self, property: Property) -> bool {
        self.report.has(property)
    }

    /// Every property that it has, in the order of [`Property::ALL`].
    pub fn properties(&self) -> &[Property] {
        self.report.properties()
    }

    /// The total of every line, if it is magic.
    pub fn constant(&self) -> Option<&Value> {
        self.report.constant()
    }

    /// The most frequent total of a line; on a tie, the earliest line's.
    pub fn common_sum(&self) -> &Value {
        self.report.common_sum()
    }

    /// The lines that differ from the common total, with their own.
    pub fn faults(&self) -> impl Iterator<Item = (Line, &Value)> + Clone {
        self.report.faults()
    }

    /// The values that stand in more than one cell, once each.
    pub fn repeated(&self) -> impl ExactSizeIterator<Item = Value> {
        let values = self.report.repeated();
        let value =
            |at: usize| values.get(at).cloned().unwrap_or_else(|| exact(&self.repeated[at]));
        (0..values.len() + self.repeated.len()).map(value)
    }

    /// The one cell, and its new value, that would make the square magic.
    pub fn cell_to_blame(&self) -> Option<(Place, Value)> {
        let mut faults = self.faults();
        let ((Line::Row(row), sum), (Line::Column(column), _)) = (faults.next()?, faults.next()?)
        else {
            return None;
        };
        let (n, place) = (self.square.order(), (row, column));
        let diagonals =
            [(Line::Diagonal, row == column), (Line::Antidiagonal, row + column == n - 1)];
        let through = diagonals.into_iter().filter_map(|(line, is_on)| is_on.then_some(line));
        let through = [Line::Row(row), Line::Column(column)].into_iter().chain(through);
        if n < 3 || !self.faults().eq(through.map(|line| (line, sum))) {
            return None;
        }
        let (wrong, common) = (self.square.value(place), self.common_sum());
        let right = match self.operation {
            Operation::Add => &wrong + &(common - sum),
            Operation::Multiply => wrong.checked_mul(&common.checked_div(sum)?)?,
        };
        Some((place, right))
    }

    /// Why it lacks a property, if it does.
    pub fn shortfall(&self, property: Property) -> Option<Shortfall> {
        let order = self.square.order();
        let unmet = property.requires().iter().find(|&&needed| !self.has(needed));
        let clash = |family| {
            let mut groups = Iterator::filter_map(family, |places| self.group(property, places));
            let first = groups.next()?;
            let other = groups.find(|group| group.total != first.total)?;
            Some(Shortfall::Clash(first, other))
        };
        let shown = match unmet {
            _ if self.has(property) => return None,
            _ if !property.fits(order) => Some(Shortfall::Order),
            _ if property.power() > 1 && self.operation == Operation::Multiply => {
                Some(Shortfall::NotOfProducts)
            }
            Some(&needed) if property != Property::Magic => Some(Shortfall::Needs(needed)),
            _ if order > Self::MAX_SHOWN_ORDER => None,
            _ if property == Property::Normal => {
                let values = self.square.values();
                let is_absent = |number: &usize| !values.cells().contains(&(*number as i64).into());
                (1..).find(is_absent).map(Shortfall::Absent)
            }
            _ => property.families(order).into_iter().find_map(clash),
        };
        shown.or(Some(Shortfall::Definition))
    }

    /// The groups that a property is about, each with whether it has the total that it needs.
    ///
    /// A group of g cells needs g/n of a line's total. `Compact` and the powers say nothing of the
    /// lines as they are, so there a group needs its share of the whole square.
    pub fn groups(&self, property: Property) -> Vec<(GroupTotal, bool)> {
        let n = self.square.order();
        if property == Property::Ultramagic {
            return property.requires().iter().flat_map(|&part| self.groups(part)).collect();
        }
        let (whole, cells) = if property == Property::Compact || property.power() > 1 {
            let places = (0..n).flat_map(|row| Line::Row(row).places(n)).collect();
            (self.group(property, places).map(|all| all.total), n * n)
        } else {
            (Some(self.common_sum().clone()), n)
        };
        let times = |total: &Value, count: usize| match self.operation {
            Operation::Add => total.checked_mul(&(count as i64).into()),
            Operation::Multiply => total.checked_pow(count as i32),
        };
        let has_its_share = |group: &GroupTotal| {
            let needed = whole.as_ref().and_then(|whole| times(whole, group.places.len()));
            needed.is_some() && times(&group.total, cells) == needed
        };
        let mut all = Vec::new();
        for family in property.families(n) {
            let groups = Vec::from_iter(family.filter_map(|places| self.group(property, places)));
            // An even power of a product has lost its sign.
            let needed = groups.iter().find(|it| has_its_share(it)).map(|it| it.total.clone());
            let agrees =
                |group: &GroupTotal| self.has(property) || needed.as_ref() == Some(&group.total);
            all.extend(groups.iter().map(|group| (group.clone(), agrees(group))));
        }
        all
    }

    /// The cells that keep it from being `Normal`, or `Prime`: each is repeated, or of another kind.
    pub fn strays(&self, property: Property) -> Vec<Place> {
        let n = self.square.order();
        let repeated = std::collections::BTreeSet::from_iter(self.repeated());
        let belongs = |cell: Value| {
            let is_of_kind = match property {
                Property::Prime => super::exact::is_prime_value(&cell),
                _ => cell.to_i64().is_some_and(|number| (1..=(n * n) as i64).contains(&number)),
            };
            is_of_kind && !repeated.contains(&cell)
        };
        let places = (0..n).flat_map(|row| Line::Row(row).places(n));
        places.filter(|&place| !belongs(self.square.value(place))).collect()
    }

    fn group(&self, property: Property, places: Vec<Place>) -> Option<GroupTotal> {
        let raised = |&place: &Place| self.square.value(place).checked_pow(property.power() as i32);
        let values: Vec<Value> = places.iter().map(raised).collect::<Option<_>>()?;
        Some(GroupTotal { total: self.operation.total(&values)?, places })
    }
}
