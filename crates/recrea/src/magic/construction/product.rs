//! The product of two squares: copies of the inner one, ranked by the outer one.

use super::builder::{Builder, area, copy, places};
use super::lux::Lux;
use super::plan::{check_buildable_on, check_limit};
use super::symmetric::Symmetric;
use super::walk::{Route, Walk};
use super::{BuildAction, BuildError, BuildStep, Construction};
use crate::magic::Square;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Product {
    pub outer: Box<dyn Builder>,
    pub inner: Box<dyn Builder>,
}

impl Square {
    /// The product of two normal magic squares: each cell of this one becomes a copy of `inner`.
    ///
    /// ```
    /// use recrea::magic::build;
    ///
    /// assert_eq!(build(3)?.product(&build(4)?)?.order(), 12);
    /// # Ok::<(), recrea::magic::BuildError>(())
    /// ```
    pub fn product(&self, inner: &Self) -> Result<Self, BuildError> {
        let q = inner.order();
        check_limit(self.order().saturating_mul(q), Construction::MAX_SQUARE_ORDER)?;
        check_buildable_on(self)?;
        check_buildable_on(inner)?;
        Ok(Self::from_fn(self.order() * q, |(row, column)| {
            (self[(row / q, column / q)] - 1) * area(q) + inner[(row % q, column % q)]
        }))
    }
}

/// The least p with order = p·q, both at least 3.
pub(super) fn least_factor(order: usize) -> Option<usize> {
    (3..=order.isqrt()).find(|&factor| order.is_multiple_of(factor))
}

impl Product {
    pub fn new(order: usize, mut random: Option<&mut Random>) -> Self {
        let p = least_factor(order).expect("the method fits the order");
        let mut factor = |order: usize| -> Box<dyn Builder> {
            match (order % 4, random.as_deref_mut()) {
                (0, random) => Box::new(Symmetric::new(order, random)),
                (2, random) => Box::new(Lux::new(order, random)),
                (_, Some(random)) => Box::new(Walk::from(Route::any(order, random))),
                (_, None) => Box::new(Walk::from(Route::siamese(order))),
            }
        };
        Self { outer: factor(p), inner: factor(order / p) }
    }
}

impl Builder for Product {
    fn order(&self) -> usize {
        self.outer.order() * self.inner.order()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let q = self.inner.order();
        let inner = self.inner.row(row % q);
        let mut cells = Vec::with_capacity(self.order());
        for rank in self.outer.row(row / q) {
            let added = (rank - 1) * area(q);
            cells.extend(inner.iter().map(|cell| cell + added));
        }
        cells
    }

    fn steps(&self) -> Vec<BuildStep> {
        let (outer, inner) = (self.outer.square(), self.inner.square());
        let q = inner.order();
        let mut blocks: Vec<_> = places(outer.order()).map(|block| (outer[block], block)).collect();
        blocks.sort_unstable();
        let mut steps = vec![BuildAction::Factors { outer, inner: inner.clone() }.writing([])];
        for (rank, block) in blocks {
            let added = (rank - 1) * area(q);
            let writes = copy(&inner, (block.0 * q, block.1 * q), added);
            steps.push(BuildAction::Block { block, rank, added }.writing(writes));
        }
        steps
    }
}
