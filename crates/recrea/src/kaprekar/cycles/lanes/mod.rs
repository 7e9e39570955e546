//! The search for cycles on many candidates at once, with a step that has no branch.
//!
//! A lane holds the digits of an image as U(j), how many are at least j. Of its n digits, the
//! number of pairs whose difference is at least d is
//!
//! ```text
//! A(d) = max over j of min(n - U(j), U(j + d - 1))
//! ```
//!
//! and in base b the next image has U(j) = n - A(1) + A(j) - A(b - j), less 1 if the innermost
//! difference is j, plus 1 if the outermost is b - j. A lane walks until it meets an earlier
//! multiset, its start or its mark (Brent's method), then takes its next candidate.

mod feed;
mod row;

use std::ops::Range;

use super::search::Found;
use crate::kaprekar::differences::{Run, State, Walker, pair_up};
use crate::kaprekar::images::Images;
use crate::kaprekar::routine::{Routine, Zeros};
use crate::{Vectors, Watch};
use feed::Feed;
use row::Row;

/// A step costs the square of the base; past this one, states are cheaper.
const MOST_BASE: usize = 32;

pub(super) fn suit(routine: Routine) -> bool {
    routine.base as usize <= MOST_BASE && (2..=i16::MAX as u32).contains(&routine.width)
}

/// Multisets are ordered by a key first, a weighted sum that scrambles them.
#[inline(always)]
fn weight(row: usize) -> i16 {
    ((row as u32).pow(3).wrapping_mul(0x9e37_79b9) >> 16) as i16 | 1
}

pub(super) struct Lanes<'a> {
    images: &'a Images,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    vectors: Vectors,
    /// Each has the key in row 0, and U(j) in row j.
    start: Vec<Row>,
    current: Vec<Row>,
    mark: Vec<Row>,
    /// A(d) in row d, up to the base.
    apart: Vec<Row>,
}

impl<'a> Lanes<'a> {
    pub fn new(images: &'a Images, watch: &Watch) -> Self {
        let rows = || vec![Row::ZERO; images.routine.base as usize + 1];
        let vectors = watch.vectors();
        Self { images, vectors, start: rows(), current: rows(), mark: rows(), apart: rows() }
    }

    /// Finds the cycles whose leaders are in these nonzero slots.
    pub fn search(&mut self, mut slots: Range<u64>, found: &mut Found) {
        while !slots.is_empty() {
            let mut feed = Feed::new(self.images, slots);
            self.drain_on_this_processor(&mut feed, found);
            slots = feed.slots;
        }
    }

    #[allow(unsafe_code)]
    fn drain_on_this_processor(&mut self, feed: &mut Feed, found: &mut Found) {
        #[cfg(target_arch = "x86_64")]
        if self.vectors != Vectors::Portable {
            #[target_feature(enable = "avx512bw")]
            fn avx512(lanes: &mut Lanes, feed: &mut Feed, found: &mut Found) {
                lanes.drain(feed, found);
            }
            #[target_feature(enable = "avx2")]
            fn avx2(lanes: &mut Lanes, feed: &mut Feed, found: &mut Found) {
                lanes.drain(feed, found);
            }
            // SAFETY: a watch allows only what the processor has.
            return unsafe {
                match self.vectors {
                    Vectors::Avx512 => avx512(self, feed, found),
                    _ => avx2(self, feed, found),
                }
            };
        }
        self.drain(feed, found);
    }

    #[inline(always)]
    fn drain(&mut self, feed: &mut Feed, found: &mut Found) {
        let base = self.images.routine.base as usize;
        let (inner, outer) = (feed.block.inner as usize, feed.block.outer as usize);
        let (stride, one) = (feed.stride(), Row::all(1));
        // For each lane: the candidates left in its line, and the steps from the present one.
        let (mut left, mut steps) = (Row::ZERO, Row::ZERO);
        let (mut done, mut idle, mut busy) = (Row::all(-1), u64::MAX, 0u64);
        loop {
            busy &= !idle;
            while idle != 0
                && let Some(line) = feed.next_line()
            {
                let lane = idle.trailing_zeros() as usize;
                for (row, &entry) in self.start[..base].iter_mut().zip(&line.first) {
                    row.0[lane] = entry;
                }
                left.0[lane] = line.length;
                busy |= 1 << lane;
                idle &= idle - 1;
            }
            if busy == 0 {
                return;
            }
            steps = !done & steps;
            let marks = (steps & (steps - one)).equals(Row::ZERO);
            for row in 0..base {
                self.current[row] = done.select(self.start[row], self.current[row]);
                self.mark[row] = marks.select(self.current[row], self.mark[row]);
            }

            self.step();
            steps = steps + one;

            let (mut earlier, mut back, mut trapped) = (Row::ZERO, Row::all(-1), Row::all(-1));
            for row in 0..base {
                earlier = earlier | back & self.current[row].below(self.start[row]);
                back = back & self.current[row].equals(self.start[row]);
                trapped = trapped & self.current[row].equals(self.mark[row]);
            }
            let weary = steps.equals(Row::all(PATIENCE));
            done = earlier | trapped | back | weary;
            // Two blocks may hold the same multiset: a cycle belongs to the one that it comes by.
            let ours = back & self.is_innermost(inner) & self.is_outermost(outer);
            let mut reports = (ours | weary & !back & !earlier).bits() & busy;
            while reports != 0 {
                let lane = reports.trailing_zeros() as usize;
                if ours.0[lane] != 0 {
                    found(steps.0[lane] as u64, &|| self.state(&self.start, lane));
                } else {
                    self.finish_alone(lane, (inner, outer), found);
                }
                reports &= reports - 1;
            }

            for (start, &entry) in self.start[..base].iter_mut().zip(&stride) {
                *start = *start + (done & Row::all(entry));
            }
            left = left + done;
            idle = left.equals(Row::ZERO).bits() & busy;
        }
    }

    #[inline(always)]
    fn step(&mut self) {
        let base = self.images.routine.base as usize;
        let width = Row::all(self.images.routine.width as i16);
        for gap in 1..base {
            let mut pairs = Row::ZERO;
            for (low, high) in self.current[1..].iter().zip(&self.current[gap..base]) {
                pairs = pairs.max((width - *low).min(*high));
            }
            self.apart[gap] = pairs;
        }
        let (common, mut key) = (width - self.apart[1], Row::ZERO);
        for row in 1..base {
            let borrow = self.is_innermost(row) - self.is_outermost(base - row);
            let next = common + self.apart[row] - self.apart[base - row] + borrow;
            self.current[row] = next;
            key = key + next * Row::all(weight(row));
        }
        self.current[0] = key;
    }

    #[inline(always)]
    fn is_innermost(&self, difference: usize) -> Row {
        let all = self.apart[1];
        self.apart[difference].equals(all) & self.apart[difference + 1].below(all)
    }

    #[inline(always)]
    fn is_outermost(&self, difference: usize) -> Row {
        Row::ZERO.below(self.apart[difference]) & self.apart[difference + 1].equals(Row::ZERO)
    }

    fn state(&self, rows: &[Row], lane: usize) -> State {
        let Routine { base, width } = self.images.routine;
        let at_least =
            |digit: u32| if digit == 0 { width } else { rows[digit as usize].0[lane] as u32 };
        let run = |value| Run { value, count: at_least(value) - at_least(value + 1) };
        let mut state = State::new();
        pair_up(&mut (0..base).map(run).collect::<Vec<_>>(), &mut state);
        state
    }

    /// Walks again, outside the lanes, a candidate whose steps are too many for their counter.
    #[cold]
    fn finish_alone(&self, lane: usize, (inner, outer): (usize, usize), found: &mut Found) {
        let base = self.images.routine.base as usize;
        let lead: Vec<i16> = self.start[..base].iter().map(|row| row.0[lane]).collect();
        let mut walker = Walker::new(self.images.routine, Zeros::Keep);
        let mut state = self.state(&self.start, lane);
        let mut mark = state.clone();
        for steps in 1u64.. {
            let column = feed::column(
                walker.image_runs(&state).iter().map(|run| (run.value, run.count as i16)),
            );
            if column[..base] <= *lead {
                let ends = state.last().zip(state.first());
                let ends = ends.map(|(last, first)| (last.value as usize, first.value as usize));
                if column[..base] == *lead && ends == Some((inner, outer)) {
                    found(steps, &|| state.clone());
                }
                return;
            }
            walker.advance(&mut state);
            if state == mark {
                return;
            }
            if steps.is_power_of_two() {
                mark.clone_from(&state);
            }
        }
    }
}

/// The steps that a lane takes from one candidate. The unit tests make it run out.
const PATIENCE: i16 = if cfg!(test) { 6 } else { i16::MAX };
