//! What the page asks for: statements with their gaps, marks, and corrections.

use recrea::Watch;
use serde_json::{Value, json};

use crate::ALL;

fn ask(command: &str, args: Value, lang: &str) -> Value {
    let request = json!({ "command": command, "args": args, "lang": lang }).to_string();
    let reply = recrea_present::page::reply(request.as_bytes(), Watch::default(), 0);
    serde_json::from_str(&reply).unwrap()
}

#[test]
fn every_kind_has_gaps_and_frames() {
    for (kind, (class, lang)) in
        ALL.split(' ').flat_map(|it| [("CE2", "en"), ("3e", "fr")].map(|with| (it, with)))
    {
        let args = json!({ "kind": kind, "class": class, "count": 3, "exercise": 3, "seed": 1 });
        let view = |name| ask(&format!("worksheet {name}"), args.clone(), lang)["result"].take();
        let (practice, marked) = (view("practice"), view("mark"));
        let gaps = practice["statement"].as_str().unwrap().matches("data-blank").count();
        assert!(gaps > 0 && practice["names"].as_array().unwrap().len() == gaps, "{kind}");
        assert!(marked["solved"] == false && marked["marks"].as_array().unwrap().len() == gaps);
        assert!(view("correction")["frames"].as_array().unwrap().len() > 2, "{kind}");
    }
}

#[test]
fn any_notation_of_the_right_value_is_right() {
    let line = "worksheet magic-complete --level 1 --count 1 --seed 1";
    let exercise = &crate::common::json(line)["exercises"][0];
    let cells =
        (0..9).map(|cell| ["grid", "solution"].map(|key| &exercise[key][cell / 3][cell % 3]));
    let missing = Vec::from_iter(cells.filter(|[given, _]| given.is_null()).map(|[_, it]| it));
    let answers = format!("{}0/10\n (+{}) \n{},5", missing[0], missing[1], missing[2]);
    let args =
        json!({ "kind": "magic-complete", "level": 1, "count": 1, "seed": 1, "answers": answers });
    let marks = ask("worksheet mark", args, "en")["result"]["marks"].take();
    assert_eq!(marks.as_array().unwrap()[..4], ["right", "right", "wrong", "missing"]);
}

#[test]
fn thousands_may_be_grouped() {
    let square = crate::common::json("worksheet kaprekar-numbers --level 4 --seed 1")["exercises"]
        [0]["solution"][0]["square"]
        .to_string();
    let (thousands, units) = square.split_at(square.len() - 3);
    for separator in [",", " "] {
        let args = json!({ "kind": "kaprekar-numbers", "level": 4, "seed": 1, "answers": format!("{thousands}{separator}{units}") });
        assert_eq!(ask("worksheet mark", args, "en")["result"]["marks"][0], "right");
    }
}

#[test]
fn a_long_way_round_is_not_a_win() {
    let verdict = |answers: &str| {
        let args = json!({ "kind": "hanoi-kit", "level": 1, "seed": 1, "answers": answers.replace(' ', "\n") });
        ask("worksheet mark", args, "en")["result"]["verdict"].to_string()
    };
    assert!(verdict("AC ab C→B AC BA BC AC").contains("Well done"));
    assert!(verdict("AB BC AB CB AC BA BC AC").contains("one move too many"));
    assert!(verdict("AC AC").contains("Move 2: a disc cannot go on a smaller one"));
}

#[test]
fn the_page_has_a_limit() {
    let view = |copies: u32| {
        let args = json!({ "kind": "kaprekar-numbers", "count": 100, "copy": copies });
        ask("worksheet practice", args, "en")
    };
    assert_eq!(view(40)["result"]["exercises"], 100);
    assert!(view(41)["problem"]["message"].to_string().contains("4000"));
}
