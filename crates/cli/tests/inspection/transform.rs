use serde_json::json;

use crate::common::{feed, run};
use crate::{DURER, SIAMESE};

fn transformed(options: &str, square: &str) -> String {
    feed(&format!("magic transform {options} --format plain"), square)
        .exits(0)
        .out
        .replace('\n', ";")
}

#[test]
fn each_step_does_what_it_says() {
    for (options, expected) in [
        ("--rotate 90", "4 3 8;9 5 1;2 7 6;"),
        ("--rotate -90", "6 7 2;1 5 9;8 3 4;"),
        ("--flip horizontal", "6 1 8;7 5 3;2 9 4;"),
        ("--flip vertical", "4 9 2;3 5 7;8 1 6;"),
        ("--transpose", "8 3 4;1 5 9;6 7 2;"),
        ("--complement", "2 9 4;7 5 3;6 1 8;"),
        ("--standard", "2 7 6;9 5 1;4 3 8;"),
        ("--border", "4 8 24 23 6;1 16 9 14 25;21 11 13 15 5;19 12 17 10 7;20 18 2 3 22;"),
    ] {
        assert_eq!(transformed(options, SIAMESE), expected, "{options}");
    }
    let swapped = transformed("--rows 2,1,4,3 --columns 2,1,4,3", DURER);
    assert_eq!(swapped, "10 5 8 11;3 16 13 2;15 4 1 14;6 9 12 7;");
    let product = transformed("--product '8 1 6; 3 5 7; 4 9 2'", SIAMESE);
    assert!(product.starts_with("71 64 69 8 1 6 53 46 51;"));
    assert_eq!(
        transformed("--complement", "x+3 x-4 x+1; x-2 x x+2; x-1 x+4 x-3")[..12],
        *"x-3 x+4 x-1;"
    );
}

#[test]
fn steps_follow_the_order_typed_and_may_repeat() {
    assert_eq!(transformed("--rotate 90 --flip horizontal", SIAMESE), "8 3 4;1 5 9;6 7 2;");
    assert_eq!(transformed("--flip horizontal --rotate 90", SIAMESE), "2 7 6;9 5 1;4 3 8;");
    let twice = transformed("--border --transpose --border", DURER);
    feed("magic check --require normal,concentric", twice).exits(0).says("order 8");
}

#[test]
fn a_permutation_that_breaks_a_line_says_which() {
    let result = feed("magic transform --rows 2,1,3 --format json", SIAMESE).exits(1).json();
    assert_eq!(result["rows"], json!([[3, 5, 7], [8, 1, 6], [4, 9, 2]]));
    assert_eq!(result["faults"][0], json!({"line": "diagonal", "index": 1, "sum": 6}));
    feed("magic transform --rows 2,1,3", SIAMESE).exits(1).says("3 + 1 + 2 = 6, not 15");
    let data = feed("magic transform --rows 2,1,3 --format csv", SIAMESE).exits(1);
    assert_eq!(data.out, "3,5,7\n8,1,6\n4,9,2\n");
    assert!(data.err.contains("the falling diagonal makes 6"), "{}", data.err);
}

#[test]
fn a_step_that_cannot_be_taken_is_refused() {
    for (options, words) in [
        ("", "Say what to do"),
        ("--rows 1,2", "has 2 numbers"),
        ("--rows 1,2,4", "no number 4"),
        ("--columns 1,1,2", "1 comes twice"),
        ("--rows 0,1,2", "from 1 to 3"),
        ("--rotate 45", "quarter turns"),
        ("--rows 2,1,3 --border", "the square at this step is not one"),
        ("--product '1 2; 3 4'", "the second square is not one"),
    ] {
        feed(&format!("magic transform {options}"), SIAMESE).refuses(words);
        feed(&format!("magic transform {options} --lang fr"), SIAMESE).exits(2);
    }
}

#[test]
fn variants_are_counted_whole_and_listed_up_to_a_limit() {
    let four = feed("magic variants --format json", DURER).exits(0).json();
    assert_eq!((&four["count"], four["squares"].as_array().unwrap().len()), (&json!("4"), 4));
    feed("magic variants --limit 2", DURER)
        .says("4 variants")
        .says("Only the first 2")
        .says("No. 2");
    feed("magic variants --lang fr", "5 ".repeat(16)).exits(0).says("Une seule variante");
    feed("magic variants", "1 2; 3 4").exits(1).says("not magic");

    let large = run("magic build 40 --format plain").out;
    let first = feed("magic variants --limit 1 --format json", &large).json();
    // 2^19 × 20!
    assert_eq!(first["count"], "1275541328062914232320000");
    feed("magic variants", &large).refuses("--limit");
}
