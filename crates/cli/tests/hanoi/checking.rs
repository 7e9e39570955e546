//! `check` and `grade`.

use serde_json::{Value, json};

use crate::common::{feed, run};

fn check(line: &str, moves: &str, code: i32) -> Value {
    feed(&format!("hanoi check {line} --format json"), moves).exits(code).json()
}

#[test]
fn everything_that_solve_prints_is_read_back() {
    let formats =
        ["plain", "triples", "csv", "json", "svg"].map(|format| format!("--format {format}"));
    let texts = ["", "--lang fr", "--trace", "--trace --format json"].map(String::from);
    for puzzle in [
        "0",
        "1",
        "4 --from B",
        "ABB --to BAA",
        "6 --pegs 4",
        "2 --pegs 5 --rule cyclic",
        "27 --pegs 26",
    ] {
        for options in formats.iter().chain(&texts) {
            let written = run(&format!("hanoi solve {puzzle} {options}")).exits(0).out;
            for extract in ["all", "last"] {
                let verdicts = check(&format!("{puzzle} --extract {extract}"), &written, 0);
                assert_eq!(verdicts["count"], verdicts["minimum"], "{puzzle} {options}");
            }
        }
    }
}

#[test]
fn legal_solved_and_optimal_are_three_verdicts() {
    let verdicts = |json: Value| {
        json!(["legal", "solved", "optimal", "count", "remaining"].map(|key| &json[key]))
    };
    assert_eq!(verdicts(check("1", "A C", 0)), json!([true, true, true, "1", "0"]));
    assert_eq!(verdicts(check("1", "A B\nB C", 0)), json!([true, true, false, "2", "0"]));
    assert_eq!(verdicts(check("2", "A B", 1)), json!([true, false, false, "1", "2"]));
    assert_eq!(verdicts(check("1", "A C\nA C", 1)), json!([false, false, false, "1", "0"]));
    assert_eq!(verdicts(check("30 --pegs 4", "A B", 1)), json!([true, false, false, "1", null]));
    let conjectured = run("hanoi solve 20 --pegs 5 --format plain").out;
    assert_eq!(check("20 --pegs 5", &conjectured, 0)["optimal"], Value::Null);
    feed("hanoi check 1", "1 2\nthen\nand so\n2 3")
        .says("1 move too many")
        .says("counted from 1")
        .says("skipped");
}

#[test]
fn each_kind_of_fault_has_its_move_and_line() {
    for (second, kind) in [
        ("C A", "empty-peg"),
        ("A B", "larger-on-smaller"),
        ("Move disc 2 from B to C", "wrong-disc"),
        ("B B", "same-peg"),
        ("B D", "no-such-peg"),
        ("A C", "forbidden-by-rule"),
    ] {
        let moves = format!("Title\nA B\n{second}\n");
        assert_eq!(
            check("2 --rule linear", &moves, 1)["error"],
            json!({ "move": 2, "line": 3, "kind": kind })
        );
        feed("hanoi check 2 --rule linear --lang fr", &moves).exits(1).says("Déplacement interdit");
    }
    feed("hanoi check 2", "A B\nA ->\n").refuses("Line 2 of standard input");
    feed("hanoi check 2", "I give up.").refuses("no move");
}

#[test]
fn a_list_saved_by_windows_is_read() {
    let text = "\u{feff}Déplacer le disque 1 de départ à arrivée\r\n";
    feed("hanoi check 1", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).exits(0);
    feed("hanoi check 1", b"D\xe9placer le disque 1 de A \xe0 C\r\n").exits(0);
}

const ATTEMPTS: &str = r#"{"id": 1, "model": "=a", "start": 2, "moves": "A C\nNo, wait:\nA B, A C, B C", "status": "new"}
{"id": 2, "model": "=a", "start": "2", "moves": [[1, 0, 2], [2, 0, 2]]}

not JSON
{"id": 4, "model": "b", "start": [[1], [], []], "to": 1, "first_peg": 0, "rule": "cyclic", "moves": ["0 -> 1"]}
{"id": 5, "model": "b", "start": 2, "moves": "I cannot."}
{"id": 6, "model": "b", "start": 2, "pegs": 2, "moves": []}
{"id": 7, "model": "b", "start": 2, "moves": []}
{"id": 8, "model": "b", "start": 1, "moves": ["A C", "hello there"]}
"#;

#[test]
fn attempts_are_graded_line_by_line() {
    let graded = feed("hanoi grade", ATTEMPTS).exits(0).out;
    assert_eq!(graded, feed("hanoi grade --lang fr --format json", ATTEMPTS).out);
    let lines: Vec<Value> =
        graded.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |key| Value::from_iter(lines.iter().map(|line| line[key].clone()));
    assert_eq!(column("id"), json!([1, 2, null, 4, 5, 6, 7, 8]));
    assert_eq!(column("optimal"), json!([true, false, null, true, null, null, false, null]));
    assert_eq!(lines.iter().filter(|line| line["problem"].is_string()).count(), 4);
    assert_eq!((&lines[0]["status"], &lines[2]["line"]), (&json!("new"), &json!(4)));
    assert_eq!(lines[1]["error"], json!({ "move": 2, "line": 2, "kind": "larger-on-smaller" }));
}

#[test]
fn attempts_are_summed_up() {
    let summary = feed("hanoi grade --summary --by model --format json", ATTEMPTS).exits(0).json();
    assert_eq!(
        ["attempts", "unreadable", "legal", "solved", "optimal"].map(|key| &summary[key]),
        [8, 4, 3, 2, 2]
    );
    assert_eq!(summary["groups"][0]["faults"], json!({ "larger-on-smaller": 1 }));
    let table =
        "model,attempts,unreadable,legal,solved,optimal\n'=a,2,0,1,1,1\nb,5,3,2,1,1\n,1,1,0,0,0\n";
    assert_eq!(feed("hanoi grade --by model --format csv", ATTEMPTS).out, table);
    feed("hanoi grade --summary --lang fr", ATTEMPTS).says("Illisibles").says("3 (75 %)");
}
