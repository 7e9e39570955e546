//! Documents as HTML for other programs: a word processor's clipboard, or a quiz. They have none of
//! our style sheets, so each table carries its own borders.

use super::markup::escape;
use crate::block::{columns, fact_lines};
use crate::{Block, Cell, Document, Picture, Span, Text, Tone};

/// What takes the place of the gaps and the pictures. By default they are as in plain text.
#[derive(Default)]
pub struct Office<'a> {
    /// The markup of each gap, by its key.
    pub gaps: &'a [String],
    /// Where the pictures are to be found, as `0.svg`, `1.svg` and so on.
    pub folder: Option<&'a str>,
    /// Those that were named so far.
    pub pictures: Vec<&'a Picture>,
}

impl<'a> Office<'a> {
    /// Paragraphs and tables.
    pub fn fragment(&mut self, document: &'a Document) -> String {
        document.blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &'a Block) -> String {
        let each = |name, items: &[Text]| -> String {
            items.iter().map(|item| format!("<{name}>{}</{name}>", self.text(item))).collect()
        };
        match block {
            Block::Heading(_, words) | Block::Note(_, words) => {
                each("p", &[words.clone().strong()])
            }
            Block::Paragraph(words) => each("p", std::slice::from_ref(words)),
            Block::Formulas(lines) => each("p", lines),
            Block::Lines(lines) => each("pre", &[Text::join(lines.clone(), "\n")]),
            Block::List(items) => format!("<ul>{}</ul>", each("li", items)),
            Block::Steps(items) => format!("<ol>{}</ol>", each("li", items)),
            Block::Facts(facts) => each("p", &fact_lines(facts)),
            Block::Table(table) => {
                let width = (600 / table.columns.len().max(1)).min(120);
                self.table(&[&[table.head()], &table.rows[..]].concat(), width, 30)
            }
            Block::Grid(rows) => self.table(rows, 60, 50),
            Block::Figure(figure) => {
                let Some(folder) = self.folder else { return self.fragment(&figure.fallback) };
                let (index, alt) = (self.pictures.len(), escape(&figure.picture.description));
                self.pictures.push(&figure.picture);
                format!(r#"<p><img src="{folder}/{index}.svg" alt="{alt}"></p>"#)
            }
            Block::Beside(parts) => parts.iter().map(|part| self.fragment(part)).collect(),
            Block::Room(_) => String::new(),
        }
    }

    fn table(&self, rows: &[Vec<Cell>], width: usize, height: usize) -> String {
        // A word processor keeps to a width, and would break a word for it.
        let column_width = |column: usize| {
            let words =
                rows.iter().flat_map(|row| row.get(column)).filter(|it| !it.text.is_blank());
            let words = words.flat_map(|it| it.text.split(&|signs| signs.replace(' ', "\n")));
            words.fold(width, |most, it| most.max(10 * it.to_string().chars().count()))
        };
        let widths = Vec::from_iter((0..columns(rows)).map(column_width));
        let cell = |(Cell { text, tone }, width): (&Cell, &usize)| {
            let text =
                if text.is_blank() && self.gaps.is_empty() { "&nbsp;" } else { &self.text(text) };
            let shade = if *tone == Tone::Plain { "" } else { r##" bgcolor="#ece8e1""## };
            let style = r#"align="center" style="border:1px solid""#;
            format!(r#"<td width="{width}" height="{height}" {style}{shade}>{text}</td>"#)
        };
        let row = |row: &Vec<Cell>| {
            format!("<tr>{}</tr>", String::from_iter(row.iter().zip(&widths).map(cell)))
        };
        let rows = String::from_iter(rows.iter().map(row));
        format!(
            r#"<table border="1" cellspacing="0" style="border-collapse:collapse">{rows}</table>"#
        )
    }

    fn text(&self, run: &Text) -> String {
        let span = |span: &Span| match span {
            Span::Strong(inner) => format!("<b>{}</b>", self.text(inner)),
            Span::Italic(inner) => format!("<i>{}</i>", self.text(inner)),
            Span::Raised(inner) => format!("<sup>{}</sup>", self.text(inner)),
            Span::Blank { key, .. } | Span::Tick(key) if *key < self.gaps.len() => {
                self.gaps[*key].clone()
            }
            // In a quiz, a brace would open a gap.
            _ => escape(&span.to_string()).replace('{', "&#123;"),
        };
        run.spans().iter().map(span).collect()
    }
}
