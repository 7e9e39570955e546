//! Counting and listing the normal squares of an order, up to rotation and reflection.

mod frame;
mod order_five;
mod parametric;
mod ring;
#[cfg(target_arch = "x86_64")]
mod ring_avx512;

use crate::magic::{Property, Square};
use crate::{Shard, Stopped, Watch};
use parametric::Parametric;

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
}

impl SquareKind {
    /// Every kind.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its identifier, such as `pandiagonal`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it asks beyond being normal and magic.
    fn properties(self) -> &'static [Property] {
        match self {
            Self::Magic => &[],
            Self::Associative => &[Property::Associative],
            Self::Pandiagonal => &[Property::Pandiagonal],
            Self::Ultramagic => &[Property::Associative, Property::Pandiagonal],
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

    /// The order is from 1 to 5.
    pub fn new(order: usize, kind: SquareKind) -> Result<Self, EnumerationError> {
        let allowed = (1..=Self::MAX_ORDER).contains(&order);
        allowed
            .then_some(Self { order, kind })
            .ok_or(EnumerationError::Order { limit: Self::MAX_ORDER })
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
        let parametric = Parametric::new(self.order, self.kind.properties());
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
        if streamed.is_none() {
            let parametric = Parametric::new(self.order, self.kind.properties());
            for branch in 0..parametric.branches() {
                parametric.visit(branch, &mut |square| sorted.push(square));
            }
            sorted.sort_unstable();
        }
        streamed.into_iter().flatten().chain(sorted)
    }

    fn is_all_of_order_five(self) -> bool {
        (self.order, self.kind) == (5, SquareKind::Magic)
    }
}
