//! Booklets as PDF. Each page is written as soon as it is laid out, and the fonts come last, cut
//! down to the characters used: memory grows only by a few bytes a page.

mod file;
mod font;
mod paint;

use std::io::{self, Write};

use file::{File, Id, utf16};
use font::Subset;
use paint::{POINT, paint};

use crate::layout::{self, Font};
use crate::{Booklet, Sheets};

/// The first character of `words` that the fonts lack, or whose script needs its letters joined
/// or set from the right.
pub fn unprintable(words: &str) -> Option<char> {
    let lacks = |sign| [false, true].iter().any(|&bold| Font::of(bold).glyph(sign).is_none());
    let shaped = |sign| matches!(sign, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    words.chars().find(|&sign| shaped(sign) || lacks(sign))
}

/// A whole file. Check users' text with [`unprintable`] first.
pub fn write(out: &mut dyn Write, booklet: &Booklet, sheets: Sheets) -> io::Result<()> {
    let mut fonts = [false, true].map(Subset::new);
    let mut file = File::new(out)?;
    let (tree, mut pages) = (file.reserve(), Vec::new());
    for page in layout::pages(booklet.paper, sheets) {
        let content = paint(&page?.into_frame(booklet.paper), booklet.paper.size().1, &mut fonts);
        let content = file.stream("", content.as_bytes())?;
        pages.push(file.add(&format!("<</Type/Page/Parent {tree}/Contents {content}>>"))?);
    }
    let [regular, bold] = [fonts[0].embed(&mut file)?, fonts[1].embed(&mut file)?];
    let [width, height] = <[f64; 2]>::from(booklet.paper.size()).map(|side| side * POINT);
    let (count, kids) = (pages.len(), Vec::from_iter(pages.iter().map(Id::to_string)).join("\n"));
    let all = format!(
        "<</Type/Pages/Count {count}/MediaBox[0 0 {width:.2} {height:.2}]\
         /Resources<</Font<</F0 {regular}/F1 {bold}>>>>/Kids[{kids}]>>"
    );
    file.fill(tree, &all)?;
    let root = file.add(&format!(
        "<</Type/Catalog/Pages {tree}/Lang({})/ViewerPreferences<</DisplayDocTitle true>>>>",
        booklet.language,
    ))?;
    let (title, maker) = (utf16(&booklet.title), utf16("Récréa"));
    let info = file.add(&format!("<</Title<FEFF{title}>/Producer<FEFF{maker}>>>"))?;
    file.finish(root, info)
}
