//! The cells of xlsx, xls and ods files.

mod excel;
mod ods;

use std::collections::BTreeMap;
use std::io::Cursor;

use recrea::Watch;
use recrea::magic::Place;

use crate::grid_reader::{GridError, MOST_BYTES, MOST_EXACT_ORDER, Result, check_memory};

/// The most cells of a sheet, or of the rectangle round neighbouring ones.
pub const MOST_CELLS: usize = 2 * MOST_EXACT_ORDER * MOST_EXACT_ORDER;
/// The most bytes that a workbook may unpack to.
const MOST_UNPACKED: usize = 16 * MOST_BYTES;

/// Whether a cell has a border at its top, bottom, left and right.
pub type Sides = [bool; 4];

/// A sheet, kept as its filled cells alone: a far note costs nothing.
#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// The first cell of each merged range.
    pub merged: Vec<Place>,
    pub texts: BTreeMap<Place, String>,
    pub borders: BTreeMap<Place, Sides>,
    bytes: u64,
}

impl Sheet {
    fn new(name: String, is_hidden: bool) -> Self {
        Self { name, is_hidden, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.borders.is_empty()
    }

    fn put(&mut self, place: Place, text: &str, sides: Sides, watch: &Watch) -> Result<()> {
        if !text.trim().is_empty() {
            self.bytes += 250 + 3 * text.len() as u64;
            self.texts.insert(place, text.into());
        }
        if sides.contains(&true) && self.borders.len() < MOST_CELLS {
            self.bytes += 50;
            self.borders.insert(place, sides);
        }
        if self.texts.len() > MOST_CELLS {
            return Err(GridError::OrderLimit(MOST_EXACT_ORDER));
        }
        watch.check()?;
        check_memory(self.bytes, watch)
    }
}

pub fn sheets(bytes: &[u8], watch: &Watch) -> Result<Vec<Sheet>> {
    if bytes.len() > MOST_BYTES {
        return Err(GridError::SizeLimit(MOST_BYTES));
    }
    if !bytes.starts_with(b"PK") {
        return excel::xls_sheets(bytes, watch);
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.decompressed_size().is_some_and(|size| size > MOST_UNPACKED as u128) {
        return Err(GridError::SizeLimit(MOST_BYTES));
    }
    match archive.by_name("content.xml") {
        Ok(content) => ods::sheets(content, watch),
        Err(_) => excel::xlsx_sheets(bytes, watch),
    }
}

fn broken(error: impl ToString) -> GridError {
    GridError::Workbook(error.to_string())
}
