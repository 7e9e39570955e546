//! The lessons that the playground asks for.

use recrea::Watch;
use recrea_present::page::reply;
use serde_json::{Value, json};

use super::METHODS;

fn lesson(lang: &str, args: Value) -> Value {
    let request = json!({ "command": "magic lesson", "lang": lang, "args": args }).to_string();
    serde_json::from_str(&reply(request.as_bytes(), Watch::default(), 0)).unwrap()
}

#[test]
fn each_question_is_answered_by_the_finished_square() {
    for (method, order) in METHODS {
        let view = |at: u64| {
            let args = json!({ "order": order, "method": method, "turn": true, "at": at });
            lesson(["en", "fr"][at as usize % 2], args)["result"].take()
        };
        let end = view(1000);
        let count = end["count"].as_u64().unwrap();
        assert!(count > 0 && end["question"].is_null() && end["verdict"].is_object(), "{method}");
        for at in (0..count).step_by(1 + count as usize / 20) {
            let asked = view(at);
            let [row, column] =
                [0, 1].map(|it| asked["question"]["answer"][it].as_u64().unwrap() as usize);
            let number = &end["rows"][row][column];
            assert_ne!(&asked["rows"][row][column], number, "{method} {at} shows its answer");
            assert!(asked["question"]["prompt"].as_str().unwrap().contains(&format!(">{number}<")));
        }
    }
}

#[test]
fn a_lesson_has_a_limit() {
    assert_eq!(lesson("en", json!({ "order": 32 }))["result"]["method"], "symmetric");
    assert_eq!(lesson("en", json!({ "order": 33 }))["problem"]["kind"], "refused");
}

#[test]
fn no_earlier_answer_stands_under_a_question() {
    for at in 1..20 {
        let view = lesson("en", json!({ "order": 6, "turn": true, "at": at }))["result"].take();
        assert_eq!(view["sentence"], "", "question {at}");
        assert!(!view["question"]["reason"].as_str().unwrap().contains("block"), "question {at}");
    }
    let marked = lesson("en", json!({ "order": 4, "turn": true }))["result"].take();
    assert!(marked["sentence"].as_str().unwrap().contains("Mark"));
}

#[test]
fn a_refusal_names_methods_as_the_page_does() {
    let problem = lesson("fr", json!({ "order": 4, "method": "siamese" }))["problem"].to_string();
    assert!(problem.contains("Méthode siamoise") && !problem.contains("siamese"), "{problem}");
}
