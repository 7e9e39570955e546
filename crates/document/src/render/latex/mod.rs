//! Booklets as LaTeX for pdflatex, with packages that every distribution has.

mod text;
mod tikz;

use std::io::{self, Write};

pub use text::unprintable;
use text::{colour, text};

use crate::block::fact_lines;
use crate::layout::{self, Band, GUTTER, ROOM_LINE, Section};
use crate::{Block, Booklet, Cell, Document, Paint, Print, Sheets, Table, Text, Tone};

/// A whole file.
pub fn write(out: &mut dyn Write, booklet: &Booklet, sheets: Sheets) -> io::Result<()> {
    writeln!(out, r"\documentclass[{}paper]{{article}}", booklet.paper.name())?;
    writeln!(out, "{}\\begin{{document}}", include_str!("preamble.tex"))?;
    for page in layout::pages(booklet.paper, sheets) {
        let page = page?;
        let height = booklet.paper.size().1 / if page.halved { 2.0 } else { 1.0 };
        writeln!(out, "\n\\clearpage\\null\\nointerlineskip")?;
        for (index, it) in page.sections.iter().enumerate() {
            out.write_all(section(it, height).as_bytes())?;
            out.write_all(if page.halved && index == 0 { b"\\cutline\n" } else { b"" })?;
        }
    }
    writeln!(out, "\n\\end{{document}}")
}

fn section(Section { head, bands, footer, folio, print, .. }: &Section, height: f64) -> String {
    let large = if *print == Print::Large { "\\largeprint" } else { "" };
    let head =
        head.iter().map(|head| format!("\\sheet{{{}}}\n", head.each_ref().map(text).join("}{")));
    let body = String::from_iter(head.chain(bands.iter().map(|it| band(*print, it))));
    let (height, footer, size) = (points(height - 1.0), text(footer), points(print.size()));
    format!(
        "\\begin{{side}}{{{height}}}{{{footer}\\hfill {folio}}}{large}\\typesize{{{size}}}\n{body}\\end{{side}}\n"
    )
}

/// A length in CSS pixels, as TeX reads it.
fn points(pixels: f64) -> String {
    format!("{}bp", (pixels * 75.0).floor() / 100.0)
}

fn band(print: Print, band: &Band) -> String {
    let panels = band.panels.iter().map(|panel| column(print, panel, band.width));
    let panels = Vec::from_iter(panels).join(&format!("\\hspace{{{}}}%\n", points(GUTTER)));
    format!("\n{panels}\\par\\vspace{{10bp}}\n")
}

fn column(print: Print, document: &Document, width: f64) -> String {
    let blocks = Vec::from_iter(document.blocks.iter().map(|it| block(print, it, width)));
    format!("\\begin{{panel}}{{{}}}\n{}\n\\end{{panel}}%\n", points(width), blocks.join("\n\n"))
}

fn block(print: Print, block: &Block, width: f64) -> String {
    match block {
        Block::Heading(..3, title) => format!(r"{{\large\textbf{{{}}}\par}}", text(title)),
        Block::Heading(_, words) | Block::Note(_, words) => text(&words.clone().strong()),
        Block::Paragraph(words) => text(words),
        Block::Formulas(lines) | Block::Lines(lines) => list(lines, ""),
        Block::List(items) => list(items, r"\textbullet"),
        Block::Steps(items) => list(items, r"\arabic{enumi}."),
        Block::Facts(facts) => list(&fact_lines(facts), ""),
        Block::Table(content) => table(print, content),
        Block::Grid(rows) => grid(print, rows),
        Block::Figure(figure) => tikz::picture(&figure.picture, width),
        Block::Beside(parts) => {
            let rows = print.beside(parts, width).into_iter().map(|row| {
                let parts = row.into_iter().map(|(part, width)| column(print, part, width));
                Vec::from_iter(parts).join("\\hspace{9bp}%\n")
            });
            Vec::from_iter(rows).join("\n")
        }
        Block::Room(lines) => format!(r"\room{{{lines}}}{{{}}}", points(ROOM_LINE)),
    }
}

fn list(items: &[Text], label: &str) -> String {
    let items: String = items.iter().map(|item| format!("\\item{{}}{}\n", text(item))).collect();
    if items.is_empty() {
        items
    } else {
        format!("\\begin{{items}}{{{label}}}\n{items}\\end{{items}}")
    }
}

/// Ruled rows. `wrap` sets the content of each cell.
fn rows(rows: &[Vec<Cell>], wrap: impl Fn(String) -> String) -> String {
    let cell = |Cell { text: content, tone }: &Cell| {
        let content = wrap(if content.is_blank() { String::new() } else { text(content) });
        match tone {
            Tone::Plain => content,
            _ => format!(r"\cellcolor[HTML]{{{}}}{content}", colour(Paint::Soft(*tone))),
        }
    };
    let row =
        |row: &Vec<Cell>| Vec::from_iter(row.iter().map(cell)).join(" & ") + " \\\\ \\hline\n";
    rows.iter().map(row).collect()
}

fn grid(print: Print, cells: &[Vec<Cell>]) -> String {
    let (width, height) = print.cell_size(cells);
    let sizes = [width - 1.5, height - 1.0, print.grid_sizes(cells.len()).0].map(points).join("}{");
    let count = cells.iter().map(Vec::len).max().unwrap_or(1);
    let body = rows(cells, |content| format!(r"\cell{{{content}}}"));
    format!("\\begin{{board}}{{{count}}}{{{sizes}}}\n{body}\\end{{board}}")
}

fn table(print: Print, table: &Table) -> String {
    let head = rows(&[table.head()], |title| format!(r"\small{title}"));
    let body = rows(&table.rows, |content| content);
    let (count, height) = (table.columns.len().max(1), points(print.row_height()));
    format!("\\begin{{ruled}}{{{count}}}{{{height}}}\n{head}{body}\\end{{ruled}}")
}
