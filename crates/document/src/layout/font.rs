//! DejaVu Sans, whose widths decide the breaks in every format.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// One weight of the font. Lengths are thousandths of an em, as in PDF.
pub(crate) struct Font {
    pub data: &'static [u8],
    pub metrics: Metrics,
    charmap: Charmap<'static>,
    widths: GlyphMetrics<'static>,
    /// The widths of the Latin letters, which are asked for again and again.
    latin: Vec<f64>,
}

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    #[cfg(not(target_arch = "wasm32"))]
    let files = [dejavu::sans::regular(), dejavu::sans::bold()];
    #[cfg(target_arch = "wasm32")]
    let files: [&[u8]; 2] =
        [include_bytes!("../../fonts/regular.ttf"), include_bytes!("../../fonts/bold.ttf")];
    files.map(Font::new)
});

impl Font {
    pub fn of(bold: bool) -> &'static Self {
        &FONTS[usize::from(bold)]
    }

    fn new(data: &'static [u8]) -> Self {
        let face = FontRef::new(data).expect("the font that is built in is sound");
        let (size, location) = (Size::new(1000.0), LocationRef::default());
        let (widths, metrics) = (face.glyph_metrics(size, location), face.metrics(size, location));
        let mut font = Self { data, metrics, charmap: face.charmap(), widths, latin: Vec::new() };
        font.latin = ('\0'..='ÿ').map(|sign| font.advance(sign)).collect();
        font
    }

    pub fn glyph(&self, sign: char) -> Option<u16> {
        self.charmap.map(sign).map(|glyph| glyph.to_u32() as u16)
    }

    pub fn width(&self, glyph: u16) -> f32 {
        self.widths.advance_width(GlyphId::from(glyph)).unwrap_or(0.0).round()
    }

    /// In ems. A browser finds the characters that the font lacks elsewhere, about an em wide.
    pub fn advance(&self, sign: char) -> f64 {
        let measured = || self.glyph(sign).map_or(1.0, |it| f64::from(self.width(it)) / 1000.0);
        self.latin.get(sign as usize).copied().unwrap_or_else(measured)
    }
}
