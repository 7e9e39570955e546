//! What the page asks for: statements with their gaps, marks, and corrections.

use recrea::Watch;
use recrea::exercise::{Class, Expected, Kind, Worksheet};
use serde_json::{Value, json};

fn ask(view: &str, args: Value, lang: &str) -> Value {
    let request = json!({ "command": format!("worksheet {view}"), "args": args, "lang": lang });
    let reply = recrea_present::page::reply(request.to_string().as_bytes(), Watch::default(), 0);
    serde_json::from_str(&reply).unwrap()
}

/// The marks of the first exercise, given answers that are apart by `|`.
fn mark(kind: &str, level: u8, answers: &str, lang: &str) -> Value {
    let args =
        json!({ "kind": kind, "level": level, "seed": 1, "answers": answers.replace('|', "\n") });
    ask("mark", args, lang)["result"][0].take()
}

#[test]
fn each_statement_has_the_gaps_that_its_exercise_expects() {
    for &kind in Kind::ALL {
        for (class, lang) in [(Class::Ce2, "en"), (Class::Terminale, "fr")] {
            let worksheet = Worksheet::new([kind], 1).with_class(class).with_count(5);
            let exercises = worksheet.copies().unwrap().next().unwrap().unwrap();
            let mut args =
                json!({ "kind": kind.name(), "class": class.name(), "count": 5, "seed": 1 });
            let practice = ask("practice", args.clone(), lang)["result"].take();
            for (index, exercise) in exercises.iter().enumerate() {
                let (shown, expected) = (&practice["exercises"][index], exercise.expected());
                let html = shown["html"].as_str().unwrap();
                assert_eq!(html.matches("data-blank").count(), expected.len(), "{kind}");
                for (key, expected) in expected.iter().enumerate() {
                    let class =
                        if matches!(expected, Expected::Tick(_)) { "tick" } else { "blank" };
                    assert!(
                        html.contains(&format!(r#""{class}" data-blank="{key}""#)),
                        "{kind} {key}"
                    );
                }
                let typing = shown["typing"].to_string();
                assert!(
                    class > Class::Ce2
                        || !typing.contains(['^', '/', '+'])
                        || typing.contains("AC")
                );
            }
            args["answers"] = vec!["987\n".repeat(60); 5].into();
            for marked in ask("mark", args.clone(), lang)["result"].as_array().unwrap() {
                assert!(
                    marked["marks"] == json!([]) || marked["hint"].is_string(),
                    "{kind} {marked}"
                );
            }
            assert!(
                ask("correction", args, lang)["result"]["frames"].as_array().unwrap().len()
                    > 2 - usize::from(kind.is_investigation())
            );
        }
    }
}

#[test]
fn any_notation_of_the_right_value_is_right() {
    // The square is 11 4 9, 6 8 10, 7 12 5.
    let marked = mark("magic-complete", 1, "4,0| (+8) |10 1/2", "fr");
    assert_eq!(marked["marks"], json!(["right", "right", "wrong", "missing", "missing"]));
    assert!(marked["hint"].as_str().unwrap().contains("la ligne 2"), "{marked}");
}

#[test]
fn a_result_is_worked_out_and_may_be_grouped() {
    let exercise =
        &crate::common::json("worksheet kaprekar-numbers --level 4 --seed 1")["exercises"][0];
    let square = exercise["solution"][0]["square"].to_string();
    let (thousands, units) = square.split_at(square.len() - 3);
    for (separator, lang) in [(",", "en"), (" ", "fr")] {
        assert_eq!(
            mark("kaprekar-numbers", 4, &format!("{thousands}{separator}{units}"), lang)["marks"]
                [0],
            "right"
        );
    }
    for unworked in [format!("{}^2", exercise["candidates"][0]), format!("{square}-0")] {
        let marked = mark("kaprekar-numbers", 4, &unworked, "en");
        assert!(
            marked["marks"][0] == "wrong" && marked["verdict"].to_string().contains("work it out")
        );
    }
}

#[test]
fn a_long_way_round_is_not_a_win() {
    let verdict = |answers| mark("hanoi-kit", 1, answers, "en")["verdict"].to_string();
    assert!(verdict("AC|ab|C→B|A vers C|BA|BC|AC").contains("Well done"));
    assert!(verdict("AB|BC|AB|CB|AC|BA|BC|AC").contains("one move too many"));
    assert!(verdict("AC|AC").contains("Move 2"));
}

#[test]
fn the_projector_and_the_key_word_a_step_alike() {
    let args = json!({ "kind": "magic-complete", "class": "CE2", "count": 1, "seed": 1 });
    let projected = ask("correction", args.clone(), "fr")["result"]["frames"][1]["reason"].take();
    let key = ask("preview", args, "fr")["result"]["pages"].take();
    assert!(key.as_str().unwrap().contains(projected.as_str().unwrap()));
    let args = json!({ "kind": "magic-build", "method": "bachet", "seed": 1 });
    let board = ask("correction", args, "en")["result"]["frames"][2]["board"].to_string();
    assert!(board.contains("<svg") && board.contains("To place"));
}

#[test]
fn the_page_has_a_limit_and_names_no_flag() {
    let view = |copy: u32| {
        ask("practice", json!({ "kind": "kaprekar-numbers", "count": 100, "copy": copy }), "en")
    };
    assert_eq!(view(40)["result"]["exercises"].as_array().unwrap().len(), 100);
    assert!(view(41)["problem"]["message"].to_string().contains("4000"));
    let args = json!({ "kind": "magic-complete", "numbers": "powers", "operation": "add" });
    assert!(
        ask("preview", args, "en")["problem"]["message"]
            .as_str()
            .unwrap()
            .starts_with("Operation: ")
    );
}
