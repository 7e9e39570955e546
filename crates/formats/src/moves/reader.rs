//! Cuts a stream into lines and replays them, in memory that does not grow.

use std::io::{self, Read};

use memchr::{memchr2, memmem};
use recrea::hanoi::{Game, Puzzle};
use recrea::{Stopped, Watch};

use super::line::{Event, Label, Lines, split_label, uncoloured};
use super::memo::Memo;
use super::tally::{Reading, Replay, Tally};

/// The buffer starts small, for the many short lists of a grading, and doubles up to the second size.
const BUFFER: (usize, usize) = (1 << 12, 1 << 18);

/// A text gave no verdict.
#[derive(Debug)]
pub enum ReadError {
    /// A line looks like a move and is not one.
    Unreadable {
        /// Its number, from 1.
        line: u64,
        /// Its beginning.
        text: String,
    },
    /// No line holds a move.
    NoMoves,
    /// The text could not be read.
    Io(io::Error),
    /// The watch stopped the reading.
    Stopped(Stopped),
}

/// Replays the moves of a UTF-8 text from the start of a puzzle.
pub fn replay(
    input: impl Read,
    puzzle: &Puzzle,
    reading: Reading,
    watch: &Watch,
) -> Result<Replay, ReadError> {
    let mut tally = Tally::new(puzzle, reading);
    read(input, puzzle.board().pegs(), &mut tally, watch)?;
    tally.finish()
}

/// What takes the events of a text.
pub(super) trait Sink {
    /// Whether the rest of the text can change nothing.
    fn is_settled(&self) -> bool;

    /// The game, when legal moves may go straight to it.
    fn flowing(&mut self) -> Option<&mut Game>;

    /// Takes an event of the line that has this label, number and text.
    fn take(&mut self, event: Event, label: Option<Label>, line: u64, text: &[u8]);
}

pub(super) fn read(
    mut input: impl Read,
    pegs: u8,
    sink: &mut impl Sink,
    watch: &Watch,
) -> Result<(), ReadError> {
    let (lines, memo) = (Lines::new(pegs), Memo::default());
    let mut reader = Reader { sink, lines, memo, events: Vec::new(), line: 1, in_picture: false };
    let (mut buffer, mut filled) = (vec![0; BUFFER.0], 0);
    while !reader.sink.is_settled() {
        let read = match input.read(&mut buffer[filled..]) {
            Ok(0) => {
                reader.finish(&buffer[..filled]);
                break;
            }
            Ok(read) => read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(ReadError::Io(error)),
        };
        filled += read;
        let was_full = filled == buffer.len();
        let mut used = reader.whole_lines(&buffer[..filled]);
        if was_full && buffer.len() < BUFFER.1 {
            buffer.resize(2 * buffer.len(), 0);
        } else if was_full && used == 0 {
            // A line longer than the buffer is read in pieces, cut between two moves.
            let cut = |marks: &[u8]| buffer.iter().rposition(|byte| marks.contains(byte));
            used = cut(b";")
                .or_else(|| cut(b","))
                .or_else(|| cut(b"."))
                .or_else(|| cut(b" "))
                .map_or(filled - 1, |at| at + 1);
            reader.piece(&buffer[..used]);
        }
        buffer.copy_within(used..filled, 0);
        filled -= used;
        watch.check().map_err(ReadError::Stopped)?;
    }
    Ok(())
}

struct Reader<'a, S> {
    sink: &'a mut S,
    lines: Lines,
    memo: Memo,
    events: Vec<Event>,
    line: u64,
    /// Whether this is the drawing of an SVG file, whose moves are in its metadata.
    in_picture: bool,
}

impl<S: Sink> Reader<'_, S> {
    /// Reads the lines that end in `bytes`, and returns their length.
    fn whole_lines(&mut self, bytes: &[u8]) -> usize {
        let mut rest = bytes;
        while !self.sink.is_settled() {
            if let [_, b' ', _, ending @ (b'\n' | b'\r'), ..] = rest
                && !self.lines.brackets.is_open()
                && !self.in_picture
                && let Some(game) = self.sink.flowing()
            {
                let (played, length) = match ending {
                    b'\n' => (play_plain::<4>(game, rest), 4),
                    _ => (play_plain::<5>(game, rest), 5),
                };
                self.line += played as u64;
                rest = &rest[length * played..];
            }
            let Some(end) = memchr2(b'\n', b'\r', rest) else { break };
            let ending = match rest[end..] {
                [b'\r', b'\n', ..] => 2,
                // Its line feed may come with the next read.
                [b'\r'] => break,
                _ => 1,
            };
            self.piece(&rest[..end]);
            self.line += 1;
            rest = &rest[end + ending..];
        }
        bytes.len() - rest.len()
    }

    #[inline]
    fn piece(&mut self, text: &[u8]) {
        if self.in_picture || text.starts_with(b"<svg") || text.starts_with(b"</metadata>") {
            self.in_picture = memmem::find(text, b"<metadata>").is_none();
            return;
        }
        let is_outside = !self.lines.brackets.is_open();
        let (label, body) = if is_outside { split_label(text) } else { (None, text) };
        if let Some(written) = self.memo.get(body).filter(|_| is_outside) {
            return self.sink.take(Event::Move(written), label, self.line, text);
        }
        if text.contains(&0x1b) {
            return self.piece(&uncoloured(text));
        }
        self.events.clear();
        self.lines.read(&String::from_utf8_lossy(body), &mut self.events);
        match self.events[..] {
            [Event::Move(written)] if is_outside && !self.lines.brackets.is_open() => {
                self.memo.offer(body, written)
            }
            [Event::Header] => self.memo = Memo::default(),
            _ => {}
        }
        for (index, &event) in self.events.iter().enumerate() {
            self.sink.take(event, label.filter(|_| index == 0), self.line, text);
        }
    }

    fn finish(&mut self, last: &[u8]) {
        self.piece(last);
        self.events.clear();
        self.lines.brackets.abandon(&mut self.events);
        let line = self.line - u64::from(last.is_empty());
        for &event in &self.events {
            self.sink.take(event, None, line, last);
        }
    }
}

/// Plays lines of the form `A C` while they are legal, and returns how many.
///
/// A line has 4 bytes with its line feed, or 5 with a carriage return.
#[inline(never)]
fn play_plain<const LENGTH: usize>(game: &mut Game, bytes: &[u8]) -> usize {
    let lines = bytes.as_chunks::<LENGTH>().0;
    let pattern = u32::from_le_bytes(if LENGTH == 4 { *b"A A\n" } else { *b"A A\r" });
    let stop = lines.iter().position(|line| {
        // What is left is the two pegs, if they are capital letters and the rest is in place.
        let pegs = u32::from_le_bytes([line[0], line[1], line[2], line[3]]).wrapping_sub(pattern);
        let is_plain = pegs & !0x001f_001f == 0 && (LENGTH == 4 || line[LENGTH - 1] == b'\n');
        !is_plain || game.play(pegs as u8, (pegs >> 16) as u8).is_err()
    });
    stop.unwrap_or(lines.len())
}
