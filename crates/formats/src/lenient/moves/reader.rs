//! Cuts a stream into lines and hands on their events, in memory that does not grow.

use std::io::{self, Read};

use memchr::{memchr2, memmem};
use recrea::Watch;
use recrea::hanoi::{Puzzle, Replay};
use rustc_hash::FxHashMap;

use super::ReadError;
use super::contender::Break;
use super::item::WrittenMove;
use super::label::{self, Label};
use super::line::{Event, LineParser};

use super::plain::PlainLines;
use crate::encoding::{clean, decode_line};

const BUFFER: usize = 1 << 18;
const MOST_KNOWN: usize = 1024;
const LONGEST_KNOWN: usize = 200;

/// The lines already read. A long list repeats a few dozen sentences, so each is parsed once.
#[derive(Default)]
pub(super) struct KnownLines {
    moves: FxHashMap<Box<[u8]>, WrittenMove>,
    /// The number of pegs of the last text, if nothing else has shaped the reading of its lines.
    pegs: Option<u8>,
}

/// The line that an event comes from.
#[derive(Clone, Copy)]
pub(super) struct SourceLine<'a> {
    pub label: Label,
    pub line: u64,
    pub text: &'a [u8],
}

impl SourceLine<'_> {
    pub fn unreadable(&self, is_cut: bool) -> Break {
        let text = crate::excerpt(decode_line(&self.text[..self.text.len().min(256)]).trim());
        Break::Unreadable { line: self.line, text, is_cut }
    }
}

/// What takes the events of a text.
pub(super) trait Sink {
    /// Whether the rest of the text can change nothing.
    fn is_settled(&self) -> bool;

    /// Calls `play` if legal moves may go straight to a replay. It gives their number and the last.
    fn play_straight(&mut self, _play: impl FnOnce(&mut Replay) -> Option<(u64, WrittenMove)>) {}

    fn take(&mut self, event: Event, place: SourceLine);
}

pub(super) struct LineReader<'a, S> {
    sink: &'a mut S,
    parser: LineParser<'a>,
    known: &'a mut KnownLines,
    /// `None` where the user's names may give the letters another meaning.
    plain: Option<PlainLines>,
    events: Vec<Event>,
    line: u64,
    /// Whether this is the drawing of an SVG file, whose moves are in its metadata.
    in_picture: bool,
}

impl<'a, S: Sink> LineReader<'a, S> {
    pub fn new(
        sink: &'a mut S,
        puzzle: &Puzzle,
        names: &'a [String],
        known: &'a mut KnownLines,
    ) -> Self {
        let parser = LineParser::new(puzzle.board().pegs(), names);
        let pegs = names.is_empty().then_some(puzzle.board().pegs());
        if pegs.is_none() || pegs != known.pegs {
            *known = KnownLines { pegs, ..KnownLines::default() };
        }
        let plain = names.is_empty().then(PlainLines::default);
        Self { sink, parser, known, plain, events: Vec::new(), line: 1, in_picture: false }
    }

    pub fn stream(mut self, mut input: impl Read, watch: &Watch) -> Result<(), ReadError> {
        let (mut buffer, mut filled) = (vec![0; BUFFER], 0);
        while !self.sink.is_settled() {
            let read = input.read(&mut buffer[filled..]);
            // A producer that is interrupted too ends its stream, which is then not the whole text.
            watch.check()?;
            filled += match read {
                Ok(0) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read?,
            };
            let mut used = self.whole_lines(&buffer[..filled]);
            if used == 0 && filled == BUFFER {
                // A line longer than the buffer is read in pieces, cut between two moves.
                let end = |mark: &str| Some(memmem::rfind(&buffer, mark.as_bytes())? + mark.len());
                let marks = [";", "],", "),", "},", ",", ".", " "];
                used = marks.into_iter().find_map(end).unwrap_or(filled - 1);
                self.piece(&buffer[..used], true);
            }
            buffer.copy_within(used..filled, 0);
            filled -= used;
        }
        self.finish(&buffer[..filled]);
        Ok(())
    }

    /// Reads the end of the text.
    pub fn finish(mut self, bytes: &[u8]) {
        let last = &bytes[self.whole_lines(bytes)..];
        if self.sink.is_settled() {
            return;
        }
        self.piece(last.strip_suffix(b"\r").unwrap_or(last), last.ends_with(b"\r"));
        self.events.clear();
        self.parser.finish(&mut self.events);
        let line = self.line - u64::from(last.is_empty());
        for &event in &self.events {
            self.sink.take(event, SourceLine { label: Label::default(), line, text: last });
        }
    }

    /// Reads the lines that end in `bytes`, and returns their length.
    fn whole_lines(&mut self, bytes: &[u8]) -> usize {
        let mut rest = bytes;
        while !self.sink.is_settled() {
            if let ([_, b' ', _, b'\n' | b'\r', ..], Some(plain)) = (rest, &mut self.plain)
                && self.parser.is_at_rest()
                && !self.in_picture
            {
                self.sink.play_straight(|replay| {
                    plain.play(replay, &mut rest).inspect(|(played, _)| self.line += played)
                });
            }
            let Some(end) = memchr2(b'\n', b'\r', rest) else { break };
            let ending = match rest[end..] {
                [b'\r', b'\n', ..] => 2,
                // Its line feed may come with the next read.
                [b'\r'] => break,
                _ => 1,
            };
            self.piece(&rest[..end], true);
            self.line += 1;
            rest = &rest[end + ending..];
        }
        bytes.len() - rest.len()
    }

    #[inline]
    fn piece(&mut self, text: &[u8], is_ended: bool) {
        if self.in_picture || text.starts_with(b"<svg") || text.starts_with(b"</metadata>") {
            self.in_picture = memmem::find(text, b"<metadata>").is_none();
            return;
        }
        let is_alone = self.parser.is_at_rest();
        if is_alone
            && text.first().is_some_and(u8::is_ascii_alphabetic)
            && let Some(&written) = self.known.moves.get(text)
        {
            let place = SourceLine { label: Label::default(), line: self.line, text };
            return self.sink.take(Event::Move(written), place);
        }
        let (label, body) = if is_alone { label::split(text) } else { (Label::default(), text) };
        let mut place = SourceLine { label, line: self.line, text };
        if is_alone && let Some(&written) = self.known.moves.get(body) {
            return self.sink.take(Event::Move(written), place);
        }
        // Colour codes start with the first byte, and full-width forms with the second.
        if memchr2(0x1b, 0xef, text).is_some()
            && let cleaned = clean(&decode_line(text))
            && cleaned.as_bytes() != text
        {
            return self.piece(cleaned.as_bytes(), is_ended);
        }
        self.events.clear();
        self.parser.read(&decode_line(body), is_ended, &mut self.events);
        match self.events[..] {
            [Event::Move(written)]
                if is_alone && self.parser.is_repeatable(body) && body.len() <= LONGEST_KNOWN =>
            {
                if self.known.moves.len() == MOST_KNOWN {
                    self.known.moves.clear();
                }
                self.known.moves.insert(body.into(), written);
            }
            [Event::Header] => *self.known = KnownLines::default(),
            _ => {}
        }
        for &event in &self.events {
            self.sink.take(event, place);
            // The line's number is that of its first move.
            place.label.rank.take_if(|_| event.is_move());
        }
    }
}
