//! The cycles of base 10 from their families, with no search.
//!
//! A family is a seed, to which blocks of digits are added freely: 6174 with any number of `36`
//! gives 631764, 63317664... `certificate.rs` proves that all these are different cycles, at every
//! width. That there is no other cycle is a conjecture.

#[cfg(test)]
mod certificate;
mod lattice;
mod sums;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Cycle;
use crate::kaprekar::differences::Walker;
use crate::kaprekar::error::Error;
use crate::kaprekar::routine::{Routine, Zeros};
use lattice::Lattice;

const ALL: &str = "123456789";
const FOURTEEN: &str = "22234455677799";

/// Each family's seed, which is a member of its narrowest cycle, and its blocks. The five families
/// of fixed points are those of Prichett, Ludington and Lapenta (1981).
const SEEDS: &[(&str, &[&str])] = &[
    // The OEIS counts 0 at width 1, and leaves out the cycle of 09.
    ("0", &[]),
    ("09", &[]),
    // Length 1.
    ("495", &["459"]),
    ("6174", &["36"]),
    ("864197532", &["36", ALL]),
    ("87765443219997765543222", &[ALL, FOURTEEN]),
    ("97508421", &["09", "36", "124578", ALL]),
    // Length 2.
    ("53955", &[]),
    ("8733209876622", &["36"]),
    ("8764421997755322", &["2245779", ALL, FOURTEEN]),
    // Length 3.
    ("64308654", &["18", "36", "45"]),
    ("9751088421", &["09", "18", "27", "36", "124578", ALL]),
    // Length 4.
    ("61974", &[]),
    ("62964", &[]),
    // Length 5.
    ("86420987532", &["36", ALL]),
    ("8654209875432", &["36", ALL]),
    ("8764209875322", &["36", ALL]),
    ("876542098754322", &["36", ALL]),
    ("885432098765412", &["36", ALL]),
    ("88754320987654212", &["36", ALL]),
    // Lengths 7, 8, 8 and 14.
    ("420876", &["36"]),
    ("7509843", &[]),
    ("76320987633", &[]),
    ("753098643", &[]),
];

/// For each seed, a lattice for each member of its cycle, in the routine's order.
static FAMILIES: LazyLock<Vec<Vec<Lattice>>> = LazyLock::new(|| {
    SEEDS.iter().map(|(seed, blocks)| Lattice::round_cycle(seed, blocks)).collect()
});

/// The cycles of one width in base 10 that belong to a known family.
///
/// Each is a cycle, so each count is a proved lower bound. That the list is complete is
/// [conjectured](crate::Status::Conjectured): it is, at every width that has been searched.
///
/// ```
/// use recrea::kaprekar::{Routine, Zeros};
///
/// let known = Routine::new(10, 1000)?.known_cycles(Zeros::Keep)?;
/// assert_eq!(known.by_length().values().sum::<u128>(), 9_935_740_274);
/// let first = known.iter(Some(7)).next().unwrap();
/// assert!(first.least().to_string().starts_with("4333"));
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownCycles {
    routine: Routine,
    zeros: Zeros,
}

impl Routine {
    /// The same cycles as [`cycles`](Self::cycles) by conjecture, at once at any width.
    pub fn known_cycles(self, zeros: Zeros) -> Result<KnownCycles, Error> {
        if self.base == 10 {
            Ok(KnownCycles { routine: self, zeros })
        } else {
            Err(Error::NoFamilies)
        }
    }
}

impl KnownCycles {
    /// How many cycles there are of each length.
    pub fn by_length(self) -> BTreeMap<u64, u128> {
        let mut by_length = BTreeMap::new();
        for family in self.families() {
            *by_length.entry(family.len() as u64).or_default() +=
                family[0].count(self.routine.width);
        }
        by_length.retain(|_, count| *count > 0);
        by_length
    }

    /// The cycles of one length or of all, sorted by their least members and made as they are read.
    /// Each is checked by running the routine.
    pub fn iter(self, length: Option<u64>) -> impl Iterator<Item = Cycle> + use<> {
        let routine = self.routine;
        let wanted = self.families().filter(move |it| length.is_none_or(|l| l == it.len() as u64));
        let lattices = wanted.flat_map(|family| family.iter().map(|it| (it, family.len() as u64)));
        let mut walker = Walker::new(routine, Zeros::Keep);
        lattice::states_in_order(lattices, routine.width).filter_map(move |(least, length)| {
            let mut state = least.clone();
            for steps in 1..=length {
                walker.advance(&mut state);
                assert_eq!(state == least, steps == length, "the certificate rules this out");
                if state < least {
                    return None;
                }
            }
            Some(Cycle { routine, least, length })
        })
    }

    fn families(self) -> impl Iterator<Item = &'static [Lattice]> {
        let left_out = if self.zeros == Zeros::Keep { "0" } else { "09" };
        let families = SEEDS.iter().zip(&*FAMILIES).filter(move |((seed, _), _)| *seed != left_out);
        families.map(|(_, family)| family.as_slice())
    }
}
