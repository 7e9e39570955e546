//! The candidates of a range of slots, handed out a line at a time.

use std::ops::Range;

use super::{MOST_BASE, weight};
use crate::kaprekar::images::{Block, Images};

/// One lane's view of a multiset: at `j`, how many digits are at least `j`; at 0, its key.
pub type Column = [i16; MOST_BASE];

/// The column of these digits, each with its count.
pub fn column(digits: impl IntoIterator<Item = (u32, i16)>) -> Column {
    let mut column = [0i16; MOST_BASE];
    for (digit, count) in digits {
        for row in 1..=digit as usize {
            column[row] += count;
            column[0] = column[0].wrapping_add(count.wrapping_mul(weight(row)));
        }
    }
    column
}

/// Consecutive slots, each with one more innermost difference than the one before.
pub struct SlotRun {
    pub first: Column,
    pub length: i16,
}

/// The lines of one block.
pub struct Feed {
    pub block: Block,
    /// The slots not yet handed out, those of later blocks included.
    pub slots: Range<u64>,
    /// What one more difference of each class adds to a column.
    increments: Vec<Column>,
    counts: Vec<u32>,
    room: u32,
    next: Option<Column>,
}

impl Feed {
    pub fn new(images: &Images, slots: Range<u64>) -> Self {
        let (block, counts) = images.at(slots.start);
        let (base, nine) = (images.routine.base, images.routine.base - 1);
        // From all nines, a difference replaces two of them; then comes the borrow.
        let increment = |class| column([(class, 1), (nine - class, 1), (nine, -2)]);
        let Block { outer, inner, lone } = block;
        let width = images.routine.width as i16;
        let mut first = column([(nine, width - 2), (inner - 1, 1), (base - outer, 1)]);
        if !lone {
            add(&mut first, &column([(outer, 1), (nine - inner, 1), (nine, -2)]), 1);
        }
        let increments: Vec<Column> = images.ordered_classes(block).map(increment).collect();
        for (increment, &count) in increments.iter().zip(&counts) {
            add(&mut first, increment, count as i16);
        }
        let room = images.room(block) - counts.iter().sum::<u32>();
        Self { block, slots, increments, counts, room, next: Some(first) }
    }

    /// From one candidate of a line to the next.
    pub fn stride(&self) -> Column {
        self.increments[self.increments.len() - 1]
    }

    #[inline(always)]
    pub fn next_line(&mut self) -> Option<SlotRun> {
        let first = self.next.filter(|_| !self.slots.is_empty())?;
        let length = (u64::from(self.room) + 1).min(self.slots.end - self.slots.start);
        self.slots.start += length;
        // An odometer: empty the last wheels until there is room to turn the one before.
        let mut column = first;
        self.next = None;
        for wheel in (1..self.counts.len()).rev() {
            let count = std::mem::take(&mut self.counts[wheel]);
            add(&mut column, &self.increments[wheel], -(count as i16));
            self.room += count;
            if self.room > 0 {
                self.room -= 1;
                self.counts[wheel - 1] += 1;
                add(&mut column, &self.increments[wheel - 1], 1);
                self.next = Some(column);
                break;
            }
        }
        Some(SlotRun { first, length: length as i16 })
    }
}

#[inline(always)]
fn add(column: &mut Column, increment: &Column, times: i16) {
    for (entry, step) in column.iter_mut().zip(increment) {
        *entry = entry.wrapping_add(step.wrapping_mul(times));
    }
}
