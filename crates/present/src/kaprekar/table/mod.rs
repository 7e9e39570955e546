//! `recrea kaprekar table`: every string's first difference and depth.

mod map;
mod reverse;

use std::fmt::Display;
use std::io::Write;

use recrea::kaprekar::{Digits, Routine, Table};
use recrea_document::{Block, Document, Picture, Text, Tone};
use serde::Serialize;

use super::args::{self, BASE, WIDTH};
use super::writing::{size, write_row};
use crate::{Call, Command, Format, Lang, List, Output, Param, Result};
pub(super) use map::CellLayout;

const VIEW: Param<Shown> = Param::option("view", "help-kaprekar-table-view", |it| it.variant());

pub(super) const COMMAND: Command = Command::new("kaprekar table", run)
    .taking(&[&[WIDTH.spec, BASE.spec, VIEW.spec]])
    .writing(&[Format::Csv, Format::Svg])
    .examples(&["2", "3", "4 -o depths.svg"]);

/// What each cell shows.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Shown {
    /// The classic table of two digits: each number minus its reverse.
    Reverse,
    Depth,
}

pub(super) struct Chart {
    routine: Routine,
    table: Table,
    view: Shown,
}

#[derive(Serialize)]
pub(super) struct TableEntry {
    pub number: Digits,
    pub difference: Digits,
    pub depth: u32,
    end: Digits,
    #[serde(skip_serializing_if = "Option::is_none")]
    minus_reverse: Option<i64>,
}

impl Chart {
    pub fn of(call: &Call) -> Result<Self> {
        let routine = args::routine(call)?;
        let has_reverse = routine.width() == 2 && routine.base() <= 36;
        let view = match VIEW.given(call)? {
            Some(Shown::Reverse) if !has_reverse => return Err(msg!("kaprekar-error-view").into()),
            view => view.unwrap_or(if has_reverse { Shown::Reverse } else { Shown::Depth }),
        };
        Ok(Self { routine, table: routine.table()?, view })
    }

    fn title(&self, lang: Lang) -> Text {
        let (reverse, size) = (self.view == Shown::Reverse, size(self.routine));
        say!(lang, "kaprekar-table-title", reverse, size)
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = TableEntry> {
        let (routine, Table { next, depths, ends, .. }) = (self.routine, &self.table);
        (0..next.len()).map(move |value| TableEntry {
            number: routine.string(value as u32),
            difference: routine.string(next[value]),
            depth: depths[value],
            end: routine.string(ends[value]),
            minus_reverse: (routine.width() == 2).then(|| routine.minus_reverse(value as u32)),
        })
    }

    pub fn picture(&self, lang: Lang, titled: bool) -> (Picture, CellLayout) {
        let title = self.title(lang);
        match self.view {
            Shown::Reverse => reverse::picture(self.routine, lang, title, titled),
            Shown::Depth => map::picture(self.routine, &self.table.depths, lang, title, titled),
        }
    }

    fn write_entries(&self, out: &mut Output) -> Result {
        let deepest = self.table.depths.iter().max().unwrap_or(&0).to_string().len();
        let width = self.routine.string(self.table.next.len() as u32 - 1).to_string().len();
        let room = (out.screen.width / (2 * width + deepest + 8)).max(1);
        // Lines that start on round numbers are easier to search.
        let per_line = (1..=room)
            .rev()
            .find(|count| self.table.next.len().is_multiple_of(*count))
            .unwrap_or(1);
        let mut line = Text::default();
        for (index, TableEntry { number, difference, depth, .. }) in (1usize..).zip(self.entries())
        {
            let entry =
                Text::from(format!("{number:>width$} → {difference:>width$} ({depth:deepest$})"));
            line = line + "  " + entry.toned(Tone::Hue((depth % u32::from(Tone::HUES)) as u8));
            if index.is_multiple_of(per_line) {
                out.line(&std::mem::take(&mut line))?;
            }
        }
        Ok(())
    }

    fn write_csv(&self, out: &mut Output) -> Result {
        let columns = if self.routine.width() == 2 { 5 } else { 4 };
        let titles: [&dyn Display; 5] =
            [&"number", &"difference", &"depth", &"end", &"minus_reverse"];
        write_row(out, &titles[..columns])?;
        for TableEntry { number, difference, depth, end, minus_reverse } in self.entries() {
            let cells: [&dyn Display; 5] =
                [&number, &difference, &depth, &end, &minus_reverse.unwrap_or(0)];
            write_row(out, &cells[..columns])?;
        }
        Ok(())
    }

    pub fn legend(&self, lang: Lang) -> Document {
        match self.view {
            Shown::Reverse => reverse::remarks(self.routine.base(), lang),
            Shown::Depth => say!(lang, "kaprekar-table-map").into(),
        }
    }
}

#[derive(Serialize)]
struct TableJson<'a> {
    #[serde(flatten)]
    routine: Routine,
    cells: List<'a, TableEntry>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (chart, lang) = (Chart::of(call)?, call.lang());
    let (routine, title) = (chart.routine, Block::Heading(1, chart.title(lang)));
    match (out.format, chart.view) {
        (Format::Json, _) => out.json(&TableJson { routine, cells: List::new(chart.entries()) }),
        (Format::Csv, _) => chart.write_csv(out),
        (Format::Svg, _) => out.svg(&chart.picture(lang, true).0),
        (_, Shown::Reverse) => {
            out.show([title, reverse::table(routine)])?;
            out.show(chart.legend(lang))
        }
        (_, Shown::Depth) => {
            out.show([title, say!(lang, "kaprekar-table-entries").into()])?;
            writeln!(out)?;
            chart.write_entries(out)
        }
    }
}
