//! The properties of a square, and the groups of cells that each one is about.

use crate::magic::{Line, Place};

/// Something that a square may be.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Property {
    /// It holds 1 to n², once each.
    Normal,
    /// Its rows and columns share one sum.
    Semimagic,
    /// Its rows, columns and both diagonals share one sum.
    Magic,
    /// It is magic, and so are the diagonals that wrap round the edge.
    Pandiagonal,
    /// It is magic, and cells opposite through the centre have one sum.
    Associative,
    /// All its 2×2 blocks have one sum, those that wrap round the edge included.
    Compact,
    /// It is magic and compact, 4 divides n, and cells n/2 apart on a diagonal have one sum.
    MostPerfect,
    /// It is semi-magic and compact, its half-rows and half-columns have one sum, and its bent
    /// diagonals have the sum of a row. The straight diagonals are free.
    Franklin,
    /// It is magic, and still magic with every cell squared.
    Bimagic,
    /// It is magic, of order 5 or more, and stays so as ring after ring is peeled off, down to
    /// order 3 or 4.
    Concentric,
    /// It is bimagic, and still magic with every cell cubed.
    Trimagic,
    /// It is associative and pandiagonal.
    Ultramagic,
    /// It holds distinct primes. Past 3.3 × 10²⁴, they are strong probable primes.
    Prime,
}

/// Groups of cells that must share one sum.
pub(super) type Family = Box<dyn Iterator<Item = Vec<Place>>>;

impl Property {
    /// Every property, in the order of reports.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its identifier, such as `most-perfect`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the property is defined at this order.
    pub fn fits(self, order: usize) -> bool {
        order > 0
            && match self {
                Self::MostPerfect => order.is_multiple_of(4),
                Self::Franklin => order.is_multiple_of(2),
                Self::Concentric => order >= 5,
                _ => true,
            }
    }

    /// The properties that this one presupposes.
    pub fn requires(self) -> &'static [Self] {
        match self {
            Self::Normal | Self::Prime | Self::Semimagic | Self::Compact => &[],
            Self::Trimagic => &[Self::Bimagic],
            Self::Ultramagic => &[Self::Associative, Self::Pandiagonal],
            Self::Magic => &[Self::Semimagic],
            Self::Pandiagonal | Self::Associative | Self::Bimagic | Self::Concentric => {
                &[Self::Magic]
            }
            Self::MostPerfect => &[Self::Magic, Self::Compact],
            Self::Franklin => &[Self::Semimagic, Self::Compact],
        }
    }

    /// The power of the cells that it adds up: 2 for `Bimagic`, 3 for `Trimagic`, else 1.
    pub fn power(self) -> u32 {
        match self {
            Self::Bimagic => 2,
            Self::Trimagic => 3,
            _ => 1,
        }
    }

    /// What the property adds to those that it [requires](Self::requires): families of groups of
    /// cells, where the groups of a family must share one sum.
    ///
    /// The cells are first raised to its [power](Self::power). `Normal`, `Prime` and `Ultramagic`
    /// have no family, nor has a property that does not [fit](Self::fits) the order.
    pub fn families(self, order: usize) -> Vec<impl Iterator<Item = Vec<Place>>> {
        if self.fits(order) { self.geometry(order) } else { Vec::new() }
    }

    fn geometry(self, n: usize) -> Vec<Family> {
        let half = n / 2;
        match self {
            Self::Normal | Self::Prime | Self::Ultramagic => vec![],
            Self::Semimagic => vec![Box::new(lines(n, 0).take(2 * n))],
            Self::Magic | Self::Bimagic | Self::Trimagic => vec![lines(n, 0)],
            Self::Pandiagonal => {
                let falling = (0..n).map(move |t| group(n, |r| (r, (t + r) % n)));
                let rising = (0..n).map(move |t| group(n, |r| (r, (2 * n - 1 - t - r) % n)));
                vec![Box::new(falling.chain(rising))]
            }
            Self::Associative => {
                // The centre of an odd order faces itself.
                let first_half = places(n).take_while(move |&at| at <= opposite(n, at));
                vec![Box::new(first_half.map(move |at| vec![at, opposite(n, at)]))]
            }
            Self::Compact => vec![Box::new(
                places(n).map(move |(r, c)| group(4, |i| ((r + i / 2) % n, (c + i % 2) % n))),
            )],
            Self::MostPerfect => {
                let top = places(n).take_while(move |&(r, _)| r < half);
                vec![Box::new(top.map(move |(r, c)| vec![(r, c), (r + half, (c + half) % n)]))]
            }
            Self::Franklin => {
                let bend = move |r: usize| r.min(n - 1 - r);
                let right = (0..n).map(move |t| group(n, |r| (r, (t + bend(r)) % n)));
                let left = (0..n).map(move |t| group(n, |r| (r, (t + n - bend(r)) % n)));
                let halves = (0..2 * n).map(move |i| group(half, |c| (i / 2, i % 2 * half + c)));
                // Bent diagonals tile the square, so a sum that they share is a row's.
                vec![with_transposes(right.chain(left)), with_transposes(halves)]
            }
            Self::Concentric => {
                (1..=(n - 3) / 2).map(|rings| lines(n - 2 * rings, rings)).collect()
            }
        }
    }
}

fn group(size: usize, place: impl Fn(usize) -> Place) -> Vec<Place> {
    (0..size).map(place).collect()
}

fn places(n: usize) -> impl Iterator<Item = Place> {
    (0..n).flat_map(move |r| (0..n).map(move |c| (r, c)))
}

fn opposite(n: usize, (r, c): Place) -> Place {
    (n - 1 - r, n - 1 - c)
}

/// The lines of a square of order `n` that stands `inset` cells from the top and from the left.
fn lines(n: usize, inset: usize) -> Family {
    let shifted = move |line: Line| line.places(n).map(|(r, c)| (r + inset, c + inset)).collect();
    Box::new(Line::all(n).map(shifted))
}

fn with_transposes(groups: impl Iterator<Item = Vec<Place>> + Clone + 'static) -> Family {
    let transposes = groups.clone().map(|group| group.iter().map(|&(r, c)| (c, r)).collect());
    Box::new(groups.chain(transposes))
}
