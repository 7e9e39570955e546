//! The methods, and the orders that each fits.

use super::{Misfit, product};

/// A way to build a normal square: one that holds 1 to n² once each.
///
/// ```
/// use recrea::magic::{Method, Misfit};
///
/// assert_eq!(Method::default_for(6), Some(Method::Lux));
/// assert_eq!(Method::Siamese.fits(4), Err(Misfit::NotOdd));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Method {
    /// La Loubère's walk up and to the right. Odd orders.
    Siamese,
    /// Bachet's diamond, whose points slide into the square. Odd orders.
    Bachet,
    /// Conway's lozenge of odd numbers. Odd orders.
    Lozenge,
    /// Moschopoulos's knight's walk. Odd orders; pandiagonal unless 3 divides the order.
    Knight,
    /// Marked cells exchanged through the centre. Multiples of 4.
    Symmetric,
    /// Conway's blocks of four, lettered L, U and X. Orders 6, 10, 14...
    Lux,
    /// Strachey's four quarters and their exchanges. Orders 6, 10, 14...
    Strachey,
    /// Franklin's own square, which is only semi-magic. Multiples of 8.
    Franklin,
    /// A Franklin square that is also magic and pandiagonal. Multiples of 8.
    FranklinMagic,
    /// Frénicle's borders, each laid round the last. Every order but 2.
    Bordered,
    /// Copies of one magic square, arranged as another. Products of two orders of at least 3.
    Product,
    /// What Octave's `magic(n)` returns. Every order but 2.
    Matlab,
}

/// How a square is built when no [`Method`] gives what was asked for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Formula {
    /// The largest numbers of a normal square are raised, to reach a sum.
    Raised,
    /// Associative and pandiagonal, from a balanced key.
    Ultramagic,
    /// Most-perfect, from a key whose halves are complementary.
    MostPerfect,
    /// Bimagic and associative, from linear forms of the digits of the row and the column.
    Bimagic,
}

impl Method {
    /// Every method.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The usual method for this order. Orders 0 and 2 have none.
    pub fn default_for(order: usize) -> Option<Self> {
        [Self::Siamese, Self::Symmetric, Self::Lux].into_iter().find(|it| it.fits(order).is_ok())
    }

    /// Whether the method works at this order, or else why not.
    pub fn fits(self, order: usize) -> Result<(), Misfit> {
        let (fits, misfit) = match self {
            _ if order == 0 || order == 2 => (false, Misfit::NoSquare),
            Self::Siamese | Self::Bachet | Self::Lozenge | Self::Knight => {
                (order % 2 == 1, Misfit::NotOdd)
            }
            Self::Symmetric => (order.is_multiple_of(4), Misfit::NotMultipleOfFour),
            Self::Lux | Self::Strachey => (order % 4 == 2, Misfit::NotTwiceOdd),
            Self::Franklin | Self::FranklinMagic => {
                (order.is_multiple_of(8), Misfit::NotMultipleOfEight)
            }
            Self::Product => (product::least_factor(order).is_some(), Misfit::NoFactors),
            Self::Bordered | Self::Matlab => return Ok(()),
        };
        if fits { Ok(()) } else { Err(misfit) }
    }

    /// Whether a seed chooses anything. The other methods give one square of each order.
    pub fn has_choices(self) -> bool {
        use Method::*;
        matches!(self, Siamese | Knight | Symmetric | Lux | Strachey | Bordered | Product)
    }

    /// The method's name on the command line and in JSON, such as `franklin-magic`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
