use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assert_all, read, shown};

#[test]
fn a_text_that_is_no_square_says_why() {
    assert_all([
        (" \n", "Empty"),
        ("Nothing to see here.", "NoGrid"),
        ("\u{89}PNG\r\n\x1a\n\0\0\0", "Binary"),
        ("1 2 3\n4 5 6", "NotSquare { rows: 2, columns: 3 }"),
        ("1,2\n3,4\n5,6\n7,8", "NotSquare { rows: 4, columns: 2 }"),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "NotSquare { rows: 4, columns: 3 }"),
        ("1 2 3 4 5", "NotSquare { rows: 1, columns: 5 }"),
        ("8,1,6\n3,5\n4,9,2", "Ragged { row: 2, line: 2, found: 2, expected: 3 }"),
        ("Title\n8 1 6 0\n3 5 7\n4 9 2", "Ragged { row: 1, line: 2, found: 4, expected: 3 }"),
        ("1,6 0,3 1\n0,5 1\n1 2 3", "Ragged { row: 2, line: 2, found: 2, expected: 3 }"),
        (",,,\n,8,1,6\n,3,,7\n,4,9,2", "AmbiguousMargins { inner: 3, outer: 4 }"),
        ("[[ 1 2 3 ... 7 8 9]\n ...\n [ 1 2 3 ... 7 8 9]]", "Abridged { line: 1 }"),
        ("ans =\n 1.0e+03 *\n 1.2 0.1\n 0.3 0.4", "Abridged { line: 2 }"),
        ("about 16,3\n5,10", "Cell { line: 1, text: \"about 16\", fault: Syntax(Unreadable) }"),
        ("de 8 1 6\n3 5 7\n4 9 2", "Cell { line: 1, text: \"de\", fault: Syntax(Unreadable) }"),
        ("3 3\n1 1 8\n1 1 7\n2 2 5", "Entry { line: 3 }"),
        ("4 1\n5 1 8", "Entry { line: 2 }"),
    ]);
}

#[test]
fn a_bad_cell_is_named_wherever_it_stands() {
    let faults = [
        ("oops", "Unreadable"),
        ("#DIV/0!", "SpreadsheetError"),
        ("=A1+2", "Formula"),
        ("dix", "Syntax"),
        ("01/02/2026", "Date"),
        ("2-Jan", "Date"),
        ("1/0", "DivisionByZero"),
        ("10^10^10", "TooLarge"),
        ("(12)", "Brackets"),
        ("12-", "Unreadable"),
    ];
    for (bad, fault) in faults {
        for (at, separator) in [(0, ","), (4, " "), (8, ";"), (2, "\t")] {
            let mut cells = ["8", "1", "6", "3", "5", "7", "4", "9", "2"];
            cells[at] = bad;
            let error =
                shown(Vec::from_iter(cells.chunks(3).map(|r| r.join(separator))).join("\n"));
            let place = format!("Cell {{ line: {}, text: {bad:?}", at / 3 + 1);
            assert!(error.starts_with(&place) && error.contains(fault), "{bad} at {at}: {error}");
        }
    }
}

#[test]
fn a_line_with_the_tables_shape_is_never_dropped() {
    for (text, bad) in [
        ("dix,,,\n,1,2,3\n,4,,6\n,7,8,9", "dix"),
        ("oops,,,\n,1,2,3\n,4,,6\n,7,8,9", "oops"),
        ("8,,6,\n,5,,\n4,,2,\n,,,12 kg", "12 kg"),
        ("8,1,6,\n3,5,7,\n4,9,2,\n,,oops,3", "oops"),
        ("8,1,6,\n3,5,7,\n4,9,2,\n,,,#REF!", "#REF!"),
        ("8 1 6\n3 5 7\n4 9 2\n1 oops 3", "oops"),
        ("8;;\n;;\n;;huit", "huit"),
        ("dix,1,6\nonze,5,7\ndouze,9,2", "dix"),
    ] {
        assert!(shown(text).contains(&format!("text: {bad:?}")), "{text:?} gives {}", shown(text));
    }
    assert!(shown("8 1 6\n3 5 7\n4 9 2\n\n1 2 3").starts_with("NotSquare"));
    assert!(shown("8 1 6\n3 5 7\n4 9 2\n15 15 14").starts_with("NotSquare"));
    assert!(shown("8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 99").ends_with("15 15 15 99"));
}

#[test]
fn deep_nesting_is_refused_without_recursion() {
    for opening in ["[", "{\"rows\":", "{\"rows\":[[[", "(", "\\begin{array}&\\frac{"] {
        assert!(read(opening.repeat(20_000)).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics(
        text in r#"([0-3,;\n\t |\[\](){}"&x?é│─┌/-]|\\\\|\\frac|\\begin\{array\}|"rows":|\[,1\]|Column 1\n){0,24}"#,
    ) {
        if let Ok(grid) = read(text) {
            prop_assert!(grid.cells.order() > 0);
        }
    }
}
