//! The container: numbered objects, and the table of their offsets (ISO 32000-1, section 7.5).

use std::fmt;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// An object's number, shown as a reference to it.
#[derive(Clone, Copy)]
pub(super) struct Id(usize);

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} 0 R", self.0)
    }
}

/// Any text in hexadecimal, where nothing needs escaping.
pub(super) fn utf16(text: &str) -> String {
    text.encode_utf16().map(|unit| format!("{unit:04X}")).collect()
}

pub(super) struct File<'a> {
    out: &'a mut dyn Write,
    written: u64,
    offsets: Vec<u64>,
}

impl<'a> File<'a> {
    pub fn new(out: &'a mut dyn Write) -> io::Result<Self> {
        let mut file = Self { out, written: 0, offsets: Vec::new() };
        file.put(b"%PDF-1.7\n%\x80\x80\x80\x80\n")?;
        Ok(file)
    }

    /// A number for an object that others name before it is written.
    pub fn reserve(&mut self) -> Id {
        self.offsets.push(0);
        Id(self.offsets.len())
    }

    pub fn fill(&mut self, id: Id, object: &str) -> io::Result<()> {
        self.object(id, &[object.as_bytes()])
    }

    pub fn add(&mut self, object: &str) -> io::Result<Id> {
        let id = self.reserve();
        self.fill(id, object).map(|()| id)
    }

    /// Compressed data, with more `entries` for its dictionary.
    pub fn stream(&mut self, entries: &str, data: &[u8]) -> io::Result<Id> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        encoder.write_all(data)?;
        let (data, id) = (encoder.finish()?, self.reserve());
        let head = format!("<</Length {}/Filter/FlateDecode{entries}>>\nstream\n", data.len());
        self.object(id, &[head.as_bytes(), &data, b"\nendstream"]).map(|()| id)
    }

    pub fn finish(self, root: Id, info: Id) -> io::Result<()> {
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        writeln!(self.out, "trailer\n<</Size {size}/Root {root}/Info {info}>>")?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.written)
    }

    fn object(&mut self, Id(number): Id, parts: &[&[u8]]) -> io::Result<()> {
        self.offsets[number - 1] = self.written;
        self.put(format!("{number} 0 obj\n").as_bytes())?;
        parts.iter().try_for_each(|part| self.put(part))?;
        self.put(b"\nendobj\n")
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written += bytes.len() as u64;
        self.out.write_all(bytes)
    }
}
