//! Counting and listing the normal squares of an order, up to rotation and reflection.

mod frame;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod order_five;
mod parametric;
mod ring;
#[cfg(target_arch = "x86_64")]
mod ring_avx2;
#[cfg(target_arch = "x86_64")]
mod ring_avx512;
mod unlisted;

use crate::magic::{Property, Square};
use crate::{Shard, Stopped, Watch};
use parametric::Parametric;
pub use unlisted::PublishedCount;

/// Which normal magic squares to count or list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum SquareKind {
    /// All of them.
    #[default]
    Magic,
    /// Cells opposite through the centre have one sum.
    Associative,
    /// The wrapped diagonals have the sum too.
    Pandiagonal,
    /// Associative and pandiagonal.
    Ultramagic,
    /// Rows and columns alone have the sum; the diagonals may or may not.
    Semimagic,
    /// See [`Property::MostPerfect`].
    MostPerfect,
}

impl SquareKind {
    /// Every kind.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its identifier, such as `pandiagonal`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The property of the same name.
    pub fn property(self) -> Property {
        match self {
            Self::Magic => Property::Magic,
            Self::Associative => Property::Associative,
            Self::Pandiagonal => Property::Pandiagonal,
            Self::Ultramagic => Property::Ultramagic,
            Self::Semimagic => Property::Semimagic,
            Self::MostPerfect => Property::MostPerfect,
        }
    }
}

/// An order whose squares cannot be counted or listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnumerationError {
    /// The order is 0, or past the limit.
    #[error("the order is not from 1 to {limit}")]
    Order {
        /// The greatest order allowed.
        limit: usize,
    },
}

/// The normal magic squares of one order and kind. Rotations and reflections count as one square.
///
/// ```
/// use recrea::magic::{Enumeration, SquareKind};
/// use recrea::{Shard, Watch};
///
/// let order_four = Enumeration::new(4, SquareKind::Magic)?;
/// assert_eq!(order_four.count(Shard::WHOLE, &Watch::default())?, 880);
/// let first = order_four.squares().next().unwrap();
/// assert_eq!(first.cells()[..4], [1, 2, 15, 16]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enumeration {
    order: usize,
    kind: SquareKind,
}

impl Enumeration {
    /// The greatest order that can be counted or listed.
    pub const MAX_ORDER: usize = 5;

    /// The same for one kind: semi-magic squares stop at order 4.
    pub fn max_order(kind: SquareKind) -> usize {
        Self::MAX_ORDER - usize::from(kind == SquareKind::Semimagic)
    }

    /// The order is from 1 to [`max_order`](Self::max_order).
    pub fn new(order: usize, kind: SquareKind) -> Result<Self, EnumerationError> {
        let limit = Self::max_order(kind);
        let allowed = (1..=limit).contains(&order);
        allowed.then_some(Self { order, kind }).ok_or(EnumerationError::Order { limit })
    }

    /// The number of rows.
    pub fn order(self) -> usize {
        self.order
    }

    /// Which squares are counted.
    pub fn kind(self) -> SquareKind {
        self.kind
    }

    /// Counts the squares, or one shard's share of them: the shares add up to the whole.
    pub fn count(self, shard: Shard, watch: &Watch) -> Result<u64, Stopped> {
        if self.is_all_of_order_five() {
            return order_five::count(shard, watch);
        }
        let Some(parametric) = self.parametric() else { return Ok(0) };
        let counts = watch.share(
            parametric.branches(),
            || 0,
            |count, branch| {
                if shard.owns(branch) {
                    parametric.visit(branch, &mut |_| *count += 1);
                }
                Ok(())
            },
        )?;
        Ok(counts.into_iter().sum())
    }

    /// Each square once, in Frénicle's standard form.
    ///
    /// They come in increasing order, except for all 275,305,224 of order 5: those are made as
    /// they are asked for, in little memory, by increasing centre.
    pub fn squares(self) -> impl Iterator<Item = Square> + Send {
        let streamed = self.is_all_of_order_five().then(order_five::squares);
        let mut sorted = Vec::new();
        if streamed.is_none()
            && let Some(parametric) = self.parametric()
        {
            for branch in 0..parametric.branches() {
                parametric.visit(branch, &mut |square| sorted.push(square));
            }
            sorted.sort_unstable();
        }
        streamed.into_iter().flatten().chain(sorted)
    }

    /// `None` where the kind is not defined.
    fn parametric(self) -> Option<Parametric> {
        let property = self.kind.property();
        property.fits(self.order).then(|| Parametric::new(self.order, property))
    }

    fn is_all_of_order_five(self) -> bool {
        (self.order, self.kind) == (5, SquareKind::Magic)
    }
}
