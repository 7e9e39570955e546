//! A partly filled grid, what each blank may still take, and the deductions that narrow it.
//!
//! Equal values are interchangeable, so only the first rank of each is ever a candidate; its
//! *stock* says how many copies are left. No completion is then met twice.

use super::bits::Bits;
use super::problem::{Filling, Problem};

/// The filling of a blank that has no value yet.
const OPEN: usize = usize::MAX;

/// A point to which the board can be taken back.
#[derive(Clone, Copy)]
pub struct Mark {
    placed: usize,
    narrowed: usize,
}

pub struct Board<'a, const WORDS: usize> {
    problem: &'a Problem<'a>,
    pub filling: Filling,
    /// What the lines allow each blank, whether in stock or not.
    allowed: Vec<Bits<WORDS>>,
    stock: Vec<u16>,
    in_stock: Bits<WORDS>,
    /// The weight that each line has so far, and how many blanks it has left.
    weight: Vec<i64>,
    open: Vec<usize>,
    placed: Vec<usize>,
    narrowed: Vec<(usize, Bits<WORDS>)>,
    /// Scratch: the open blanks of one line, each with its least and greatest weight.
    bounds: Vec<(usize, i64, i64)>,
    /// Roughly the time spent, in blanks looked at.
    pub effort: u64,
}

impl<'a, const WORDS: usize> Board<'a, WORDS> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let (mut stock, mut in_stock) = (vec![0; problem.values.len()], Bits::EMPTY);
        let mut rank = 0;
        for copies in problem.values.chunk_by(i64::eq) {
            stock[rank] = copies.len() as u16;
            in_stock.insert(rank);
            rank += copies.len();
        }
        Self {
            problem,
            filling: vec![OPEN; problem.blanks.len()],
            allowed: vec![in_stock; problem.blanks.len()],
            stock,
            in_stock,
            weight: problem.given.clone(),
            open: problem.lines.iter().map(Vec::len).collect(),
            placed: Vec::new(),
            narrowed: Vec::new(),
            bounds: Vec::new(),
            effort: 0,
        }
    }

    pub fn candidates(&self, blank: usize) -> Bits<WORDS> {
        self.allowed[blank] & self.in_stock
    }

    pub fn open_blanks(&self, line: usize) -> impl Iterator<Item = usize> {
        self.problem.lines[line].iter().copied().filter(|&blank| self.filling[blank] == OPEN)
    }

    pub fn mark(&self) -> Mark {
        Mark { placed: self.placed.len(), narrowed: self.narrowed.len() }
    }

    pub fn undo(&mut self, mark: Mark) {
        for blank in self.placed.drain(mark.placed..) {
            let rank = std::mem::replace(&mut self.filling[blank], OPEN);
            self.stock[rank] += 1;
            self.in_stock.insert(rank);
            for &line in &self.problem.blanks[blank].lines {
                self.weight[line] -= self.problem.weights[rank];
                self.open[line] += 1;
            }
        }
        for (blank, allowed) in self.narrowed.drain(mark.narrowed..).rev() {
            self.allowed[blank] = allowed;
        }
    }

    /// Writes one of its candidates in an open blank.
    pub fn place(&mut self, blank: usize, rank: usize) {
        self.filling[blank] = rank;
        self.placed.push(blank);
        self.stock[rank] -= 1;
        if self.stock[rank] == 0 {
            self.in_stock.remove(rank);
        }
        for &line in &self.problem.blanks[blank].lines {
            self.weight[line] += self.problem.weights[rank];
            self.open[line] -= 1;
        }
    }

    /// Deduces until nothing changes. `None` means that the board has no completion.
    pub fn propagate(&mut self) -> Option<()> {
        let full_line = || Some(self.weight[self.open.iter().position(|&open| open == 0)?]);
        let Some(constant) = self.problem.constant.or_else(full_line) else { return Some(()) };
        loop {
            let before = self.placed.len() + self.narrowed.len();
            self.effort += ((self.filling.len() - self.placed.len() + 4) * WORDS) as u64;
            for line in 0..self.open.len() {
                let need = constant - self.weight[line];
                match self.open[line] {
                    0 => (need == 0).then_some(())?,
                    2 => self.match_pairs(line, need)?,
                    _ => self.bound(line, need)?,
                }
            }
            if !self.problem.has_spares() {
                self.house_values()?;
            }
            if self.placed.len() + self.narrowed.len() == before {
                break;
            }
        }
        let full = (0..self.open.len()).filter(|&line| self.open[line] == 0);
        (!self.problem.is_multiplicative() || self.problem.products_agree(&self.filling, full))
            .then_some(())
    }

    /// Keeps only these candidates of a blank, and writes the last one in.
    fn narrow(&mut self, blank: usize, keep: Bits<WORDS>) -> Option<()> {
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

    /// Two blanks left: a candidate of one needs its partner among those of the other.
    fn match_pairs(&mut self, line: usize, need: i64) -> Option<()> {
        let (left, right) = (self.open_blanks(line).next()?, self.open_blanks(line).last()?);
        let partners = self.candidates(right);
        let (mut keep_left, mut keep_right) = (Bits::EMPTY, Bits::EMPTY);
        for rank in self.candidates(left) {
            for partner in self.problem.ranks_of(need - self.problem.weights[rank]) {
                if partners.contains(partner) && (partner != rank || self.stock[rank] > 1) {
                    keep_left.insert(rank);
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
        for &blank in problem.lines[line].iter().filter(|&&blank| self.filling[blank] == OPEN) {
            let candidates = self.allowed[blank] & self.in_stock;
            let low = problem.weights[candidates.first()?];
            let high = problem.weights[candidates.last()?];
            (least, most) = (least + low, most + high);
            self.bounds.push((blank, low, high));
        }
        for index in 0..self.bounds.len() {
            let (blank, low, high) = self.bounds[index];
            let (from, to) = (need - (most - high), need - (least - low));
            if from > low || to < high || low == high {
                self.narrow(
                    blank,
                    Bits::range(problem.rank_from(from)..problem.rank_from(to + 1)),
                )?;
            }
        }
        Some(())
    }

    /// Every value must go somewhere: one that a single blank can take goes there.
    fn house_values(&mut self) -> Option<()> {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for (&rank, &allowed) in self.filling.iter().zip(&self.allowed) {
            if rank == OPEN {
                twice = twice | once & allowed;
                once = once | allowed;
            }
        }
        for rank in self.in_stock - twice {
            let takes =
                |&blank: &usize| self.filling[blank] == OPEN && self.allowed[blank].contains(rank);
            self.place((0..self.filling.len()).find(takes)?, rank);
        }
        Some(())
    }
}
