use serde_json::json;

use crate::common::{feed, run};
use crate::{DURER, SIAMESE};

#[test]
fn a_magic_square_exits_0_with_its_constant_and_properties() {
    let expected = json!({
        "order": 3, "magic": true, "constant": 15, "faults": [], "repeated": [], "missing": [],
        "ignored": [],
        "properties": ["normal", "semimagic", "magic", "associative"],
    });
    assert_eq!(feed("magic check --format json", SIAMESE).exits(0).json(), expected);
    feed("magic check", DURER)
        .exits(0)
        .says("add up to 34")
        .says("not pandiagonal, compact or bimagic");
    feed("magic check --lang fr", DURER).exits(0).says("ont pour somme 34");
    run("magic check '8 1 6; 3 5 7; 4 9 2'").exits(0);
}

#[test]
fn franklins_square_is_semi_magic() {
    let square = run("magic build 8 --method franklin").exits(0).out;
    feed("magic check", &square).exits(1).says("semi-magic").says("228").says("292");
    let report = feed("magic check --format json", &square).json();
    let faults = json!([
        {"line": "diagonal", "index": 1, "sum": 228},
        {"line": "antidiagonal", "index": 1, "sum": 292},
    ]);
    assert_eq!((&report["constant"], &report["faults"]), (&json!(null), &faults));
    assert_eq!(report["properties"], json!(["normal", "semimagic", "compact", "franklin"]));
}

#[test]
fn one_wrong_cell_is_found() {
    let wrong = feed("magic check", "4 3 8; 9 5 3; 2 7 6").exits(1);
    wrong.says("9 + 5 + 3 = 17, not 15").says("at row 2, column 3, write 1 instead of 3");
    // Through a corner passes a diagonal too.
    feed("magic check", "9 1 6; 3 5 7; 4 9 2")
        .says("write 8 instead of 9")
        .says("more than once: 9");
}

#[test]
fn a_required_property_decides_the_exit_code_and_is_explained() {
    feed("magic check --require normal,associatif", DURER).exits(0);
    let unmet = |property: &str, square| feed(&format!("magic check --require {property}"), square);
    unmet("pandiagonal", DURER).exits(1).says("16 + 10 + 7 + 1 = 34, but 3 + 11 + 12 + 4 = 30");
    unmet("most-perfect", SIAMESE).exits(1).says("divisible by 4");
    unmet("franklin", DURER).exits(1).says("first have to be compact");
    unmet("bimagic", SIAMESE).exits(1).says("8² + 1² + 6² = 101");
    unmet("normal", "5 5; 5 5").exits(1).says("The number 1 is missing");
    unmet("shiny", DURER).refuses("“shiny” is unknown");
}

#[test]
fn cells_are_exact_and_keep_their_style() {
    let constant = |options: &str, square: &str| {
        feed(&format!("magic check --format json {options}"), square).exits(0).json()["constant"]
            .clone()
    };
    assert_eq!(constant("", "0,8 0,1 0,6\n0,3 0,5 0,7\n0,4 0,9 0,2"), "1.5");
    assert_eq!(constant("", "4/3 1/6 1; 1/2 5/6 7/6; 2/3 3/2 1/3"), "5/2");
    assert_eq!(constant("", "x+3 x-4 x+1; x-2 x x+2; x-1 x+4 x-3"), "3x");
    assert_eq!(constant("--operation multiply", "2 9 12; 36 6 1; 3 4 18"), 216);
    assert_eq!(constant("", &"9223372036854775807 ".repeat(4)), "18446744073709551614");
    assert_eq!(constant("", &"9".repeat(1000)), "9".repeat(1000));
}

#[test]
fn bad_input_names_the_cause_and_the_place_in_both_languages() {
    let cases = [
        ("", "nothing to read", "rien à lire"),
        ("8 1 6\n3 5\n4 9 2", "row 2 (on line 2) has 2 cells", "a 2 cases au lieu de 3"),
        ("1 2 3\n4 5 6", "2 rows and 3 columns", "2 lignes et 3 colonnes"),
        ("8 1 6\n3 five 7\n4 9 2", "on line 2, “five” is not a cell", "est illisible"),
        ("8 1 6\n3 ? 7\n4 9 2", "row 2, column 2 is blank", "ligne 2, colonne 2"),
        ("01/02/2026;1\n2;3", "is a date", "est une date"),
        ("1,1 1,2 1,3 1,4 1,5 1,6 1,7 8 9", "--comma decimal", "--comma decimal"),
    ];
    for (text, english, french) in cases {
        feed("magic check", text).refuses(english);
        feed("magic check --lang fr", text).refuses(french);
    }
    run("magic check no-such-square.csv").refuses("no such file");
    feed("magic check --operation multiply", "x y; y x").exits(1);
}

#[test]
fn a_stated_sum_or_product_must_be_the_squares_own() {
    let check = "magic check '2 9 12; 36 6 1; 3 4 18' --operation multiply --sum";
    run(&format!("{check} 216")).exits(0);
    run(&format!("{check} 215")).exits(1).says("make 216, and 215 was asked for");
}

#[test]
fn the_sample_cases_pass() {
    crate::common::cases::pass("magic");
}

#[test]
fn all_gives_a_verdict_for_each_square() {
    let text = "Mine\n8 1 6\n3 5 7\n4 9 2\nYours\n1 2 3\n4 5 6\n7 8 9";
    feed("magic check", text).refuses("--all");
    let lines = feed("magic check --all --format json", text).exits(1).out;
    let lines = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let verdicts =
        Vec::from_iter(lines.map(|it| json!([it["line"], it["magic"], it["ignored"][0]["text"]])));
    assert_eq!(verdicts, [json!([2, true, "Mine"]), json!([6, false, "Yours"])]);
    feed("magic check --all --lang fr", text).exits(1).says("conviennent : 1 sur 2");
    for format in ["text", "plain", "json", "csv", "markdown", "latex", "matlab"] {
        let variants = feed(&format!("magic variants --format {format}"), DURER).out;
        feed("magic check --all", variants).exits(0).says("4 of 4");
    }
}

#[test]
fn what_was_left_out_is_told_in_every_format() {
    let text = "My square\n8 1 6 15\n3 5 7 15\n4 9 2 15";
    let ignored =
        json!([{"kind": "title", "line": 1, "text": "My square"}, {"kind": "totals", "line": 2}]);
    for command in ["check", "transform --transpose", "variants", "complete"] {
        assert_eq!(
            feed(&format!("magic {command} --format json"), text).json()["ignored"],
            ignored
        );
        feed(&format!("magic {command}"), text).says("“My square”").says("totals");
    }
    for command in ["transform --transpose", "variants", "complete"] {
        let aside = feed(&format!("magic {command} --format csv"), text).exits(0).err;
        assert!(aside.contains("My square") && aside.contains("totals"), "{aside}");
    }
}

#[test]
fn a_comma_before_three_digits_is_read_as_the_language_writes_it() {
    let constant = |lang| {
        feed(&format!("magic check --format json --lang {lang}"), "1,200 1,200\n1,200 1,200").json()
    };
    assert_eq!(
        (&constant("en")["constant"], &constant("fr")["constant"]),
        (&json!(2400), &json!("2.4"))
    );
}

#[test]
fn matlab_refuses_what_a_double_would_round() {
    let written = |cell: &str| feed("magic transform --transpose --format matlab", cell);
    assert_eq!(written("9007199254740992").exits(0).out, "[9007199254740992]\n");
    assert_eq!(written("9007199254740993").refuses("9007199254740993").out, "");
}

#[test]
fn rows_of_json_with_blanks_are_not_taken_for_a_smaller_square() {
    let rows =
        "[[47, 48, 19, 36], [null, 30, 41, null], [25, null, null, null], [null, null, 40, 23]]";
    assert_eq!(feed("magic complete --format json", rows).exits(0).json()["order"], 4);
}
