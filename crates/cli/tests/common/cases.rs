//! Runs the cases of `samples/cases/cases.json`: small inputs that are easy to misjudge.
//!
//! In a case, `{}` stands for its file, `want` holds keys of the JSON answer, and `refused` is a
//! word of the message of exit 2.

use std::collections::HashMap;
use std::fs;

use serde_json::Value;
use serde_json::value::RawValue;

use super::{command, finish};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/cases");

/// Values stay as text, so that an integer past 64 bits is compared exactly.
type Object = HashMap<String, Box<RawValue>>;

/// Runs every case of the commands of a recreation, `hanoi` or `magic`.
pub fn pass(recreation: &str) {
    let list = fs::read_to_string(format!("{FOLDER}/cases.json")).unwrap();
    let mut cases: Vec<Object> = serde_json::from_str(&list).unwrap();
    cases.retain(|case| text(&case["command"]).starts_with(recreation));
    assert!(!cases.is_empty(), "no case is about {recreation}");
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{} of {} fail:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

fn fault(case: &Object) -> Option<String> {
    let line = text(&case["command"]).replace("{}", &text(&case["file"]));
    let mut recrea = command(&format!("{line} --format json"));
    recrea.current_dir(FOLDER);
    let run = finish(recrea, b"");
    let expected = case.get("refused").unwrap_or_else(|| &case["want"]);
    let passes = if case.contains_key("refused") {
        run.code == 2 && run.err.contains(&text(expected))
    } else {
        let answer: Object = serde_json::from_str(&run.out).unwrap_or_default();
        let want: Object = serde_json::from_str(expected.get()).unwrap();
        want.iter().all(|(key, value)| answer.get(key).is_some_and(|found| same(found, value)))
    };
    (!passes).then(|| format!("{line}\n  want {expected}\n  got {:.600}{}", run.out, run.err))
}

fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap()
}

fn same(found: &RawValue, wanted: &RawValue) -> bool {
    let parse = |value: &RawValue| serde_json::from_str::<Value>(value.get()).unwrap();
    match parse(wanted) {
        Value::Number(number) if number.is_f64() => found.get() == wanted.get(),
        Value::Number(number) => parse(found).as_f64() == number.as_f64(),
        wanted => parse(found) == wanted,
    }
}
