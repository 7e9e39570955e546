//! Booklets as HTML that a browser prints page for page.
//!
//! Browsers do not leave a page empty to reach the front of a leaf, so the pages are cut here.

use std::io::{self, Write};

use super::html::{fragment, text, unbroken};
use super::markup::escape;
use crate::layout::{self, Band, Section, WIDTH};
use crate::{Booklet, Paper, Print, Sheets};

/// The style sheet of the pages. A page's scale is a class, since the playground allows no inline
/// style.
pub fn style() -> String {
    let fit = |half: u8| format!(".fit-{0} {{ transform: scale(0.{0:02}); }}\n", 2 * half);
    include_str!("printable.css").to_owned() + &String::from_iter((1..50).map(fit))
}

/// The rule that sets a browser's paper. The pages hold their own margins.
pub fn paper_rule(paper: Paper) -> String {
    format!("@page {{ size: {}; margin: 0; }}", paper.name())
}

/// A whole file, which needs no other.
pub fn write(out: &mut dyn Write, booklet: &Booklet, sheets: Sheets) -> io::Result<()> {
    let (language, title) = (booklet.language, escape(&booklet.title));
    writeln!(out, "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, "<style>\n{}\n{}</style>\n</head>\n<body>", paper_rule(booklet.paper), style())?;
    pages(booklet.paper, sheets).try_for_each(|page| out.write_all(page?.as_bytes()))?;
    writeln!(out, "</body>\n</html>")
}

/// The pages alone, each a `section`.
pub fn pages(paper: Paper, sheets: Sheets<'_>) -> impl Iterator<Item = io::Result<String>> {
    layout::pages(paper, sheets).map(move |page| {
        let page = page?;
        let shape = match (page.sections.is_empty(), page.halved) {
            (true, _) => " verso",
            (_, true) => " halved",
            _ => "",
        };
        let sections = String::from_iter(page.sections.iter().map(section));
        Ok(format!("<section class=\"leaf {}{shape}\">{sections}</section>\n", paper.name()))
    })
}

fn section(Section { head, bands, percent, footer, folio, print }: &Section) -> String {
    let print = match print {
        Print::Usual => "usual",
        Print::Compact => "compact",
        Print::Large => "large",
    };
    let head = head.as_ref().map_or_else(String::new, |head| {
        let [title, mark, subtitle] = head.each_ref().map(text);
        let subtitle = if subtitle.is_empty() { subtitle } else { format!("<p>{subtitle}</p>") };
        format!("<header><div><h2>{title}</h2> <strong>{mark}</strong></div>{subtitle}</header>")
    });
    let (bands, footer) = (String::from_iter(bands.iter().map(band)), text(footer));
    format!(
        "<div class=\"{print}\">{head}\n<div class=\"bands fit-{percent}\">\n{bands}</div>\
         <footer><span>{footer}</span> <span>{folio}</span></footer></div>"
    )
}

fn band(band: &Band) -> String {
    let panels = band.panels.iter().map(|panel| format!("<div>\n{}</div>", fragment(panel)));
    let class = if band.width < WIDTH { "band halves" } else { "band" };
    format!("<div class=\"{class}\">{}</div>\n", unbroken(&panels.collect::<String>()))
}
