//! Each limit, on both sides, under a cap on memory and time.

use std::process::Stdio;

use serde_json::Value;

use crate::common::{capped, capped_command, run};

fn constant_grid(cell: &str, order: usize) -> String {
    (format!("{cell} ").repeat(order) + "\n").repeat(order)
}

#[test]
fn order_12000_is_checked_at_four_bytes_a_cell() {
    let mut build = capped_command("magic build 12000 --format npy", 32, 120);
    let mut build = build.stdout(Stdio::piped()).spawn().unwrap();
    let mut check = capped_command("magic check --require normal --format json", 760, 120);
    let checked = check.stdin(build.stdout.take().unwrap()).output().unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
    assert!(build.wait().unwrap().success());
    let report: Value = serde_json::from_slice(&checked.stdout).unwrap();
    assert_eq!(report["constant"], 12_000_u64 * (12_000 * 12_000 + 1) / 2);
}

#[test]
fn order_20001_is_refused_from_its_first_row() {
    let rows = ("7 ".repeat(20_001) + "\n").repeat(500);
    capped("magic check", rows, 200, 10).refuses("20,000");
}

#[test]
fn products_are_limited_to_order_1000() {
    // It has every property that a product can have, so no test ends early.
    let check = |order| {
        capped("magic check --operation multiply --format json", constant_grid("1", order), 600, 60)
    };
    assert_eq!(check(1000).exits(0).json()["constant"], 1);
    check(1001).refuses("1000");
}

#[test]
fn a_cell_is_limited_to_2000_digits() {
    let check = |digits| capped("magic check", constant_grid(&"9".repeat(digits), 3), 100, 5);
    check(2000).exits(0);
    check(2001).refuses("2000");
}

#[test]
fn a_product_past_order_12000_is_refused_before_it_is_built() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("110.txt");
    let square = run("magic build 110 --format plain").out;
    std::fs::write(&file, &square).unwrap();
    capped(&format!("magic transform --product '{}'", file.display()), square, 100, 5)
        .refuses("12,000");
}

#[test]
fn variants_with_a_repeated_diagonal_are_limited_to_order_13() {
    let variants = |order| capped("magic variants --limit 1", constant_grid("1", order), 200, 60);
    variants(13).exits(0);
    variants(14).refuses("limit of 13");
}

#[test]
fn outsized_text_is_refused() {
    capped("magic check", vec![b'1'; 100_000_000], 200, 10).refuses("limit");
    capped("magic check", "[".repeat(100_000), 200, 10).exits(2);
    capped("magic check", "10^10^10", 200, 10).refuses("limit");
}
