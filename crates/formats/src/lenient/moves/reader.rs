//! Cuts a stream into lines and hands on their events, in memory that does not grow.

use std::borrow::Cow;
use std::io::{self, Read};

use memchr::{memchr2, memmem};
use recrea::Watch;
use recrea::hanoi::{Puzzle, Replay};

use super::ReadError;
use super::item::WrittenMove;
use super::label::{self, Label};
use super::line::{Event, LineParser, uncoloured};
use super::memo::Memo;
use super::plain::PlainLines;

const BUFFER: usize = 1 << 18;
/// How many characters of a line a message quotes.
pub(super) const EXCERPT: usize = 60;

/// The line that an event comes from.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub label: Label,
    pub line: u64,
    pub text: &'a [u8],
}

impl Place<'_> {
    pub fn excerpt(&self) -> String {
        decoded(&self.text[..self.text.len().min(4 * EXCERPT)])
            .trim()
            .chars()
            .take(EXCERPT)
            .collect()
    }
}

/// What takes the events of a text.
pub(super) trait Sink {
    /// Whether the rest of the text can change nothing.
    fn is_settled(&self) -> bool;

    /// Calls `play` if legal moves may go straight to a replay. It gives their number and the last.
    fn play_straight(&mut self, _play: impl FnOnce(&mut Replay) -> Option<(u64, WrittenMove)>) {}

    fn take(&mut self, event: Event, place: Place);
}

pub(super) struct Reader<'a, S> {
    sink: &'a mut S,
    parser: LineParser<'a>,
    memo: &'a mut Memo,
    /// `None` where the user's names may give the letters another meaning.
    plain: Option<PlainLines>,
    events: Vec<Event>,
    line: u64,
    /// Whether this is the drawing of an SVG file, whose moves are in its metadata.
    in_picture: bool,
}

impl<'a, S: Sink> Reader<'a, S> {
    pub fn new(sink: &'a mut S, puzzle: &Puzzle, names: &'a [String], memo: &'a mut Memo) -> Self {
        memo.prepare(names.is_empty().then_some(puzzle.board().pegs()));
        let (parser, plain) = (
            LineParser::new(puzzle.board().pegs(), names),
            names.is_empty().then(PlainLines::default),
        );
        Self { sink, parser, memo, plain, events: Vec::new(), line: 1, in_picture: false }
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
                let cut =
                    |mark: &&str| memmem::rfind(&buffer, mark.as_bytes()).map(|at| at + mark.len());
                used = [";", "],", "),", "},", ",", ".", " "]
                    .iter()
                    .find_map(cut)
                    .unwrap_or(filled - 1);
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
            self.sink.take(event, Place { label: Label::default(), line, text: last });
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
            && let Some(written) = self.memo.get(text)
        {
            let place = Place { label: Label::default(), line: self.line, text };
            return self.sink.take(Event::Move(written), place);
        }
        let (label, body) = if is_alone { label::split(text) } else { (Label::default(), text) };
        let mut place = Place { label, line: self.line, text };
        if let Some(written) = self.memo.get(body).filter(|_| is_alone) {
            return self.sink.take(Event::Move(written), place);
        }
        if text.contains(&0x1b) {
            return self.piece(&uncoloured(text), is_ended);
        }
        self.events.clear();
        self.parser.read(&decoded(body), is_ended, &mut self.events);
        match self.events[..] {
            [Event::Move(written)] if is_alone && self.parser.is_repeatable(body) => {
                self.memo.put(body, written)
            }
            [Event::Header] => *self.memo = Memo::default(),
            _ => {}
        }
        for &event in &self.events {
            self.sink.take(event, place);
            // The line's number is that of its first move.
            place.label.rank.take_if(|_| matches!(event, Event::Move(_) | Event::Mention(_)));
        }
    }
}

/// Each line is decoded by itself, since accents may first appear far into a stream.
fn decoded(line: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(line).map_or_else(|_| crate::encoding::decode(line).into(), Cow::from)
}
