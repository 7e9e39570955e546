//! Blocks as frames. `render/printable.css` states the same sizes for a browser.

use super::frame::{Imprint, PageFrame};
use super::line::{Lettering, TextLine, guide};
use crate::block::{columns, fact_lines};
use crate::{Block, Cell, Document, Paint, Point, Print, Style, Table, Text, Tone};

/// From one ruled line to the next: 8 mm.
pub(crate) const ROOM_LINE: f64 = 30.0;
pub(super) const BLOCK_GAP: f64 = 6.0;
const PART_GAP: f64 = 14.0;
/// Ruled lines, and words, go under their neighbour rather than be narrower.
const NARROWEST_ROOM: f64 = 90.0;
const NARROWEST_PROSE: f64 = 300.0;
const INDENT: f64 = 24.0;
const PADDING: f64 = 10.0;
const HEAD_HEIGHT: f64 = 20.0;

impl Print {
    fn lettering(self) -> Lettering {
        Lettering::new(self.size())
    }

    /// It is wider than `width` only if a grid or a table is.
    pub(super) fn document(self, document: &Document, width: f64) -> PageFrame {
        PageFrame::stack(document.blocks.iter().map(|block| self.block(block, width)), BLOCK_GAP)
    }

    pub(super) fn block(self, block: &Block, width: f64) -> PageFrame {
        let lettering = self.lettering();
        match block {
            Block::Heading(level, title) => {
                let size = lettering.size * if *level < 3 { 1.2 } else { 1.0 };
                self.prose(title, Lettering { size, bold: true, ..lettering }, width)
            }
            Block::Paragraph(text) => self.prose(text, lettering, width),
            Block::Note(_, text) => self.prose(text, Lettering { bold: true, ..lettering }, width),
            Block::Formulas(lines) | Block::Lines(lines) => self.items(lines, width, |_| "".into()),
            Block::List(items) => self.items(items, width, |_| "•".into()),
            Block::Steps(items) => self.items(items, width, |index| format!("{}.", index + 1)),
            Block::Facts(facts) => PageFrame::stack(
                fact_lines(facts).iter().map(|it| self.prose(it, lettering, width)),
                0.0,
            ),
            Block::Table(table) => self.table(table, width),
            Block::Grid(rows) => self.grid(rows),
            Block::Figure(figure) => self.picture(&figure.picture).fitted(width),
            Block::Beside(parts) => {
                let rows = self.beside(parts, width).into_iter().map(|row| {
                    let (mut frame, mut left) = (PageFrame::default(), 0.0);
                    for (part, width) in row {
                        frame.place((left, 0.0), self.document(part, width));
                        left += width + PART_GAP;
                    }
                    frame
                });
                PageFrame::stack(rows, BLOCK_GAP)
            }
            Block::Room(lines) => {
                let heights = (1..=*lines).map(|line| ROOM_LINE * f64::from(line) - 1.0);
                let marks = heights.map(|y| Imprint::rule((0.0, y), (width, y), guide())).collect();
                PageFrame { width, height: ROOM_LINE * f64::from(*lines), marks }
            }
        }
    }

    fn items(self, items: &[Text], width: f64, label: impl Fn(usize) -> String) -> PageFrame {
        let item = |(index, text)| {
            let indent = INDENT * self.size().max(14.0) / 14.0;
            let lines = self.wrap(text, self.lettering(), width - indent);
            let label = self.line(&label(index).into(), self.lettering());
            let at = (indent * 5.0 / 6.0 - label.width, lines[0].above - label.above);
            let mut frame =
                PageFrame::stack(lines.into_iter().map(TextLine::into_frame), 0.0).indented(indent);
            frame.place(at, label.into_frame());
            frame
        };
        PageFrame::stack(items.iter().enumerate().map(item), 0.0)
    }

    /// The rows of parts that stand side by side, each with its width. A part that holds a grid or
    /// a picture is as wide as that; the others share what is left.
    pub(crate) fn beside(self, parts: &[Document], width: f64) -> Vec<Vec<(&Document, f64)>> {
        let own_width = |block: &Block| match block {
            Block::Grid(rows) => Some(self.cell_size(rows).0 * columns(rows) as f64),
            Block::Figure(figure) => Some(figure.picture.size.0.min(width)),
            _ => None,
        };
        let mut rows: Vec<(f64, Vec<_>)> = Vec::new();
        for part in parts {
            let own = part.blocks.iter().filter_map(own_width).reduce(f64::max);
            let ruled = matches!(part.blocks[..], [Block::Room(_)]);
            let prose = if self == Self::Large { width } else { NARROWEST_PROSE };
            let least = own.unwrap_or(if ruled { NARROWEST_ROOM } else { prose });
            let part = (part, least, own.is_none());
            match rows.last_mut() {
                Some((taken, row)) if *taken + PART_GAP + least <= width => {
                    *taken += PART_GAP + least;
                    row.push(part);
                }
                _ => rows.push((least, vec![part])),
            }
        }
        let shared = rows.into_iter().map(|(taken, row)| {
            let spare = (width - taken) / row.iter().filter(|part| part.2).count().max(1) as f64;
            let sized =
                |(part, least, elastic)| (part, if elastic { least + spare } else { least });
            row.into_iter().map(sized).collect()
        });
        shared.collect()
    }

    fn content(self, cell: &Cell, lettering: Lettering) -> PageFrame {
        let shown = Some(&cell.text).filter(|text| !text.is_blank());
        shown.map(|text| self.line(text, lettering).into_frame()).unwrap_or_default()
    }

    /// The size of each cell of a grid.
    pub(crate) fn cell_size(self, rows: &[Vec<Cell>]) -> Point {
        let (size, side) = self.grid_sizes(rows.len());
        let padding = if self == Self::Compact { 0.6 * PADDING } else { PADDING };
        let contents = rows.iter().flatten().map(|it| self.content(it, Lettering::new(size)));
        contents.fold((side, side), |(width, height), content| {
            (f64::max(width, content.width + padding), f64::max(height, content.height + 2.0))
        })
    }

    fn grid(self, rows: &[Vec<Cell>]) -> PageFrame {
        let (width, height) = self.cell_size(rows);
        let cell =
            |it: &Cell| (self.content(it, Lettering::new(self.grid_sizes(rows.len()).0)), it.tone);
        let cells = rows.iter().map(|row| row.iter().map(cell).collect());
        let mut frame = boxes(cells, &vec![width; columns(rows)], height);
        let size = (frame.width, frame.height);
        frame.marks.push(Imprint::rectangle((0.0, 0.0), size, Style::stroke(Paint::INK, 1.6)));
        frame
    }

    /// Its heads wrap if it would be too wide.
    fn table(self, Table { columns, rows }: &Table, width: f64) -> PageFrame {
        let bold = Lettering { size: self.other_sizes()[0], bold: true, ..self.lettering() };
        let cell = |cell: &Cell| (self.content(cell, self.lettering()), cell.tone);
        let mut all: Vec<Vec<_>> = vec![Vec::new()];
        all.extend(rows.iter().map(|row| row.iter().map(cell).collect()));
        let mut widths = Vec::new();
        for room in [width, width / columns.len() as f64 - PADDING] {
            all[0] =
                columns.iter().map(|(it, _)| (self.prose(it, bold, room), Tone::Muted)).collect();
            let widest = |column: usize| {
                let cells = all.iter().filter_map(|row| row.get(column));
                cells.fold(0.0, |widest, (content, _)| content.width.max(widest)) + PADDING
            };
            widths = Vec::from_iter((0..columns.len()).map(widest));
            if widths.iter().sum::<f64>() <= width {
                break;
            }
        }
        let spare = (width - widths.iter().sum::<f64>()).max(0.0) / columns.len() as f64;
        widths.iter_mut().for_each(|width| *width += spare);
        let head = boxes(all.drain(..1), &widths, HEAD_HEIGHT);
        PageFrame::stack([head, boxes(all.into_iter(), &widths, self.row_height())], 0.0)
    }
}

/// Ruled rows, each content in the middle of its box.
fn boxes(
    rows: impl Iterator<Item = Vec<(PageFrame, Tone)>>,
    widths: &[f64],
    least: f64,
) -> PageFrame {
    let mut frame = PageFrame::default();
    for row in rows {
        let height = row.iter().fold(least, |height, (content, _)| content.height.max(height));
        let (mut left, top) = (0.0, frame.height);
        for ((content, tone), &width) in row.into_iter().zip(widths) {
            let fill = (tone != Tone::Plain).then_some(Paint::Soft(tone));
            let style = Style { fill, ..Style::stroke(Paint::INK, 0.7) };
            frame.marks.push(Imprint::rectangle((left, top), (width, height), style));
            let at = (left + (width - content.width) / 2.0, top + (height - content.height) / 2.0);
            frame.place(at, content);
            left += width;
        }
        (frame.width, frame.height) = (frame.width.max(left), top + height);
    }
    frame
}
