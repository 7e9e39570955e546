use serde_json::json;

use crate::common::{json, run};

#[test]
fn steps_shows_columns_and_both_forms_of_the_cycle() {
    let answer = json("kaprekar steps 54321");
    assert_eq!(answer["tail"], json!(["54321", "41976"]));
    assert_eq!(answer["cycle"], json!(["61974", "82962", "75933", "63954"]));
    assert_eq!(answer["sorted_cycle"], json!(["97641", "98622", "97533", "96543"]));
    assert_eq!(answer["steps"], 2);
    run("kaprekar steps 54321").says("54321 − 12345 ─────── 41976 4 + 1 + 9 + 7 + 6 = 27 → 9 → 0");
    run("--lang fr kaprekar steps 3524").says("atteint le nombre limite 6174 en 3 étapes");
}

#[test]
fn the_width_the_base_and_the_zeros_are_settings() {
    let cycle = |line: &str| json(&format!("kaprekar steps {line}"))["cycle"].clone();
    assert_eq!(cycle("691"), json!(["495"]));
    assert_eq!(cycle("0691"), json!(["6174"]));
    assert_eq!(cycle("691 --width 4"), json!(["6174"]));
    assert_eq!(cycle("1111"), json!(["0000"]));
    assert_eq!(cycle("2111 --zeros ôter"), json!(["0"]));
    assert_eq!(cycle("1:0:0:0 --base 40"), json!(["24:7:31:16"]));
}

#[test]
fn a_surprising_result_comes_with_its_reason() {
    run("kaprekar steps 2111").says("The leading zero of 0999 is kept");
    run("kaprekar steps 2111 --zeros drop").says("leaves 999 and then 0");
    run("kaprekar steps 42").says("only passes through 09");
    run("kaprekar census 5").says("95553 then stands for 53955");
}

#[test]
fn the_census_of_five_digits() {
    let census = json("kaprekar census 5");
    assert_eq!(census["attractor_count"], "4");
    assert_eq!(census["attractors"][0], json!({ "cycle": ["00000"], "basin": "10" }));
    assert_eq!(census["attractors"][1], json!({ "cycle": ["53955", "59994"], "basin": "3190" }));
    assert_eq!(census["depths"], json!(["11", "31039", "18330", "21000", "17580", "8450", "3590"]));
    assert!(json("kaprekar census 5 --summary").get("attractors").is_none());
    // Too many cycles for a table: they are streamed, and none is left out.
    let text = run("kaprekar census 20").exits(0).out;
    assert_eq!(
        text.split("Basins and their cycles").nth(1).unwrap().trim().lines().count(),
        1 + 111
    );
}

#[test]
fn the_table_of_two_digits_is_the_classic_one() {
    run("kaprekar table 2").says("1… 9 0 −9 −18 −27 −36 −45 −54 −63 −72 2… 18 9 0");
    run("kaprekar table 2 --format csv").says("12,09,1,09,-9");
    run("kaprekar table 4").says("7641 → 6174 (1)");
    assert_eq!(json("kaprekar table 3")["cells"][100]["depth"], 6);
}

#[test]
fn the_graph_has_a_node_for_each_difference() {
    let graph = json("kaprekar graph 4");
    let nodes = graph["nodes"].as_array().unwrap();
    assert_eq!(nodes.len(), 55);
    assert_eq!(nodes.iter().map(|node| node["sources"].as_u64().unwrap()).sum::<u64>(), 10_000);
    run("kaprekar graph 3 --format dot").says(r#""594" -> "495";"#);
}

#[test]
fn explain_computes_its_cases() {
    let widths = &json("kaprekar explain")["widths"];
    let cases = |index: usize| widths[index]["cases"].as_array().unwrap();
    assert_eq!([0, 1, 2, 3].map(|index| cases(index).len()), [9, 9, 54, 54]);
    assert!(cases(2).iter().all(|case| case["path"].as_array().unwrap().last().unwrap() == "6174"));
    run("kaprekar explain 4").says("999 × (a − d) + 90 × (b − c)").says("in 7 steps at most");
}

#[test]
fn cycles_and_their_b_files() {
    let cycles = json("kaprekar cycles 6");
    assert_eq!(
        (&cycles["count"], &cycles["by_length"]),
        (&json!("3"), &json!({ "1": "2", "7": "1" }))
    );
    assert_eq!(json("kaprekar cycles 6 --length 1")["cycles"], json!([["549945"], ["631764"]]));
    let bfile = |line: &str| run(&format!("kaprekar cycles {line} --format bfile")).exits(0).out;
    // OEIS A164731, A165006 and A164734.
    assert_eq!(bfile("1..8"), "1 1\n2 0\n3 1\n4 1\n5 3\n6 3\n7 1\n8 4\n");
    assert_eq!(bfile("9..11 --base 3"), "9 3\n10 2\n11 5\n");
    assert_eq!(bfile("4..5 --length 2"), "4 0\n5 1\n");
    assert_eq!(bfile("1..2 --zeros keep"), "1 0\n2 1\n");
}

#[test]
fn an_interrupted_b_file_keeps_its_finished_widths() {
    let stopped = run("kaprekar cycles 1..900 --format bfile --time-limit 1 --threads 1").exits(3);
    assert!(stopped.out.starts_with("1 1\n") && stopped.out.ends_with('\n'));
}

#[test]
fn constants_are_found_in_five_bases() {
    let answer = json("kaprekar constants 4 --bases 2..999");
    let bases: Vec<_> =
        answer["constants"].as_array().unwrap().iter().map(|found| &found["base"]).collect();
    assert_eq!(bases, [5, 10, 40, 160, 640]);
    assert_eq!(answer["constants"][1]["constant"], "6174");
}

#[test]
fn odd_sizes_are_worded_and_drawn_in_both_languages() {
    for size in ["1", "2 --base 2", "2 --base 3", "6 --base 3", "2 --base 37", "1 --base 5000"] {
        for lang in ["en", "fr"] {
            for command in ["census", "table", "graph"] {
                let svg = run(&format!("--lang {lang} kaprekar {command} {size} --format svg"))
                    .exits(0)
                    .out;
                assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN") && !svg.contains("inf"));
            }
            for command in ["census", "table", "graph", "explain", "cycles", "constants"] {
                run(&format!("--lang {lang} kaprekar {command} {size}")).exits(0);
            }
        }
    }
}

#[test]
fn a_bfile_that_drops_zeros_says_so() {
    assert!(run("kaprekar cycles 1..3 --format bfile").err.contains("drops leading zeros"));
    assert_eq!(run("kaprekar cycles 1..3 --format bfile --zeros keep").exits(0).err, "");
}

#[test]
fn no_csv_cell_is_a_formula() {
    let kaprekar = ["table 2", "table 2 --base 40", "census 3 --base 16", "numbers --split 2"];
    let lines = kaprekar.map(|line| format!("kaprekar {line}"));
    for line in lines.iter().map(String::as_str).chain(["hanoi solve 3", "hanoi explore 3"]) {
        for cell in run(&format!("{line} --format csv")).exits(0).out.split([',', '\n']) {
            let is_formula = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
            assert!(!is_formula, "{line}: {cell}");
        }
    }
}

#[test]
fn the_families_answer_as_the_search_does_and_say_that_they_conjecture() {
    for line in ["kaprekar cycles 17", "kaprekar cycles 24 --length 5 --limit 2"] {
        let mut searched = json(line);
        assert_eq!(searched["status"].take(), "proved");
        searched["status"] = "conjectured".into();
        assert_eq!(json(&format!("{line} --conjecture")), searched);
    }
    let bfile = run("kaprekar cycles 1..12 --format bfile --conjecture").exits(0);
    assert_eq!(bfile.out, run("kaprekar cycles 1..12 --format bfile").out);
    assert!(bfile.err.contains("conjectured") && bfile.err.contains("drops leading zeros"));
    let wide = json("kaprekar cycles 1e6 --conjecture --length 2 --limit 1");
    assert_eq!(wide["cycles"][0][1].as_str().map(str::len), Some(1_000_000));
    assert!(run("kaprekar cycles 5000").exits(2).err.contains("--conjecture"));
    assert!(run("kaprekar cycles 5 --base 9 --conjecture").exits(2).err.contains("base 10"));
}

#[test]
fn a_range_of_bases_gives_a_line_for_each() {
    let alone = |base| run(&format!("kaprekar cycles 4 --base {base} --summary --format json")).out;
    let lines: String = (2..=6).map(alone).collect();
    assert_eq!(run("kaprekar cycles 4 --bases 2..6 --summary").exits(0).out, lines);
    assert_eq!(run("kaprekar cycles 4 --bases 9..10 --format bfile").out, "9 2\n10 1\n");
    run("kaprekar cycles 4..5 --bases 2..6 --format bfile").exits(2);
}

#[test]
fn thousands_may_be_set_apart_as_each_language_prints_them() {
    assert_eq!(json("kaprekar steps 54,321")["tail"][0], "54321");
    assert_eq!(json("kaprekar numbers --below 1,000,000 --lang fr")["count"], "54");
    let mut spaced = crate::common::command("kaprekar steps --format json");
    spaced.arg("54\u{202f}321");
    assert_eq!(crate::common::finish(spaced, b"").json()["tail"][0], "54321");
    for refused in ["54,321 --lang fr", "5,4321", "54,32"] {
        run(&format!("kaprekar steps {refused}")).exits(2);
    }
}

#[test]
fn a_path_is_drawn_with_each_of_its_numbers() {
    let picture = run("kaprekar steps 3524 --format svg").exits(0).out;
    assert!(["3524", "3087", "8352", "6174"].iter().all(|it| picture.contains(&format!(">{it}<"))));
}
