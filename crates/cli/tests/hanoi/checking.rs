//! `check` and `grade`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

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
    assert_eq!((&lines[0]["status"], &lines[2]["line"]), (&json!("proved"), &json!(4)));
    assert_eq!((&lines[0]["own"], lines[3].get("own")), (&json!({ "status": "new" }), None));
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

#[test]
fn the_sample_cases_pass() {
    crate::common::cases::pass("hanoi");
}

#[test]
fn a_list_for_another_puzzle_is_told_so() {
    let four = run("hanoi solve 4 --format csv").out;
    feed("hanoi check 3", &four).exits(1).says("names a disc 4, and the puzzle has 3");
    feed("hanoi check 4 --to B", &four).exits(1).says("builds the tower on C, and the goal is B");
    assert_eq!(check("4 --from B", &four, 1)["mismatch"]["kind"], "other-start");
}

#[test]
fn a_file_with_no_attempt_is_refused() {
    for text in ["", "garbage\n", "{\"name\": \"a\"}\n"] {
        feed("hanoi grade --summary", text).refuses("no attempt");
        feed("hanoi grade", text).exits(2);
    }
    feed("hanoi grade --by modle", ATTEMPTS).refuses("modle");
    let nested = format!("{{\"x\": {}{}}}", "[".repeat(200), "]".repeat(200));
    feed("hanoi grade", nested).says("limit of 100 levels");
}

#[test]
fn long_ids_stay_apart() {
    let attempt =
        |id| format!("{{\"id\": 1844674407370955161{id}, \"start\": 1, \"moves\": \"A C\"}}\n");
    let table = feed("hanoi grade --by id --format csv", attempt(8) + &attempt(7)).out;
    assert!(
        table.ends_with("18446744073709551617,1,0,1,1,1\n18446744073709551618,1,0,1,1,1\n"),
        "{table}"
    );
}

#[test]
fn attempts_are_scored_and_written_as_csv() {
    let attempts = r#"{"id": "=1", "start": 1, "moves": "A B, B C"}
{"id": "a,b", "start": 1, "moves": "no", "late": true}"#;
    let table = "id,start,legal,solved,optimal,count,minimum,remaining,error,incomplete,mismatch,status,first_peg,skipped,drafts,score,problem,line,own\n\
        '=1,1,true,true,false,2,1,0,,false,,proved,,0,0,0.5,,,\n\"a,b\",1,,,,,,,,,,,,,,0.0,";
    let written = feed("hanoi grade --score --format csv", attempts).exits(0).out;
    assert!(
        written.starts_with(table) && written.ends_with(",2,\"{\"\"late\"\":true}\"\n"),
        "{written}"
    );
    assert_eq!(feed("hanoi grade --score --summary --format json", attempts).json()["score"], 0.25);
    feed("hanoi grade --score --summary --lang fr", attempts).says("0,250");
}

#[test]
fn each_attempt_is_answered_as_it_arrives() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recrea"));
    command.args(["hanoi", "grade", "--score"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, score) in [("A C", "\"score\":1.0"), ("A B", "\"score\":0.0")] {
        writeln!(child.stdin.as_mut().unwrap(), r#"{{"start": 1, "moves": "{moves}"}}"#).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(score));
    }
    assert!(child.wait().unwrap().success());
}
