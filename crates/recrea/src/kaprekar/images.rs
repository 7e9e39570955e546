//! The images of a routine up to the order of their digits, which are far fewer than its states.
//!
//! A difference d puts the digits d and 9 - d in the image, and so does 9 - d: the two are of one
//! **class**. Only the outermost and the innermost difference leave a trace of their own. So
//! an image's digits are known from a **block**, those two differences, and from how many of the
//! others fall in each class. Each such choice has a number, its **slot**.

use super::differences::Run;
use super::routine::Routine;
use super::states::{Simplex, States, simplex};

/// The states with the same outermost and innermost differences.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub outer: u32,
    pub inner: u32,
    /// The state has a single difference, which is both.
    pub lone: bool,
}

/// The numbering of slots: the repdigits, the lone differences, then block after block.
pub(super) struct Images {
    pub routine: Routine,
    /// The first slot of each block that is not lone, by outer and then inner difference.
    starts: Vec<u64>,
    ways: Simplex,
}

impl Images {
    /// How many slots there are, or some greater number if that is astronomical.
    pub fn count(routine: Routine) -> u128 {
        let Some(between) = routine.pairs().checked_sub(2).filter(|&between| between > 0) else {
            return States::count(routine);
        };
        let mut count = u128::from(routine.base);
        for classes in 1..=routine.base.div_ceil(2) {
            let blocks = blocks_with(classes, routine.base);
            count = count.saturating_add(simplex(between, classes).saturating_mul(blocks));
        }
        count
    }

    /// The bytes that `new` takes.
    pub fn size(routine: Routine) -> u128 {
        if routine.pairs() < 2 { 0 } else { 4 * u128::from(routine.base).pow(2) }
    }

    /// The caller has made sure that the slots are not too many.
    pub fn new(routine: Routine) -> Self {
        let ways = Simplex::new(routine.pairs().saturating_sub(2), routine.base.div_ceil(2));
        let mut images = Self { routine, starts: Vec::new(), ways };
        if let Some(between) = routine.pairs().checked_sub(2) {
            let mut start = u64::from(routine.base);
            for outer in 1..routine.base {
                for inner in 1..=outer {
                    images.starts.push(start);
                    let classes = images.classes(Block { outer, inner, lone: false }).len();
                    start += images.ways.get(between, classes as u32) as u64;
                }
            }
        }
        images
    }

    #[inline]
    fn class(&self, difference: u32) -> u32 {
        difference.min(self.routine.base - 1 - difference)
    }

    #[inline]
    fn classes(&self, Block { outer, inner, .. }: Block) -> std::ops::Range<u32> {
        let nearest_the_middle = ((self.routine.base - 1) / 2).clamp(inner, outer);
        self.class(outer).min(self.class(inner))..self.class(nearest_the_middle) + 1
    }

    /// A block's classes in the order that numbers its slots. That of the innermost difference
    /// comes last, so that one more of it is the next slot.
    pub fn ordered_classes(&self, block: Block) -> impl Iterator<Item = u32> {
        let last = self.class(block.inner);
        self.classes(block).filter(move |&class| class != last).chain([last])
    }

    /// How many differences may lie between a block's two.
    pub fn room(&self, block: Block) -> u32 {
        if block.lone { 0 } else { self.routine.pairs() - 2 }
    }

    #[inline]
    pub fn slot(&self, state: &[Run]) -> u64 {
        let (outer, inner) = match state {
            [] => return 0,
            [Run { value, count: 1 }] => return u64::from(*value),
            [first, ..] => (first.value, state[state.len() - 1].value),
        };
        let block = Block { outer, inner, lone: false };
        let (classes, last) = (self.classes(block), self.class(inner));
        let mut slot = self.starts[outer as usize * (outer as usize - 1) / 2 + inner as usize - 1];
        let (mut room, mut of_last) = (self.room(block), 0);
        // Classes rise from both ends of a state to its middle.
        let (mut low, mut high) = (0, state.len());
        while low < high {
            let index = if self.class(state[low].value) <= self.class(state[high - 1].value) {
                low += 1;
                low - 1
            } else {
                high -= 1;
                high
            };
            let class = self.class(state[index].value);
            let count =
                state[index].count - u32::from(index == 0) - u32::from(index + 1 == state.len());
            if class == last {
                of_last += count;
            } else {
                let terms = classes.end - class + u32::from(class > last);
                slot += (self.ways.get(room, terms) - self.ways.get(room - count, terms)) as u64;
                room -= count;
            }
        }
        slot + u64::from(of_last)
    }

    /// A nonzero slot's block, and its count for each of the `ordered_classes`.
    pub fn at(&self, slot: u64) -> (Block, Vec<u32>) {
        let Some(index) = self.starts.partition_point(|&start| start <= slot).checked_sub(1) else {
            return (Block { outer: slot as u32, inner: slot as u32, lone: true }, vec![0]);
        };
        let outer = (8 * index + 1).isqrt().div_ceil(2);
        let inner = index + 1 - outer * (outer - 1) / 2;
        let block = Block { outer: outer as u32, inner: inner as u32, lone: false };
        let (mut rank, mut room) = (u128::from(slot - self.starts[index]), self.room(block));
        let counts = (0..self.classes(block).len() as u32).rev().map(|later| {
            let before = room;
            while rank >= self.ways.get(room, later) {
                rank -= self.ways.get(room, later);
                room -= 1;
            }
            before - room
        });
        (block, counts.collect())
    }
}

/// How many blocks, lone ones apart, span exactly so many classes.
fn blocks_with(classes: u32, base: u32) -> u128 {
    // Among the ranges of digits, first those that avoid the middle class, on either side of it.
    let (all, classes) = (u128::from(base.div_ceil(2)), u128::from(classes));
    let aside = 2 * (all - classes);
    // Then those that meet it. Cut in two, a side has 0 to `classes` digits if the middle class
    // has two digits; if it has one, a side has 1 to `classes`, that digit included.
    let across = if base.is_multiple_of(2) { 2 * classes + 1 } else { 2 * classes - 1 };
    // No difference is 0: that rules out one range aside, or those across that start there.
    let from_zero = if classes < all { 1 } else { u128::from(base) - (all - 1) };
    aside + across - from_zero
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::kaprekar::Zeros;
    use crate::kaprekar::differences::Walker;

    #[test]
    fn every_slot_is_used_and_its_states_have_the_same_digits_in_their_images() {
        for (base, width) in (2..12).flat_map(|base| (1..13).map(move |width| (base, width))) {
            let routine = Routine::new(base, width).unwrap();
            let (states, images) = (States::new(routine), Images::new(routine));
            let mut walker = Walker::new(routine, Zeros::Keep);
            let mut slots = HashMap::new();
            for state in (0..States::count(routine)).map(|rank| states.at(rank)) {
                let digits = walker.image(&state).descending();
                assert!(u128::from(images.slot(&state)) < Images::count(routine));
                assert_eq!(*slots.entry(images.slot(&state)).or_insert(digits.clone()), digits);
            }
            assert_eq!(slots.len() as u128, Images::count(routine), "{routine:?}");
        }
    }
}
