//! Counts of squares too many to list: by a formula, or as others have published them.

use dashu_int::UBig;

use super::SquareKind;
use crate::Natural;
use crate::magic::Impossibility;

/// A count that others have computed, and that this crate cannot check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PublishedCount {
    /// Up to rotation and reflection.
    pub count: u128,
    /// Where it is published.
    pub source: &'static str,
}

impl SquareKind {
    /// The greatest order at which a formula is applied.
    pub const MAX_FORMULA_ORDER: usize = 10_000;

    /// The count where a theorem gives it: that of the most-perfect squares, or 0.
    ///
    /// ```
    /// use recrea::magic::SquareKind;
    ///
    /// assert_eq!(SquareKind::MostPerfect.count_by_formula(8), Some(368_640_u64.into()));
    /// assert_eq!(SquareKind::Magic.count_by_formula(8), None);
    /// ```
    pub fn count_by_formula(self, order: usize) -> Option<Natural> {
        match self {
            _ if !(1..=Self::MAX_FORMULA_ORDER).contains(&order) => None,
            _ if Impossibility::of(order, &[self.property()]).is_some() => Some(0_u64.into()),
            Self::MostPerfect => Some(most_perfect(order)),
            _ => None,
        }
    }

    /// The published count of an order that is out of reach here.
    pub fn published_count(self, order: usize) -> Option<PublishedCount> {
        let (count, source) = match (self, order) {
            (Self::Magic, 6) => (17_753_889_197_660_635_632, "Hidetoshi Mino, 2024, OEIS A006052"),
            (Self::Semimagic, 5) => (579_043_051_200, "Walter Trump, 2000, OEIS A271103"),
            (Self::Semimagic, 6) => {
                (94_590_660_245_399_996_601_600, "Artem Ripatti, 2018, OEIS A271103")
            }
            (Self::Associative, 7) => (1_125_154_039_419_854_784, "OEIS A081262"),
            (Self::Ultramagic, 7) => (20_190_684, "OEIS A081263"),
            _ => return None,
        };
        Some(PublishedCount { count, source })
    }
}

/// Ollerenshaw and Brée's 2^(n − 2) · (n/2)!² · Σ W(v)·(W(v) + W(v + 1)), where W(v) counts the
/// ways to write n as an ordered product of v factors above 1.
fn most_perfect(order: usize) -> Natural {
    let products = Vec::from_iter((1..=order.ilog2() + 1).map(|count| products(order, count)));
    let principal: u64 = products.windows(2).map(|pair| pair[0] * (pair[0] + pair[1])).sum();
    let factorial: UBig = (1..=order / 2).map(UBig::from).product();
    Natural((factorial.sqr() * principal) << (order - 2))
}

fn products(number: usize, factors: u32) -> u64 {
    if factors == 1 {
        return (number > 1).into();
    }
    let firsts = (2..=number / 2).filter(|&first| number.is_multiple_of(first));
    firsts.map(|first| products(number / first, factors - 1)).sum()
}
