//! Making another square from a square of any cells.

use super::any_square::{Storage, on_square};
use super::{AnySquare, PermutationError, Property};
use crate::magic::{BuildError, Construction, Operation};
use crate::{Natural, Stopped, Watch};

/// One step from a square to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transform {
    /// The old rows, in this new order.
    Rows(Vec<usize>),
    /// The old columns, in this new order.
    Columns(Vec<usize>),
    /// So many quarter turns, clockwise.
    Rotate(i32),
    /// Left and right exchanged.
    FlipHorizontal,
    /// Top and bottom exchanged.
    FlipVertical,
    /// Rows and columns exchanged.
    Transpose,
    /// The least cell and the greatest exchanged, and likewise all the others.
    Complement,
    /// A border round a normal magic square.
    Border,
    /// Each cell of a normal magic square becomes a block shaped like this other one.
    Product(AnySquare),
    /// Frénicle's standard form.
    Standard,
}

/// Why a square has no image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransformError {
    /// The list is no order for the rows, or the columns.
    #[error(transparent)]
    Permutation(#[from] PermutationError),
    /// A square of products holds a zero or a letter.
    #[error("a square of products with a zero or a letter has no complement")]
    NoComplement,
    /// The square is not normal and magic.
    #[error("the square is not a normal magic square")]
    NotNormalMagic,
    /// The second square of a product is not normal and magic.
    #[error("the second square is not a normal magic square")]
    SecondNotNormalMagic,
    /// The order would be above this limit.
    #[error("the order would be above {0}")]
    TooLarge(usize),
    /// It would take this many bytes, more than the watch allows.
    #[error("it would take {0} bytes")]
    Memory(u64),
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl AnySquare {
    /// The greatest order at which variants are compared one by one: 23,040 of them.
    pub const MAX_COMPARED_ORDER: usize = 13;

    /// The square after one step. Only the complement depends on the operation.
    pub fn transformed(
        &self,
        step: &Transform,
        operation: Operation,
        watch: &Watch,
    ) -> Result<Self, TransformError> {
        watch.check()?;
        let blocks = if let Transform::Product(inner) = step { inner.order() } else { 1 };
        let order = self.order() * blocks;
        if blocks > 1 && order > Construction::MAX_SQUARE_ORDER {
            return Err(TransformError::TooLarge(Construction::MAX_SQUARE_ORDER));
        }
        // A square and its image are held at once.
        let bytes = 16 * (order as u64).pow(2);
        if bytes > watch.memory() {
            return Err(TransformError::Memory(bytes));
        }
        let integers = || self.integers().ok_or(TransformError::NotNormalMagic);
        let refusal = |error, otherwise| match error {
            BuildError::TooLarge { limit } => TransformError::TooLarge(limit),
            _ => otherwise,
        };
        Ok(match step {
            Transform::Rows(rows) => on_square!(self, square => square.with_rows(rows)?.into()),
            Transform::Columns(list) => {
                on_square!(self, square => square.with_columns(list)?.into())
            }
            Transform::Rotate(turns) => on_square!(self, square => square.rotated(*turns).into()),
            Transform::FlipHorizontal => on_square!(self, it => it.flipped_horizontally().into()),
            Transform::FlipVertical => on_square!(self, it => it.flipped_vertically().into()),
            Transform::Transpose => self.transposed(),
            Transform::Standard => on_square!(self, square => square.standard_form().into()),
            Transform::Complement => match self.integers() {
                Some(square) if operation == Operation::Add => square.complement().into(),
                _ if self.order() > Self::MAX_EXACT_ORDER => {
                    return Err(TransformError::TooLarge(Self::MAX_EXACT_ORDER));
                }
                _ => self
                    .values()
                    .complement_exact(operation)
                    .ok_or(TransformError::NoComplement)?
                    .into(),
            },
            Transform::Border => integers()?
                .bordered()
                .map_err(|error| refusal(error, TransformError::NotNormalMagic))?
                .into(),
            Transform::Product(inner) => {
                let outer = integers()?;
                let inner = inner.integers().ok_or(TransformError::SecondNotNormalMagic)?;
                let product = outer.product(&inner).map_err(|error| {
                    let report = outer.check();
                    match report.is_magic() && report.has(Property::Normal) {
                        true => refusal(error, TransformError::SecondNotNormalMagic),
                        false => refusal(error, TransformError::NotNormalMagic),
                    }
                });
                product?.into()
            }
        })
    }

    /// Its [variants](crate::magic::Square::variants), itself first.
    pub fn variants(&self) -> Box<dyn Iterator<Item = Self> + Send + '_> {
        on_square!(self, square => Box::new(square.variants().map(Self::from)))
    }

    /// The number of permutations that give its variants.
    pub fn permutations(&self) -> Natural {
        on_square!(self, square => square.variants().permutations())
    }

    /// The number of its variants. With a value repeated on the diagonals they must be compared,
    /// which is not done above [`MAX_COMPARED_ORDER`](Self::MAX_COMPARED_ORDER).
    pub fn variant_count(&self, watch: &Watch) -> Result<Option<Natural>, Stopped> {
        if on_square!(self, square => square.variants().are_all_different()) {
            return Ok(Some(self.permutations()));
        }
        let count =
            || self.variants().try_fold(0_u64, |count, _| watch.check().map(|()| count + 1));
        Ok((self.order() <= Self::MAX_COMPARED_ORDER).then(count).transpose()?.map(Natural::from))
    }
}
