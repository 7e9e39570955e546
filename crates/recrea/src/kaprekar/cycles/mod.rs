//! Every cycle of a routine, without the strings that lead to them.

mod families;
mod lanes;
mod search;

use std::collections::BTreeMap;

use super::differences::{BEFORE_LEADING_ZERO, State, Walker, state_of};
use super::digits::Digits;
use super::error::Error;
use super::routine::{Routine, Zeros};
use super::states::States;
use crate::{Shard, Watch};
pub use families::KnownCycles;
use search::{CycleSearch, Tally};

/// Values that the routine takes in turn for ever. A fixed point is a cycle of length 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub(super) routine: Routine,
    pub(super) least: State,
    pub(super) length: u64,
}

impl Cycle {
    /// How many members it has.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Its least member.
    pub fn least(&self) -> Digits {
        Walker::new(self.routine, Zeros::Keep).image(&self.least)
    }

    /// Its members in the routine's order, from the least.
    pub fn members(&self) -> impl Iterator<Item = Digits> + use<> {
        let mut walker = Walker::new(self.routine, Zeros::Keep);
        self.states().map(move |state| walker.image(&state))
    }

    /// Whether this is the fixed point 0, where the repdigits end.
    pub fn is_zero(&self) -> bool {
        self.least.is_empty()
    }

    pub(super) fn states(&self) -> impl Iterator<Item = State> + use<> {
        let (mut walker, mut state) = (Walker::new(self.routine, Zeros::Keep), self.least.clone());
        (0..self.length).map(move |_| {
            let current = state.clone();
            walker.advance(&mut state);
            current
        })
    }
}

/// The list of its members.
#[cfg(feature = "serde")]
impl serde::Serialize for Cycle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.members())
    }
}

/// A list of cycles, sorted by their least members, in 16 bytes each whatever their width.
#[derive(Clone, Debug)]
pub struct Cycles {
    states: States,
    /// The rank of each cycle's least state.
    ranks: Vec<u128>,
    by_length: BTreeMap<u64, u64>,
}

impl Cycles {
    /// How many cycles there are of each length.
    pub fn by_length(&self) -> &BTreeMap<u64, u64> {
        &self.by_length
    }

    /// The cycles, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Cycle> + '_ {
        let routine = self.states.routine;
        let mut walker = Walker::new(routine, Zeros::Keep);
        self.ranks.iter().map(move |&rank| {
            let least = self.states.at(rank);
            let (mut state, mut length) = (least.clone(), 1);
            walker.advance(&mut state);
            while state != least {
                walker.advance(&mut state);
                length += 1;
            }
            Cycle { routine, least, length }
        })
    }

    fn new(states: States, Tally { mut ranks, by_length }: Tally) -> Self {
        ranks.sort_unstable();
        Self { states, ranks, by_length }
    }

    pub(super) fn with_zero(mut self) -> Self {
        self.ranks.insert(0, 0);
        *self.by_length.entry(1).or_default() += 1;
        self
    }
}

impl Routine {
    /// The nonzero cycles, or those of one shard.
    ///
    /// [`Zeros::Drop`] counts as the OEIS does: it leaves out the cycle that has a member with a
    /// leading zero, if there is one, and takes 0 for a cycle of width 1.
    ///
    /// ```
    /// use recrea::kaprekar::{Routine, Zeros};
    /// use recrea::{Shard, Watch};
    ///
    /// let cycles = Routine::new(10, 6)?.cycles(Zeros::Keep, Shard::WHOLE, &Watch::default())?;
    /// let least: Vec<String> = cycles.iter().map(|cycle| cycle.least().to_string()).collect();
    /// assert_eq!(least, ["420876", "549945", "631764"]);
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn cycles(self, zeros: Zeros, shard: Shard, watch: &Watch) -> Result<Cycles, Error> {
        let search = CycleSearch::new(self, zeros, shard, watch)?;
        let tally = search.list()?;
        Ok(Cycles::new(search.into_states(), tally))
    }

    /// How many of the same [`cycles`](Self::cycles) there are of each length, in constant memory.
    pub fn count_cycles(
        self,
        zeros: Zeros,
        shard: Shard,
        watch: &Watch,
    ) -> Result<BTreeMap<u64, u64>, Error> {
        CycleSearch::new(self, zeros, shard, watch)?.count()
    }

    /// How many cases a search for the cycles goes through, if that is within its limit.
    pub fn cycle_candidates(self) -> Result<u64, Error> {
        search::candidates(self)
    }

    /// Puts the shards' lists together again, from one member of each cycle.
    pub fn join_cycles(
        self,
        members: impl IntoIterator<Item = Digits>,
        watch: &Watch,
    ) -> Result<Cycles, Error> {
        self.cycle_candidates()?;
        let (states, mut walker) = (States::new(self), Walker::new(self, Zeros::Keep));
        let mut tally = Tally::default();
        for member in members {
            if (member.base, member.width()) != (self.base, self.width()) {
                return Err(Error::Inconsistent);
            }
            let (state, length) = walker.find_cycle(&state_of(&member), watch)?;
            let cycle = Cycle { routine: self, least: walker.least_of_cycle(&state), length };
            if !cycle.members().any(|other| other == member) {
                return Err(Error::Inconsistent);
            }
            tally.ranks.push(states.rank(&cycle.least));
            *tally.by_length.entry(length).or_default() += 1;
        }
        let cycles = Cycles::new(states, tally);
        if cycles.ranks.is_sorted_by(|one, next| one < next) {
            Ok(cycles)
        } else {
            Err(Error::Inconsistent)
        }
    }

    /// The cycle that has a member with a leading zero, zero apart. That member is 099...9.
    fn cycle_with_leading_zero(self, watch: &Watch) -> Result<Option<Cycle>, Error> {
        if self.width == 1 {
            return Ok(None);
        }
        let mut walker = Walker::new(self, Zeros::Keep);
        let (state, length) = walker.find_cycle(&BEFORE_LEADING_ZERO, watch)?;
        // No nonzero state is less, so on a cycle it is the least.
        let least = walker.least_of_cycle(&state);
        Ok((least == BEFORE_LEADING_ZERO).then_some(Cycle { routine: self, least, length }))
    }
}
