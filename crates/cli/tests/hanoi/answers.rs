//! Solving, counting, explaining, exploring and drawing.

use serde_json::json;

use crate::common::{json, run};

#[test]
fn three_discs_in_every_format() {
    assert_eq!(
        run("hanoi solve 3 --format plain").exits(0).out,
        "A C\nA B\nC B\nA C\nB A\nB C\nA C\n"
    );
    assert_eq!(run("hanoi solve 2 --format triples").out, "[[1,0,1],[2,0,2],[1,1,2]]\n");
    assert_eq!(run("hanoi solve 1 --from B --to A --format csv").out, "disc,from,to\n1,B,A\n");
    let moves = json!([{ "disc": 1, "from": "A", "to": "C" }]);
    assert_eq!(json("hanoi solve 1"), json!({ "count": "1", "status": "proved", "moves": moves }));
    assert_eq!(json("hanoi solve 0")["moves"], json!([]));
    run("hanoi solve 3 --trace").says("│ hanoi(2, A → B)").says("4. │ Disc 3: A → C");
    assert_eq!(
        run("hanoi solve 12 --format svg").exits(0).out.matches("<animateTransform").count(),
        12
    );
}

#[test]
fn counts_say_whether_they_are_proved() {
    for (line, count, status) in [
        ("64", "18446744073709551615", "proved"),
        ("ABB --to BAA", "5", "proved"),
        ("3,2/1/ --to [[],[3,2,1],[]]", "6", "proved"),
        ("4 --to D", "9", "proved"),
        ("4,3,2,1///", "9", "proved"),
        ("5 --rule linéaire", "242", "proved"),
        ("6 --pegs 4 --rule star --from B --to C", "48", "proved"),
        ("6 --pegs 4 --rule cyclic --to C", "120", "proved"),
        ("64 --pegs 5", "1535", "conjectured"),
        ("9 --pegs 5", "27", "conjectured"),
        ("9 --pegs 5 --prove", "27", "proved"),
    ] {
        assert_eq!(
            json(&format!("hanoi count {line}")),
            json!({ "count": count, "status": status }),
            "{line}"
        );
    }
    run("hanoi count 64").says("18,446,744,073,709,551,615 moves").says("584,542,046,090 years");
    run("hanoi count 64 --pegs 5 --lang fr").says("Ce minimum est conjecturé");
}

#[test]
fn a_move_and_a_hint() {
    let at = json("hanoi at 3 5");
    assert_eq!(
        (&at["move"], &at["position"]),
        (&json!({ "disc": 1, "from": "B", "to": "A" }), &json!([[1], [2], [3]]))
    );
    assert_eq!(json("hanoi at 64 10^18")["move"], json!({ "disc": 19, "from": "A", "to": "B" }));
    run("hanoi at 3 8").refuses("from 1 to 7");
    run("hanoi at 3 0").refuses("from 1 to 7");
    assert_eq!(json("hanoi hint CCC"), json!({ "count": "0", "status": "proved", "move": null }));
    run("hanoi hint ABB --to BAA").says("disc 3 from A to C").says("stops on C");
    run("hanoi hint 30").says("Disc 29 is above disc 30").says("And so on");
}

#[test]
fn every_method_is_explained_in_both_languages() {
    for (line, words) in [
        ("5", "D(5) = 2 × D(4) + 1 = 2 × 15 + 1 = 31"),
        ("1", "Why fewer moves cannot do"),
        ("0", "no disc to move"),
        ("CCAAA", "larger than disc 3 are already in place"),
        ("4 --rule linear --to B", "exactly half-way"),
        ("20 --rule cyclic", "the table shows R"),
        ("10 --pegs 4", "2 × 17 + 15 = 49"),
        ("5 --pegs 4 --rule star --from B", "2017"),
        ("1 --pegs 4 --rule star --from B", "2 × 0 + 2 = 2"),
        ("3 --pegs 6", "twice is enough"),
        ("30 --pegs 6", "only conjectured"),
        ("ABB --to BAA", "moves it twice"),
        ("4 --pegs 4 --rule ring", "are searched"),
    ] {
        run(&format!("hanoi explain {line}")).exits(0).says(words);
        run(&format!("hanoi explain {line} --lang fr")).exits(0).says("Combien de déplacements");
    }
}

#[test]
fn the_graph_is_explored_and_drawn() {
    let explored = json("hanoi explore 3 --pegs 4");
    assert_eq!(
        (&explored["levels"], &explored["eccentricity"]),
        (&json!(["1", "3", "6", "12", "30", "12"]), &json!(5))
    );
    run("hanoi explore 9").says("eccentricity, is 511").says("--format csv");
    let graph = json("hanoi graph 3");
    assert_eq!(
        ["nodes", "edges", "path"].map(|key| graph[key].as_array().unwrap().len()),
        [27, 39, 8]
    );
    assert_eq!(run("hanoi graph 3 --format svg").out.matches("<circle").count(), 27);
    assert_eq!(run("hanoi graph 3 --format dot").out.matches("penwidth").count(), 7);
    run("hanoi graph 2 --rule cyclic --format dot").says("\"AA\" -> \"AB\"");
}

#[test]
fn a_bad_puzzle_names_its_cause() {
    for (line, words) in [
        ("3x", "neither a number of discs nor a position"),
        ("1,2//", "disc 2 lies on disc 1"),
        ("3,1//", "disc 2 is missing"),
        ("2,1/1/", "disc 1 appears twice"),
        ("[[1", "is not a position"),
        ("3 --to AB", "not 3 and 2"),
        ("3 --to 2", "Name it by its letter"),
        ("3 --to E --pegs 4", "needs 5"),
        ("AAB --from B", "already a position"),
        ("3 --trace --format csv", "show the calls"),
    ] {
        run(&format!("hanoi solve {line}")).refuses(words);
    }
}

#[test]
fn a_word_is_not_taken_for_a_position() {
    run("hanoi solve trois").refuses("neither a number of discs nor a position");
    assert_eq!(json("hanoi count aab")["count"], json("hanoi count AAB")["count"]);
}

#[test]
fn shortest_solutions_are_counted_and_heights_make_a_bfile() {
    let counted = json("hanoi count 4 --pegs 4 --solutions");
    assert_eq!(counted, json!({ "count": "9", "status": "proved", "solutions": "22" }));
    run("--lang fr hanoi count 4 --pegs 4 --solutions").says("22 solutions");
    run("hanoi count 200 --solutions").says("only one shortest solution");
    let bfile = |line: &str| run(&format!("hanoi count {line} --format bfile"));
    assert_eq!(bfile("0..3").exits(0).out, "0 0\n1 1\n2 3\n3 7\n");
    assert_eq!(bfile("3..5 --pegs 4 --solutions").out, "3 2\n4 22\n5 40\n");
    assert!(
        bfile("1..9 --pegs 5").err.contains("conjectur") && bfile("1..4 --pegs 5").err.is_empty()
    );
    assert_eq!(bfile("1..40 --pegs 4 --solutions").exits(2).out, "");
    assert!(run("hanoi count 1..3").exits(2).err.contains("--format bfile"));
}
