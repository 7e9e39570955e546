//! A file of attempts: JSON Lines, or one JSON array of the same objects.

mod attempt;
mod chat;
mod tally;

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::encoding;
pub use attempt::{Attempt, Reply};
pub use tally::{Counts, Grade, Tally};

/// The longest attempt, in bytes.
pub const MAX_ATTEMPT: usize = 64_000_000;
/// The deepest that its lists and objects may nest.
pub const MAX_DEPTH: usize = 100;

/// One attempt cannot be read; the next may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptError {
    /// It is not a JSON object.
    Syntax {
        /// Where it goes wrong, from 1.
        column: usize,
    },
    /// It is longer than [`MAX_ATTEMPT`].
    TooLong,
    /// It nests deeper than [`MAX_DEPTH`].
    TooDeep,
}

/// Reads attempts one at a time, and never waits for more input than the next one.
pub struct Attempts<R> {
    input: BufReader<R>,
    /// The line being read, from 1.
    line: u64,
    after_return: bool,
    /// `None` until the first attempt is met.
    in_array: Option<bool>,
}

impl<R: Read> Attempts<R> {
    /// Nothing is read yet.
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, line: 1, after_return: false, in_array: None }
    }

    /// Whether another attempt has already arrived whole.
    pub fn has_next(&self) -> bool {
        let rest = self.input.buffer().trim_ascii_start();
        self.in_array == Some(false) && rest.starts_with(b"{") && rest.contains(&b'\n')
    }

    /// The next attempt and the line where it starts. Blank lines, comments and fences are none.
    pub fn read(&mut self) -> io::Result<Option<(u64, Result<Attempt, AttemptError>)>> {
        loop {
            let is_in_array = self.in_array == Some(true);
            let is_gap =
                |it: u8| it.is_ascii_whitespace() || it == 0x1a || is_in_array && it == b',';
            self.take_while(is_gap)?;
            let (line, Some(&first)) = (self.line, self.input.fill_buf()?.first()) else {
                return Ok(None);
            };
            let mut text = Vec::new();
            if first == b'[' && self.in_array.is_none() {
                text = self.take_while(|byte| byte == b'[' || matches!(byte, b' ' | b'\t'))?;
                self.in_array =
                    Some(matches!(self.input.fill_buf()?.first(), Some(b'{' | b'\r' | b'\n')));
                if self.in_array == Some(true) {
                    continue;
                }
            }
            text.extend(match first {
                b'{' if is_in_array => self.take_while(within_object())?,
                _ => self.take_while(|byte| !matches!(byte, b'\n' | b'\r'))?,
            });
            // Files joined end to end keep their byte order marks.
            let json = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text).trim_ascii_end();
            let attempt = match json {
                _ if text.len() > MAX_ATTEMPT => Err(AttemptError::TooLong),
                [] | [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => continue,
                [b']'] if is_in_array => {
                    self.in_array = Some(false);
                    continue;
                }
                [json @ .., b','] | json => encoding::decode_line(json).parse(),
            };
            self.in_array.get_or_insert(false);
            return Ok(Some((line, attempt)));
        }
    }

    /// Consumes the bytes that pass the test, and returns them up to one past the limit.
    fn take_while(&mut self, mut passes: impl FnMut(u8) -> bool) -> io::Result<Vec<u8>> {
        let mut taken = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            let end = bytes.iter().position(|&byte| !passes(byte));
            let run = &bytes[..end.unwrap_or(bytes.len())];
            for at in memchr::memchr2_iter(b'\n', b'\r', run) {
                let after_return = if at == 0 { self.after_return } else { run[at - 1] == b'\r' };
                self.line += u64::from(run[at] == b'\r' || !after_return);
            }
            self.after_return = run.last().map_or(self.after_return, |&last| last == b'\r');
            taken.extend_from_slice(&run[..run.len().min(MAX_ATTEMPT + 1 - taken.len())]);
            let length = run.len();
            self.input.consume(length);
            if end.is_some() || length == 0 {
                return Ok(taken);
            }
        }
    }
}

/// A test that passes the bytes of one JSON object, from its opening brace to its closing one.
fn within_object() -> impl FnMut(u8) -> bool {
    let (mut depth, mut is_closed, mut in_string, mut is_escaped) = (0u64, false, false, false);
    move |byte| {
        let was_closed = is_closed;
        match byte {
            _ if was_closed || std::mem::take(&mut is_escaped) => {}
            b'"' => in_string = !in_string,
            b'\\' => is_escaped = in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => (depth, is_closed) = (depth - 1, depth == 1),
            _ => {}
        }
        !was_closed
    }
}

/// Writes one row of CSV, where a spreadsheet takes no cell for a formula.
pub fn write_csv_row(cells: &[String], output: &mut dyn Write) -> io::Result<()> {
    let guarded = |cell: &String| {
        let is_formula =
            cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err();
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    let mut row = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    row.write_record(cells.iter().map(guarded))?;
    output.write_all(&row.into_inner().map_err(|error| error.into_error())?)
}
