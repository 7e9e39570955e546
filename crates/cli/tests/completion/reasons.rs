use serde_json::json;

use super::*;

#[test]
fn each_step_names_its_line_and_shows_its_arithmetic() {
    let grid = "8 1 6\n? 5 ?\n? ? ?";
    complete(grid, "")
        .exits(0)
        .says("All of row 1 is known, which gives the magic sum: 8 + 1 + 6 = 15.")
        .says("In column 2, one cell is missing: 1 + 5 = 6, then 15 − 6 = 9.")
        .says("This is the only completion.");
    let json = answer(grid, "", 0);
    assert_eq!(json["rows"], json!([[8, 1, 6], [3, 5, 7], [4, 9, 2]]));
    assert_eq!((&json["outcome"], &json["constant"]), (&json!("unique"), &json!(15)));
    let step = json!({
        "reason": "one-blank", "lines": [{"line": "column", "index": 2}], "finds": "cell",
        "letter": null, "value": 9, "cells": [{"row": 3, "column": 2}],
        "equation": {"times": 1, "left": [[1, 1], [1, 5]], "right": [[1, 15]]},
    });
    assert_eq!(json["steps"][1], step);
}

#[test]
fn answers_keep_the_style_of_the_grid() {
    for (grid, options, last_row, words) in [
        ("0,8 0,1 0,6\n? ? ?\n? ? ?", "", json!(["0.4", "0.9", "0.2"]), "1,5 ÷ 3 = 0,5"),
        (
            "4/3 1/6 1; ? ? ?; ? ? ?",
            "",
            json!(["2/3", "3/2", "1/3"]),
            "4/3 + 1/6 + 1 = 8/6 + 1/6 + 6/6 = 15/6 = 5/2",
        ),
        ("(+3) (-4) (+1); ? 0 ?; ? ? ?", "", json!([-1, 4, -3]), "(+3) + (−4) + (+1) = 0"),
        ("80% 10% 60%; ? ? ?; ? ? ?", "", json!(["40%", "90%", "20%"]), "150% ÷ 3 = 50%"),
        ("√128 √2 √72; ? ? ?; ? ? ?", "", json!(["4√2", "9√2", "2√2"]), "8√2 + √2 + 6√2 = 15√2"),
        (
            "sqrt(128),sqrt(2),6sqrt(2); ?,?,?; ?,?,?",
            "",
            json!(["4*sqrt(2)", "9*sqrt(2)", "2*sqrt(2)"]),
            "15√2",
        ),
        (
            "(x+1)^2 x^2-3 x^2-2x+2; ? ? ?; ? ? ?",
            "",
            json!(["x^2+2x-2", "x^2+3", "x^2-2x-1"]),
            "3x² ÷ 3 = x²",
        ),
        (
            "2a^2b 2 2ab^2; ? ? ?; ? ? ?",
            "--operation multiply",
            json!(["2a", "2a^2b^2", "2b"]),
            "?³ = 8a³b³",
        ),
        ("x+3 x-4 x+1; ? ? ?; ? ? ?", "", json!(["x-1", "x+4", "x-3"]), "3x ÷ 3 = x"),
        (
            "10^3 10^-4 10; ? 1 ?; ? ? ?",
            "--operation multiply",
            json!(["10^-1", 10000, "10^-3"]),
            "1 ÷ 10⁻⁴ = 10⁴",
        ),
    ] {
        assert_eq!(answer(grid, options, 0)["rows"][2], last_row);
        complete(grid, options).says(words);
    }
}

#[test]
fn many_completions_come_with_what_is_forced() {
    let json = answer("8 ? ?; ? ? ?; ? ? ?", "--sum 15", 0);
    assert_eq!((&json["outcome"], &json["freedom"]), (&json!("many"), &json!(1)));
    assert_eq!(json["forced"], json!([[8, null, null], [null, 5, null], [null, null, 2]]));
    let rows: Vec<Vec<i64>> = serde_json::from_value(json["rows"].clone()).unwrap();
    let mut cells = rows.concat();
    cells.sort_unstable();
    assert_eq!(cells, Vec::from_iter(1..=9));
}

#[test]
fn no_completion_is_exit_1_and_names_the_lines() {
    let grid = "8 1 6; 3 5 8; ? ? ?";
    complete(grid, "").exits(1).says("row 2 make 3 + 5 + 8 = 16, but those of row 1 make 15");
    let json = answer(grid, "", 1);
    assert_eq!((&json["outcome"], &json["rows"]), (&json!("none"), &json!(null)));
    let lines = json!([{"line": "row", "index": 2}, {"line": "row", "index": 1}]);
    assert_eq!(json["clash"]["lines"], lines);
}

#[test]
fn a_hint_is_one_step_and_gives_no_more_away() {
    let grid = "80 10 ?; ? 50 ?; ? ? ?";
    let hint = complete(grid, "--sum 150 --hint").exits(0).says("150 − 90 = 60");
    assert!(!hint.out.contains("70"));
    assert_eq!(answer(grid, "--sum 150 --hint", 0)["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn a_grid_format_gives_the_grid_alone() {
    let plain = |grid| complete(grid, "--format plain");
    assert_eq!(plain("8 1 6; ? ? ?; ? ? ?").exits(0).out, "8 1 6\n3 5 7\n4 9 2\n");
    assert!(plain("8 ? ?; ? ? ?; ? ? ?").exits(0).err.contains("among several"));
    let none = plain("8 1 6; 3 5 8; ? ? ?").exits(1);
    assert!(none.out.is_empty() && none.err.contains("no completion"));
}

#[test]
fn letters_are_answered_or_read_as_blanks() {
    assert_eq!(answer("8 a 6; b 5 ?; 4 ? ?", "", 0)["unknowns"], json!({"a": 1, "b": 3}));
    complete("8 x 6; x 5 x; 4 x a", "").exits(0).says("read as blanks").says("a = 2");
    complete("8 x 6; x 5 x; 4 x a", "--letters inconnues").exits(1);
    let general = answer("a b c; ? ? ?; ? ? ?", "--letters parameters", 0);
    assert_eq!(general["constant"], "a+b+c");
}

#[test]
fn every_reason_is_worded_in_both_languages() {
    let corners = "1 ? ? 2; ? ? ? ?; ? ? ? ?; 3 ? ? 4";
    let times = "--operation multiply";
    for (grid, options, english, french) in [
        ("8 1 ?; ? ? 7; ? ? ?", "", "Compare column 3 with row 1", "On compare la colonne 3"),
        ("? 1 ?; ? ? ?; ? 9 ?", "", "make twice the centre", "le double du centre"),
        ("? ? ?; ? 4 ?; ? ? ?", "--sum 15", "3 × 4 = 12, not 15", "3 × 4 = 12, et non 15"),
        ("? ? ?; ? x+1 ?; ? ? ?", "--sum 15", "the centre: 3 × (x + 1) = 15", "donc x = 4"),
        (corners, "", "2 × S = 2 × (1 + 2 + 3 + 4)", "vaut la somme magique S"),
        (corners, "--sum 34", "2 × 34 = 68 on the other", "68 de l'autre"),
        ("x+3 1 6; ? x ?; 4 ? x-3", "", "3x = x + 10, so x = 5", "On remplace partout x par 5"),
        ("a a 4; ? ? ?; ? ? ?", "--sum 18", "a = (18 − 4) ÷ 2 = 7", "la seule inconnue est a"),
        ("2x ? ?; ? ? ?; ? ? ?", "--letters unknowns", "Nothing fixes x", "Rien n'impose x"),
        ("1 2 5; ? ? ?; ? ? ?", times, "?³ = 10", "le cube du centre"),
        ("2 ? 12; ? ? ?; ? ? 18", times, "216 and −216", "que par les signes"),
        ("x^2 1 6; 3 5 7; ? ? ?", "", "for every value of the letters", "toutes les valeurs"),
        ("2a 1 1; ? ? ?; ? ? ?", times, "No term like", "Aucun terme"),
        ("0 1 2; 3 ? 4; 5 6 ?", times, "row 2 needs a 0", "Le produit est nul"),
        ("0 1; ? ?", "--operation multiply --sum 6", "cannot be 6", "ne peut pas valoir 6"),
    ] {
        complete(grid, options).says(english);
        complete(grid, &format!("{options} --lang fr")).says(french);
    }
}
