//! What the homework page is told about a pupil's work.

use recrea::Watch;
use serde_json::{Value, json};

const LO_SHU: &str = "8;1;6;;5;;;;";

/// The reply to cells apart by semicolons, with more arguments.
fn reply(lang: &str, givens: &str, entries: &str, mut args: Value) -> Value {
    args["givens"] = givens.split(';').collect();
    args["entries"] = entries.split(';').collect();
    let request = json!({ "command": "magic homework", "lang": lang, "args": args }).to_string();
    let reply = recrea_present::page::reply(request.as_bytes(), Watch::default(), 0);
    serde_json::from_str(&reply).unwrap()
}

fn view(givens: &str, entries: &str, args: Value) -> Value {
    reply("en", givens, entries, args)["result"].take()
}

fn says(text: &Value, words: &str) -> bool {
    text.as_str().unwrap().contains(words)
}

#[test]
fn only_her_own_work_earns_praise() {
    let mark = |args| view(LO_SHU, ";;;3;;7;4;9;2", args)["mark"].take();
    for (args, won) in [
        (json!({}), true),
        (json!({ "hinted": [7] }), true),
        (json!({ "hinted": [3, 5, 6, 7, 8] }), false),
        (json!({ "revealed": true }), false),
    ] {
        let mark = mark(args);
        assert_eq!((&mark["won"], says(&mark["html"], "Well done")), (&json!(won), won));
    }
}

#[test]
fn a_hint_says_which_entry_it_corrects() {
    let view = view(LO_SHU, ";;;;;;4;7;", json!({}));
    assert_eq!(view["marks"].as_array().unwrap()[6..], ["right", "wrong", "empty"]);
    let steps = view["steps"].as_array().unwrap();
    let step = |cell: usize| steps.iter().find(|step| step["writes"][0]["cell"] == cell).unwrap();
    assert!(says(&step(7)["correction"], "You had written 7 in row 3, column 2"));
    assert_eq!((&step(6)["correction"], &step(6)["done"]), (&json!(""), &json!(true)));
}

#[test]
fn a_calculation_is_asked_to_be_worked_out() {
    for typed in ["3^2", "15-6", "2^2"] {
        let view = view(LO_SHU, &format!(";;;3;;7;4;{typed};2"), json!({}));
        assert_eq!((&view["marks"][7], &view["mark"]["won"]), (&json!("unworked"), &json!(false)));
        assert!(says(&view["mark"]["html"], "work out"));
    }
}

#[test]
fn givens_stay_as_typed_and_follow_the_language() {
    let view = view("−1,5;1/2;1 1/2;;;;;;", ";;;;;;;;", json!({}));
    assert_eq!([0, 1, 2].map(|at| view["givens"][at]["text"].clone()), ["−1,5", "1/2", "1 1/2"]);
    for (lang, centre) in [("en", "1500"), ("fr", "1,5")] {
        let reply = reply(lang, "1,200;;;;;;;;1,800", ";;;;;;;;", json!({}));
        assert_eq!(reply["result"]["square"][4]["typed"], centre);
    }
}

#[test]
fn a_root_is_one_number_however_it_is_written() {
    let view = view("√128;√2;6√2;;;;;;", ";;;√18;5√2;sqrt(98);4√2;9√3;√8", json!({}));
    let marks = ["right", "right", "right", "right", "wrong", "right"];
    assert_eq!(view["marks"].as_array().unwrap()[3..], marks);
    assert!(view["givens"][0]["text"] == "√128" && says(&view["preamble"], "√128 = 8√2"));
}

#[test]
fn a_refusal_names_the_control_of_the_page() {
    for (args, control) in
        [(json!({ "sum": "dix" }), "Somme"), (json!({ "values": "9 à 1" }), "Nombres")]
    {
        let message = &reply("fr", LO_SHU, ";;;;;;;;", args)["problem"]["message"];
        assert!(says(message, control) && !says(message, "--"), "{message}");
    }
}
