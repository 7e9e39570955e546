//! Lines of the form `A C`, replayed with no parsing.
//!
//! A long list moves its few smallest discs in the same ways again and again, between the moves of
//! the larger ones. Each such stretch is played once, and after that only compared.

use std::collections::HashMap;

use recrea::hanoi::{Replay, SmallDiscs};

use super::item::{Disc, Form, Peg, WrittenMove};

/// The fewest and the most lines of a stretch that is remembered, and the most stretches.
const STRETCH: (usize, usize) = (16, 4096);
const MOST_STRETCHES: usize = 256;

/// Legal moves of the small discs alone, as text, and where they leave those discs.
struct Stretch {
    text: Box<[u8]>,
    end: SmallDiscs,
}

/// The stretches met so far, by where the small discs stood and by their first line.
#[derive(Default)]
pub(super) struct PlainLines(HashMap<(SmallDiscs, [u8; 4]), Stretch>);

impl PlainLines {
    /// Plays the first lines of `bytes` while they are plain and legal. Gives their number and the
    /// last.
    pub fn play(&mut self, replay: &mut Replay, bytes: &mut &[u8]) -> Option<(u64, WrittenMove)> {
        let (lines, length) = match bytes[3] {
            b'\n' => (self.play_lines::<4>(replay, bytes), 4),
            _ => (self.play_lines::<5>(replay, bytes), 5),
        };
        let last = &bytes[lines.checked_sub(1)? * length..];
        let [from, to] = [last[0], last[2]].map(|letter| Peg::Letter(letter - b'A'));
        *bytes = &last[length..];
        Some((lines as u64, WrittenMove { disc: Disc::Unnamed, from, to, form: Form::Bare }))
    }

    /// A line has 4 bytes with its line feed, or 5 with a carriage return.
    #[inline(never)]
    fn play_lines<const LENGTH: usize>(&mut self, replay: &mut Replay, bytes: &[u8]) -> usize {
        let (lines, mut done) = (bytes.as_chunks::<LENGTH>().0, 0);
        while let Some(first) = lines.get(done).and_then(|line| line.first_chunk()) {
            let (rest, key) = (&lines[done..], (replay.small_discs(), *first));
            let known = self.0.get(&key).filter(|it| rest.as_flattened().starts_with(&it.text));
            if let Some(Stretch { text, end }) = known {
                replay.skip_to(*end, (text.len() / LENGTH) as u64);
                done += text.len() / LENGTH;
            } else {
                let small = replay.play_small(rest.iter().take(STRETCH.1).map_while(pegs));
                // A stretch that the buffer has cut would not be met again.
                if small >= STRETCH.0 && small < rest.len() {
                    if self.0.len() == MOST_STRETCHES {
                        self.0.clear();
                    }
                    let stretch = || Stretch {
                        text: rest[..small].as_flattened().into(),
                        end: replay.small_discs(),
                    };
                    self.0.entry(key).or_insert_with(stretch);
                }
                done += small;
            }
            match lines.get(done).and_then(pegs) {
                Some((from, to)) if replay.play_if_legal(from, to) => done += 1,
                _ => break,
            }
        }
        done
    }
}

#[inline]
fn pegs<const LENGTH: usize>(line: &[u8; LENGTH]) -> Option<(u8, u8)> {
    let pattern = u32::from_le_bytes(if LENGTH == 4 { *b"A A\n" } else { *b"A A\r" });
    // What is left is the two pegs, if they are capital letters and the rest is in place.
    let pegs = u32::from_le_bytes([line[0], line[1], line[2], line[3]]).wrapping_sub(pattern);
    let is_plain = pegs & !0x001f_001f == 0 && (LENGTH == 4 || line[LENGTH - 1] == b'\n');
    is_plain.then_some((pegs as u8, (pegs >> 16) as u8))
}
