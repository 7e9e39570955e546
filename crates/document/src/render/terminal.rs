//! Documents as text for a terminal or a pipe.

use unicode_width::UnicodeWidthStr;

use crate::{Align, Block, Cell, Document, Span, Table, Text, Tone};

/// What the reader's screen can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Whether to write ANSI styles.
    pub colour: bool,
    /// Where prose wraps. Tables and formulas never do.
    pub width: usize,
}

impl Default for Screen {
    fn default() -> Self {
        Self { colour: false, width: 80 }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Ink {
    bold: bool,
    tone: Tone,
}

/// Styled characters, and the columns that they take.
#[derive(Clone, Default)]
struct StyledLine {
    signs: String,
    width: usize,
}

impl StyledLine {
    fn plain(signs: &str) -> Self {
        Self { signs: signs.to_owned(), width: signs.width() }
    }

    fn then(mut self, more: &Self) -> Self {
        self.signs += &more.signs;
        self.width += more.width;
        self
    }

    fn padded(self, width: usize, align: Align) -> Self {
        let gap = Self::plain(&" ".repeat(width.saturating_sub(self.width)));
        if align == Align::Left { self.then(&gap) } else { gap.then(&self) }
    }
}

fn widest<'a>(lines: impl IntoIterator<Item = &'a StyledLine>) -> usize {
    lines.into_iter().map(|line| line.width).max().unwrap_or(0)
}

impl Screen {
    /// A whole document, its blocks apart by empty lines.
    pub fn document(self, document: &Document) -> String {
        self.blocks(document).iter().map(|line| line.signs.trim_end().to_owned() + "\n").collect()
    }

    /// One text, unwrapped and with no line ending.
    pub fn text(self, text: &Text) -> String {
        self.line(text).signs
    }

    fn styled(self, signs: &str, ink: Ink) -> StyledLine {
        let mut line = StyledLine::plain(signs);
        if self.colour && ink != Ink::default() && !signs.is_empty() {
            let bold = if ink.bold { "\x1b[1m" } else { "" };
            let colour = match ink.tone {
                Tone::Plain => String::new(),
                tone => format!("\x1b[38;5;{}m", tone.terminal()),
            };
            line.signs = format!("{bold}{colour}{signs}\x1b[0m");
        }
        line
    }

    fn muted(self, signs: &str) -> StyledLine {
        self.styled(signs, Ink { bold: false, tone: Tone::Muted })
    }

    fn line(self, text: &Text) -> StyledLine {
        self.inked(text, Ink::default())
    }

    /// Users' control characters never reach the terminal.
    fn inked(self, text: &Text, ink: Ink) -> StyledLine {
        let span = |span: &Span| match span {
            Span::Strong(inner) => self.inked(inner, Ink { bold: true, ..ink }),
            Span::Toned(tone, inner) => self.inked(inner, Ink { tone: *tone, ..ink }),
            _ => {
                let signs = span.to_string().replace(['\n', '\t'], " ");
                let tone = if matches!(span, Span::Code(_)) { Tone::Hue(5) } else { ink.tone };
                self.styled(&signs.replace(char::is_control, "\u{fffd}"), Ink { tone, ..ink })
            }
        };
        text.spans().iter().fold(StyledLine::default(), |line, it| line.then(&span(it)))
    }

    /// Wraps at ordinary spaces, with `lead` before the first line and room for it on the others.
    fn wrapped(self, lead: StyledLine, text: &Text) -> Vec<StyledLine> {
        let words = text.split(&|signs| signs.replace([' ', '\t'], "\n"));
        let words = Vec::from_iter(words.iter().map(|word| self.line(word)));
        let indent = StyledLine::default().padded(lead.width, Align::Left);
        let (mut lines, mut line) = (Vec::new(), lead.then(&words[0]));
        for word in &words[1..] {
            if line.width + 1 + word.width > self.width {
                lines.push(std::mem::replace(&mut line, indent.clone().then(word)));
            } else {
                line = line.then(&StyledLine::plain(" ")).then(word);
            }
        }
        lines.push(line);
        lines
    }

    fn blocks(self, document: &Document) -> Vec<StyledLine> {
        let blocks = document.blocks.iter().map(|block| self.block(block));
        blocks.filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join(&StyledLine::default())
    }

    fn block(self, block: &Block) -> Vec<StyledLine> {
        match block {
            Block::Heading(level, title) => {
                let mut lines = self.wrapped(StyledLine::default(), &title.clone().strong());
                let rule = ["═", "─"].get(usize::from(*level).saturating_sub(1));
                lines.extend(rule.map(|rule| self.muted(&rule.repeat(widest(&lines)))));
                lines
            }
            Block::Paragraph(text) => self.wrapped(StyledLine::default(), text),
            Block::Note(tone, text) => {
                let sign = match tone {
                    Tone::Good => "✓ ",
                    Tone::Bad => "✗ ",
                    _ => "▸ ",
                };
                self.wrapped(self.styled(sign, Ink { bold: true, tone: *tone }), text)
            }
            Block::Formulas(lines) | Block::Lines(lines) => {
                lines.iter().map(|line| StyledLine::plain("  ").then(&self.line(line))).collect()
            }
            Block::List(items) => {
                items.iter().flat_map(|item| self.wrapped(self.muted("  • "), item)).collect()
            }
            Block::Steps(items) => {
                let width = items.len().to_string().len() + 1;
                let number = |index: usize| self.muted(&format!("{:width$}. ", index + 1));
                (0..).zip(items).flat_map(|(at, item)| self.wrapped(number(at), item)).collect()
            }
            Block::Facts(facts) => {
                let label = |label: &Text| self.line(&label.clone().toned(Tone::Muted));
                let labels: Vec<_> = facts.iter().map(|fact| label(&fact.0)).collect();
                let width = widest(&labels) + 2;
                let labels = labels.into_iter().map(|label| label.padded(width, Align::Left));
                labels.zip(facts).flat_map(|(label, fact)| self.wrapped(label, &fact.1)).collect()
            }
            Block::Table(table) => self.table(table),
            Block::Grid(rows) => self.grid(rows),
            Block::Figure(figure) => self.blocks(&figure.fallback),
            Block::Beside(parts) => self.beside(parts),
            Block::Room(_) => Vec::new(),
        }
    }

    fn cells(self, row: &[Cell]) -> Vec<StyledLine> {
        row.iter().map(|cell| self.line(&cell.text.clone().toned(cell.tone))).collect()
    }

    fn table(self, Table { columns, rows }: &Table) -> Vec<StyledLine> {
        let head = columns.iter().map(|(title, _)| self.line(&title.clone().strong())).collect();
        let mut all: Vec<Vec<StyledLine>> = vec![head];
        all.extend(rows.iter().map(|row| self.cells(row)));
        let column = |index: usize| widest(all.iter().filter_map(|row| row.get(index)));
        let widths: Vec<_> = (0..columns.len()).map(column).collect();
        all.insert(1, widths.iter().map(|&width| self.muted(&"─".repeat(width))).collect());
        let line = |row: Vec<StyledLine>| {
            let cells = row.into_iter().zip(&widths).zip(columns);
            cells.fold(StyledLine::default(), |line, ((cell, &width), (_, align))| {
                line.then(&StyledLine::plain("  ")).then(&cell.padded(width, *align))
            })
        };
        all.into_iter().map(line).collect()
    }

    fn grid(self, rows: &[Vec<Cell>]) -> Vec<StyledLine> {
        let boxed = |cell: &Cell| if cell.text.is_blank() { "  ".into() } else { cell.clone() };
        let row = |row: &Vec<Cell>| self.cells(&Vec::from_iter(row.iter().map(boxed)));
        let rows: Vec<_> = rows.iter().map(row).collect();
        let width = widest(rows.iter().flatten()).max(1);
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let rule = |joints: &str| {
            let [left, cross, right] = [0, 3, 6].map(|at| &joints[at..at + 3]);
            self.muted(&format!("{left}{}{right}", vec!["─".repeat(width + 2); count].join(cross)))
        };
        let (bar, space) = (self.muted("│"), StyledLine::plain(" "));
        let mut lines = Vec::new();
        for row in rows {
            lines.push(rule(if lines.is_empty() { "┌┬┐" } else { "├┼┤" }));
            lines.push(row.into_iter().fold(bar.clone(), |line, cell| {
                line.then(&cell.padded(width + 1, Align::Right)).then(&space).then(&bar)
            }));
        }
        lines.push(rule("└┴┘"));
        lines
    }

    fn beside(self, parts: &[Document]) -> Vec<StyledLine> {
        let mut bands: Vec<Vec<StyledLine>> = Vec::new();
        for part in parts.iter().map(|part| self.blocks(part)) {
            match bands.last_mut() {
                Some(band) if widest(&*band) + 3 + widest(&part) <= self.width => {
                    let left = widest(&*band) + 3;
                    band.resize(band.len().max(part.len()), StyledLine::default());
                    for (line, more) in band.iter_mut().zip(&part) {
                        *line = std::mem::take(line).padded(left, Align::Left).then(more);
                    }
                }
                _ => bands.push(part),
            }
        }
        bands.join(&StyledLine::default())
    }
}
