//! Booklets as LaTeX for pdflatex, with packages that every distribution has.

mod text;
mod tikz;

use std::io::{self, Write};

pub use text::unprintable;
use text::{colour, text};

use crate::layout::{Band, GUTTER, ROOM_LINE, Setter};
use crate::{Block, Booklet, Cell, Document, Paint, Sheets, Table, Text, Tone};

/// A whole file.
pub fn write(out: &mut dyn Write, booklet: &Booklet, sheets: Sheets) -> io::Result<()> {
    writeln!(out, r"\documentclass[{}paper,twoside]{{article}}", booklet.paper.name())?;
    writeln!(out, "{}\\begin{{document}}", include_str!("preamble.tex"))?;
    for sheet in sheets {
        let sheet = sheet?;
        let setter = Setter::estimating(sheet.compact);
        writeln!(out, "\n{}", if sheet.recto { r"\newleaf" } else { r"\clearpage" })?;
        let head = [&sheet.title, &sheet.mark, &sheet.subtitle, &sheet.footer];
        writeln!(out, r"\sheet{{{}}}", head.map(text).join("}{"))?;
        writeln!(out, r"\typesize{{{}}}", points(setter.size()))?;
        for it in setter.bands(&sheet) {
            out.write_all(band(setter, &it).as_bytes())?;
        }
    }
    writeln!(out, "\n\\end{{document}}")
}

/// A length in CSS pixels, as TeX reads it.
fn points(pixels: f64) -> String {
    format!("{}bp", (pixels * 75.0).floor() / 100.0)
}

fn band(setter: Setter, band: &Band) -> String {
    let panels = band.panels.iter().map(|panel| column(setter, panel, band.width));
    let panels = Vec::from_iter(panels).join(&format!("\\hspace{{{}}}%\n", points(GUTTER)));
    format!("\n{panels}\\par{}\\vspace{{13bp}}\n", if band.leads { r"\nobreak" } else { "" })
}

fn column(setter: Setter, document: &Document, width: f64) -> String {
    let blocks = Vec::from_iter(document.blocks.iter().map(|it| block(setter, it, width)));
    format!("\\begin{{panel}}{{{}}}\n{}\n\\end{{panel}}%\n", points(width), blocks.join("\n\n"))
}

fn block(setter: Setter, block: &Block, width: f64) -> String {
    match block {
        Block::Heading(..3, title) => format!(r"{{\large\textbf{{{}}}\par}}", text(title)),
        Block::Heading(_, words) | Block::Note(_, words) => text(&words.clone().strong()),
        Block::Paragraph(words) => text(words),
        Block::Formulas(lines) | Block::Lines(lines) => list(lines, ""),
        Block::List(items) => list(items, r"\textbullet"),
        Block::Steps(items) => list(items, r"\arabic{enumi}."),
        Block::Facts(facts) => {
            let facts =
                facts.iter().map(|(label, value)| label.clone().strong() + " " + value.clone());
            list(&Vec::from_iter(facts), "")
        }
        Block::Table(content) => table(setter, content),
        Block::Grid(rows) => grid(setter, rows),
        Block::Figure(figure) => tikz::picture(&figure.picture, width),
        Block::Beside(parts) => {
            let rows = setter.beside(parts, width).into_iter().map(|row| {
                let parts = row.into_iter().map(|(part, width)| column(setter, part, width));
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
fn rows<'a>(
    rows: impl IntoIterator<Item = &'a Vec<Cell>>,
    wrap: impl Fn(String) -> String,
) -> String {
    let cell = |Cell { text: content, tone }: &Cell| {
        let content = wrap(if content.is_blank() { String::new() } else { text(content) });
        match tone {
            Tone::Plain => content,
            _ => format!(r"\cellcolor[HTML]{{{}}}{content}", colour(Paint::Soft(*tone))),
        }
    };
    let row =
        |row: &Vec<Cell>| Vec::from_iter(row.iter().map(cell)).join(" & ") + " \\\\ \\hline\n";
    rows.into_iter().map(row).collect()
}

fn grid(setter: Setter, cells: &[Vec<Cell>]) -> String {
    let (width, height) = setter.cell_size(cells);
    let sizes = [width - 1.5, height - 1.0, setter.grid_size()].map(points).join("}{");
    let count = cells.iter().map(Vec::len).max().unwrap_or(1);
    let body = rows(cells, |content| format!(r"\cell{{{content}}}"));
    format!("\\begin{{board}}{{{count}}}{{{sizes}}}\n{body}\\end{{board}}")
}

fn table(setter: Setter, Table { columns, rows: cells }: &Table) -> String {
    let title = |(title, _): &(Text, _)| Cell::toned(title.clone().strong(), Tone::Muted);
    let head = rows([&columns.iter().map(title).collect()], |title| format!(r"\small{title}"));
    let body = rows(cells, |content| content);
    let (count, height) = (columns.len().max(1), points(setter.row_height()));
    format!("\\begin{{ruled}}{{{count}}}{{{height}}}\n{head}{body}\\end{{ruled}}")
}
