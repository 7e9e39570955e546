//! Documents as Markdown, with the tables of GitHub's dialect. A picture gives way to its fallback.

use std::io::{self, Write};

use crate::block::fact_lines;
use crate::{Align, Block, Cell, Sheets, Span, Table, Text};

/// The sheets, apart by rules.
pub fn write(out: &mut dyn Write, sheets: Sheets) -> io::Result<()> {
    for (index, sheet) in sheets.enumerate() {
        let rule = if index == 0 { "" } else { "\n---\n\n" };
        writeln!(out, "{rule}{}", blocks(&sheet?.into_document().blocks))?;
    }
    Ok(())
}

fn blocks(parts: &[Block]) -> String {
    Vec::from_iter(parts.iter().map(block).filter(|block| !block.is_empty())).join("\n\n")
}

fn block(block: &Block) -> String {
    let lines = |items: &[Text], lead: &dyn Fn(usize) -> String| {
        let lines = items.iter().enumerate().map(|(index, item)| lead(index) + &line(item));
        Vec::from_iter(lines).join("\n")
    };
    match block {
        Block::Heading(level, title) => format!("{} {}", "#".repeat((*level).into()), text(title)),
        Block::Paragraph(words) => line(words),
        Block::Note(_, words) => format!("> {}", line(words)),
        Block::Formulas(formulas) => Vec::from_iter(formulas.iter().map(line)).join("  \n"),
        Block::Lines(rows) => {
            let rows = rows.iter().map(|row| row.to_string().replace(char::is_control, " "));
            Vec::from_iter(rows.map(|row| format!("    {}", row.trim_end()))).join("\n")
        }
        Block::List(items) => lines(items, &|_| "- ".into()),
        Block::Steps(items) => lines(items, &|index| format!("{}. ", index + 1)),
        Block::Facts(facts) => lines(&fact_lines(facts), &|_| "- ".into()),
        Block::Table(Table { columns, rows }) => {
            let rule = |align| if align == Align::Right { "--:" } else { "---" };
            table(columns.iter().map(|(title, align)| (text(title), rule(*align))).collect(), rows)
        }
        Block::Grid(rows) => {
            table(vec![(String::new(), ":-:"); rows.first().map_or(0, Vec::len)], rows)
        }
        Block::Figure(figure) => blocks(&figure.fallback.blocks),
        Block::Beside(parts) => {
            blocks(&Vec::from_iter(parts.iter().flat_map(|it| it.blocks.clone())))
        }
        Block::Room(_) => String::new(),
    }
}

fn table(columns: Vec<(String, &str)>, rows: &[Vec<Cell>]) -> String {
    let (head, rules) = columns.into_iter().map(|(title, rule)| (title, rule.to_owned())).unzip();
    let cell = |cell: &Cell| if cell.text.is_blank() { String::new() } else { text(&cell.text) };
    let rows =
        [head, rules].into_iter().chain(rows.iter().map(|row| row.iter().map(cell).collect()));
    Vec::from_iter(rows.map(|row: Vec<String>| format!("| {} |", row.join(" | ")))).join("\n")
}

/// A text that opens a line, where `1.` or `-` would start a list.
fn line(run: &Text) -> String {
    let mut line = text(run);
    let at = line.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(line.len());
    if line[at..].starts_with(if at == 0 { ['-', '+'] } else { ['.', ')'] }) {
        line.insert(at, '\\');
    }
    line
}

fn text(run: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Strong(inner) if !inner.is_empty() => format!("**{}**", text(inner)),
        Span::Toned(_, inner) | Span::Italic(inner) => text(inner),
        Span::Blank { width, .. } => "…".repeat(usize::from(*width).div_ceil(2)),
        _ => escape(&span.to_string()),
    };
    run.spans().iter().map(span).collect()
}

fn escape(signs: &str) -> String {
    let mut safe = String::new();
    for sign in signs.chars() {
        safe.extend(r"\`*_[]<>&#|~$^".contains(sign).then_some('\\'));
        safe.push(if sign.is_control() { ' ' } else { sign });
    }
    safe
}
