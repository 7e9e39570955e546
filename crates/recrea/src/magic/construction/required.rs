//! Which construction gives a normal square some properties, or why no square has them.

use std::sync::Arc;

use super::bimagic;
use super::builder::Builder;
use super::keyed::Keyed;
use super::plan::check_limit;
use super::product::Product;
use super::{BuildError, Construction, Formula, Method};
use crate::magic::Property::{self, *};
use crate::random::Random;

/// Why no normal square of some order has some properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Impossibility {
    /// Two cells would be equal.
    #[error("no normal magic square has order 2")]
    OrderTwo,
    /// A normal square holds 1.
    #[error("a normal square holds 1, which is not prime")]
    HoldsOne,
    /// See [`Property::fits`].
    #[error("{0} is not defined at this order")]
    Undefined(Property),
    /// Every cell would be a third of the sum.
    #[error("a pandiagonal square of order 3 has equal cells")]
    PandiagonalOfOrderThree,
    /// Planck: the cells of even row and column would make half of an odd number.
    #[error("no normal square of order 4k + 2 is pandiagonal")]
    PandiagonalOfTwiceOdd,
    /// The top left quarter would make half of an odd number.
    #[error("no normal square of order 4k + 2 is associative")]
    AssociativeOfTwiceOdd,
    /// A number's complement cannot lie both opposite it and half a diagonal away. At order 4,
    /// every pandiagonal square is most-perfect.
    #[error("no normal square is both most-perfect and associative")]
    TwoComplements,
    /// Every cell would be a quarter of a block.
    #[error("a compact square of odd order has equal cells")]
    CompactOfOddOrder,
    /// Published searches have shown it.
    #[error("no normal square of order 3 to 7 is bimagic")]
    BimagicBelowEight,
    /// A line's sum is odd, and that of its cubes would be even.
    #[error("no normal square of order 4k + 2 is trimagic")]
    TrimagicOfTwiceOdd,
}

impl Impossibility {
    /// A reason why no normal square of this order has all these properties, if one is known here.
    pub fn of(order: usize, properties: &[Property]) -> Option<Self> {
        let has = |property| implies(properties, property);
        let (twice_odd, most_perfect) = (order % 4 == 2, has(MostPerfect));
        let pandiagonal = has(Pandiagonal) || (has(Compact) && has(Magic));
        Some(match order {
            _ if has(Prime) => Self::HoldsOne,
            _ if let Some(&it) = properties.iter().find(|it| !it.fits(order)) => {
                Self::Undefined(it)
            }
            1 => return None,
            2 => Self::OrderTwo,
            _ if has(Compact) && order % 2 == 1 => Self::CompactOfOddOrder,
            3 if pandiagonal => Self::PandiagonalOfOrderThree,
            _ if pandiagonal && twice_odd => Self::PandiagonalOfTwiceOdd,
            _ if has(Associative) && twice_odd => Self::AssociativeOfTwiceOdd,
            _ if has(Associative) && (most_perfect || (pandiagonal && order == 4)) => {
                Self::TwoComplements
            }
            ..8 if has(Bimagic) => Self::BimagicBelowEight,
            _ if has(Trimagic) && twice_odd => Self::TrimagicOfTwiceOdd,
            _ => return None,
        })
    }
}

/// Whether a square that has these properties has that one, by its definition.
pub(crate) fn implies(properties: &[Property], wanted: Property) -> bool {
    properties.iter().any(|&it| it == wanted || implies(it.requires(), wanted))
}

impl Method {
    /// What its squares of an order that it fits are sure to be, beyond normal.
    fn properties(self, order: usize, seeded: bool) -> &'static [Property] {
        match self {
            Self::Siamese if !seeded || order == 3 => &[Associative],
            Self::Bachet | Self::Lozenge | Self::Symmetric => &[Associative],
            Self::Matlab if order % 4 != 2 => &[Associative],
            Self::Knight if !order.is_multiple_of(3) => &[Pandiagonal],
            Self::Franklin => &[Franklin],
            Self::FranklinMagic => &[Franklin, Pandiagonal],
            Self::Bordered if order >= 5 => &[Concentric],
            _ => &[Magic],
        }
    }
}

impl Construction {
    /// A normal magic square with these properties.
    ///
    /// ```
    /// use recrea::magic::{BuildError, Construction, Impossibility, Property};
    ///
    /// let square = Construction::with_properties(9, &[Property::Bimagic])?.square()?;
    /// assert!(square.check().has(Property::Bimagic));
    /// let planck = Construction::with_properties(6, &[Property::Pandiagonal]).unwrap_err();
    /// assert_eq!(planck, BuildError::Impossible(Impossibility::PandiagonalOfTwiceOdd));
    /// # Ok::<(), BuildError>(())
    /// ```
    pub fn with_properties(order: usize, properties: &[Property]) -> Result<Self, BuildError> {
        Self::require(order, properties, None, None)
    }

    /// The first construction that suits, or only `method` if there is one.
    pub(super) fn require(
        order: usize,
        wanted: &[Property],
        method: Option<Method>,
        seed: Option<u64>,
    ) -> Result<Self, BuildError> {
        check_limit(order, Self::MAX_ORDER)?;
        if let Some(reason) =
            Impossibility::of(order, wanted).filter(|_| order > 0 && !wanted.is_empty())
        {
            return Err(BuildError::Impossible(reason));
        }
        let suffice = |had: &[Property]| {
            order == 1 || wanted.iter().all(|&it| it == Normal || implies(had, it))
        };
        let suits = |method: &Method| suffice(method.properties(order, seed.is_some()));
        if let Some(method) = method {
            let built = Self::choose(method, order, seed)?;
            return if suits(&method) { Ok(built) } else { Err(BuildError::NotByMethod(method)) };
        }
        let usual = Method::default_for(order).ok_or(BuildError::NoSquare(order))?;
        let mut random = seed.map(Random::new);
        let formula = |formula, builder| Ok(Self::by_formula(formula, builder));
        if suits(&usual) {
            Self::choose(usual, order, seed)
        } else if order.is_multiple_of(4) && suffice(&[MostPerfect, Pandiagonal]) {
            formula(Formula::MostPerfect, Arc::new(Keyed::most_perfect(order, random.as_mut())))
        } else if order % 4 != 2 && order >= 5 && suffice(&[Ultramagic]) {
            formula(Formula::Ultramagic, Arc::new(Keyed::ultramagic(order, random.as_mut())))
        } else if suffice(&[Bimagic, Associative])
            && let Some(factors) = bimagic::factors(order)
        {
            let mut random = random.unwrap_or(Random::new(0));
            let factor = |(base, power)| -> Box<dyn Builder> {
                Box::new(bimagic::Bimagic::new(base, power, &mut random))
            };
            let product = |outer, inner| -> Box<dyn Builder> { Box::new(Product { outer, inner }) };
            let square = factors.into_iter().map(factor).reduce(product);
            formula(Formula::Bimagic, square.expect("an order above 1 has a factor").into())
        } else {
            let mut others = [Method::FranklinMagic, Method::Bordered].into_iter();
            let method = others.find(|method| method.fits(order).is_ok() && suits(method));
            Self::choose(method.ok_or(BuildError::NoConstruction)?, order, seed)
        }
    }
}
