//! A partly filled grid, what each blank may still take, and the deductions that narrow it.
//!
//! Equal values share one slot, whose *stock* says how many copies are left. No completion is
//! then met twice.

use super::bits::Bits;
use super::problem::{Filling, WeightedPuzzle};
use super::slots::Slots;
use super::sums;

/// The entry of a blank that has no value yet.
const OPEN: usize = usize::MAX;

/// A point to which the board can be taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Checkpoint {
    placed: usize,
    narrowed: usize,
}

pub struct Propagator<'a, const WORDS: usize> {
    problem: &'a WeightedPuzzle,
    slots: Slots<'a>,
    /// The slot that each blank has taken.
    entries: Vec<usize>,
    /// What the lines allow each blank, whether in stock or not.
    allowed: Vec<Bits<WORDS>>,
    stock: Vec<u16>,
    in_stock: Bits<WORDS>,
    /// The weight that each line has so far, and how many blanks it has left.
    weight: Vec<i64>,
    open: Vec<usize>,
    /// One more than the dead ends that each line has caused.
    failures: Vec<u64>,
    placed: Vec<usize>,
    narrowed: Vec<(usize, Bits<WORDS>)>,
    /// Scratch: the open blanks of one line, each with its least and greatest weight.
    bounds: Vec<(usize, i64, i64)>,
    /// Roughly the time spent, in blanks looked at.
    pub effort: u64,
}

impl<'a, const WORDS: usize> Propagator<'a, WORDS> {
    pub fn new(problem: &'a WeightedPuzzle) -> Self {
        let slots = Slots::new(problem);
        let (stock, mut in_stock) = (slots.stock(), Bits::EMPTY);
        (0..stock.len()).filter(|&slot| stock[slot] > 0).for_each(|slot| in_stock.insert(slot));
        Self {
            problem,
            slots,
            entries: vec![OPEN; problem.blanks.len()],
            allowed: vec![in_stock; problem.blanks.len()],
            stock,
            in_stock,
            weight: problem.given.clone(),
            open: problem.lines.iter().map(Vec::len).collect(),
            placed: Vec::new(),
            narrowed: Vec::new(),
            bounds: Vec::new(),
            effort: 0,
            failures: vec![1; problem.lines.len()],
        }
    }

    pub fn candidates(&self, blank: usize) -> Bits<WORDS> {
        self.allowed[blank] & self.in_stock
    }

    fn open_blanks(&self, line: usize) -> impl Iterator<Item = usize> {
        self.problem.lines[line].iter().copied().filter(|&blank| self.entries[blank] == OPEN)
    }

    /// The ranks of a full board.
    pub fn filling(&self) -> Filling {
        self.entries.iter().map(|&slot| self.slots.rank(slot)).collect()
    }

    pub fn mark(&self) -> Checkpoint {
        Checkpoint { placed: self.placed.len(), narrowed: self.narrowed.len() }
    }

    pub fn undo(&mut self, mark: Checkpoint) {
        for blank in self.placed.drain(mark.placed..) {
            let slot = std::mem::replace(&mut self.entries[blank], OPEN);
            self.stock[slot] += 1;
            self.in_stock.insert(slot);
            for &line in &self.problem.blanks[blank].lines {
                self.weight[line] -= self.slots.weight(slot);
                self.open[line] += 1;
            }
        }
        for (blank, allowed) in self.narrowed.drain(mark.narrowed..).rev() {
            self.allowed[blank] = allowed;
        }
    }

    /// Writes one of its candidates in an open blank.
    fn place(&mut self, blank: usize, slot: usize) {
        self.entries[blank] = slot;
        self.placed.push(blank);
        self.stock[slot] -= 1;
        if self.stock[slot] == 0 {
            self.in_stock.remove(slot);
        }
        for &line in &self.problem.blanks[blank].lines {
            self.weight[line] += self.slots.weight(slot);
            self.open[line] -= 1;
        }
    }

    /// Deduces until nothing changes. `None` means that the board has no completion.
    pub fn propagate(&mut self) -> Option<()> {
        let full_line = || {
            let line = self.open.iter().position(|&open| open == 0)?;
            Some(self.problem.constant_from(line, self.weight[line]))
        };
        let Some(constant) = self.problem.constant.or_else(full_line) else { return Some(()) };
        self.effort += ((self.entries.len() - self.placed.len() + 8) * 2 * WORDS) as u64;
        // Round and round the lines and then the values, until a whole turn changes nothing.
        let (turn, mut quiet) = (self.open.len() + 1, 0);
        for line in (0..turn).cycle() {
            let before = self.mark();
            if line < self.open.len() {
                let holds =
                    self.revise(line, self.problem.target(line, constant) - self.weight[line]);
                self.failures[line] += u64::from(holds.is_none());
                holds?;
            } else if !self.problem.has_spares() {
                self.house_values()?;
            }
            quiet = if self.mark() == before { quiet + 1 } else { 0 };
            if quiet == turn {
                break;
            }
        }
        let full = (0..self.open.len()).filter(|&line| self.open[line] == 0);
        (!self.problem.is_multiplicative() || self.problem.products_agree(&self.entries, full))
            .then_some(())
    }

    /// The open blank with the fewest candidates, for lines that are short and often fail.
    pub fn tightest_blank(&self) -> Option<usize> {
        let pressure =
            |&line: &usize| self.failures[line] as f32 / (self.open[line] as f32 - 1.0).max(0.5);
        let slack = |blank: usize| {
            let pressure: f32 = self.problem.blanks[blank].lines.iter().map(pressure).sum();
            // Positive numbers compare as their bits do.
            (self.candidates(blank).len() as f32 / pressure).to_bits()
        };
        (0..self.entries.len())
            .filter(|&blank| self.entries[blank] == OPEN)
            .min_by_key(|&blank| slack(blank))
    }

    fn revise(&mut self, line: usize, need: i64) -> Option<()> {
        match self.open[line] {
            0 => (need == 0).then_some(()),
            2 if self.slots.by_weight => self.shift(line, |sets| sums::of_two(sets, need)),
            3 if self.slots.by_weight => self.shift(line, |sets| sums::of_three(sets, need)),
            2 => self.match_pairs(line, need),
            _ => self.bound(line, need),
        }
    }

    /// Keeps only these candidates of a blank, and writes the last one in.
    pub fn narrow(&mut self, blank: usize, keep: Bits<WORDS>) -> Option<()> {
        let before = self.candidates(blank);
        let after = before & keep;
        let least = after.first()?;
        if after.last() == Some(least) {
            self.place(blank, least);
        } else if after != before {
            self.narrowed.push((blank, self.allowed[blank]));
            self.allowed[blank] = after;
        }
        Some(())
    }

    /// Narrows the `N` open blanks of a line together, by one of the [`sums`].
    fn shift<const N: usize>(
        &mut self,
        line: usize,
        supported: impl Fn([u128; N]) -> [u128; N],
    ) -> Option<()> {
        let mut blanks = [0; N];
        blanks.iter_mut().zip(self.open_blanks(line)).for_each(|(own, blank)| *own = blank);
        let kept = supported(blanks.map(|blank| self.candidates(blank).low()));
        (0..N).try_for_each(|index| self.narrow(blanks[index], Bits::from_low(kept[index])))
    }

    /// Two blanks left: a candidate of one needs its partner among those of the other.
    fn match_pairs(&mut self, line: usize, need: i64) -> Option<()> {
        let (left, right) = (self.open_blanks(line).next()?, self.open_blanks(line).last()?);
        let partners = self.candidates(right);
        let (mut keep_left, mut keep_right) = (Bits::EMPTY, Bits::EMPTY);
        for slot in self.candidates(left) {
            for partner in self.problem.ranks_of(need - self.slots.weight(slot)) {
                if partners.contains(partner) && (partner != slot || self.stock[slot] > 1) {
                    keep_left.insert(slot);
                    keep_right.insert(partner);
                }
            }
        }
        self.narrow(left, keep_left)?;
        self.narrow(right, keep_right)
    }

    /// A blank takes at least what the others cannot make up, and at most what they leave.
    fn bound(&mut self, line: usize, need: i64) -> Option<()> {
        let problem = self.problem;
        let (mut least, mut most) = (0, 0);
        self.bounds.clear();
        for &blank in problem.lines[line].iter().filter(|&&blank| self.entries[blank] == OPEN) {
            let candidates = self.allowed[blank] & self.in_stock;
            let low = self.slots.weight(candidates.first()?);
            let high = self.slots.weight(candidates.last()?);
            (least, most) = (least + low, most + high);
            self.bounds.push((blank, low, high));
        }
        for index in 0..self.bounds.len() {
            let (blank, low, high) = self.bounds[index];
            let (from, to) = (need - (most - high), need - (least - low));
            if from > low || to < high || low == high {
                self.narrow(
                    blank,
                    Bits::range(self.slots.at_least(from)..self.slots.at_least(to + 1)),
                )?;
            }
        }
        Some(())
    }

    /// Every value must go somewhere: one that a single blank can take goes there.
    fn house_values(&mut self) -> Option<()> {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for (&slot, &allowed) in self.entries.iter().zip(&self.allowed) {
            if slot == OPEN {
                twice = twice | once & allowed;
                once = once | allowed;
            }
        }
        for slot in self.in_stock - twice {
            let takes =
                |&blank: &usize| self.entries[blank] == OPEN && self.allowed[blank].contains(slot);
            self.place((0..self.entries.len()).find(takes)?, slot);
        }
        Some(())
    }
}
