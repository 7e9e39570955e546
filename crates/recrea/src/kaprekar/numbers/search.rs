//! Complete lists of Kaprekar numbers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::ops::Range;

use dashu_base::{BitTest, DivRem};
use dashu_int::UBig;

use super::definition::{Definition, check_power};
use super::factors::{Factoriser, modulus};
use super::primes::PROVED_BELOW;
use super::residues::{Stream, Sums, Terms};
use crate::kaprekar::digits::{Digits, width_of};
use crate::kaprekar::error::{Error, Limit, check_base, check_memory};
use crate::{Natural, Status, Stopped, Watch};

/// A range this short is tested number by number, which needs no factor.
const SHORT_RANGE: u32 = 1000;

/// Finds the Kaprekar numbers of one base and definition.
///
/// A list is complete or refused: if a factor is out of reach, the answer is
/// [`Error::Unfactored`]. In base 10, every list below 10^111 is within reach.
///
/// ```
/// use recrea::kaprekar::{Definition, Search};
/// use recrea::{Natural, Watch};
///
/// let (search, watch) = (Search::new(10, Definition::AnySplit)?, Watch::default());
/// let small = search.between(&Natural::ZERO, &Natural::from(100u8), &watch)?;
/// assert_eq!(small.iter().collect::<Vec<_>>(), [1, 9, 45, 55, 99]);
/// assert_eq!(search.with_split(60, &watch)?.count(), 1 << 20);
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    base: u32,
    definition: Definition,
}

/// A complete list, known by its length and made as it is read, in far less memory than it fills.
#[derive(Debug, Default)]
pub struct Numbers {
    /// Those that are written out, in order.
    listed: Vec<UBig>,
    splits: Vec<(Sums, Vec<Stream>)>,
    status: Status,
}

impl Search {
    /// A search in this base, by this definition.
    pub fn new(base: u32, definition: Definition) -> Result<Self, Error> {
        check_base(base)?;
        check_power(1, definition.power())?;
        Ok(Self { base, definition })
    }

    /// The numbers that are at least `from` and less than `below`.
    pub fn between(self, from: &Natural, below: &Natural, watch: &Watch) -> Result<Numbers, Error> {
        if from >= below {
            return Ok(Numbers::default());
        }
        let range = from.0.clone()..below.0.clone();
        if &range.end - &range.start <= UBig::from(SHORT_RANGE) {
            return self.test_each(range, watch);
        }
        Limit::SplitBits.admit(range.end.bit_len() - 1)?;
        let last = &range.end - 1u8;
        let widest = match self.definition {
            // The modulus divides x(x - 1).
            Definition::AnySplit => width_of(&(&last * (&last - 1u8) + 1u8), self.base) - 1,
            Definition::OwnWidth { .. } => width_of(&last, self.base),
        };
        // 1 has every split, so it is listed apart; no other number has two.
        let others = range.start.clone().max(2u8.into())..range.end.clone();
        let mut numbers =
            self.gather(width_of(&others.start, self.base)..widest + 1, others, watch)?;
        if range.contains(&UBig::ONE) {
            numbers.listed.insert(0, UBig::ONE);
        }
        Ok(numbers)
    }

    /// The numbers of one split. Under [`Definition::AnySplit`] they include 1.
    pub fn with_split(self, split: usize, watch: &Watch) -> Result<Numbers, Error> {
        if split == 0 {
            return Err(Error::NoDigit);
        }
        let range = UBig::ONE..modulus(self.base, split)? + 1u8;
        self.gather(split..split + 1, range, watch)
    }

    /// The plain twin.
    fn test_each(self, range: Range<UBig>, watch: &Watch) -> Result<Numbers, Error> {
        let (mut number, mut listed) = (Natural(range.start), Vec::new());
        while number.0 < range.end {
            watch.check()?;
            if self.definition.split(&Digits::from_value(&number, self.base)?)?.is_some() {
                listed.push(number.0.clone());
            }
            number.0 += 1u8;
        }
        Ok(Numbers { listed, ..Numbers::default() })
    }

    fn gather(
        self,
        splits: Range<usize>,
        range: Range<UBig>,
        watch: &Watch,
    ) -> Result<Numbers, Error> {
        let power = self.definition.power();
        modulus(self.base, splits.end - 1)?;
        check_power(splits.end - 1, power)?;
        let mut factoriser = Factoriser::new(self.base);
        let (mut jobs, mut bytes, mut status) = (Vec::new(), 0u128, Status::Proved);
        for split in splits {
            let modulus = modulus(self.base, split)?;
            let mut range = range.start.clone()..range.end.clone().min(&modulus + 1u8);
            if self.definition != Definition::AnySplit {
                range.start = range.start.max(UBig::from(self.base).pow(split - 1));
            }
            let primes = factoriser.primes(split as u32, watch)?;
            if primes.iter().any(|prime| *prime >= PROVED_BELOW.into()) {
                status = Status::Probable;
            }
            let terms = Terms::new(modulus, &primes, power);
            bytes = bytes.saturating_add(terms.bytes());
            check_memory(bytes, watch)?;
            jobs.push((terms, range, split));
        }
        let parts = watch.share(jobs.len() as u64, Vec::new, |found, task| {
            let (terms, range, split) = &jobs[task as usize];
            let sums = terms.sums();
            let streams = sums.streams(range);
            found.extend((!streams.is_empty()).then_some((*split, (sums, streams))));
            Ok(())
        })?;
        let (widths, splits): (Vec<usize>, _) = parts.into_iter().flatten().unzip();
        let numbers = Numbers { listed: Vec::new(), splits, status };
        if power == 2 {
            return Ok(numbers);
        }
        Limit::Candidates.admit(numbers.count())?;
        self.sift(&numbers, &widths, watch)
    }

    /// Above squares the congruence is not enough: the blocks may add up to x plus some moduli.
    fn sift(self, candidates: &Numbers, widths: &[usize], watch: &Watch) -> Result<Numbers, Error> {
        let mut tasks = Vec::new();
        for ((sums, streams), &width) in candidates.splits.iter().zip(widths) {
            tasks.extend(streams.iter().map(|stream| (sums, stream, width)));
        }
        let threads = watch.threads() as u128;
        let fits = |found: &[UBig]| check_memory(found.len() as u128 * threads * 128, watch);
        let overflow = std::sync::OnceLock::new();
        let parts = watch.share(tasks.len() as u64, Vec::new, |found, task| {
            let (sums, stream, width) = tasks[task as usize];
            let (mut stream, block) = (stream.clone(), UBig::from(self.base).pow(width));
            while let Some(number) = sums.take(&mut stream) {
                let (mut rest, mut sum) =
                    (number.pow(self.definition.power() as usize), UBig::ZERO);
                while !rest.is_zero() && sum <= number {
                    let (quotient, remainder) = rest.div_rem(&block);
                    (rest, sum) = (quotient, sum + remainder);
                }
                if sum == number && (width == 1 || &number * self.base != block) {
                    found.push(number);
                }
            }
            fits(found).map_err(|error| {
                overflow.get_or_init(|| error);
                Stopped
            })
        });
        let mut listed = overflow.into_inner().map_or(parts.map_err(Error::from), Err)?.concat();
        listed.sort_unstable();
        Ok(Numbers { listed, splits: Vec::new(), status: candidates.status })
    }
}

impl Numbers {
    /// [`Status::Probable`] if the list is complete only provided a probable prime is a prime.
    /// Each number in it is a Kaprekar number either way.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        let streams = self.splits.iter().flat_map(|(_, streams)| streams);
        streams.fold(self.listed.len() as u64, |count, stream| count + stream.places.len() as u64)
    }

    /// The numbers, in increasing order.
    pub fn iter(&self) -> impl Iterator<Item = Natural> + '_ {
        let mut streams = Vec::new();
        for (sums, of_split) in &self.splits {
            streams.extend(of_split.iter().map(|stream| (sums, stream.clone())));
        }
        let heads = streams.iter_mut().enumerate().filter_map(|(index, (sums, stream))| {
            sums.take(stream).map(|number| Reverse(Head::new(number, index)))
        });
        let mut heads: BinaryHeap<_> = heads.collect();
        let merged = std::iter::from_fn(move || {
            let mut least = heads.peek_mut()?;
            let index = least.0.stream;
            let (sums, stream) = &mut streams[index];
            Some(match sums.take(stream) {
                Some(next) => std::mem::replace(&mut least.0, Head::new(next, index)).number,
                None => PeekMut::pop(least).0.number,
            })
        });
        self.listed.iter().cloned().chain(merged).map(Natural)
    }
}

/// A stream's next number. Its size and first bits settle nearly every comparison.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Head {
    magnitude: u64,
    number: UBig,
    stream: usize,
}

impl Head {
    fn new(number: UBig, stream: usize) -> Self {
        let bits = number.bit_len();
        let leading = u64::try_from(&number >> bits.saturating_sub(48)).unwrap_or(0);
        Self { magnitude: (bits as u64) << 48 | leading, number, stream }
    }
}
