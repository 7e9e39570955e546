//! What a check finds.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::Property;
use crate::magic::Line;

/// The line sums of a square, its properties and its repeated values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<Sum = i128> {
    /// In the order of [`Line::all`].
    sums: Vec<Sum>,
    /// The first line that has the most frequent sum.
    common: usize,
    properties: Vec<Property>,
    repeated: Vec<Sum>,
}

impl<Sum: Eq + Hash> Report<Sum> {
    /// `holds` decides a property that the line sums leave open, once its requirements are met.
    pub(super) fn new<Error>(
        sums: Vec<Sum>,
        repeated: Vec<Sum>,
        mut holds: impl FnMut(Property) -> Result<bool, Error>,
    ) -> Result<Self, Error> {
        let mut tally = HashMap::new();
        for (line, sum) in sums.iter().enumerate() {
            tally.entry(sum).or_insert((0_usize, Reverse(line))).0 += 1;
        }
        let common = tally.into_values().max().map_or(0, |(_, Reverse(line))| line);
        let mut report = Self { sums, common, properties: Vec::new(), repeated };

        let order = report.order();
        let agree = |sums: &[Sum]| sums.iter().all(|sum| *sum == sums[0]);
        for &property in Property::ALL {
            let has = property.fits(order)
                && property.requires().iter().all(|&needed| report.has(needed))
                && match property {
                    Property::Semimagic => agree(&report.sums[..2 * order]),
                    Property::Magic => agree(&report.sums),
                    _ => holds(property)?,
                };
            if has {
                report.properties.push(property);
            }
        }
        Ok(report)
    }
}

impl Report {
    /// The same report on other sums, and its repeated integers apart.
    pub(super) fn into_values<Sum>(self, value: fn(&i128) -> Sum) -> (Report<Sum>, Vec<i128>) {
        let Self { sums, common, properties, repeated } = self;
        let sums = sums.iter().map(value).collect();
        (Report { sums, common, properties, repeated: Vec::new() }, repeated)
    }
}

impl<Sum: PartialEq> Report<Sum> {
    /// The order of the square.
    pub fn order(&self) -> usize {
        self.sums.len() / 2 - 1
    }

    /// Whether the rows, the columns and both diagonals agree.
    pub fn is_magic(&self) -> bool {
        self.has(Property::Magic)
    }

    /// Whether the square has this property.
    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(&property)
    }

    /// Every property that it has, in the order of [`Property::ALL`].
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// The sum of every line, if the square is magic.
    pub fn constant(&self) -> Option<&Sum> {
        self.is_magic().then(|| self.common_sum())
    }

    /// The most frequent sum of a line; on a tie, the earliest line's.
    pub fn common_sum(&self) -> &Sum {
        &self.sums[self.common]
    }

    /// Every line with its sum, in the order of [`Line::all`].
    pub fn sums(&self) -> impl Iterator<Item = (Line, &Sum)> + Clone {
        Line::all(self.order()).zip(&self.sums)
    }

    /// The lines that differ from the [common sum](Self::common_sum), with their sums.
    pub fn faults(&self) -> impl Iterator<Item = (Line, &Sum)> + Clone {
        self.sums().filter(|(_, sum)| *sum != self.common_sum())
    }

    /// The values that stand in more than one cell, once each, numbers in increasing order.
    pub fn repeated(&self) -> &[Sum] {
        &self.repeated
    }
}
