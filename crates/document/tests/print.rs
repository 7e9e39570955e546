//! The PDF, LaTeX, printable HTML and Markdown renderers.

use std::io::Read;

use recrea_document::render::{latex, markdown, pdf, printable};
use recrea_document::*;

const TYPED: &str = r"R&D 50% <b> \input{x} $_# -- 漢";

fn booklet() -> Booklet {
    Booklet { title: TYPED.into(), language: "fr", paper: Paper::A4 }
}

/// Sheets of so many panels, three of which fill a page.
fn sheets(panels: &[usize]) -> impl Iterator<Item = std::io::Result<Sheet>> {
    panels.iter().map(|&count| {
        let content = Block::Beside(vec![Block::Room(9).into()]).into();
        let panels = vec![Panel { spread: Spread::Full, content }; count];
        Ok(Sheet { title: TYPED.into(), recto: true, panels, ..Sheet::default() })
    })
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    out
}

/// One character for each byte, so that offsets hold.
fn ascii(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '?' }).collect()
}

#[test]
fn a_title_prints_as_typed() {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let tex = text(written(|out| latex::write(out, &booklet(), &mut sheets(&[1]))));
    let safe =
        r"R\&D 50\% \textless{}b\textgreater{} \textbackslash{}input\{x\} \$\_\# -{}- {[U+6F22]}";
    assert!(tex.contains(safe) && !tex.contains(r"\input"));
    let html = text(written(|out| printable::write(out, &booklet(), &mut sheets(&[1]))));
    assert!(html.contains("<h2>R&amp;D 50% &lt;b&gt;") && !html.contains("<b>"));
    let markdown = text(written(|out| markdown::write(out, &mut sheets(&[1]))));
    assert_eq!(markdown, "# R\\&D 50% \\<b\\> \\\\input{x} \\$\\_\\# -- 漢\n");
}

#[test]
fn an_odd_sheet_is_followed_by_an_empty_page() {
    let file = ascii(&written(|out| pdf::write(out, &booklet(), &mut sheets(&[1, 5, 9, 1]))));
    assert!(file.contains("/Count 9/"));
    let html = String::from_iter(printable::pages(Paper::A4, &mut sheets(&[1, 5, 9, 1])).flatten());
    assert_eq!((html.matches("<section").count(), html.matches("verso").count()), (9, 2));
}

#[test]
fn a_pdf_holds_its_objects_where_it_says_and_its_characters() {
    let bytes = written(|out| pdf::write(out, &booklet(), &mut sheets(&[1])));
    let file = ascii(&bytes);
    let table: usize = file.lines().nth_back(1).unwrap().parse().unwrap();
    let entries = Vec::from_iter(file[table..].lines().filter(|line| line.ends_with(" n")));
    assert_eq!(entries.len(), file.matches("\nendobj\n").count());
    for (number, entry) in (1..).zip(entries) {
        assert!(file[entry[..10].parse().unwrap()..].starts_with(&format!("{number} 0 obj")));
    }
    let mut streams = Vec::new();
    for (at, opening) in file.match_indices(">>\nstream\n") {
        let mut stream = flate2::read::ZlibDecoder::new(&bytes[at + opening.len()..]);
        stream.read_to_end(&mut streams).unwrap();
    }
    // The ampersand and the backslash are there.
    let streams = ascii(&streams);
    assert!(["><0026>", "><005C>"].iter().all(|code| streams.contains(code)));
    assert!(file.matches("/FontFile2").count() == 2 && bytes.len() < 20_000);
}
