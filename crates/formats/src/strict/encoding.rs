//! Bytes to text, by libraries, and text to plain characters.

use std::borrow::Cow;
use std::io::{self, Read};

/// Reads in constant memory. UTF-16 becomes UTF-8 and a byte order mark is taken off; any other
/// bytes pass as they are, so a line in Windows-1252 still needs [`decode`].
pub struct Utf8Reader<'a>(Box<dyn Read + 'a>);

impl<'a> Utf8Reader<'a> {
    /// Nothing is read until text is asked for. The page only hands over UTF-8.
    pub fn new(source: impl Read + 'a) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let source = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source);
        Self(Box::new(source))
    }
}

impl Read for Utf8Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

/// The text of a file in UTF-8, Windows-1252, or UTF-16 with its byte order mark.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> String {
    let settings = charset_normalizer_rs::entity::NormalizerSettings {
        include_encodings: ["utf-8", "utf-16le", "utf-16be", "windows-1252"].map(Into::into).into(),
        // Signs and digits are no prose, and must not be refused as noise.
        threshold: f32::MAX.into(),
        preemptive_behaviour: false,
        ..Default::default()
    };
    let matches = charset_normalizer_rs::from_bytes(bytes, Some(settings)).unwrap_or_default();
    // The library ranks as for prose, and would put `Ã—âˆ’` above `×−`.
    let best = matches.get_by_encoding("utf-8").or(matches.get_best());
    best.and_then(|best| best.decoded_payload()).unwrap_or_default().to_owned()
}

/// The page only hands over UTF-8.
#[cfg(target_arch = "wasm32")]
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Each line is decoded by itself, since accents may first appear far into a stream.
pub(crate) fn decode_line(line: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(line).map_or_else(|_| decode(line).into(), Cow::from)
}

/// A line free of colour codes, invisible characters and full-width forms.
pub(crate) fn clean(line: &str) -> String {
    let mut cleaned = String::with_capacity(line.len());
    let mut signs = line.chars();
    while let Some(sign) = signs.next() {
        match sign {
            '\x1b' => drop(signs.find(char::is_ascii_alphabetic)),
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            '\u{feff}' | '\x1a' => {}
            '“' | '”' => cleaned.push('"'),
            // The full-width forms of ASCII.
            '！'..='～' => cleaned.extend(char::from_u32(u32::from(sign) - 0xfee0)),
            _ => cleaned.push(sign),
        }
    }
    cleaned
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["Déplacer ½ – 2³ €\r\n", "2²×3", "½", "…;…\n×;–", "é", "8 1 6", "1\u{a0}000"]
        {
            let marked = format!("\u{feff}{text}");
            let little = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
            let big = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes));
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes), text);
                assert_eq!(io::read_to_string(Utf8Reader::new(bytes)).unwrap(), text);
            }
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn signs_in_utf_8_are_never_taken_for_accents() {
        let signs = ["×", "−", "²", "½", "…", "│", "─", "□", "√", "α", "é", "\u{a0}", "\u{202f}"];
        for (one, other) in signs.iter().flat_map(|one| signs.map(|other| (one, other))) {
            for text in [format!("{one}{other}"), format!("2{one}3;{other}5\n{one} x {other}")] {
                assert_eq!(decode(text.as_bytes()), text);
            }
        }
    }
}
