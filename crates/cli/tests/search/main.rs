//! `magic birthday`, `count` and `list`.

#[path = "../common/mod.rs"]
mod common;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use common::{capped, command, feed, json, run};
use serde_json::json;

#[test]
fn ramanujan_gets_his_own_square_however_the_date_is_typed() {
    let rows = json!([[22, 12, 18, 87], [88, 17, 9, 25], [10, 24, 89, 16], [19, 86, 23, 11]]);
    for date in ["1887-12-22", "22/12/1887", "22.12.1887", "'22 12 1887'"] {
        let answer = json(&format!("magic birthday {date}"));
        assert_eq!((&answer["rows"], &answer["constant"]), (&rows, &json!(139)));
    }
    run("magic birthday 1887-12-22").says("22 December 1887").says("22 + 12 + 88 + 17 = 139");
    run("--lang fr magic birthday 1/3/1994").exits(0).says("du 1er mars 1994").says("par essais");
}

#[test]
fn the_card_has_its_title_and_its_name_as_text() {
    run("--lang fr magic birthday 14/03/2015 --name 'Zoé <3' --format svg")
        .exits(0)
        .says("Pour Zoé &lt;3")
        .says("du 14 mars 2015");
    run(&format!("magic birthday 14/03/2015 --name {}", "a".repeat(41))).refuses("at most 40");
}

#[test]
fn a_date_without_a_square_gets_the_nearest_one_and_the_reason() {
    for (date, flaw, english, french) in [
        ("17/05/2000", "zero", "holds a 0", "contient déjà un 0"),
        ("07/07/1985", "repeat", "repeats 7", "répète déjà le nombre 7"),
        ("01/02/2003", "small-sum", "adds up to 26", "sa somme est 26"),
        ("02/12/2001", "no-pair", "add up to 3", "pour somme 3"),
        ("11/02/2001", "exhausted", "has been tried", "ont été essayées"),
    ] {
        let line = format!("magic birthday {date}");
        run(&line).exits(1).says(english);
        run(&format!("{line} --lang fr")).exits(1).says(french);
        assert_eq!(run(&format!("{line} --format json")).exits(1).json()["flaw"], flaw);
        feed("magic check", run(&format!("{line} --format csv")).exits(1).out).exits(0);
    }
}

#[test]
fn a_bad_date_is_refused_with_the_way_out() {
    run("magic birthday tomorrow").refuses("is not a date");
    run("magic birthday 22/12/87").refuses("write the year in full");
    run("magic birthday 12/22/1887").refuses("the month must be from 1 to 12");
    run("magic birthday 29/02/2023").refuses("in February 2023, the days run from 1 to 28");
    run("magic birthday 1/2/99999999999999999999").refuses("from 1 to 9999");
}

#[test]
fn counts_are_decimal_strings() {
    assert_eq!(json("magic count 4"), json!({ "order": 4, "kind": "magic", "count": "880" }));
    assert_eq!(json("magic count 4 --kind diabolique")["count"], "48");
    assert_eq!(json("magic count 5 --kind ultramagic")["count"], "16");
    run("magic count 4").says("880 such squares").says("7040");
    run("magic count 2").exits(0).says("0 such squares");
    run("magic count 1 --lang fr").says("le nombre 1 tout seul");
}

#[test]
fn orders_past_the_limit_are_refused() {
    for line in ["count 6", "list 6", "count 0", "list 10^30"] {
        run(&format!("magic {line}")).refuses("the limit, order 5");
    }
}

#[test]
fn a_published_count_is_cited_and_a_formula_is_named() {
    run("magic count 6").refuses("published").refuses("17,753,889,197,660,635,632");
    run("magic count 5 --kind semimagic").refuses("the limit, order 4");
    assert_eq!(json("magic count 3 --kind semi-magique")["count"], "9");
    let most_perfect = json("magic count 8 --kind most-perfect");
    assert_eq!([&most_perfect["count"], &most_perfect["method"]], ["368640", "formula"]);
    run("magic count 6 --kind pandiagonal").exits(0).says("Planck");
}

#[test]
fn a_count_that_runs_out_of_time_prints_nothing() {
    assert_eq!(run("magic count 5 --time-limit 0.05 --threads 1").exits(3).out, "");
}

#[test]
fn shards_merge_into_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let files = [1, 2, 3].map(|index| {
        let file = format!("'{}'", folder.path().join(format!("{index}.json")).display());
        run(&format!("magic count 4 --shard {index}/3 -o {file}")).exits(0);
        file
    });
    assert_eq!(json(&format!("merge {}", files.join(" "))), json("magic count 4"));
}

#[test]
fn lists_come_in_every_format() {
    assert_eq!(run("magic list 3 --format plain").out, "2 7 6 9 5 1 4 3 8\n");
    assert_eq!(run("magic list 3 --format csv").out.trim_end(), "2,7,6,9,5,1,4,3,8");
    assert_eq!(run("magic list 2 --format plain").exits(0).out, "");
    assert_eq!(run("magic list 4 --format plain").out.lines().count(), 880);
    run("magic list 4 --kind associative").says("48 such squares");
    let list = json("magic list 3");
    assert_eq!(list["squares"], json!([[[2, 7, 6], [9, 5, 1], [4, 3, 8]]]));
    assert_eq!((&list["count"], &list["truncated"]), (&json!("1"), &json!(false)));
}

#[test]
fn a_list_says_when_its_limit_cuts_it_short() {
    assert_eq!(json("magic list 4 --limit 880")["truncated"], false);
    assert_eq!(json("magic list 4 --limit 879")["truncated"], true);
    run("magic list 5 --limit 3").says("there are more");
}

#[test]
fn order_5_streams_in_little_memory_and_ends_with_its_reader() {
    let start = capped("magic list 5 --format plain --limit 50000", "", 24, 20).exits(0);
    assert_eq!(start.out.lines().count(), 50_000);
    let mut child = command("magic list 5 --format plain").stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(child.wait().unwrap().success());
    feed("magic check --require normal", first).exits(0);
}
