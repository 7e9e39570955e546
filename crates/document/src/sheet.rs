//! What is printed: sheets of panels, bound in a booklet.

use std::io;

use crate::{Block, Document, Point, Text};

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Paper {
    /// Width and height, at 96 pixels to the inch.
    pub(crate) fn size(self) -> Point {
        match self {
            Self::A4 => (793.7, 1122.52),
            Self::Letter => (816.0, 1056.0),
        }
    }

    /// The name that CSS and LaTeX know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// What all the sheets of a file share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booklet {
    /// The name that a viewer shows.
    pub title: String,
    /// The ISO 639-1 code of its language.
    pub language: &'static str,
    /// The size of its pages.
    pub paper: Paper,
}

/// Sheets that are made one at a time, so that a thick booklet is never held in memory.
pub type Sheets<'a> = &'a mut dyn Iterator<Item = io::Result<Sheet>>;

/// How a sheet is set in type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Print {
    /// With room to write in.
    #[default]
    Usual,
    /// Only to be read, so small.
    Compact,
    /// For a pupil who reads with difficulty: 14 points, widely spaced, upright, in one column.
    Large,
}

/// How much of a page a panel takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spread {
    /// Half the width, or all of it if a grid needs more.
    Half,
    /// The whole width.
    #[default]
    Full,
    /// The whole width, and on the same page as what follows.
    Lead,
}

/// Blocks that no page break parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Its width.
    pub spread: Spread,
    /// What it holds. Ruled lines at its end shrink or stretch to fill the page.
    pub content: Document,
}

impl Panel {
    /// A panel of that width.
    pub fn new(spread: Spread, content: impl Into<Document>) -> Self {
        Self { spread, content: content.into() }
    }
}

/// What one reader is handed. It starts on a new page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// At the head of the first page.
    pub title: Text,
    /// Beside the title: what tells this sheet from the others.
    pub mark: Text,
    /// Under the title, such as a line for the name.
    pub subtitle: Text,
    /// At the foot of every page.
    pub footer: Text,
    /// Whether it starts on the front of a leaf, after an empty page if need be.
    pub recto: bool,
    /// Whether it takes half of each page, and the next such sheet the other half.
    pub half: bool,
    /// Its type.
    pub print: Print,
    /// How many pages it takes, by shrinking or spreading; by default, [the fewest](crate::pages_needed).
    pub pages: Option<usize>,
    /// In reading order.
    pub panels: Vec<Panel>,
}

impl Sheet {
    /// The whole sheet, for a medium that has no pages.
    pub fn into_document(self) -> Document {
        let head = [self.title, self.mark].into_iter().filter(|text| !text.is_empty());
        let mut document = Document::titled(Text::join(head, " · "));
        let line = |text: Text| (!text.is_empty()).then_some(Block::Paragraph(text));
        document.blocks.extend(line(self.subtitle));
        document.blocks.extend(self.panels.into_iter().flat_map(|panel| panel.content.blocks));
        document.blocks.extend(line(self.footer));
        document
    }
}
