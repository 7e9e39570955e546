//! The number of shortest solutions.
//!
//! A wave keeps its levels. Going back from where it ends prunes them to the positions that lie on
//! a shortest path, which are few, and only those are given a count.

use std::collections::HashMap;

use dashu_int::UBig;

use super::three_pegs::Route;
use super::transfer::Recursion;
use super::wave::{Moves, Wave};
use super::{Board, Error, Method, Minimum, Puzzle};
use crate::{Natural, Watch};

/// What a word of a kept level takes.
const BYTES_PER_WORD: u64 = size_of::<(u32, u64)>() as u64;
/// What a position with a count may take, in two maps that have just grown.
const BYTES_PER_COUNT: u64 = 256;

/// The shortest solutions of a puzzle, counted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestSolutions {
    /// Their length. Counting them proves it.
    pub minimum: Minimum,
    /// How many different lists of moves have that length and solve the puzzle.
    pub count: Natural,
}

impl Puzzle {
    /// Counts the shortest solutions: by formula on three pegs, and by a search on more.
    ///
    /// ```
    /// use recrea::Watch;
    /// use recrea::hanoi::{Board, Puzzle, Rule};
    ///
    /// let puzzle = Puzzle::new(Board::new(4, Rule::Any)?, "AAAA".parse()?, "DDDD".parse()?)?;
    /// assert_eq!(puzzle.count_solutions(&Watch::default())?.count, 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_solutions(&self, watch: &Watch) -> Result<ShortestSolutions, Error> {
        let (board, (start, goal)) = (self.board, self.misplaced());
        let (minimum, count) = match self.method() {
            Method::None | Method::Doubling | Method::Linear | Method::Cyclic => {
                (self.minimum(watch)?, UBig::ONE)
            }
            Method::Positions => {
                let minimum = self.minimum(watch)?;
                let routes = Route::measured(&Recursion::new(board, 0), start, goal);
                let count = routes.iter().filter(|(_, length)| *length == minimum.count.0).count();
                (minimum, count.into())
            }
            Method::FrameStewart => between_towers(board, &start[1..], goal[0], watch)?,
            Method::Stockmeyer | Method::Search => from_both_ends(board, start, goal, watch)?,
        };
        Ok(ShortestSolutions { minimum, count: Natural(count) })
    }
}

/// The largest disc moves once, when the `smaller` ones have left its two pegs. Exchanging those
/// pegs turns each way there into a way on to the goal, so the counts of such positions are squared.
fn between_towers(
    board: Board,
    smaller: &[u8],
    to: u8,
    watch: &Watch,
) -> Result<(Minimum, UBig), Error> {
    let Some(&from) = smaller.first() else { return Ok((Minimum::proved(1u8), UBig::ONE)) };
    let mut memory = Memory::of_waves(1, board, smaller.len(), watch)?;
    let moves = Moves::new(board, smaller.len(), false);
    let mut levels = Levels::new(&moves, smaller);
    let ends = loop {
        let ends = levels.last_among(|index| moves.leaving_clear(index, smaller.len(), from, to));
        if !ends.is_empty() {
            break ends;
        }
        levels.advance(&mut memory)?;
    };
    let minimum = Minimum::proved(2 * levels.wave.depth + 1);
    Ok((minimum, levels.count_paths(ends, &moves, &memory)?.values().map(UBig::sqr).sum()))
}

/// Every shortest path goes through one position where the two waves meet.
fn from_both_ends(
    board: Board,
    start: &[u8],
    goal: &[u8],
    watch: &Watch,
) -> Result<(Minimum, UBig), Error> {
    let mut memory = Memory::of_waves(2, board, start.len(), watch)?;
    let [forwards, backwards] = [false, true].map(|back| Moves::new(board, start.len(), back));
    let (mut out, mut back) = (Levels::new(&forwards, start), Levels::new(&backwards, goal));
    let middle = loop {
        let outwards = out.wave.width() <= back.wave.width();
        let (narrower, other) = if outwards { (&mut out, &back) } else { (&mut back, &out) };
        narrower.advance(&mut memory)?;
        let middle = narrower.last_among(|index| other.wave.seen(index));
        if !middle.is_empty() {
            break middle;
        }
    };
    let minimum = Minimum::proved(out.wave.depth + back.wave.depth);
    let before = out.count_paths(middle.clone(), &backwards, &memory)?;
    let after = back.count_paths(middle, &forwards, &memory)?;
    Ok((minimum, before.iter().map(|(position, count)| count * &after[position]).sum()))
}

/// Positions, as the bits of each word.
type Words = HashMap<u32, u64>;

/// The memory in use. The levels' share is known only as they come.
struct Memory<'a> {
    bytes: u64,
    watch: &'a Watch,
}

impl<'a> Memory<'a> {
    fn of_waves(waves: u64, board: Board, discs: usize, watch: &'a Watch) -> Result<Self, Error> {
        let bytes = Wave::bytes(board, discs).saturating_mul(waves);
        Error::unless_fits(bytes, watch).map(|()| Self { bytes, watch })
    }

    fn admit(&self, more: u64) -> Result<(), Error> {
        self.watch.check()?;
        Error::unless_fits(self.bytes + more, self.watch)
    }
}

/// A wave, and the words of each level that it has left behind.
struct Levels<'a> {
    wave: Wave<'a>,
    earlier: Vec<Vec<(u32, u64)>>,
    positions: u64,
}

impl<'a> Levels<'a> {
    fn new(moves: &'a Moves, start: &[u8]) -> Self {
        Self { wave: Wave::new(moves, start), earlier: Vec::new(), positions: 0 }
    }

    fn advance(&mut self, memory: &mut Memory) -> Result<(), Error> {
        memory.bytes += self.wave.width() as u64 * BYTES_PER_WORD;
        memory.admit(0)?;
        self.earlier.push(self.wave.level().collect());
        self.positions += self.wave.advance(memory.watch)?;
        Ok(memory.watch.report(self.positions, 0)?)
    }

    /// The positions of the last level that are among the bits `wanted` for their word.
    fn last_among(&self, wanted: impl Fn(u32) -> u64) -> Words {
        among(self.wave.level(), wanted)
    }

    /// For each of the `ends`, in the last level, the number of shortest paths that reach it.
    fn count_paths(
        self,
        ends: Words,
        reversed: &Moves,
        memory: &Memory,
    ) -> Result<HashMap<(u32, u64), UBig>, Error> {
        let (moves, discs) = (self.wave.moves, self.wave.discs);
        drop(self.wave);
        let (mut on_paths, mut positions) = (vec![ends], 0);
        for level in self.earlier.into_iter().rev() {
            let mut before = Words::new();
            for (&index, &bits) in on_paths.last().into_iter().flatten() {
                positions += u64::from(bits.count_ones());
                reversed.play(index, bits, discs, |index, bits| {
                    *before.entry(index).or_default() |= bits;
                });
            }
            memory.admit(positions * BYTES_PER_COUNT / 8)?;
            on_paths.push(among(level.into_iter(), |index| before.get(&index).map_or(0, |it| *it)));
        }
        let start = on_paths.pop().into_iter().flatten();
        let mut counts: HashMap<_, _> = start.map(|position| (position, UBig::ONE)).collect();
        while let Some(level) = on_paths.pop() {
            let size: u64 = level.values().map(|bits| u64::from(bits.count_ones())).sum();
            memory.admit(size * BYTES_PER_COUNT)?;
            for ((index, bit), count) in std::mem::take(&mut counts) {
                moves.play(index, bit, discs, |index, reached| {
                    let mut bits = reached & level.get(&index).unwrap_or(&0);
                    while bits != 0 {
                        *counts.entry((index, bits & bits.wrapping_neg())).or_default() += &count;
                        bits &= bits - 1;
                    }
                });
            }
        }
        Ok(counts)
    }
}

fn among(words: impl Iterator<Item = (u32, u64)>, wanted: impl Fn(u32) -> u64) -> Words {
    words.map(|(index, bits)| (index, bits & wanted(index))).filter(|word| word.1 != 0).collect()
}
