//! The terminal, HTML and SVG renderers.

use recrea_document::render::terminal::Screen;
use recrea_document::render::{html, svg};
use recrea_document::*;

#[test]
fn formulas_keep_their_meaning_on_one_line() {
    assert_eq!((Text::power("2", "n + 1") + " − 1").to_string(), "2ⁿ⁺¹ − 1");
    assert_eq!(Text::power("b", "m − 1").to_string(), "b^(m − 1)");
    assert_eq!(Text::fraction("x + 1", "3").to_string(), "(x + 1)/3");
}

#[test]
fn prose_wraps_and_tables_align() {
    let mut table = Table::new([("n".into(), Align::Right), ("name".into(), Align::Left)]);
    table.row(["10", "dix"]);
    let mut document = Document::titled("Été");
    document.note(Tone::Good, "one two three four\u{a0}!").push(Block::Table(table));
    document.push(Block::Beside(vec![Block::Grid(vec![vec!["1".into()]]).into(); 2]));
    let expected = "Été\n═══\n\n✓ one two three\n  four\u{a0}!\n\n   n  name\n  ──  ────\n  10  dix\n\n\
                    ┌───┐   ┌───┐\n│ 1 │   │ 1 │\n└───┘   └───┘\n";
    assert_eq!(Screen { colour: false, width: 20 }.document(&document), expected);
}

#[test]
fn users_text_stays_text() {
    let typed = "<b>&\"\x1b[2J";
    let mut picture = Picture::new((10.0, 10.0), typed);
    picture.push(Shape::keyed(typed, vec![Shape::label((0.0, 0.0), typed, 9.0)]));
    let mut document = Document::titled(typed);
    document.figure(picture.clone(), Block::Paragraph(Text::code(typed)));
    for markup in [html::fragment(&document), svg::file(&picture)] {
        assert!(markup.contains("&lt;b&gt;&amp;&quot;"));
        assert!(!markup.contains("<b>") && !markup.contains('\x1b') && !markup.contains("style="));
    }
    assert!(!Screen::default().document(&document).contains('\x1b'));
}
