//! Panels side by side, and the ruled lines that stretch under them.

use super::ROOM_LINE;
use super::blocks::BLOCK_GAP;
use super::frame::PageFrame;
use crate::{Block, Document, Panel, Print, Spread};

/// The width that is printed on, 180 mm on any paper.
pub(crate) const WIDTH: f64 = 680.0;
/// Between two half panels.
pub(crate) const GUTTER: f64 = 28.0;
const HALF: f64 = (WIDTH - GUTTER) / 2.0;

/// Whether ruled lines fit beside a block in a half panel.
pub fn leaves_room_beside(block: &Block, print: Print) -> bool {
    let parts = [block.clone().into(), Block::Room(1).into()];
    print.beside(&parts, if print == Print::Large { WIDTH } else { HALF }).len() == 1
}

/// One panel, or two side by side.
#[derive(Default)]
pub(crate) struct Band {
    pub panels: Vec<Document>,
    /// The width of each.
    pub width: f64,
    /// Whether it stays with the next band.
    pub(super) leads: bool,
    /// Of the tallest panel, without the ruled lines that end it.
    bare_height: f64,
    /// How many lines a panel asks for at most, and how many it has.
    pub(super) wanted: u8,
    pub(super) lines: u8,
    /// Each panel as it is drawn, and whether it ends with ruled lines.
    frames: Vec<(PageFrame, bool)>,
}

impl Band {
    pub(super) fn height(&self) -> f64 {
        let ruled =
            if self.lines > 0 { BLOCK_GAP + ROOM_LINE * f64::from(self.lines) } else { 0.0 };
        self.bare_height + ruled
    }

    /// Gives the panels their ruled lines, down to the foot of the band.
    pub(super) fn rule(&mut self, print: Print) {
        let height = self.height();
        for (panel, (frame, ruled)) in self.panels.iter_mut().zip(&mut self.frames) {
            let lines = ((height - frame.height - BLOCK_GAP + 0.5) / ROOM_LINE) as u8;
            if *ruled && lines > 0 {
                let room = Block::Room(lines);
                frame.place((0.0, frame.height + BLOCK_GAP), print.block(&room, self.width));
                panel.push(room);
            }
        }
    }

    pub(super) fn into_frame(self) -> PageFrame {
        let mut band = PageFrame::default();
        for (left, (frame, _)) in [0.0, HALF + GUTTER].into_iter().zip(self.frames) {
            band.place((left, 0.0), frame);
        }
        band
    }
}

/// Each band has a quarter of the lines that it asks for, to begin with. Large print has one column.
pub(super) fn bands(panels: Vec<Panel>, print: Print) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    for Panel { spread, mut content } in panels {
        let room = content.blocks.pop_if(|last| matches!(last, Block::Room(_)));
        let wanted = if let Some(Block::Room(lines)) = room { lines } else { 0 };
        let halved = spread == Spread::Half && print != Print::Large;
        let half = halved.then(|| print.document(&content, HALF));
        let (width, frame) = match half.filter(|frame| frame.width < HALF + 0.5) {
            Some(frame) => (HALF, frame),
            None => (WIDTH, print.document(&content, WIDTH).fitted(WIDTH)),
        };
        let has_place = |band: &mut Band| band.width + width < WIDTH && band.panels.len() == 1;
        let alone = Band { width, leads: spread == Spread::Lead, ..Band::default() };
        let mut band = bands.pop_if(has_place).unwrap_or(alone);
        band.bare_height = band.bare_height.max(frame.height);
        band.wanted = band.wanted.max(wanted);
        band.lines = band.wanted / 4;
        band.panels.push(content);
        band.frames.push((frame, wanted > 0));
        bands.push(band);
    }
    bands
}
