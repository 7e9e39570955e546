//! Keeps the best of a stream. Ties go to the earliest, so the choice never depends on a sort.

use super::stage::Child;

/// The most promising of the children offered, in the order of the offers.
pub struct Best {
    width: usize,
    floor: f32,
    kept: Vec<(f32, Child)>,
}

impl Best {
    pub fn new(width: usize) -> Self {
        Self { width, floor: f32::NEG_INFINITY, kept: Vec::new() }
    }

    #[inline]
    pub fn wants(&self, promise: f32) -> bool {
        promise > self.floor
    }

    #[inline]
    pub fn offer(&mut self, promise: f32, child: Child) {
        if self.wants(promise) {
            self.kept.push((promise, child));
            if self.kept.len() == 3 * self.width {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.kept.len() > self.width {
            let mut promises = Vec::from_iter(self.kept.iter().map(|&(promise, _)| promise));
            self.floor = *promises.select_nth_unstable_by(self.width - 1, |a, b| b.total_cmp(a)).1;
            let mut ties =
                promises[..self.width].iter().filter(|&&promise| promise == self.floor).count();
            self.kept.retain(|&(promise, _)| {
                let tie = promise == self.floor && ties > 0;
                ties -= usize::from(tie);
                promise > self.floor || tie
            });
        }
    }

    pub fn finish(mut self) -> Vec<Child> {
        self.trim();
        self.kept.into_iter().map(|(_, child)| child).collect()
    }
}
