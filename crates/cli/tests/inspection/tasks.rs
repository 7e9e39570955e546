//! `magic generate` and `magic grade`.

use serde_json::{Value, json};

use crate::common::{feed, run};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_answer_scores_1_and_each_prompt_0() {
    for options in ["--order 3", "--order 5 --blanks 13 --values normal --lang fr"] {
        let tasks = run(&format!("magic generate {options} --count 4 --seed 7")).exits(0).out;
        let scores = |attempts: &str| {
            let graded = lines(&feed("magic grade --score", attempts).exits(0).out);
            Vec::from_iter(graded.iter().map(|line| line["score"].as_f64().unwrap()))
        };
        assert_eq!(scores(&tasks), [1.0; 4]);
        let echo = |mut task: Value| {
            task["answer"] = task["prompt"].clone();
            format!("{task}\n")
        };
        assert_eq!(scores(&String::from_iter(lines(&tasks).into_iter().map(echo))), [0.0; 4]);
    }
    run("magic generate --order 4 --blanks 10").refuses("limit of 9");
    run("magic generate --order 21").exits(2);
}

#[test]
fn the_last_grid_outside_a_thought_is_judged() {
    let (right, other) = ("8 1 6\n3 5 7\n4 9 2", "2 7 6\n9 5 1\n4 3 8");
    let grade = |answer: Value| {
        let attempt = json!({"grid": [[8, null, null], [null, 5, null], [null, null, null]], "sum": 15, "values": "normal", "answer": answer});
        let line = feed("magic grade", attempt.to_string()).exits(0).json();
        json!([line["magic"], line["givens_kept"], line["solved"], line["problem"].is_string()])
    };
    let (solved, unread) = (json!([true, true, true, false]), json!([null, null, null, true]));
    assert_eq!(grade(json!(format!("First:\n{other}\nNo, rather:\n{right}"))), solved);
    assert_eq!(grade(json!([[8, 3, 4], [1, 5, 9], [6, 7, 2]])), solved);
    assert_eq!(grade(json!([{"role": "assistant", "content": right}])), solved);
    assert_eq!(grade(json!(format!("{right}\n\n{other}"))), json!([true, false, false, false]));
    assert_eq!(grade(json!(format!("<think>\n{right}\n</think>I give up."))), unread);
    assert_eq!(grade(json!(format!("<think>\n{right}\n"))), unread);
}

#[test]
fn a_summary_counts_verdicts_and_faults() {
    let attempts = r#"{"model": "a", "grid": "? ?; ? 1", "answer": "1 1; 1 1", "values": [1, 1, 1, 1]}
{"model": "b", "grid": "? ?; ? 1", "answer": "1 2; 1 1"}"#;
    feed("magic grade --summary --by model", attempts).exits(0).says("1 (100%)").says("Not magic");
    feed("magic grade --summary --lang fr", attempts).exits(0).says("Résolus");
    feed("magic grade", "garbage").refuses("grid");
}
