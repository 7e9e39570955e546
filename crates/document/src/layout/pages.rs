//! Bands on pages.

use std::io;

use super::bands::{Band, GUTTER, WIDTH, bands};
use super::frame::{Imprint, PageFrame};
use super::{Lettering, ROOM_LINE};
use crate::{Paint, Paper, Print, Sheet, Sheets, Style, Text, Tone};

const BAND_GAP: f64 = 14.0;
/// Above the title, and below the last band; the footer is in the latter.
const MARGINS: (f64, f64) = (42.0, 68.0);

/// One side of a leaf: no section if it stays empty, and up to two if it is to be cut in half.
#[derive(Default)]
pub(crate) struct Page {
    pub sections: Vec<Section>,
    pub halved: bool,
}

/// What one sheet has on one page.
pub(crate) struct Section {
    /// On its first page: the title, the mark and the subtitle.
    pub head: Option<[Text; 3]>,
    pub bands: Vec<Band>,
    /// The size of the bands, in hundredths: an even number.
    pub percent: u8,
    pub footer: Text,
    /// Such as `1/2`.
    pub folio: String,
    pub print: Print,
}

/// The pages of some sheets, each laid out when it is asked for.
pub(crate) fn pages(paper: Paper, sheets: Sheets<'_>) -> impl Iterator<Item = io::Result<Page>> {
    let (mut sheets, mut count) = (sheets.peekable(), 0);
    let next = move || {
        let sheet = match sheets.next()? {
            Ok(sheet) => sheet,
            Err(error) => return Some(vec![Err(error)]),
        };
        let (halved, empty_back) = (sheet.half, sheet.recto && count % 2 == 1);
        let below = sheets.next_if(|next| halved && next.as_ref().is_ok_and(|it| it.half));
        let mut below = below.into_iter().flatten().flat_map(|it| sections(it, paper));
        let mut pages = Vec::from_iter(empty_back.then(Page::default));
        for section in sections(sheet, paper) {
            let sections = [section].into_iter().chain(below.next()).collect();
            pages.push(Page { sections, halved });
        }
        pages.extend(below.map(|section| Page { sections: vec![section], halved }));
        count += pages.len();
        Some(pages.into_iter().map(Ok).collect())
    };
    std::iter::from_fn(next).flatten()
}

/// The fewest pages, or half pages, on which a sheet is still easy to read.
pub fn pages_needed(sheet: Sheet, paper: Paper) -> usize {
    let (room, head) = (room(&sheet, paper), head_frame(&head(&sheet), sheet.print).height);
    breaks(&bands(sheet.panels, sheet.print), room, head, smallest(sheet.print)).len()
}

/// A sheet shrinks this far, rather than take another page.
fn smallest(print: Print) -> f64 {
    match print {
        Print::Usual => 0.8,
        Print::Compact => 0.9,
        Print::Large => 1.0,
    }
}

fn room(sheet: &Sheet, paper: Paper) -> f64 {
    paper.size().1 / if sheet.half { 2.0 } else { 1.0 } - MARGINS.0 - MARGINS.1
}

fn head(sheet: &Sheet) -> [Text; 3] {
    [&sheet.title, &sheet.mark, &sheet.subtitle].map(Text::clone)
}

fn height(bands: &[Band]) -> f64 {
    bands.iter().map(|band| BAND_GAP + band.height()).sum()
}

/// How many bands each page takes, when they are at that scale. There is at least one page.
fn breaks(bands: &[Band], room: f64, head: f64, scale: f64) -> Vec<usize> {
    let (mut counts, mut count, mut taken) = (Vec::new(), 0, head);
    for run in bands.split_inclusive(|band| !band.leads) {
        if taken + scale * height(run) > room && count > 0 {
            counts.push(count);
            (count, taken) = (0, 0.0);
        }
        (count, taken) = (count + run.len(), taken + scale * height(run));
    }
    counts.push(count);
    counts
}

fn sections(sheet: Sheet, paper: Paper) -> Vec<Section> {
    let (room, print, head) = (room(&sheet, paper), sheet.print, head(&sheet));
    let (head_height, bands) = (head_frame(&head, print).height, bands(sheet.panels, print));
    let mut counts = breaks(&bands, room, head_height, 1.0);
    let fewest = || breaks(&bands, room, head_height, smallest(print)).len();
    let wanted = sheet.pages.unwrap_or_else(fewest);
    if wanted != counts.len() {
        // The largest scale at which they fit, which also spreads them over too many pages.
        let scales = (1..100).rev().map(|fiftieths| f64::from(fiftieths) / 50.0);
        let mut tries = scales.map(|scale| breaks(&bands, room, head_height, scale));
        counts = tries.find(|counts| counts.len() <= wanted).unwrap_or(counts);
        counts.resize(counts.len().max(wanted), 0);
    }
    let (mut bands, mut head) = (bands.into_iter(), Some(head));
    let section = |(index, &count)| {
        let mut bands = Vec::from_iter(bands.by_ref().take(count));
        let room = room - if head.is_some() { head_height } else { 0.0 };
        // Lines go first to the band that has the least of what it asks for.
        while height(&bands) + ROOM_LINE + 6.0 <= room {
            let short = bands.iter_mut().filter(|band| band.lines / 3 < band.wanted.min(20));
            let share = |band: &&mut Band| 1000 * u32::from(band.lines) / u32::from(band.wanted);
            let Some(band) = short.min_by_key(share) else { break };
            band.lines += 1;
        }
        bands.iter_mut().for_each(|band| band.rule(print));
        let percent = 2 * (50.0 * room / height(&bands)).clamp(1.0, 50.0) as u8;
        let (footer, folio) = (sheet.footer.clone(), format!("{}/{}", index + 1, counts.len()));
        Section { head: head.take(), bands, percent, footer, folio, print }
    };
    counts.iter().enumerate().map(section).collect()
}

impl Page {
    pub fn into_frame(self, paper: Paper) -> PageFrame {
        let ((width, height), mut page) = (paper.size(), PageFrame::default());
        let height = if self.halved { height / 2.0 } else { height };
        if self.halved {
            let style = Style::stroke(Paint::Strong(Tone::Muted), 0.8).dashed();
            page.marks.push(Imprint::rule((0.0, height), (width, height), style));
        }
        for (top, section) in [0.0, height].into_iter().zip(self.sections) {
            page.place(((width - WIDTH) / 2.0, top + MARGINS.0), section.into_frame(height));
        }
        page
    }
}

impl Section {
    fn into_frame(self, height: f64) -> PageFrame {
        let (print, scale) = (self.print, f64::from(self.percent) / 100.0);
        let mut frame = self.head.map(|head| head_frame(&head, print)).unwrap_or_default();
        let top = if frame.height > 0.0 { frame.height + scale * BAND_GAP } else { 0.0 };
        let body = PageFrame::stack(self.bands.into_iter().map(Band::into_frame), BAND_GAP);
        frame.place((WIDTH * (1.0 - scale) / 2.0, top), body.scaled(scale));
        let small = Lettering::new(print.other_sizes()[1]).toned(Tone::Muted);
        let folio = print.line(&self.folio.into(), small).into_frame();
        let foot = height - MARGINS.0 - MARGINS.1 + 18.0;
        frame.place((0.0, foot), print.prose(&self.footer, small, WIDTH - 60.0));
        frame.place((WIDTH - folio.width, foot), folio);
        frame
    }
}

fn head_frame([title, mark, subtitle]: &[Text; 3], print: Print) -> PageFrame {
    let bold = |size| Lettering { bold: true, ..Lettering::new(size) };
    let size = print.size().max(Print::Usual.size());
    let mark = print.line(mark, bold(size)).into_frame();
    let mut head = print.prose(title, bold(print.other_sizes()[2]), WIDTH - mark.width - GUTTER);
    head.place((WIDTH - mark.width, print.other_sizes()[2] - size), mark);
    head.height += 3.0;
    let rule = Style::stroke(Paint::INK, 1.2);
    head.marks.push(Imprint::rule((0.0, head.height), (WIDTH, head.height), rule));
    if !subtitle.is_empty() {
        head.place((0.0, head.height + 8.0), print.prose(subtitle, Lettering::new(size), WIDTH));
    }
    head
}
