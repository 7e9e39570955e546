//! The squares that the magic-preserving permutations give.
//!
//! Rows i and n-1-i are a *mirror pair*. Reordering the p = n/2 pairs and flipping any of them,
//! in the rows and the columns alike, maps each line onto a line. Flipping them all is a half
//! turn, so one pair is left unflipped: 2^(p-1)·p! squares, up to rotation and reflection.

use std::collections::BTreeSet;

use dashu_int::UBig;

use crate::Natural;
use crate::magic::{Line, Square};

/// The iterator of [`Square::variants`].
#[derive(Clone, Debug)]
pub struct Variants<'a, Cell = i64> {
    square: &'a Square<Cell>,
    /// The next permutation: the old pair at each depth, and whether it is flipped.
    next: Option<(Vec<usize>, Vec<bool>)>,
    /// The standard forms met so far, kept only where two permutations may give one square.
    seen: Option<BTreeSet<Square<Cell>>>,
}

impl<Cell: Clone + Ord> Square<Cell> {
    /// The squares given by the permutations of rows and columns that keep every magic square
    /// magic, one for each class of rotations and reflections. The square itself comes first.
    ///
    /// ```
    /// use recrea::magic::Square;
    ///
    /// let rows = [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]];
    /// let durer = Square::from_rows(rows).unwrap();
    /// assert_eq!(durer.variants().count(), 4);
    /// assert!(durer.variants().all(|variant| variant.check().is_magic()));
    /// ```
    pub fn variants(&self) -> Variants<'_, Cell> {
        // The permutations move the diagonals' cells among themselves, and only the identity
        // moves none: if those cells differ, so do all the variants.
        let (n, pairs) = (self.order(), self.order() / 2);
        let diagonals = self.line(Line::Diagonal).chain(self.line(Line::Antidiagonal));
        let distinct = diagonals.collect::<BTreeSet<_>>().len() == 2 * n - n % 2;
        let next = Some(((0..pairs).collect(), vec![false; pairs]));
        Variants { square: self, next, seen: (!distinct).then(BTreeSet::new) }
    }
}

impl<Cell> Variants<'_, Cell> {
    /// The number of permutations that are tried from start to end: 2^(p-1)·p!, with p = n/2.
    pub fn permutations(&self) -> Natural {
        Natural((2..=self.square.order() / 2).map(|i| UBig::from(2 * i)).product())
    }

    /// Whether each permutation is known to give a new square, as it does when no value is
    /// repeated on the diagonals. Otherwise, the squares met are kept in memory to skip repeats.
    pub fn are_all_different(&self) -> bool {
        self.seen.is_none()
    }

    /// The old lines in their next order.
    fn next_permutation(&mut self) -> Option<Vec<usize>> {
        let n = self.square.order();
        let (pairs, flips) = self.next.as_mut()?;
        let mut lines: Vec<usize> = (0..n).collect();
        for (depth, (&pair, &flipped)) in pairs.iter().zip(&*flips).enumerate() {
            let line = if flipped { n - 1 - pair } else { pair };
            (lines[depth], lines[n - 1 - depth]) = (line, n - 1 - line);
        }
        // Count in binary on the flips but the outermost; on overflow, reorder the pairs.
        let advanced = flips.iter_mut().skip(1).rev().any(|flip| {
            *flip = !*flip;
            *flip
        });
        if !advanced && !advance(pairs) {
            self.next = None;
        }
        Some(lines)
    }
}

impl<Cell: Clone + Ord> Iterator for Variants<'_, Cell> {
    type Item = Square<Cell>;

    fn next(&mut self) -> Option<Square<Cell>> {
        loop {
            let lines = self.next_permutation()?;
            let variant = self.square.rearranged(|(r, c)| (lines[r], lines[c]));
            if self.seen.as_mut().is_none_or(|seen| seen.insert(variant.standard_form())) {
                return Some(variant);
            }
        }
    }
}

/// Steps to the next permutation in lexicographic order, unless this is the last.
fn advance(items: &mut [usize]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    items[pivot + 1..].reverse();
    let successor = pivot + 1 + items[pivot + 1..].partition_point(|&item| item < items[pivot]);
    items.swap(pivot, successor);
    true
}
