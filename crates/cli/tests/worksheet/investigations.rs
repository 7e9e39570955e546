//! The investigations, the Python exercise, and the bank for Moodle.

use std::io::Write;
use std::process::{Command, Stdio};

use recrea::exercise::{Class, Kind};

use crate::common::{json, run};

const INVESTIGATIONS: &str = "hanoi-discover kaprekar-discover magic-discover";

fn succeeds(program: &str, args: &[&str], input: &str) -> bool {
    let mut child = Command::new(program);
    let mut child = child.args(args).stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait().unwrap().success()
}

#[test]
fn an_investigation_keeps_to_its_class_and_never_gives_its_result_away() {
    for &class in Class::ALL {
        let line = format!("--lang fr worksheet {INVESTIGATIONS} --class {class} --copies 2");
        let sheet = run(&format!("{line} --no-key")).exits(0).out;
        for (words, from) in [("récurrence", Class::Terminale), ("formule", Class::Quatrieme)] {
            assert_eq!(sheet.contains(words), class >= from, "{words} in {class}");
        }
        assert!(
            ["495", "6174", "1023", " 45", "585"].iter().all(|it| !sheet.contains(it)),
            "{sheet}"
        );
        let key = run(&format!("{line} --key-only")).exits(0).out;
        assert_eq!(key.matches("Trace écrite").count(), 3);
        assert!(key.contains("6174") && key.contains("Coup de pouce"));
        run(&line.replace("fr", "en")).exits(0).says("Usual errors");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_key_s_program_passes_its_tests_and_prints_the_answer() {
    for (class, calls) in [("2de", &["F(20)"][..]), ("Tle", &["F(20)", "len(hanoi(12, 1, 2, 3))"])]
    {
        for (lang, name) in [("en", "count"), ("fr", "nombre")] {
            let answer = json(&format!("--lang {lang} worksheet hanoi-python --class {class}"));
            let exercises = answer["exercises"].as_array().unwrap();
            assert_eq!(exercises.len(), calls.len());
            for (it, call) in exercises.iter().zip(calls) {
                let [blank, whole] = ["code", "solution_code"].map(|key| it[key].as_str().unwrap());
                let test = format!("assert {} == {}\n", call.replace('F', name), it["solution"][0]);
                assert!(succeeds("python3", &["-"], &(whole.to_owned() + &test)), "{whole}");
                assert!(!succeeds("python3", &["-"], blank));
            }
        }
    }
}

fn bank(options: &str) -> String {
    run(&format!("worksheet {options} --seed 1 --format moodle")).exits(0).out
}

#[test]
#[ignore = "needs xmllint"]
fn every_kind_gives_moodle_questions_with_gaps_that_it_can_read() {
    for (kind, class) in Kind::ALL.iter().flat_map(|kind| ["CE2", "6e", "3e"].map(|it| (kind, it)))
    {
        let bank = bank(&format!("{kind} --class {class} --copies 2 --title '<a>/&{{1:SA:=x}}'"));
        assert!(succeeds("xmllint", &["--noout", "-"], &bank), "{kind}");
        assert!(!bank.contains("data-blank") || kind.is_investigation(), "{kind}");
        assert_eq!(bank.matches("@@PLUGINFILE@@").count(), bank.matches("<file ").count());
        let texts = Vec::from_iter(bank.split("<questiontext").skip(1));
        assert!(!texts.is_empty());
        for text in texts.iter().map(|rest| rest.split("</questiontext>").next().unwrap()) {
            let gaps =
                Vec::from_iter(text.split('{').skip(1).map(|it| it.split('}').next().unwrap()));
            assert!(!gaps.is_empty() && !text.contains("data-blank"), "{text}");
            for gap in gaps {
                let number = gap.strip_prefix("1:NUMERICAL:=").and_then(|it| it.strip_suffix(":0"));
                let is_sound = match number {
                    Some(number) => number.parse::<f64>().is_ok(),
                    None if gap.starts_with("1:MULTICHOICE:") => gap.matches('=').count() == 1,
                    None => {
                        gap.starts_with("1:SHORTANSWER:=") && !gap.replace("\\*", "").contains('*')
                    }
                };
                assert!(is_sound, "{gap}");
            }
        }
    }
}

#[test]
fn a_gap_holds_the_key_s_value_in_moodle_s_notation() {
    let gaps =
        |grid: &str| bank(&format!("--lang fr --grid '{grid}' --instructions '{{1:SA:=x}}'"));
    assert!(gaps("-0,8 -0,1 -0,6; -0,3 -0,5 -0,7; -0,4 -0,9 ?").contains("{1:NUMERICAL:=-0.2:0}"));
    assert!(gaps("8/3 1/3 2; 1 5/3 7/3; 4/3 3 ?").contains("{1:SHORTANSWER:=2/3}"));
    let letters = gaps("x+3 x-4 x+1; x-2 x x+2; x-1 x+4 ?");
    assert!(
        letters.contains("{1:SHORTANSWER:=x-3~=x - 3~=x−3~=x − 3}") && !letters.contains("{1:SA")
    );
    assert_eq!(bank("magic-complete --count 2 --copies 5").matches("\"cloze\"").count(), 10);
}
