//! Workbooks with borders, merged cells, far notes and several sheets.

use std::io::{Cursor, Write};

use recrea::Watch;
use recrea_formats::grid_reader::{IgnoredKind, Reader};
use zip::write::SimpleFileOptions;

use crate::{SIAMESE, read, show, shown};

fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A sheet's cell: `|` before it gives it borders, and `>` after it merges it with the next.
fn marks(cell: &str) -> (bool, &str, bool) {
    (cell.starts_with('|'), cell.trim_matches(['|', '>']), cell.ends_with('>'))
}

/// The same sheets as xlsx and as ods. A sheet is rows apart by `;`, of cells apart by `,`. An
/// empty row stands for 5000 of them, and the cell `far` for 16,000 empty ones.
fn both(sheets: &[&str]) -> [Vec<u8>; 2] {
    let (mut files, mut names, mut links, mut tables) =
        (Vec::new(), String::new(), String::new(), String::new());
    for (sheet, id) in sheets.iter().zip(1..) {
        let (mut data, mut merges, mut row) = (String::new(), String::new(), 0);
        tables += &format!(r#"<table:table table:name="S{id}">"#);
        for cells in sheet.split(';') {
            let repeats = if cells.is_empty() { 5000 } else { 1 };
            row += repeats;
            data += &format!(r#"<row r="{row}">"#);
            tables += &format!(r#"<table:table-row table:number-rows-repeated="{repeats}">"#);
            let mut prefix = "";
            for (cell, column) in cells.split(',').zip('A'..) {
                if cell == "far" {
                    prefix = "WA";
                    tables += r#"<table:table-cell table:number-columns-repeated="16000"/>"#;
                    continue;
                }
                let ((bordered, text, merged), at) =
                    (marks(cell), format!("{prefix}{column}{row}"));
                let (kind, value, attribute, content) = match text {
                    "" => Default::default(),
                    _ if text.starts_with('=') => (
                        "",
                        format!("<f>{}</f>", &text[1..]),
                        format!(r#"table:formula="of:{text}""#),
                        String::new(),
                    ),
                    _ if text.parse::<f64>().is_ok() => (
                        "",
                        format!("<v>{text}</v>"),
                        format!(r#"office:value="{text}""#),
                        String::new(),
                    ),
                    _ => (
                        r#"t="inlineStr""#,
                        format!("<is><t>{text}</t></is>"),
                        String::new(),
                        format!("<text:p>{text}</text:p>"),
                    ),
                };
                let (style, span) = (u8::from(bordered), 1 + u8::from(merged));
                data += &format!(r#"<c r="{at}" s="{style}" {kind}>{value}</c>"#);
                tables += &format!(
                    r#"<table:table-cell table:style-name="c{style}" table:number-columns-spanned="{span}" {attribute}>{content}</table:table-cell>"#
                );
                merges.extend(merged.then(|| {
                    format!(r#"<mergeCell ref="{at}:{}{row}"/>"#, (column as u8 + 1) as char)
                }));
            }
            data += "</row>";
            tables += "</table:table-row>";
        }
        tables += "</table:table>";
        let sheet = format!(
            "<worksheet><sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
        );
        files.push((format!("xl/worksheets/sheet{id}.xml"), sheet));
        names += &format!(r#"<sheet name="S{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{id}" Type="{TYPES}/worksheet" Target="worksheets/sheet{id}.xml"/>"#
        );
    }
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let sides = ["left", "right", "top", "bottom"]
        .map(|side| format!(r#"<{side} style="thin"/>"#))
        .concat();
    let styles = format!(
        r#"<styleSheet><borders><border></border><border>{sides}</border></borders><cellXfs><xf borderId="0"/><xf borderId="1" applyBorder="1"/></cellXfs></styleSheet>"#
    );
    let root = format!(
        r#"<Relationships><Relationship Id="r" Type="{TYPES}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
    );
    files.extend([
        ("_rels/.rels".into(), root),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles),
    ]);
    let style = r#"<style:style style:name="c1"><style:table-cell-properties fo:border="1pt solid"/></style:style>"#;
    let content = format!("<office:document-content>{style}{tables}</office:document-content>");
    [zipped(&files), zipped(&[("content.xml".into(), content)])]
}

#[track_caller]
fn assert_both(sheets: &[&str], expected: &str) {
    for (file, kind) in both(sheets).into_iter().zip(["xlsx", "ods"]) {
        let shown = shown(file);
        assert!(shown.contains(expected), "{kind} gives {shown}");
    }
}

const SQUARE: &str = "8,1,6;3,5,7;4,9,2";

#[test]
fn borders_give_the_grid_its_blank_edges() {
    let expected = "16 3 2 ?; 5 ? 11 ?; 9 6 7 ?; ? ? ? ?";
    assert_both(&["|16,|3,|2,|;|5,|,|11,|;|9,|6,|7,|;|,|,|,|"], expected);
    assert_both(&["|Homework>,|,|,|;|16,|3,|2,|;|5,|,|11,|;|9,|6,|7,|;|,|,|,|"], expected);
}

#[test]
fn a_far_note_costs_no_memory_and_is_reported() {
    for file in both(&[&format!("{SQUARE};;far,see me")]) {
        let grid = Reader::new(&Watch::default().with_memory(1 << 20)).read(&file[..]).unwrap();
        assert_eq!((grid.ignored[0].line, &*grid.ignored[0].text), (5004, "see me"));
        assert_eq!(show(Ok(grid)), SIAMESE);
    }
}

#[test]
fn a_sheet_is_read_refused_or_reported() {
    assert_both(&["8,1,6;3,oops,7;4,9,2", SQUARE], r#"InSheet("S1", Cell { line: 2, text: "oops""#);
    assert_both(&["8,1,6;3,5,7", SQUARE], r#"InSheet("S1", NotSquare"#);
    for file in both(&["Read me first;12", SQUARE, "1,2,3;4,5,6"]) {
        let ignored = read(file).unwrap().ignored;
        let sheets = ignored.iter().map(|it| (it.kind, &*it.text));
        assert!(sheets.eq([(IgnoredKind::Sheet, "S1"), (IgnoredKind::Sheet, "S3")]), "{ignored:?}");
    }
}

#[test]
fn formulas_without_values_and_merged_cells_are_named() {
    assert_both(&["8,1,=A1;3,5,=A2;=A1,=B1,=A1"], "fault: Formula");
    assert_both(&["8>,,1>,,6>;,;3>,,5>,,7>;,;4>,,9>,,2>"], "Merged((0, 0))");
    assert_both(&[&format!("My square>,;{SQUARE}")], SIAMESE);
}
