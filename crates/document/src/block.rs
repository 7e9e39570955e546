//! A document: a list of blocks, each with a meaning and no layout.

use crate::{Picture, Text, Tone};

/// One part of a document.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A title (level 1) or a heading below it (2, 3).
    Heading(u8, Text),
    /// Prose, which may be wrapped.
    Paragraph(Text),
    /// A verdict or an aside, set off with its tone's sign: ✓ for good, ✗ for bad.
    Note(Tone, Text),
    /// Lines of calculation, set off and never wrapped.
    Formulas(Vec<Text>),
    /// Lines in a fixed-width font: code, a column subtraction, a drawing made of characters.
    Lines(Vec<Text>),
    /// Items with bullets.
    List(Vec<Text>),
    /// Items numbered from 1.
    Steps(Vec<Text>),
    /// Labels and their values.
    Facts(Vec<(Text, Text)>),
    /// Rows under a head.
    Table(Table),
    /// A board of like cells, each in its box.
    Grid(Vec<Vec<Cell>>),
    /// A picture.
    Figure(Figure),
    /// Groups of blocks that stand side by side as far as there is room.
    Beside(Vec<Document>),
    /// This many ruled lines to write on.
    Room(u8),
}

impl Block {
    /// A picture, and what a terminal shows instead.
    pub fn figure(picture: Picture, fallback: impl Into<Document>) -> Self {
        Self::Figure(Figure { picture, fallback: fallback.into() })
    }
}

/// The length of the longest row.
pub(crate) fn columns(rows: &[Vec<Cell>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// Labels in bold, each before its value, for a medium that has no columns for them.
pub(crate) fn fact_lines(facts: &[(Text, Text)]) -> Vec<Text> {
    facts.iter().map(|(label, value)| label.clone().strong() + " " + value.clone()).collect()
}

impl From<Text> for Block {
    fn from(text: Text) -> Self {
        Self::Paragraph(text)
    }
}

/// Where a column's text sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// One cell of a table or a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// What it holds.
    pub text: Text,
    /// Its background.
    pub tone: Tone,
}

impl Cell {
    /// A cell on a coloured background.
    pub fn toned(text: impl Into<Text>, tone: Tone) -> Self {
        Self { text: text.into(), tone }
    }
}

impl<T: Into<Text>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

/// Rows under a head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each column's title and alignment.
    pub columns: Vec<(Text, Align)>,
    /// As many cells a row as there are columns.
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table with no row yet.
    pub fn new(columns: impl IntoIterator<Item = (Text, Align)>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Its titles, as a row.
    pub(crate) fn head(&self) -> Vec<Cell> {
        self.columns.iter().map(|it| Cell::toned(it.0.clone().strong(), Tone::Muted)).collect()
    }

    /// Adds a row.
    pub fn row<C: Into<Cell>>(&mut self, cells: impl IntoIterator<Item = C>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }
}

/// A picture, and what stands for it where pictures cannot be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The drawing.
    pub picture: Picture,
    /// For a terminal.
    pub fallback: Document,
}

/// Blocks, in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// The content.
    pub blocks: Vec<Block>,
}

impl Document {
    /// A document that opens with this title.
    pub fn titled(title: impl Into<Text>) -> Self {
        Block::Heading(1, title.into()).into()
    }

    /// Adds a block.
    pub fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    /// Adds another document's blocks.
    pub fn append(&mut self, more: Self) -> &mut Self {
        self.blocks.extend(more.blocks);
        self
    }

    /// The same, with no lines to write on.
    pub fn unruled(self) -> Self {
        self.blocks.into_iter().filter(|block| !matches!(block, Block::Room(_))).collect()
    }

    /// Adds a heading under the title.
    pub fn heading(&mut self, text: impl Into<Text>) -> &mut Self {
        self.push(Block::Heading(2, text.into()))
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: impl Into<Text>) -> &mut Self {
        self.push(Block::Paragraph(text.into()))
    }

    /// Adds a verdict or an aside.
    pub fn note(&mut self, tone: Tone, text: impl Into<Text>) -> &mut Self {
        self.push(Block::Note(tone, text.into()))
    }

    /// Adds a picture, and what a terminal shows instead.
    pub fn figure(&mut self, picture: Picture, fallback: impl Into<Self>) -> &mut Self {
        self.push(Block::figure(picture, fallback))
    }
}

impl<B: Into<Block>> From<B> for Document {
    fn from(block: B) -> Self {
        Self { blocks: vec![block.into()] }
    }
}

impl<const N: usize> From<[Block; N]> for Document {
    fn from(blocks: [Block; N]) -> Self {
        Self { blocks: blocks.into() }
    }
}

impl<B: Into<Block>> FromIterator<B> for Document {
    fn from_iter<I: IntoIterator<Item = B>>(blocks: I) -> Self {
        Self { blocks: blocks.into_iter().map(Into::into).collect() }
    }
}
