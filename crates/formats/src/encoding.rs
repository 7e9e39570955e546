//! Text in the encodings that people save: UTF-8, UTF-16 and Windows-1252, with or without a BOM.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 1 << 17;
/// Enough bytes to recognise UTF-16, and more than any unfinished character.
const SNIFF: usize = 4;

/// Reads any of these encodings as UTF-8 with no BOM, in constant memory.
///
/// What [`BufRead::fill_buf`] gives always ends on a whole character.
pub struct Utf8Reader<R> {
    source: R,
    scheme: Scheme,
    /// `raw[..held]` is read and not yet decoded.
    raw: Vec<u8>,
    held: usize,
    /// `text[start..end]` is decoded and not yet consumed.
    text: Vec<u8>,
    start: usize,
    end: usize,
    finished: bool,
}

enum Scheme {
    Unknown,
    /// UTF-8, where a stray byte is Windows-1252: accents may first appear far into a file.
    Bytes,
    Utf16(Decoder),
}

impl<R: Read> Utf8Reader<R> {
    /// Nothing is read until text is asked for.
    pub fn new(source: R) -> Self {
        let (raw, text) = (vec![0; CHUNK], Vec::new());
        let scheme = Scheme::Unknown;
        Self { source, scheme, raw, held: 0, text, start: 0, end: 0, finished: false }
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.raw.resize(CHUNK, 0);
        let count = self.source.read(&mut self.raw[self.held..])?;
        self.held += count;
        self.finished = count == 0;
        Ok(())
    }

    fn discard(&mut self, count: usize) {
        self.raw.copy_within(count..self.held, 0);
        self.held -= count;
    }

    fn recognise(&mut self) {
        let (encoding, bom) = match &self.raw[..self.held] {
            [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
            [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        };
        let (encoding, bom) = Encoding::for_bom(&self.raw[..self.held]).unwrap_or((encoding, bom));
        self.discard(bom);
        self.scheme = if encoding == UTF_8 {
            Scheme::Bytes
        } else {
            Scheme::Utf16(encoding.new_decoder_without_bom_handling())
        };
    }

    fn decode(&mut self) {
        let raw = &self.raw[..self.held];
        let used = match &mut self.scheme {
            Scheme::Utf16(decoder) => {
                self.text.resize(2 * CHUNK, 0);
                let (_, used, written, _) =
                    decoder.decode_to_utf8(raw, &mut self.text, self.finished);
                self.end = written;
                used
            }
            _ if raw.is_ascii() => {
                std::mem::swap(&mut self.raw, &mut self.text);
                self.end = std::mem::take(&mut self.held);
                return;
            }
            _ => {
                let used = mend(raw, self.finished, &mut self.text);
                self.end = self.text.len();
                used
            }
        };
        self.discard(used);
    }
}

/// Copies UTF-8 and converts stray bytes. Returns how many bytes it used: an unfinished
/// character is left for the next chunk, unless this is the `last`.
fn mend(raw: &[u8], last: bool, text: &mut Vec<u8>) -> usize {
    text.clear();
    let mut used = 0;
    loop {
        let rest = &raw[used..];
        let valid = Encoding::utf8_valid_up_to(rest);
        text.extend_from_slice(&rest[..valid]);
        used += valid;
        let rest = &rest[valid..];
        let unfinished = rest.len() < SNIFF
            && std::str::from_utf8(rest).is_err_and(|error| error.error_len().is_none());
        if rest.is_empty() || (unfinished && !last) {
            return used;
        }
        text.extend(WINDOWS_1252.decode_without_bom_handling(&rest[..1]).0.bytes());
        used += 1;
    }
}

impl<R: Read> BufRead for Utf8Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.start == self.end && !self.finished {
            match self.read_more() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            }
            if matches!(self.scheme, Scheme::Unknown) {
                if self.held < SNIFF && !self.finished {
                    continue;
                }
                self.recognise();
            }
            self.start = 0;
            self.decode();
        }
        Ok(&self.text[self.start..self.end])
    }

    fn consume(&mut self, amount: usize) {
        self.start = (self.start + amount).min(self.end);
    }
}

impl<R: Read> Read for Utf8Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// Decodes bytes that are already in memory.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Utf8Reader::new(bytes).read_to_string(&mut text).expect("memory is readable, and made UTF-8");
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Déplacer ½ – 2³ €\r\n";

    fn encodings() -> Vec<Vec<u8>> {
        let marked = format!("\u{feff}{TEXT}");
        let mut all = vec![WINDOWS_1252.encode(TEXT).0.into_owned()];
        for text in [TEXT, &marked] {
            all.push(text.into());
            all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        all
    }

    #[test]
    fn every_encoding_gives_the_same_text_wherever_a_read_ends() {
        for bytes in encodings() {
            for cut in 0..=bytes.len() {
                let mut text = String::new();
                let halves = bytes[..cut].chain(&bytes[cut..]);
                Utf8Reader::new(halves).read_to_string(&mut text).unwrap();
                assert_eq!(text, TEXT, "{bytes:?} cut at {cut}");
            }
        }
    }

    #[test]
    fn an_accent_may_come_after_many_chunks_or_end_the_file() {
        let mut bytes = vec![b'a'; 3 * CHUNK];
        bytes.push(0xe9);
        assert_eq!(decode(&bytes), "a".repeat(3 * CHUNK) + "é");
        assert_eq!(decode(b""), "");
    }
}
