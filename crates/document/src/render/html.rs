//! Documents as fragments of HTML, with classes for a style sheet and no inline style.

use super::markup::escape;
use super::svg;
use crate::{Align, Block, Cell, Document, Span, Table, Text, Tone};

/// A run of text, as phrasing content.
pub fn text(run: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Plain(words) => escape(words),
        Span::Italic(inner) => tag("var", inner),
        Span::Code(code) => format!("<code>{}</code>", escape(code)),
        Span::Strong(inner) => tag("strong", inner),
        Span::Toned(tone, inner) => {
            format!(r#"<span class="ink-{}">{}</span>"#, tone.name(), text(inner))
        }
        Span::Raised(inner) => tag("sup", inner),
        // The hidden stroke is what a screen reader says and a copy keeps.
        Span::Fraction(above, below) => format!(
            r#"<span class="fraction">{}<span class="unseen">/</span>{}</span>"#,
            tag("span", above),
            tag("span", below),
        ),
        Span::Blank { key, width } => {
            let dots = ".".repeat(2 * usize::from(*width));
            format!(r#"<span class="blank" data-blank="{key}">{dots}</span>"#)
        }
        Span::Tick(key) => format!(r#"<span class="tick" data-blank="{key}">☐</span>"#),
    };
    run.spans().iter().map(span).collect()
}

/// A document's blocks. Its title is an `h2`, under the page's own.
pub fn fragment(document: &Document) -> String {
    document.blocks.iter().map(|part| block(part) + "\n").collect()
}

/// The same markup, in which no line can end with an equals sign.
pub fn unbroken(markup: &str) -> String {
    markup.replace("= ", "=\u{a0}")
}

fn tag(name: &str, content: &Text) -> String {
    format!("<{name}>{}</{name}>", text(content))
}

fn tags(name: &str, contents: &[Text]) -> String {
    contents.iter().map(|content| tag(name, content)).collect()
}

/// What may be wider than the screen scrolls by itself, from the keyboard too.
fn wide(content: &str) -> String {
    format!(r#"<div class="wide" tabindex="0">{content}</div>"#)
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, title) => tag(&format!("h{}", level + 1), title),
        Block::Paragraph(words) => tag("p", words),
        Block::Note(tone, words) => {
            format!(r#"<p class="note note-{}">{}</p>"#, tone.name(), text(words))
        }
        Block::Formulas(lines) => format!(r#"<div class="formulas">{}</div>"#, tags("p", lines)),
        Block::Lines(lines) => {
            let lines: Vec<_> = lines.iter().map(text).collect();
            wide(&format!("<pre>{}</pre>", lines.join("\n")))
        }
        Block::List(items) => format!("<ul>{}</ul>", tags("li", items)),
        Block::Steps(items) => format!("<ol>{}</ol>", tags("li", items)),
        Block::Facts(facts) => {
            let facts = facts.iter().map(|(label, value)| tag("dt", label) + &tag("dd", value));
            format!("<dl>{}</dl>", facts.collect::<String>())
        }
        Block::Table(content) => wide(&table(content)),
        Block::Grid(rows) => {
            let (count, body) = (rows.len(), body(rows, &[]));
            wide(&format!(r#"<table class="grid" data-rows="{count}">{body}</table>"#))
        }
        Block::Figure(figure) => format!("<figure>{}</figure>", svg::element(&figure.picture)),
        Block::Beside(parts) => {
            let parts = parts.iter().map(|part| {
                let is_rigid = |it: &Block| matches!(it, Block::Grid(_) | Block::Figure(_));
                let class = match &part.blocks[..] {
                    [Block::Room(_)] => r#" class="ruled""#,
                    blocks if blocks.iter().any(is_rigid) => r#" class="rigid""#,
                    _ => "",
                };
                format!("<div{class}>{}</div>", fragment(part))
            });
            format!(r#"<div class="beside">{}</div>"#, parts.collect::<String>())
        }
        Block::Room(lines) => {
            format!(r#"<div class="room">{}</div>"#, "<p>&nbsp;</p>".repeat(usize::from(*lines)))
        }
    }
}

fn table(Table { columns, rows }: &Table) -> String {
    let aligns: Vec<_> = columns.iter().map(|(_, align)| *align).collect();
    let head = columns.iter().map(|(title, align)| {
        cell(if title.is_empty() { "td" } else { "th" }, title, Tone::Plain, Some(align))
    });
    let head: String = head.collect();
    format!(r#"<table class="table"><thead><tr>{head}</tr></thead>{}</table>"#, body(rows, &aligns))
}

fn body(rows: &[Vec<Cell>], aligns: &[Align]) -> String {
    let td = |(column, it): (usize, &Cell)| cell("td", &it.text, it.tone, aligns.get(column));
    let row =
        |row: &Vec<_>| format!("<tr>{}</tr>", String::from_iter(row.iter().enumerate().map(td)));
    format!("<tbody>{}</tbody>", String::from_iter(rows.iter().map(row)))
}

fn cell(name: &str, content: &Text, tone: Tone, align: Option<&Align>) -> String {
    let classes = match (align == Some(&Align::Right), tone) {
        (false, Tone::Plain) => return tag(name, content),
        (true, Tone::Plain) => "number".to_owned(),
        (false, tone) => format!("back-{}", tone.name()),
        (true, tone) => format!("number back-{}", tone.name()),
    };
    format!(r#"<{name} class="{classes}">{}</{name}>"#, text(content))
}
