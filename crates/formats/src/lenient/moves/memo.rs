//! The lines already read. A long list repeats a few dozen sentences, so each is parsed once.

use std::ops::Range;

use super::item::WrittenMove;

const SLOTS: usize = 1 << 10;
const LONGEST: usize = 200;

#[derive(Default)]
pub(super) struct Memo {
    /// For each hash, an index into `lines`. It is made when the first line is put.
    slots: Vec<u16>,
    /// Each line's place in `text`, and its move.
    lines: Vec<(Range<usize>, WrittenMove)>,
    text: Vec<u8>,
    /// The number of pegs of the last text, if nothing else has shaped the reading of its lines.
    pegs: Option<u8>,
}

impl Memo {
    /// Keeps the lines of earlier texts only if they read the same in the next.
    pub fn prepare(&mut self, pegs: Option<u8>) {
        if pegs.is_none() || pegs != self.pegs {
            *self = Self { pegs, ..Self::default() };
        }
    }

    #[inline]
    pub fn get(&self, line: &[u8]) -> Option<WrittenMove> {
        let (place, written) = self.lines.get(usize::from(*self.slots.get(slot(line))?))?;
        (self.text[place.clone()] == *line).then_some(*written)
    }

    pub fn put(&mut self, line: &[u8], written: WrittenMove) {
        if self.lines.is_empty() || self.lines.len() == SLOTS {
            let (lines, text) = (Vec::with_capacity(32), Vec::with_capacity(1 << 10));
            *self = Self { slots: vec![0; SLOTS], lines, text, pegs: self.pegs };
        }
        if line.len() <= LONGEST {
            self.slots[slot(line)] = self.lines.len() as u16;
            self.lines.push((self.text.len()..self.text.len() + line.len(), written));
            self.text.extend_from_slice(line);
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
