//! Booklets as HTML that a browser prints page for page.
//!
//! Browsers do not leave a page empty to reach the front of a leaf, so the pages are cut here.

use std::io::{self, Write};

use super::html::{fragment, text};
use super::markup::escape;
use crate::layout::{Band, Setter, WIDTH};
use crate::{Booklet, Paper, Sheet, Sheets};

/// Kept free at the foot of a page, since the browser's font is only estimated.
const SLACK: f64 = 16.0;

/// The style sheet of the pages.
pub const STYLE: &str = include_str!("printable.css");

/// The rule that sets a browser's paper. The pages hold their own margins.
pub fn paper_rule(paper: Paper) -> String {
    format!("@page {{ size: {}; margin: 0; }}", paper.name())
}

/// A whole file, which needs no other.
pub fn write(out: &mut dyn Write, booklet: &Booklet, sheets: Sheets) -> io::Result<()> {
    let (language, title) = (booklet.language, escape(&booklet.title));
    writeln!(out, "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, "<style>\n{}\n{STYLE}</style>\n</head>\n<body>", paper_rule(booklet.paper))?;
    pages(out, booklet.paper, sheets)?;
    writeln!(out, "</body>\n</html>")
}

/// The pages alone, each a `section`.
pub fn pages(out: &mut dyn Write, paper: Paper, sheets: Sheets) -> io::Result<()> {
    let (name, mut written) = (paper.name(), 0);
    for sheet in sheets {
        let sheet = sheet?;
        if sheet.recto && written % 2 == 1 {
            writeln!(out, r#"<section class="leaf {name} verso"></section>"#)?;
            written += 1;
        }
        let pages = Setter::estimating(sheet.compact).paginate(&sheet, paper, SLACK);
        for (index, bands) in pages.iter().enumerate() {
            let compact = if sheet.compact { " compact" } else { "" };
            let head = if index == 0 { head(&sheet) } else { String::new() };
            writeln!(out, r#"<section class="leaf {name}{compact}">{head}"#)?;
            bands.iter().try_for_each(|it| out.write_all(band(it).as_bytes()))?;
            let (footer, folio) = (text(&sheet.footer), format!("{}/{}", index + 1, pages.len()));
            writeln!(out, "<footer><span>{footer}</span> <span>{folio}</span></footer></section>")?;
        }
        written += pages.len();
    }
    Ok(())
}

fn head(sheet: &Sheet) -> String {
    let [title, mark, subtitle] = [&sheet.title, &sheet.mark, &sheet.subtitle].map(text);
    let subtitle = if subtitle.is_empty() { subtitle } else { format!("<p>{subtitle}</p>") };
    format!("<header><div><h2>{title}</h2> <strong>{mark}</strong></div>{subtitle}</header>")
}

fn band(band: &Band) -> String {
    let panels = band.panels.iter().map(|panel| format!("<div>\n{}</div>", fragment(panel)));
    let class = if band.width < WIDTH { "band halves" } else { "band" };
    format!("<div class=\"{class}\">{}</div>\n", panels.collect::<String>())
}
