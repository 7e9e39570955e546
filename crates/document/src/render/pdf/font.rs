//! DejaVu Sans Condensed: its widths, and the subset that a file embeds.

use std::collections::BTreeMap;
use std::io;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;

use super::file::{File, Id, utf16};

pub(super) struct Font {
    name: &'static str,
    data: &'static [u8],
    charmap: Charmap<'static>,
    widths: GlyphMetrics<'static>,
    metrics: Metrics,
    /// The widths of the Latin letters, which are asked for again and again.
    latin: Vec<f64>,
    subset: GlyphRemapper,
    /// The code in the subset of each character painted so far.
    codes: BTreeMap<char, u16>,
}

impl Font {
    pub fn regular() -> io::Result<Self> {
        Self::new("RECREA+DejaVuSansCondensed", dejavu::sans_condensed::regular())
    }

    pub fn bold() -> io::Result<Self> {
        Self::new("RECREB+DejaVuSansCondensed-Bold", dejavu::sans_condensed::bold())
    }

    fn new(name: &'static str, data: &'static [u8]) -> io::Result<Self> {
        let face = FontRef::new(data).map_err(|error| io::Error::other(error.to_string()))?;
        // PDF measures glyphs in thousandths of an em.
        let (size, location) = (Size::new(1000.0), LocationRef::default());
        let (widths, metrics) = (face.glyph_metrics(size, location), face.metrics(size, location));
        let (charmap, (latin, subset, codes)) = (face.charmap(), Default::default());
        let mut font = Self { name, data, charmap, widths, metrics, latin, subset, codes };
        font.latin = ('\0'..='ÿ').map(|sign| font.advance(sign)).collect();
        Ok(font)
    }

    pub fn has(&self, sign: char) -> bool {
        self.charmap.map(sign).is_some()
    }

    fn glyph(&self, sign: char) -> u16 {
        let glyph = self.charmap.map(sign).or(self.charmap.map(char::REPLACEMENT_CHARACTER));
        glyph.map_or(0, |glyph| glyph.to_u32() as u16)
    }

    fn width(&self, glyph: u16) -> f32 {
        self.widths.advance_width(GlyphId::from(glyph)).unwrap_or(0.0).round()
    }

    /// In ems.
    pub fn advance(&self, sign: char) -> f64 {
        let known = self.latin.get(sign as usize).copied();
        known.unwrap_or_else(|| f64::from(self.width(self.glyph(sign))) / 1000.0)
    }

    /// What paints this character, which the subset holds from now on.
    pub fn code(&mut self, sign: char) -> u16 {
        if let Some(&code) = self.codes.get(&sign) {
            return code;
        }
        let code = self.subset.remap(self.glyph(sign));
        if self.charmap.map(sign).is_some() {
            self.codes.insert(sign, code);
        } else {
            self.codes.insert(char::REPLACEMENT_CHARACTER, code);
        }
        code
    }

    pub fn embed(&self, file: &mut File) -> io::Result<Id> {
        let Self { name, metrics, .. } = self;
        let program = subsetter::subset(self.data, 0, &self.subset).map_err(io::Error::other)?;
        let program = file.stream(&format!("/Length1 {}", program.len()), &program)?;
        let bounds = metrics.bounds.unwrap_or_default();
        let descriptor = file.add(&format!(
            "<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{:.0} {:.0} {:.0} {:.0}]\
             /ItalicAngle 0/Ascent {:.0}/Descent {:.0}/CapHeight 729/StemV 80/FontFile2 {program}>>",
            bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max, metrics.ascent, metrics.descent,
        ))?;
        let widths = self.subset.remapped_gids().map(|glyph| self.width(glyph).to_string());
        let glyphs = file.add(&format!(
            "<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/FontDescriptor {descriptor}\
             /CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>\
             /CIDToGIDMap/Identity/W[0[{}]]>>",
            Vec::from_iter(widths).join(" "),
        ))?;
        let meanings = file.stream("", self.meanings().as_bytes())?;
        file.add(&format!(
            "<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H\
             /DescendantFonts[{glyphs}]/ToUnicode {meanings}>>"
        ))
    }

    /// The map from codes back to characters, by which text is searched and copied.
    fn meanings(&self) -> String {
        let mut map = String::from(
            "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n\
             /CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n\
             /CMapName/Adobe-Identity-UCS def/CMapType 2 def\n\
             1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n",
        );
        for section in Vec::from_iter(&self.codes).chunks(100) {
            map += &format!("{} beginbfchar\n", section.len());
            for (sign, code) in section {
                map += &format!("<{code:04X}><{}>\n", utf16(&sign.to_string()));
            }
            map += "endbfchar\n";
        }
        map + "endcmap CMapName currentdict/CMap defineresource pop end end\n"
    }
}
