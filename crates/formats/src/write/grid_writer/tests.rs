use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::cell;

fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn integers(layout: Layout, rows: &[&[i64]]) -> String {
    String::from_utf8(written(|out| write_integers(out, layout, rows.len(), rows))).unwrap()
}

fn values(layout: Layout, rows: [[&str; 2]; 2], comma: bool) -> String {
    let mut style = Style::default();
    let rows = rows.map(|row| {
        row.map(|text| {
            let (value, own) = cell::read(text).unwrap();
            style.merge(&own);
            value
        })
    });
    String::from_utf8(written(|out| write_values(out, layout, 2, rows, &style, comma))).unwrap()
}

#[test]
fn each_layout_has_its_frame() {
    let text = |layout| integers(layout, &[&[1, -20], &[300, 0]]);
    assert_eq!(text(Layout::Plain), "1 -20\n300 0\n");
    assert_eq!(text(Layout::Aligned(3)), "  1 -20\n300   0\n");
    assert_eq!(text(Layout::Json), "[[1,-20],[300,0]]");
    assert_eq!(text(Layout::Csv), "1,-20\n300,0\n");
    assert_eq!(text(Layout::Matlab), "[1 -20;\n 300 0]\n");
    assert_eq!(text(Layout::Markdown), "|   |   |\n|--:|--:|\n| 1 | -20 |\n| 300 | 0 |\n");
    let rows =
        "{|*{2}{c|}}\n\\hline\n1 & -20 \\\\ \\hline\n300 & 0 \\\\ \\hline\n\\end{array}\n\\]\n";
    assert!(text(Layout::Latex).ends_with(rows));
    assert_eq!(integers(Layout::Matlab, &[&[1]]), "[1]\n");
}

#[test]
fn exact_cells_keep_their_style() {
    let decimals = [["1,5", "?"], ["-1/4", "2x-1"]];
    assert!(
        values(Layout::Latex, decimals, false)
            .contains("\\frac{3}{2} &  \\\\ \\hline\n-\\frac{1}{4} & 2x-1")
    );
    assert_eq!(values(Layout::Matlab, decimals, true), "[3/2 NaN;\n -1/4 2*x-1]\n");
    let decimals = [["1,5", "?"], ["-0,25", "3"]];
    assert_eq!(values(Layout::Csv, decimals, true), "1.5,\n-0.25,3\n");
    assert_eq!(values(Layout::Plain, decimals, true), "1.5 ?\n-0.25 3\n");
    assert!(values(Layout::Latex, decimals, true).contains("1{,}5"));
    let powers = [["2^3*5", "2^-1"], ["1", "5^2"]];
    assert!(values(Layout::Latex, powers, false).contains("2^{3} \\times 5 & 2^{-1}"));
    assert!(values(Layout::Markdown, powers, false).contains("| 2^3×5 |"));
}

#[test]
fn no_cell_becomes_a_formula_or_a_date_in_a_spreadsheet() {
    assert_eq!(values(Layout::Csv, [["7-x", "-3"], ["-5/6", "x"]], false), "(-x+7),-3\n(-5/6),x\n");
    let french = Layout::Spreadsheet { is_french: true };
    assert_eq!(values(french, [["-1.5", "?"], ["2", "-x"]], true), "-1,5;\n2;(-x)\n");
    assert_eq!(values(french, [["1/2", "?"], ["2", "3"]], true), " 1/2;\n2;3\n");
}

#[test]
fn a_double_keeps_short_numbers_and_powers_of_two() {
    let fits = |text| cell::read(text).map(|(value, style)| fits_a_double(&value.unwrap(), &style));
    for kept in ["9007199254740992", "2^70", "0.1", "-1/3", "2x+1", "123456.789"] {
        assert_eq!(fits(kept), Ok(true), "{kept}");
    }
    for rounded in ["9007199254740993", "3^40", "0.12345678901234567891", "1/9007199254740993"] {
        assert_eq!(fits(rounded), Ok(false), "{rounded}");
    }
}

#[test]
fn greek_letters_are_commands_in_latex() {
    assert!(
        values(Layout::Latex, [["2α+1", "ω"], ["1", "2"]], false)
            .contains("2\\alpha +1 & \\omega ")
    );
}

#[test]
fn npy_is_narrow_exactly_when_every_cell_fits() {
    let edge = i64::from(i32::MAX);
    let file = |cell: i64| written(|out| write_npy(out, 1, cell..=cell, [[cell]]));
    assert!(file(edge).starts_with(b"\x93NUMPY\x01\x00\x76\x00{'descr': '<i4'"));
    assert_eq!(file(edge)[127..], [b'\n', 0xff, 0xff, 0xff, 0x7f]);
    assert!(file(edge + 1)[10..].starts_with(b"{'descr': '<i8'"));
    assert_eq!(file(-edge - 2)[128..], (-edge - 2).to_le_bytes());
}

#[test]
fn svg_keeps_text_as_text() {
    let svg = String::from_utf8(written(|out| write_svg(out, 1, 2, [vec!["<&".into()]]))).unwrap();
    assert!(svg.ends_with(">&lt;&amp;</text>\n</svg>\n"));
}

fn agrees_with_display(cells: &[i64]) {
    let plain: Vec<_> = cells.iter().map(|cell| format!("{cell:>9}")).collect();
    assert_eq!(integers(Layout::Aligned(9), &[cells]), plain.join(" ") + "\n");
    let plain: Vec<_> = cells.iter().map(i64::to_string).collect();
    assert_eq!(integers(Layout::Csv, &[cells]), plain.join(",") + "\n");
}

#[test]
fn digits_are_right_round_every_power_of_ten() {
    let edges =
        (0..19).map(|exponent| 10_i64.pow(exponent)).flat_map(|it| [it - 1, it, it + 1, -it]);
    edges.chain([i64::MIN, i64::MAX]).for_each(|cell| agrees_with_display(&[7, cell, 1234567]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn digits_are_right_at_every_length(cells: Vec<(i64, u8)>) {
        agrees_with_display(&Vec::from_iter(cells.iter().map(|(cell, shift)| cell >> (shift % 64))));
    }
}
