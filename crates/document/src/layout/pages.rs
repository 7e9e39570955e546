//! Panels in bands, and bands on pages.

use super::Setter;
use super::frame::{Frame, Mark};
use super::line::Pen;
use crate::{Document, Paint, Paper, Sheet, Spread, Style, Tone};

/// The width that is printed on, 180 mm on any paper.
pub(crate) const WIDTH: f64 = 680.0;
/// Between two half panels.
pub(crate) const GUTTER: f64 = 28.0;
const HALF: f64 = (WIDTH - GUTTER) / 2.0;
const BAND_GAP: f64 = 16.0;
/// Above the title, and below the last band; the footer is in the latter.
const MARGINS: (f64, f64) = (48.0, 64.0);

/// One panel, or two side by side.
pub(crate) struct Band<'a> {
    pub panels: Vec<&'a Document>,
    /// The width of each.
    pub width: f64,
    /// Whether it stays with the next band.
    pub leads: bool,
    frame: Frame,
}

impl Setter<'_> {
    pub fn bands(self, sheet: &Sheet) -> Vec<Band<'_>> {
        let mut bands: Vec<Band> = Vec::new();
        for panel in &sheet.panels {
            let half = (panel.spread == Spread::Half).then(|| self.document(&panel.content, HALF));
            let (width, frame) = match half.filter(|frame| frame.width < HALF + 0.5) {
                Some(frame) => (HALF, frame),
                None => (WIDTH, self.document(&panel.content, WIDTH).fitted(WIDTH)),
            };
            match bands.last_mut() {
                Some(band) if width == HALF && band.width == HALF && band.panels.len() == 1 => {
                    band.panels.push(&panel.content);
                    band.frame.place((HALF + GUTTER, 0.0), frame);
                }
                _ => {
                    let leads = panel.spread == Spread::Lead;
                    bands.push(Band { panels: vec![&panel.content], width, leads, frame });
                }
            }
        }
        bands
    }

    /// The bands of each page, with `slack` left unused at its foot. There is at least one page.
    pub fn paginate(self, sheet: &Sheet, paper: Paper, slack: f64) -> Vec<Vec<Band<'_>>> {
        let room = paper.size().1 - MARGINS.0 - MARGINS.1 - slack;
        let (mut pages, mut page, mut taken) = (Vec::new(), Vec::new(), self.head(sheet).height);
        for run in runs(self.bands(sheet)) {
            let height: f64 = run.iter().map(|band| BAND_GAP + band.frame.height).sum();
            if taken + height > room && !page.is_empty() {
                pages.push(std::mem::take(&mut page));
                taken = -BAND_GAP;
            }
            taken += height;
            page.extend(run);
        }
        pages.push(page);
        pages
    }

    /// Whole pages, with the head on the first and the footer on each.
    pub fn pages(self, sheet: &Sheet, paper: Paper) -> Vec<Frame> {
        let ((width, height), pages) = (paper.size(), self.paginate(sheet, paper, 0.0));
        let (left, count) = ((width - WIDTH) / 2.0, pages.len());
        let small = Pen { paint: Paint::Strong(Tone::Muted), ..Pen::new(10.0) };
        let page = |(index, bands): (usize, Vec<Band>)| {
            let head = (index == 0).then(|| self.head(sheet));
            let frames = head.into_iter().chain(bands.into_iter().map(|band| band.frame));
            let body = Frame::stack(frames, BAND_GAP);
            // A panel that is taller than the page shrinks rather than run off it.
            let scale = ((height - MARGINS.0 - MARGINS.1) / body.height).min(1.0);
            let body = body.scaled(scale);
            let folio = self.line(&format!("{}/{count}", index + 1).into(), small).into_frame();
            let (mut page, foot) = (Frame::default(), height - MARGINS.1 + 12.0);
            page.place((left, MARGINS.0), body);
            page.place((left, foot), self.prose(&sheet.footer, small, WIDTH - 60.0));
            page.place((left + WIDTH - folio.width, foot), folio);
            page
        };
        pages.into_iter().enumerate().map(page).collect()
    }

    fn head(self, sheet: &Sheet) -> Frame {
        let bold = |size| Pen { bold: true, ..Pen::new(size) };
        let mark = self.line(&sheet.mark, bold(14.0)).into_frame();
        let mut head = self.prose(&sheet.title, bold(22.0), WIDTH - mark.width - GUTTER);
        head.place((WIDTH - mark.width, 8.0), mark);
        head.height += 3.0;
        let rule = Style::stroke(Paint::INK, 1.2);
        head.marks.push(Mark::rule((0.0, head.height), (WIDTH, head.height), rule));
        if !sheet.subtitle.is_empty() {
            head.place(
                (0.0, head.height + 8.0),
                self.prose(&sheet.subtitle, Pen::new(14.0), WIDTH),
            );
        }
        head
    }
}

/// Groups each band with the ones that lead up to it.
fn runs(bands: Vec<Band>) -> Vec<Vec<Band>> {
    let mut runs: Vec<Vec<Band>> = Vec::new();
    for band in bands {
        match runs.last_mut() {
            Some(run) if run.last().is_some_and(|last| last.leads) => run.push(band),
            _ => runs.push(vec![band]),
        }
    }
    runs
}
