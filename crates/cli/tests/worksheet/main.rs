//! `recrea worksheet`, as a teacher or a script runs it.

#[path = "../common/mod.rs"]
mod common;
mod investigations;
mod paper;
mod recipe;
mod screen;

use common::{capped, json, run};
use serde_json::Value;

const ALL: &str = "magic-complete magic-place magic-check magic-build kaprekar-steps \
                   kaprekar-numbers hanoi-moves hanoi-kit hanoi-count hanoi-discover \
                   kaprekar-discover magic-discover magic-kit";

fn pdf_pages(options: &str) -> usize {
    let pdf = run(&format!("worksheet {options} --seed 1 --format pdf")).exits(0).out;
    assert!(pdf.starts_with("%PDF-") && pdf.ends_with("%%EOF\n"));
    pdf.matches("/Type/Page/").count()
}

#[test]
fn json_follows_the_contract() {
    let answer = json("worksheet magic-complete --level 1 --count 3 --copies 2 --seed 1");
    let exercises = answer["exercises"].as_array().unwrap();
    assert_eq!(exercises.len(), 6);
    for it in exercises {
        assert!(it["kind"] == "magic-complete" && it["operation"] == "add");
        assert!(it["grid"].to_string().contains("null"));
        for row in it["solution"].as_array().unwrap() {
            let cells = row.as_array().unwrap().iter().map(|cell| cell.as_i64().unwrap());
            assert_eq!(it["sum"], cells.sum::<i64>());
        }
    }
    let hidden = &json("worksheet magic-complete --level 2 --no-key")["exercises"][0];
    assert_eq!((hidden.get("sum"), hidden.get("solution")), (Some(&Value::Null), None));
}

#[test]
fn json_is_the_same_in_every_language() {
    let line = format!("worksheet {ALL} --class 3e --seed 5");
    assert_eq!(json(&format!("--lang fr {line}")), json(&line));
}

/// A debug build panics on a missing message.
#[test]
fn every_kind_is_worded_at_every_level() {
    for lang in ["en", "fr"] {
        for level in 1..=5 {
            pdf_pages(&format!("{ALL} --level {level} --count 3 --paper letter --lang {lang}"));
        }
    }
    let heaviest = "--level 5 --order 6 --numbers negatives,fractions,expressions --signs brackets";
    pdf_pages(&format!(
        "magic-complete magic-place magic-check {heaviest} --paper letter --lang fr"
    ));
    for format in ["text", "latex", "html", "markdown"] {
        run(&format!("worksheet {ALL} --class 4e --count 1 --format {format}"))
            .exits(0)
            .says("Exercise 9");
    }
}

#[test]
fn copies_start_on_a_new_leaf_and_keys_on_a_new_page() {
    let sheets = "magic-complete --level 1 --count 2 --copies 3";
    assert_eq!(pdf_pages(&format!("{sheets} --no-key")), 5);
    assert_eq!(pdf_pages(sheets), 6 + 3);
    assert_eq!(pdf_pages(&format!("{sheets} --one-sided")), 3 + 3);
    for paper in ["a4", "letter"] {
        let six = "magic-complete --numbers fractions --level 3 --count 6 --no-key --lang fr";
        assert_eq!(pdf_pages(&format!("{six} --paper {paper}")), 1);
    }
    run(&format!("worksheet {sheets}")).says("Sheet 3").says("Key to sheet 3");
}

#[test]
fn discs_are_cut_from_a_leaf_of_their_own() {
    // For each copy: the sheet, an empty back, the kit, an empty back. Then the key that they share.
    assert_eq!(pdf_pages("hanoi-kit --level 1 --count 1 --copies 2"), 2 * 4 + 1);
    let text = run("worksheet hanoi-kit hanoi-count --count 1 --no-key").exits(0).out;
    let (sheet, kit) = text.split_once("Kit for sheet 1").unwrap();
    assert!(sheet.contains("Exercise 2") && kit.contains("The discs") && !kit.contains("Exercise"));
}

#[test]
fn the_key_justifies_each_cell() {
    let line = "worksheet magic-complete --level 3 --count 1 --seed 2";
    let (grid, key) = (json(line)["exercises"][0]["grid"].clone(), run(line).out);
    for (row, column) in (0..4).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let place = format!("In row {}, column {}, from", row + 1, column + 1);
        assert_eq!(key.contains(&place), grid[row][column].is_null(), "{place}");
    }
}

#[test]
fn numbers_are_written_as_at_school() {
    let line = "worksheet compléter --seed 3 --no-key --lang fr";
    let decimals = run(&format!("{line} --numbers relatifs,décimaux --signs parenthèses")).exits(0);
    assert!(["(+", "(−", ","].iter().all(|sign| decimals.out.contains(sign)));
    run(&format!("{line} --numbers fractions --format latex")).says(r"\stacked{");
    run(&format!("{line} --numbers powers --format html")).says("<sup>").says("Produit magique");
}

#[test]
fn limits_and_contradictions_are_refused() {
    run("worksheet").exits(2);
    run("worksheet sudoku").refuses("magic-complete");
    run("worksheet magic-complete --count 101").refuses("100");
    run("worksheet magic-complete --copies 1001").refuses("1000");
    run("worksheet magic-complete --order 7").refuses("--order");
    run("worksheet magic-complete --level 1,2 --copies 3,4,5").refuses("one size for each level");
    run("worksheet magic-complete --order 4 --max 15").refuses("--max");
    run("worksheet magic-complete --no-key --key-only").refuses("--key-only");
    run("worksheet magic-complete --edition 1 --test").refuses("first edition");
    run("worksheet magic-complete --numbers powers --operation add").refuses("multiplied");
    run("worksheet magic-complete --numbers expressions --operation multiply").refuses("added");
    run("worksheet magic-build --method lux --order 5").refuses("does not fit order 5");
    let titled =
        |length| run(&format!("worksheet hanoi-count --format pdf --title {}", "W".repeat(length)));
    titled(120).exits(0);
    titled(121).refuses("120");
}

#[test]
fn the_largest_job_streams() {
    let line = "worksheet hanoi-count --count 100 --copies 1000 --no-key --format json";
    assert_eq!(capped(line, "", 48, 60).exits(0).out.matches("\"kind\"").count(), 100_000);
}

#[test]
fn a_character_is_printed_or_refused() {
    let titled =
        |title, format| run(&format!("worksheet hanoi-count --title {title} --format {format}"));
    titled("αΩέ", "latex").exits(0).says(r"$\alpha$$\Omega$$\acute{\varepsilon}$");
    titled("αЖ", "pdf").exits(0);
    for (title, format) in [("a漢", "pdf"), ("aש", "pdf"), ("aЖ", "latex")] {
        let refused = titled(title, format).exits(2);
        assert!(
            refused.out.is_empty()
                && refused.err.contains(&title[1..])
                && refused.err.contains("html")
        );
    }
    titled("漢", "html").exits(0).says("漢");
}
