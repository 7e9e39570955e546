//! `recrea kaprekar table`: every string's first difference and depth.

mod map;
mod reverse;

use std::io::Write;

use recrea::kaprekar::{Routine, Table};
use recrea_document::render::{html, svg};
use recrea_document::{Document, Picture, Text, Tone};
use serde::Serialize;
use serde_json::{Value, json};

use super::args;
use super::writing::{size, string};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, ParamSpec, Problem,
};
use map::Layout;

pub(super) const COMMAND: Command = Command {
    path: "kaprekar table",
    audience: Audience::Everyone,
    params: &[&[args::WIDTH, args::BASE, ParamSpec::option("view", "help-kaprekar-table-view")]],
    formats: &[Format::Csv, Format::Svg],
    examples: &["2", "3", "4 -o depths.svg"],
    run,
};

/// What a page can draw without stalling.
const MOST_CELLS_IN_PAGE: usize = 20_736;

#[derive(Clone, Copy, PartialEq)]
enum View {
    /// The classic table of two digits: each number minus its reverse.
    Reverse,
    Depth,
}

struct Chart {
    routine: Routine,
    table: Table,
    view: View,
}

#[derive(Serialize)]
struct Entry {
    number: String,
    difference: String,
    depth: u32,
    end: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    minus_reverse: Option<i64>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let routine = args::routine(call)?;
    let has_reverse = routine.width() == 2 && routine.base() <= 36;
    let view = match call.choice("view", &[("reverse", View::Reverse), ("depth", View::Depth)])? {
        Some(View::Reverse) if !has_reverse => return Err(msg!("kaprekar-error-view").into()),
        view => view.unwrap_or(if has_reverse { View::Reverse } else { View::Depth }),
    };
    let table = routine.table()?;
    if call.format.is_none() && table.next.len() > MOST_CELLS_IN_PAGE {
        return Err(msg!("kaprekar-limit-page-cells", most = MOST_CELLS_IN_PAGE).into());
    }
    Ok(Box::new(Chart { routine, table, view }))
}

impl Chart {
    fn title(&self, lang: Lang) -> Text {
        say!(
            lang,
            "kaprekar-table-title",
            reverse = self.view == View::Reverse,
            size = size(self.routine)
        )
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let write = |value| string(self.routine, value).to_string();
        (0..self.table.next.len()).map(move |value| Entry {
            number: write(value as u32),
            difference: write(self.table.next[value]),
            depth: self.table.depths[value],
            end: write(self.table.ends[value]),
            minus_reverse: (self.routine.width() == 2)
                .then(|| reverse::minus_reverse(self.routine.base(), value as u32)),
        })
    }

    fn picture(&self, lang: Lang, titled: bool) -> (Picture, Layout) {
        let title = self.title(lang);
        match self.view {
            View::Reverse => reverse::picture(self.routine.base(), lang, title, titled),
            View::Depth => map::picture(self.routine, &self.table.depths, lang, title, titled),
        }
    }

    fn write_entries(&self, out: &mut Output) -> Result<(), Problem> {
        let deepest = self.table.depths.iter().max().unwrap_or(&0).to_string().len();
        let width = string(self.routine, self.table.next.len() as u32 - 1).to_string().len();
        let room = (out.screen.width / (2 * width + deepest + 8)).max(1);
        // Lines that start on round numbers are easier to search.
        let per_line = (1..=room)
            .rev()
            .find(|count| self.table.next.len().is_multiple_of(*count))
            .unwrap_or(1);
        let mut line = Text::default();
        for (index, Entry { number, difference, depth, .. }) in (1usize..).zip(self.entries()) {
            let entry =
                Text::from(format!("{number:>width$} → {difference:>width$} ({depth:deepest$})"));
            line = line + "  " + entry.toned(Tone::Hue((depth % u32::from(Tone::HUES)) as u8));
            if index.is_multiple_of(per_line) {
                out.line(&std::mem::take(&mut line))?;
            }
        }
        Ok(())
    }

    fn write_csv(&self, out: &mut Output) -> Result<(), Problem> {
        writeln!(
            out,
            "number,difference,depth,end{}",
            if self.routine.width() == 2 { ",minus_reverse" } else { "" }
        )?;
        for Entry { number, difference, depth, end, minus_reverse } in self.entries() {
            let more = minus_reverse.map(|value| format!(",{value}")).unwrap_or_default();
            writeln!(out, "{number},{difference},{depth},{end}{more}")?;
        }
        Ok(())
    }

    fn legend(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        match self.view {
            View::Reverse => document.append(reverse::remarks(self.routine.base(), lang)),
            View::Depth => document.paragraph(say!(lang, "kaprekar-table-map")),
        };
        document
    }
}

impl Answer for Chart {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new()
            .with("base", self.routine.base())
            .with("width", self.routine.width())
            .list("cells", self.entries()))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title(lang));
        match self.view {
            View::Reverse => {
                document.push(reverse::table(self.routine.base())).append(self.legend(lang))
            }
            View::Depth => document.paragraph(say!(lang, "kaprekar-table-entries")),
        };
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match (out.format, self.view) {
            (Format::Csv, _) => self.write_csv(out),
            (Format::Svg, _) => out.svg(&self.picture(out.lang, true).0),
            (Format::Text, View::Depth) => {
                out.standard(self)?;
                writeln!(out)?;
                self.write_entries(out)
            }
            _ => out.standard(self),
        }
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let (picture, layout) = self.picture(lang, false);
        let cells = self
            .entries()
            .skip(layout.first)
            .map(|entry| json!([entry.number, entry.difference, entry.depth]));
        Ok(json!({
            "svg": svg::element(&picture),
            "layout": layout,
            "cells": cells.collect::<Vec<_>>(),
            "html": html::fragment(&self.legend(lang)),
        }))
    }
}
