//! Where all the strings of a width end, and how fast, without visiting them.

mod count;
mod fates;
mod sweep;
mod weights;

use dashu_int::UBig;

use super::cycles::{Cycle, Cycles};
use super::digits::Digits;
use super::error::{Error, Limit, check_memory};
use super::images::Images;
use super::routine::{Routine, Zeros};
use super::states::States;
use super::tasks::Tasks;
use crate::{Natural, Shard, Watch};
use count::Words;
use fates::Fates;
use sweep::sweep;

/// The exact fate of all the strings of a width, leading zeros kept.
///
/// Its basins add up to base^width, and so do its depths: that is checked whenever one is made.
#[derive(Clone, Debug)]
pub struct Census {
    attractors: Cycles,
    totals: CensusPart,
}

impl Census {
    /// Each cycle, zero first, with its basin: the number of strings that end on it.
    pub fn attractors(&self) -> impl ExactSizeIterator<Item = (Cycle, &Natural)> {
        self.attractors.iter().zip(&self.totals.basins)
    }

    /// The number of strings at each depth, from 0.
    pub fn depths(&self) -> &[Natural] {
        &self.totals.depths
    }

    /// The most subtractions that a string needs to reach its cycle.
    pub fn greatest_depth(&self) -> usize {
        self.depths().len() - 1
    }

    /// The nonzero fixed point on which every string but the repdigits ends, if there is one.
    pub fn constant(&self) -> Option<Digits> {
        match Vec::from_iter(self.attractors().take(3)).as_slice() {
            [(zero, repdigits), (only, _)] if only.length == 1 => {
                (**repdigits == u64::from(zero.routine.base)).then(|| only.least())
            }
            _ => None,
        }
    }
}

/// One shard's share of each figure of a [`Census`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusPart {
    /// Its share of each basin, in the order of the attractors.
    pub basins: Vec<Natural>,
    /// Its share of each depth, from 0.
    pub depths: Vec<Natural>,
}

impl CensusPart {
    /// A part that was computed elsewhere.
    pub fn new(basins: Vec<Natural>, depths: Vec<Natural>) -> Self {
        Self { basins, depths }
    }

    fn absorb(&mut self, other: &Self) {
        for (totals, shares) in
            [(&mut self.basins, &other.basins), (&mut self.depths, &other.depths)]
        {
            totals.resize(totals.len().max(shares.len()), Natural::ZERO);
            totals.iter_mut().zip(shares).for_each(|(total, share)| *total += share);
        }
    }
}

impl Routine {
    /// Counts the strings that end on each cycle, and the strings at each depth.
    ///
    /// The time goes as C(width / 2 + base - 1, base - 1), not as base^width.
    ///
    /// ```
    /// use recrea::Watch;
    /// use recrea::kaprekar::Routine;
    ///
    /// let census = Routine::new(10, 20)?.census(&Watch::default())?;
    /// assert_eq!(census.attractors().len(), 111);
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn census(self, watch: &Watch) -> Result<Census, Error> {
        let attractors = self.attractors(watch)?;
        let totals = self.weigh(&attractors, Shard::WHOLE, watch)?;
        self.checked(attractors, totals)
    }

    /// One shard of the [`census`](Self::census), for [`join_census`](Self::join_census).
    pub fn census_part(self, shard: Shard, watch: &Watch) -> Result<CensusPart, Error> {
        self.weigh(&self.attractors(watch)?, shard, watch)
    }

    /// Adds up all the parts of a census.
    pub fn join_census(
        self,
        parts: impl IntoIterator<Item = CensusPart>,
        watch: &Watch,
    ) -> Result<Census, Error> {
        let mut totals = CensusPart::default();
        parts.into_iter().for_each(|part| totals.absorb(&part));
        // Finding the cycles again takes a while: first refuse what is plainly wrong.
        Limit::Candidates.admit(States::count(self))?;
        self.check_totals(&totals)?;
        self.checked(self.cycles(Zeros::Keep, Shard::WHOLE, watch)?.with_zero(), totals)
    }

    /// How many strings there are: base^width.
    pub fn strings(self) -> Natural {
        Natural::from(self.base).pow(self.width)
    }

    fn check_totals(self, CensusPart { basins, depths }: &CensusPart) -> Result<(), Error> {
        let strings = self.strings();
        let adds_up = |counts: &[Natural]| counts.iter().sum::<Natural>() == strings;
        if adds_up(basins) && adds_up(depths) { Ok(()) } else { Err(Error::Inconsistent) }
    }

    fn checked(self, attractors: Cycles, totals: CensusPart) -> Result<Census, Error> {
        self.check_totals(&totals)?;
        if totals.basins.len() != attractors.iter().len()
            || totals.depths[0] != members(&attractors)
        {
            return Err(Error::Inconsistent);
        }
        Ok(Census { attractors, totals })
    }

    /// The cycles and zero, once the census is known to be within its limits.
    fn attractors(self, watch: &Watch) -> Result<Cycles, Error> {
        Limit::Candidates.admit(States::count(self))?;
        // An entry of the table of fates counts on 32 bits.
        let addressable = watch.clone().with_memory(watch.memory().min(8 << 31));
        check_memory(self.table_bytes(), &addressable)?;
        Ok(self.cycles(Zeros::Keep, Shard::WHOLE, &stage(watch, 0..SEARCH))?.with_zero())
    }

    fn table_bytes(self) -> u128 {
        let width = u128::from(self.width);
        let rows = if self.base == 2 { 1 } else { width.div_ceil(2) };
        8 * Images::count(self) + Images::size(self) + rows * width * (24 + width / 10)
    }

    fn weigh(self, attractors: &Cycles, shard: Shard, watch: &Watch) -> Result<CensusPart, Error> {
        let (bits, count) = (self.strings().bits(), attractors.iter().len());
        let per_member = 48 + 8 * u128::from(self.pairs().min(self.base));
        let per_attractor = (watch.threads() as u128 + 2) * u128::from(32 + bits / 8);
        let lists = u128::from(members(attractors)) * per_member + count as u128 * per_attractor;
        check_memory(self.table_bytes() + lists, watch)?;

        let sweep = match (bits.div_ceil(64), self.width) {
            (..=2, ..64) => sweep::<Words<2, u64>>,
            (3, ..64) => sweep::<Words<3, u64>>,
            (4, ..64) => sweep::<Words<4, u64>>,
            (..=6, ..128) => sweep::<Words<6, u128>>,
            _ => sweep::<UBig>,
        };
        let tasks = Tasks::new(
            States::count(self) as u64,
            if bits > 384 { 1 << 10 } else { 1 << 16 },
            shard,
        );
        Ok(sweep(&Fates::new(self, attractors), count, tasks, &stage(watch, SEARCH..WHOLE))?)
    }
}

/// The search for cycles is about a tenth of the whole work.
const SEARCH: u64 = WHOLE / 10;
const WHOLE: u64 = 10_000;

/// A watch that reports its progress as this part of the whole.
fn stage(watch: &Watch, part: std::ops::Range<u64>) -> Watch {
    let whole = watch.clone();
    watch.clone().on_progress(move |done, total| {
        // The work asks its own watch whether to stop.
        let _ = whole.report(part.start + (part.end - part.start) * done / total.max(1), WHOLE);
    })
}

fn members(cycles: &Cycles) -> u64 {
    cycles.by_length().iter().map(|(length, count)| length * count).sum()
}
