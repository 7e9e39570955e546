//! Documents as HTML for the clipboard. A word processor has no style sheet, so each table carries
//! its own borders, and a picture gives way to its fallback.

use super::markup::escape;
use crate::{Block, Cell, Document, Span, Table, Text, Tone};

/// What Writer or Word pastes as paragraphs and tables.
pub fn fragment(document: &Document) -> String {
    document.blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    let each = |name, items: &[Text]| -> String {
        items.iter().map(|item| format!("<{name}>{}</{name}>", text(item))).collect()
    };
    match block {
        Block::Heading(_, words) | Block::Note(_, words) => each("p", &[words.clone().strong()]),
        Block::Paragraph(words) => each("p", std::slice::from_ref(words)),
        Block::Formulas(lines) | Block::Lines(lines) => each("p", lines),
        Block::List(items) => format!("<ul>{}</ul>", each("li", items)),
        Block::Steps(items) => format!("<ol>{}</ol>", each("li", items)),
        Block::Facts(facts) => {
            let fact = |(label, value): &(Text, Text)| label.clone().strong() + " " + value.clone();
            each("p", &Vec::from_iter(facts.iter().map(fact)))
        }
        Block::Table(Table { columns, rows }) => {
            let title = |(title, _): &(Text, _)| Cell::toned(title.clone().strong(), Tone::Muted);
            let head = vec![Vec::from_iter(columns.iter().map(title))];
            table(&[&head, &rows[..]].concat(), (600 / columns.len().max(1)).min(120), 30)
        }
        Block::Grid(rows) => table(rows, 60, 50),
        Block::Figure(figure) => fragment(&figure.fallback),
        Block::Beside(parts) => parts.iter().map(fragment).collect(),
        Block::Room(_) => String::new(),
    }
}

fn table(rows: &[Vec<Cell>], width: usize, height: usize) -> String {
    let cell = |Cell { text: content, tone }: &Cell| {
        let content = if content.is_blank() { "&nbsp;".into() } else { text(content) };
        let shade = if *tone == Tone::Plain { "" } else { r##" bgcolor="#ece8e1""## };
        format!(r#"<td width="{width}" height="{height}" align="center"{shade}>{content}</td>"#)
    };
    let row = |row: &Vec<Cell>| format!("<tr>{}</tr>", String::from_iter(row.iter().map(cell)));
    let rows = String::from_iter(rows.iter().map(row));
    format!(r#"<table border="1" cellspacing="0" style="border-collapse:collapse">{rows}</table>"#)
}

fn text(run: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Strong(inner) => format!("<b>{}</b>", text(inner)),
        Span::Italic(inner) => format!("<i>{}</i>", text(inner)),
        Span::Raised(inner) => format!("<sup>{}</sup>", text(inner)),
        _ => escape(&span.to_string()),
    };
    run.spans().iter().map(span).collect()
}
