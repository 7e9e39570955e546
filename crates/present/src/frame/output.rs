//! Where an answer is written, and how.

use std::io::{self, Write};

use recrea::Watch;
use recrea_document::render::svg;
use recrea_document::render::terminal::Screen;
use recrea_document::{Document, Picture, Text};

use crate::{Answer, Format, Lang, Problem};

const BUFFER: usize = 1 << 16;

/// A buffered writer that knows its format and language. A large write goes straight through,
/// and a long stream fails once the work must stop.
pub struct Output<'a> {
    /// What to write.
    pub format: Format,
    /// In which language.
    pub lang: Lang,
    /// For text.
    pub screen: Screen,
    /// A page saves it, for a spreadsheet rather than for a program.
    pub is_download: bool,
    sink: &'a mut dyn Write,
    watch: &'a Watch,
    buffer: Vec<u8>,
}

impl<'a> Output<'a> {
    /// Writes to `sink`, which is whole only after [`Write::flush`].
    pub fn new(sink: &'a mut dyn Write, format: Format, lang: Lang, watch: &'a Watch) -> Self {
        let buffer = Vec::with_capacity(BUFFER);
        Self { format, lang, screen: Screen::default(), is_download: false, sink, watch, buffer }
    }

    /// Writes an answer's JSON if that is the format, else its document as text.
    pub fn standard<A: Answer + ?Sized>(&mut self, answer: &A) -> Result<(), Problem> {
        match self.format {
            Format::Json => answer.write_json(self),
            _ => self.document(&answer.document(self.lang)?),
        }
    }

    /// Writes a document as text.
    pub fn document(&mut self, document: &Document) -> Result<(), Problem> {
        Ok(self.write_all(self.screen.document(document).as_bytes())?)
    }

    /// Writes one line of text, unwrapped.
    pub fn line(&mut self, text: &Text) -> Result<(), Problem> {
        let line = self.screen.text(text);
        Ok(writeln!(self, "{line}")?)
    }

    /// Writes a picture as an SVG file.
    pub fn svg(&mut self, picture: &Picture) -> Result<(), Problem> {
        Ok(self.write_all(svg::file(picture).as_bytes())?)
    }

    fn drain(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        written
    }

    #[cold]
    fn spill(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.watch.check().map_err(Problem::from)?;
        self.drain()?;
        if bytes.len() >= BUFFER / 2 {
            return self.sink.write_all(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.buffer.len() + bytes.len() >= BUFFER {
            return self.spill(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush()
    }
}
