use std::io::Read;

use recrea::Watch;
use recrea::magic::Square;
use recrea_formats::grid_reader::{
    Cells, GridError, MOST_BYTES, MOST_EXACT_ORDER, MOST_ORDER, Reader,
};

use crate::{SIAMESE, read, shown};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/grids/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn workbooks() {
    assert_eq!(shown(sample("offset.xlsx")), SIAMESE);
    assert_eq!(shown(sample("offset.ods")), SIAMESE);
    assert_eq!(shown(sample("homework.xlsx")), "1/3 ? 3/10; ? ? ?; x-2 1/2 2");
    assert!(shown(sample("date.xlsx")).contains("\"2026-02-01\", fault: Date"));
    assert_eq!(shown(sample("two-sheets.xlsx")), "Sheets(\"Monday\", \"Tuesday\")");
    assert!(shown(&sample("offset.xlsx")[..900]).starts_with("Workbook"));
}

#[test]
fn windows_encodings() {
    let text = "\u{feff}Carré\r\n8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n";
    assert_eq!(shown(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), SIAMESE);
    assert_eq!(shown(b"Carr\xe9\r\n\xbd;2\xb3\xd75\r\n\x85;\x963"), "1/2 40; ? -3");
}

fn npy(kind: &str, by_columns: &str, shape: &str, cells: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header =
        format!("{{'descr': '{kind}', 'fortran_order': {by_columns}, 'shape': ({shape}), }}\n");
    let start = b"\x93NUMPY\x01\x00".iter().copied().chain((header.len() as u16).to_le_bytes());
    start.chain(header.bytes()).chain(cells).collect()
}

#[test]
fn numpy_files() {
    let cells = [8_i8, 1, 6, 3, 5, 7, 4, 9, 2];
    let typed =
        |kind, bytes: fn(i8) -> Vec<u8>| npy(kind, "False", "3, 3", cells.map(bytes).concat());
    for file in [
        typed("<i4", |cell| i32::from(cell).to_le_bytes().into()),
        typed("<i8", |cell| i64::from(cell).to_le_bytes().into()),
        typed(">i2", |cell| i16::from(cell).to_be_bytes().into()),
        typed("<u4", |cell| i32::from(cell).to_le_bytes().into()),
        typed("<f4", |cell| f32::from(cell).to_le_bytes().into()),
        npy("|u1", "True", "3, 3", [8, 3, 4, 1, 5, 9, 6, 7, 2]),
    ] {
        assert_eq!(shown(&file), SIAMESE);
        assert_eq!(shown(&file[..file.len() - 1]), "BrokenNpy");
    }
    let floats = [0.1, f64::NAN, -2.0, 1.0 / 3.0].map(f64::to_le_bytes).concat();
    assert_eq!(shown(npy("<f8", "False", "2, 2", floats)), "1/10 ?; -2 1/3");
    let singles = [0.1, 2.0 / 3.0, -2.0, 123.456].map(f32::to_le_bytes).concat();
    assert_eq!(shown(npy("<f4", "False", "2, 2", singles)), "1/10 2/3; -2 15432/125");
    let wide = [1, 2, -1 << 40, 4].map(i64::to_le_bytes).concat();
    assert_eq!(shown(npy("<i8", "False", "2, 2", wide)), "1 2; -1099511627776 4");
    assert_eq!(shown(npy("<i4", "False", "2, 3", [])), "NotSquare { rows: 2, columns: 3 }");
    assert!(shown(npy("<c8", "False", "2, 2", [])).starts_with("UnsupportedNpy"));
}

/// A text of over a megabyte, and the cells that it holds.
fn long_text(first: i32, row: impl Fn(usize, Vec<String>) -> String) -> (String, Cells) {
    let square = Square::from_cells(Vec::from_iter(first..first + 420 * 420)).unwrap();
    let texts = square.map(ToString::to_string);
    let text: String = texts.rows().enumerate().map(|(r, cells)| row(r, cells.into())).collect();
    assert!(text.len() > 1 << 20);
    (text, Cells::Full(square.into()))
}

#[test]
fn long_texts_are_read_in_one_pass_in_every_dialect() {
    let labels = Vec::from_iter((0..420).map(|label| label.to_string())).join(",");
    let cases = [
        ("", long_text(0, |_, row| row.join(" ") + "\n"), ""),
        (
            "Order 420\r\n",
            long_text(-9, |_, row| format!("│ {} │\r\n├─┤\r\n", row.join(" │ "))),
            "Sum 7",
        ),
        ("{\"order\":420,\"rows\":[", long_text(1, |_, row| format!("[{}],", row.join(","))), "]}"),
        (
            "\\begin{array}{*{420}{r}}\n",
            long_text(1, |_, row| row.join(" & ") + " \\\\ \\hline\n"),
            "",
        ),
        (&format!(",{labels}\n"), long_text(1, |r, row| format!("{r},{}\n", row.join(","))), ""),
    ];
    for (before, (rows, cells), after) in cases {
        assert!(read([before, &rows, after].concat()).unwrap().cells == cells, "{before}");
    }
}

#[test]
fn limits_hold_on_both_sides() {
    // At the limit the header is accepted, and only then are the cells found to be missing.
    let header = |order: usize| shown(npy("<i4", "False", &format!("{order}, {order}"), []));
    assert_eq!(header(MOST_ORDER), "BrokenNpy");
    assert_eq!(header(MOST_ORDER + 1), format!("OrderLimit({MOST_ORDER})"));

    let entries = |order: usize| read(format!("{order} 1\n0 0 0"));
    assert!(matches!(entries(MOST_EXACT_ORDER), Err(GridError::Entry { .. })));
    assert!(matches!(entries(MOST_EXACT_ORDER + 1), Err(GridError::OrderLimit(_))));

    let line = std::io::repeat(b'7').take(100 << 20);
    let endless = Reader::new(&Watch::default()).read(line);
    assert!(matches!(endless, Err(GridError::SizeLimit(MOST_BYTES))));

    let file = npy("<i4", "False", "600, 600", []);
    let starved = Reader::new(&Watch::default().with_memory(1 << 20)).read(&file[..]);
    assert!(matches!(starved, Err(GridError::Memory(1_440_000))));
}
