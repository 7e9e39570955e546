//! `generate`.

use serde_json::Value;

use crate::common::{feed, run};

#[test]
fn each_answer_is_graded_optimal_and_the_prompt_earns_nothing() {
    for options in ["--discs 1..4", "--discs 5 --distance 9 --pegs 5 --rule cyclic --lang fr"] {
        let tasks = run(&format!("hanoi generate {options} --count 12 --seed 3")).exits(0).out;
        for (key, score) in [("\"answer\":", 1.0), ("\"prompt\":", 0.0)] {
            let graded = feed("hanoi grade --score", tasks.replace(key, "\"moves\":")).exits(0).out;
            let lines = Vec::from_iter(graded.lines().map(|it| it.parse::<Value>().unwrap()));
            assert!(
                lines.len() == 12 && lines.iter().all(|line| line["score"] == score),
                "{graded}"
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_in_both_languages() {
    let task = |lang| {
        run(&format!("hanoi generate --discs 4 --distance 9 --count 1 --seed 1 --lang {lang}"))
            .json()
    };
    let (english, french) = (task("en"), task("fr"));
    assert_eq!((&english["start"], &english["answer"]), (&french["start"], &french["answer"]));
    assert_eq!(
        format!("{} {}", english["start"], english["to"]),
        "[[4,3,1],[2],[]] [[1],[3],[4,2]]"
    );
    assert!(french["prompt"].as_str().unwrap().contains("4 disques"));
}

#[test]
fn what_cannot_be_posed_is_refused() {
    run("hanoi generate --discs 3 --distance 8").refuses("that far apart");
    run("hanoi generate --discs 64").refuses("limit");
}
