//! Many small squares as text, side by side, written as they come.

use recrea_document::{Block, Document};

use crate::{Output, Result};

/// The squares laid out at a time: a whole number of bands on most screens.
const BATCH: usize = 60;

#[derive(Default)]
pub(crate) struct Bands(Vec<Document>);

impl Bands {
    pub fn push(&mut self, square: impl Into<Document>, out: &mut Output) -> Result {
        self.0.push(square.into());
        if self.0.len() == BATCH { self.finish(out) } else { Ok(()) }
    }

    pub fn finish(&mut self, out: &mut Output) -> Result {
        if self.0.is_empty() {
            Ok(())
        } else {
            out.show(Block::Beside(std::mem::take(&mut self.0)))
        }
    }
}
