//! One number's way to its cycle.

use super::cycles::Cycle;
use super::differences::{Walker, state_of};
use super::digits::Digits;
use super::error::Error;
use super::routine::{Routine, Zeros};
use crate::Watch;

/// One step of the routine, as it is written in columns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Subtraction {
    /// The number that the step starts from.
    pub number: Digits,
    /// Its digits, largest first.
    pub descending: Digits,
    /// Its digits, smallest first.
    pub ascending: Digits,
    /// The first minus the second, on the same width.
    pub difference: Digits,
}

impl Subtraction {
    /// Sorts the digits both ways and subtracts.
    ///
    /// ```
    /// use recrea::kaprekar::{Digits, Subtraction};
    ///
    /// let step = Subtraction::of(&Digits::parse("2111", 10)?);
    /// assert_eq!(step.ascending.to_string(), "1112");
    /// assert_eq!(step.difference.to_string(), "0999");
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn of(number: &Digits) -> Self {
        let descending = number.descending();
        let ascending = number.with(descending.digits.iter().rev().copied().collect());
        let mut difference = descending.clone();
        let mut borrow = 0;
        for (digit, lower) in difference.digits.iter_mut().zip(&ascending.digits).rev() {
            let taken = lower + borrow;
            borrow = u32::from(*digit < taken);
            *digit = *digit + borrow * number.base - taken;
        }
        Self { number: number.clone(), descending, ascending, difference }
    }
}

/// The values that the routine takes from one number: a tail, then a cycle.
///
/// It holds none of them but the first, so a long orbit of long numbers takes little memory.
///
/// ```
/// use recrea::Watch;
/// use recrea::kaprekar::{Digits, Orbit, Zeros};
///
/// let orbit = Orbit::new(&Digits::parse("54321", 10)?, Zeros::Keep, &Watch::default())?;
/// let tail: Vec<String> = orbit.tail().map(|value| value.to_string()).collect();
/// assert_eq!(tail, ["54321", "41976"]);
/// assert_eq!(orbit.cycle().length(), 4);
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Orbit {
    start: Digits,
    zeros: Zeros,
    depth: u64,
    cycle: Cycle,
}

impl Orbit {
    /// Follows `start`, whose width is as written unless its zeros are dropped.
    pub fn new(start: &Digits, zeros: Zeros, watch: &Watch) -> Result<Self, Error> {
        let start = if zeros == Zeros::Drop { start.trimmed() } else { start.clone() };
        let mut routine = Routine::new(start.base, start.width())?;
        let mut walker = Walker::new(routine, zeros);
        let mut behind = state_of(&start);
        let (_, length) = walker.find_cycle(&behind, watch)?;

        // Two walkers a cycle's length apart meet where the cycle begins.
        let (mut ahead, mut steps) = (behind.clone(), 1);
        while steps < length {
            walker.advance_watched(&mut ahead, &mut steps, watch)?;
        }
        let returns = walker.image(&ahead) == start;
        walker.advance(&mut ahead);
        let mut depth = u64::from(!returns);
        while ahead != behind {
            walker.advance(&mut ahead);
            walker.advance_watched(&mut behind, &mut depth, watch)?;
        }

        let least = walker.least_of_cycle(&behind);
        if zeros == Zeros::Drop && least.is_empty() {
            routine.width = 1;
        }
        Ok(Self { start, zeros, depth, cycle: Cycle { routine, least, length } })
    }

    /// How many subtractions come before the value first lies on its cycle: 0 for 6174.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// The values before the cycle, from the start.
    pub fn tail(&self) -> impl Iterator<Item = Digits> + use<> {
        (0..self.depth).zip(self.subtractions()).map(|(_, step)| step.number)
    }

    /// Where it ends.
    pub fn cycle(&self) -> &Cycle {
        &self.cycle
    }

    /// Every subtraction, along the tail and once round the cycle.
    pub fn subtractions(&self) -> impl Iterator<Item = Subtraction> + use<> {
        let (mut number, zeros) = (self.start.clone(), self.zeros);
        (0..self.depth + self.cycle.length).map(move |_| {
            let step = Subtraction::of(&number);
            number = match zeros {
                Zeros::Keep => step.difference.clone(),
                Zeros::Drop => step.difference.trimmed(),
            };
            step
        })
    }
}
