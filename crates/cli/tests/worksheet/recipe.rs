//! Recipes, the way back to a class's sheets, and the teacher's own exercises.

use serde_json::Value;

use crate::common::{feed, json, run};

#[test]
fn a_recipe_gives_the_same_sheets() {
    let line =
        "worksheet magic-complete hanoi-moves --class 5e --level 1,3 --copies 1,2 --title Été";
    let recipe = run(&format!("{line} --format recipe")).exits(0);
    let seed = recipe.json()["parts"][1]["seed"].as_str().unwrap().to_owned();
    let sheets = run(&format!("{line} --seed {seed}")).exits(0).out;
    assert_eq!(feed("worksheet --recipe -", &recipe.out).out, sheets);
    let utf16 = format!("\u{feff}{}", recipe.out.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(feed("worksheet --recipe -", utf16).out, sheets);
    assert!(sheets.ends_with(&feed("worksheet --recipe - --key-only", &recipe.out).exits(0).out));
    feed("worksheet --recipe - --level 2", &recipe.out).refuses("already decides");
}

#[test]
fn a_damaged_recipe_is_refused() {
    let with = |rest: &str| {
        feed(
            "worksheet --recipe -",
            format!(r#"{{"version":1,"parts":[{{"kind":"hanoi-moves"{rest}"#),
        )
    };
    with("}]}").exits(0);
    with("}]").refuses("not a whole recipe");
    with(r#","cuont":2}]}"#).refuses("cuont");
    with(r#","count":101}]}"#).refuses("100");
    with(r#","steps":[0],"shown":[1]}]}"#).refuses("damaged");
    with(r#","steps":[0]}]}"#).refuses("damaged");
    feed("worksheet --recipe -", r#"{"version":2,"novelty":1}"#).refuses("newer");
    feed("worksheet --recipe -", r#"{"version":"1"}"#).refuses("line 1 column 14");
}

#[test]
fn only_the_key_tells_how_to_get_the_sheets_back() {
    let line =
        "worksheet kaprekar-steps --class CM2 --level 2,4 --copies 3 --example --title 'Jeudi 3'";
    let sheets = run(line).exits(0).out;
    let (pupils, key) = sheets.split_once("Key to sheet 1").unwrap();
    assert!(["seed", "level", "CM2"].iter().all(|secret| !pupils.contains(secret)));
    let code = key.lines().find_map(|line| line.trim().strip_prefix("recrea ")).unwrap();
    assert_eq!(run(code).out, sheets);
    assert!(run("worksheet hanoi-moves --no-key --format pdf").err.contains("--seed"));

    let sheets = run("worksheet --grid '8 1 6; ? 5 ?; ? ? ?' --count 1").exits(0).out;
    let code = sheets.lines().find(|line| line.trim().starts_with('{')).unwrap();
    assert_eq!(feed("worksheet --recipe -", code).out, sheets);
}

/// Each line is the FNV-1a hash of the statements that release 0.1.0 drew, then its arguments.
#[test]
fn the_first_edition_draws_what_it_did() {
    let keys = "grid sum values start goal candidates asked_discs given_moves table proof";
    for (hash, line) in include_str!("first-edition.txt").lines().map(|it| it.split_at(16)) {
        let answer = json(&format!("worksheet{line} --copies 3 --edition 1"));
        let statement =
            |it: &Value| String::from_iter(keys.split(' ').map(|key| it[key].to_string()));
        let all = String::from_iter(answer["exercises"].as_array().unwrap().iter().map(statement));
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        assert_eq!(
            format!("{:016x}", all.bytes().fold(0xcbf2_9ce4_8422_2325, mix)),
            hash,
            "{line}"
        );
    }
}

#[test]
fn the_teachers_squares_come_first() {
    let grids = "--grid '8 1 6; ? 5 ?; ? ? ?' --grid '2/3 1/4 ?; ? ? ?; ? ? ?' --sum 5/4";
    let own = json(&format!("worksheet magic-complete {grids}"))["exercises"].take();
    assert_eq!((own.as_array().unwrap().len(), &own[1]["solution"][1][1]), (2, &"5/12".into()));
    let more = json(&format!("worksheet magic-complete {grids} --count 1"))["exercises"].take();
    assert!(more[0] == own[0] && more[2]["number"] == 3);
    run("worksheet --grid '8 1 6; ? 5 ?; ? ? ?' --sum 16").refuses("no solution");
    run("worksheet --grid '8 1 6; 3 5 7; 4 9 2'").refuses("no empty cell");
    run("worksheet --grid '8 1 6; ? 5 a; ? ? ?' --instructions 'Go <on>'")
        .exits(0)
        .says("Go <on>")
        .says("a = __");
    let open = "worksheet --grid '? ? ?; ? 5 ?; ? ? ?'";
    run(open).exits(0).says("several solutions");
    for options in ["--format pdf", "--no-key", "--no-key --format json"] {
        let made = run(&format!("{open} {options}")).exits(0);
        assert!(
            made.err.contains("several solutions") && !made.out.contains("several"),
            "{options}"
        );
    }
    assert_eq!(json(&format!("{open} --no-key"))["exercises"][0]["unique"], false);
}

#[test]
fn a_sheet_keeps_to_the_words_of_its_class() {
    let sheet = |class| {
        run(&format!(
            "worksheet {} --class {class} --level 5 --count 1 --seed 1 --lang fr",
            crate::ALL
        ))
        .exits(0)
    };
    for (class, unmet) in [
        ("CM2", &["il faut et il suffit", "²", "Compléter chaque"][..]),
        ("6e", &["récurrence", "ⁿ"]),
        ("3e", &["récurrence", "D(n)"]),
        ("1re", &["Hérédité"]),
    ] {
        let words = Vec::from_iter(sheet(class).out.split_whitespace()).join(" ");
        assert!(unmet.iter().all(|it| !words.contains(it)), "{class}");
    }
    sheet("Tle").says("6. Initialisation.").says("Hérédité.").says("Conclusion.");
}

#[test]
fn the_key_shows_the_calculation_being_taught() {
    let key = |options: &str| run(&format!("worksheet {options} --key-only")).exits(0);
    key("--class CE2 --grid '11 ? 9; ? 8 ?; ? ? ?' --sum 24").says("11 + 9 = 20 and 20 + 4 = 24");
    key("--grid '-13 ? -13; ? ? ?; ? ? ?' --sum=-24")
        .says("(−13) + (−13) = −26 and −24 − (−26) = −24 + 26 = 2");
    key("--grid '7/4 ? 1/3; ? ? ?; ? ? ?' --sum 7/2")
        .says("7/4 + 1/3 = 21/12 + 4/12 = 25/12 and 7/2 − 25/12 = 42/12 − 25/12 = 17/12");
    key("--grid '3^-9 ? 3^5; ? ? ?; ? ? ?' --sum 3^-6 --operation multiply")
        .says("3⁻⁹ × 3⁵ = 3⁻⁹⁺⁵ = 3⁻⁴ and 3⁻⁶ ÷ 3⁻⁴ = 3^(−6 − (−4)) = 3⁻²");
    key("--grid '3x-5 ? 2x+4; ? ? ?; ? ? ?' --sum 6x+3")
        .says("(3x − 5) + (2x + 4) = 5x − 1 and 6x + 3 − (5x − 1) = 6x + 3 − 5x + 1 = x + 4");
    key("--grid '? 1 ?; 3 ? 7; ? ? ?' --sum 15")
        .says("Call x the number in row 1, column 1.")
        .says("2 × x + 3 + 5 = 9 + 15, so x = (24 − 8) ÷ 2 = 8.");
    run("worksheet --grid '8 ? ?; ? ? ?; ? 9 2' --no-key").says("three times the centre");
}

#[test]
fn a_bound_that_leaves_no_square_is_refused_at_once() {
    run("worksheet magic-complete --operation multiply --max 99").refuses("at least 100");
    run("worksheet magic-complete magic-check --operation multiply --max 100 --copies 3").exits(0);
    run("worksheet magic-place --operation multiply --max 400 --order 6 --count 2").exits(0);
}
