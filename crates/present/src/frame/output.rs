//! Where an answer is written, and how.

use std::io::{self, Write};

use recrea::Watch;
use recrea_document::render::terminal::Screen;
use recrea_document::render::{html, svg};
use recrea_document::{Block, Document, Picture, Text, Tone};

use super::view::HtmlView;
use crate::{Call, Format, Lang, Message, Problem, Result};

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
    /// Yes or no: exit 0 or 1. It is set before writing, since the reader may leave early.
    pub verdict: bool,
    /// What a bare format has no room to say, such as why the verdict is no.
    pub caveat: Option<Message>,
    /// Whether text and JSON leave the caveat unsaid too, since it is not for their reader.
    pub is_aside: bool,
    is_view: bool,
    has_blocks: bool,
    sink: &'a mut dyn Write,
    watch: &'a Watch,
    buffer: Vec<u8>,
}

impl<'a> Output<'a> {
    /// Writes to `sink` as a call asks. The sink is whole only after [`Write::flush`].
    pub fn new(sink: &'a mut dyn Write, call: &'a Call) -> Self {
        Self {
            format: call.format.unwrap_or(Format::Html),
            lang: call.lang(),
            screen: Screen::default(),
            is_download: call.host.files.is_none(),
            verdict: true,
            caveat: None,
            is_aside: false,
            is_view: call.format.is_none(),
            has_blocks: false,
            sink,
            watch: call.watch(),
            buffer: Vec::with_capacity(BUFFER),
        }
    }

    /// The caveat, unless the answer has said it itself.
    pub fn unsaid(&mut self) -> Option<Message> {
        self.caveat.take().filter(|_| self.is_aside || self.format.is_bare())
    }

    /// Writes blocks as text, apart from the earlier ones by an empty line.
    pub fn show(&mut self, blocks: impl Into<Document>) -> Result {
        let document = blocks.into();
        if self.is_view {
            return self.json(&HtmlView { html: html::fragment(&document) });
        }
        if !document.blocks.is_empty() && std::mem::replace(&mut self.has_blocks, true) {
            writeln!(self)?;
        }
        self.document(&document)
    }

    /// Shows each message as a note.
    pub fn notes(&mut self, tone: Tone, messages: impl IntoIterator<Item = Message>) -> Result {
        messages.into_iter().try_for_each(|it| self.show(Block::Note(tone, self.lang.say(&it))))
    }

    /// Writes a document as text, with no line before it.
    pub fn document(&mut self, document: &Document) -> Result {
        Ok(self.write_all(self.screen.document(document).as_bytes())?)
    }

    /// Writes one line of text, unwrapped.
    pub fn line(&mut self, text: &Text) -> Result {
        let line = self.screen.text(text);
        Ok(writeln!(self, "{line}")?)
    }

    /// Writes a picture as an SVG file.
    pub fn svg(&mut self, picture: &Picture) -> Result {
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
