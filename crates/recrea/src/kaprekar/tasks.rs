//! A long range cut into equal tasks, and dealt to the parts of a job.

use std::ops::Range;

use crate::Shard;

/// One shard's tasks. They depend on nothing but the job, so that machines agree on them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tasks {
    total: u64,
    size: u64,
    /// The first task kept, and the distance to the next.
    first: u64,
    stride: u64,
}

impl Tasks {
    /// Cuts `0..total` into thousands of tasks, or more if they would be larger than `largest`.
    pub fn new(total: u64, largest: u64, shard: Shard) -> Self {
        let size = (total / 4096).clamp(16, largest);
        Self { total, size, first: u64::from(shard.index() - 1), stride: shard.count().into() }
    }

    /// About `count` of these tasks, evenly spread.
    pub fn sample(self, count: u64) -> Self {
        let skip = (self.count() / count).max(1);
        Self { first: self.first + skip / 2 * self.stride, stride: skip * self.stride, ..self }
    }

    pub fn count(self) -> u64 {
        self.total.div_ceil(self.size).saturating_sub(self.first).div_ceil(self.stride)
    }

    /// A bound on the number of items in all the tasks.
    pub fn items(self) -> u64 {
        self.count() * self.size
    }

    pub fn range(self, task: u64) -> Range<u64> {
        let start = (self.first + task * self.stride) * self.size;
        start..self.total.min(start + self.size)
    }
}
