//! The part of a font that a file embeds.

use std::collections::BTreeMap;
use std::io;

use subsetter::GlyphRemapper;

use super::file::{File, Id, utf16};
use crate::layout::Font;

pub(super) struct Subset {
    name: &'static str,
    font: &'static Font,
    glyphs: GlyphRemapper,
    /// The code of each character painted so far.
    codes: BTreeMap<char, u16>,
}

impl Subset {
    pub fn new(bold: bool) -> Self {
        let name = if bold { "RECREB+DejaVuSans-Bold" } else { "RECREA+DejaVuSans" };
        Self { name, font: Font::of(bold), glyphs: GlyphRemapper::new(), codes: BTreeMap::new() }
    }

    /// What paints this character, which the subset holds from now on.
    pub fn code(&mut self, sign: char) -> u16 {
        let glyph = || self.glyphs.remap(self.font.glyph(sign).unwrap_or(0));
        *self.codes.entry(sign).or_insert_with(glyph)
    }

    pub fn embed(&self, file: &mut File) -> io::Result<Id> {
        let (name, Font { data, metrics, .. }) = (self.name, self.font);
        let program = subsetter::subset(data, 0, &self.glyphs).map_err(io::Error::other)?;
        let program = file.stream(&format!("/Length1 {}", program.len()), &program)?;
        let bounds = metrics.bounds.unwrap_or_default();
        let descriptor = file.add(&format!(
            "<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{:.0} {:.0} {:.0} {:.0}]\
             /ItalicAngle 0/Ascent {:.0}/Descent {:.0}/CapHeight 729/StemV 80/FontFile2 {program}>>",
            bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max, metrics.ascent, metrics.descent,
        ))?;
        let widths = self.glyphs.remapped_gids().map(|glyph| self.font.width(glyph).to_string());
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
