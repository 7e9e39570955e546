//! The lines already read. A long list repeats a few dozen sentences, so each is parsed once.

use super::phrase::Written;

const SLOTS: usize = 1 << 12;
const LONGEST: usize = 200;

#[derive(Default)]
pub(super) struct Memo {
    slots: Vec<Option<(Box<[u8]>, Written)>>,
    offers: usize,
}

impl Memo {
    #[inline]
    pub fn get(&self, line: &[u8]) -> Option<Written> {
        let (known, written) = self.slots.get(slot(line))?.as_ref()?;
        (**known == *line).then_some(*written)
    }

    pub fn offer(&mut self, line: &[u8], written: Written) {
        self.offers += 1;
        // A short list is read sooner than the table is made.
        if self.offers > 100 && line.len() <= LONGEST {
            self.slots.resize(SLOTS, None);
            self.slots[slot(line)] = Some((line.into(), written));
        }
    }
}

#[inline]
fn slot(line: &[u8]) -> usize {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let last = match line.last_chunk() {
        Some(last) => u64::from_le_bytes(*last),
        None => line.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    let hash = line.as_chunks().0.iter().fold(0, |hash, word| mix(hash, u64::from_le_bytes(*word)));
    (mix(hash, last) >> (u64::BITS - SLOTS.ilog2())) as usize
}
