//! One border of order N: the small numbers 1 to 2N − 2, each facing its complement N² + 1 − x.
//!
//! The top row and the left column decide the rest. A *slot* is one of their cells, in this order:
//! the two top corners, the top side from the left, then the left side from the top.

use super::builder::area;
use crate::magic::Place;
use crate::random::Random;

/// Larger borders keep the standard numbers on each side, and a seed only shifts them along it.
const LARGEST_DRAWN: usize = 24;

#[derive(Debug)]
pub(super) struct Border {
    pub order: usize,
    layout: Layout,
}

#[derive(Debug)]
enum Layout {
    /// The standard lists, shifted along the top and along the left side.
    Standard([usize; 2]),
    /// The number in each slot.
    Drawn(Vec<i64>),
}

impl Border {
    /// `order` is 3, or 5 or more.
    pub fn standard(order: usize) -> Self {
        Self { order, layout: Layout::Standard([0, 0]) }
    }

    pub fn any(order: usize, random: &mut Random) -> Self {
        let layout = if order <= LARGEST_DRAWN {
            Layout::Drawn(draw(order, random))
        } else {
            Layout::Standard([random.below(order - 2), random.below(order - 2)])
        };
        Self { order, layout }
    }

    /// The number at a place on the border, counted from the border's own corner.
    pub fn cell(&self, (row, column): Place) -> i64 {
        let last = self.order - 1;
        let (slot, is_facing) = if row == 0 || row == last {
            let is_bottom = row == last;
            if column == 0 || column == last {
                (usize::from((column == last) != is_bottom), is_bottom)
            } else {
                (1 + column, is_bottom)
            }
        } else {
            (last + row, column == last)
        };
        if is_facing { self.complement(self.slot(slot)) } else { self.slot(slot) }
    }

    /// The cell that faces a cell of the border: across its row, its column or its diagonal.
    pub fn facing(&self, (row, column): Place) -> Place {
        let last = self.order - 1;
        let across = |index| if index == 0 || index == last { last - index } else { index };
        (across(row), across(column))
    }

    fn complement(&self, number: i64) -> i64 {
        area(self.order) + 1 - number
    }

    fn slot(&self, slot: usize) -> i64 {
        let shifts = match &self.layout {
            Layout::Drawn(numbers) => return numbers[slot],
            Layout::Standard(shifts) => shifts,
        };
        let (is_odd, side) = (self.order % 2 == 1, self.order - 2);
        if slot < 2 {
            return (if is_odd { self.order - 1 + 2 * slot } else { 1 + slot }) as i64;
        }
        let is_top = slot < self.order;
        let index = if is_top { slot - 2 + shifts[0] } else { slot - self.order + shifts[1] };
        let index = if index < side { index } else { index - side };
        // A side lists its own small numbers, then the complements of the opposite side's.
        let own = if is_odd { (side - 1) / 2 } else { side / 2 - usize::from(is_top) };
        let (is_own, index) = if index < own { (true, index) } else { (false, index - own) };
        let list = if is_odd { odd_list } else { even_list };
        let small = list(self.order, is_top, is_own, index) as i64;
        if is_own { small } else { self.complement(small) }
    }
}

/// The small numbers of the top or left side, or of the side opposite, for an odd order.
fn odd_list(order: usize, is_top: bool, is_own: bool, index: usize) -> usize {
    match (is_top, is_own) {
        (true, true) => order + 3 + 2 * index,
        (true, false) => (2 + 2 * index).min(order - 2),
        (false, true) => 1 + 2 * index,
        (false, false) => order + 2 * index,
    }
}

/// The same for an even order: the border of order 6 or 8, then two of each further eight numbers.
fn even_list(order: usize, is_top: bool, is_own: bool, index: usize) -> usize {
    const SIX: [&[usize]; 4] = [&[9], &[3, 4, 5], &[6, 10], &[7, 8]];
    const EIGHT: [&[usize]; 4] = [&[7, 10], &[3, 4, 5, 8], &[6, 13, 14], &[9, 11, 12]];
    const FURTHER: [[usize; 2]; 4] = [[1, 4], [2, 3], [5, 8], [6, 7]];
    let side = 2 * usize::from(!is_top) + usize::from(!is_own);
    let (first, used) = if order % 4 == 2 { (SIX[side], 10) } else { (EIGHT[side], 14) };
    match index.checked_sub(first.len()) {
        None => first[index],
        Some(index) => used + 8 * (index / 2) + FURTHER[side][index % 2],
    }
}

/// Any valid border, by local search from a random one. Such borders abound at every order.
fn draw(order: usize, random: &mut Random) -> Vec<i64> {
    // Twice a number's distance from the mean: a line is right when these add up to 0.
    let mut gaps: Vec<i64> = (1..=2 * order as i64 - 2).map(|x| area(order) + 1 - 2 * x).collect();
    let error = |gaps: &[i64]| {
        let (top, left) = gaps.split_at(order);
        top.iter().sum::<i64>().abs() + (top[0] - top[1] + left.iter().sum::<i64>()).abs()
    };
    loop {
        random.shuffle(&mut gaps);
        gaps.iter_mut().for_each(|gap| *gap *= [1, -1][random.below(2)]);
        for _ in 0..4 * order * order {
            if error(&gaps) == 0 {
                return gaps.iter().map(|gap| (area(order) + 1 - gap) / 2).collect();
            }
            let mut tried = gaps.clone();
            let (a, b) = (random.below(gaps.len()), random.below(gaps.len()));
            tried.swap(a, b);
            tried[a] *= [1, -1][random.below(2)];
            tried[b] *= [1, -1][random.below(2)];
            if error(&tried) <= error(&gaps) {
                gaps = tried;
            }
        }
    }
}
