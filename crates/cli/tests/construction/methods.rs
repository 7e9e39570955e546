use serde_json::json;

use super::common::{json, run};
use super::{METHODS, plain};

#[test]
fn the_default_method_follows_the_order() {
    for (order, method, constant) in
        [(1, "siamese", 1), (3, "siamese", 15), (4, "symmetric", 34), (6, "lux", 111)]
    {
        let built = json(&format!("magic build {order}"));
        assert_eq!((&built["method"], &built["constant"]), (&json!(method), &json!(constant)));
        assert_eq!((&built["order"], &built["magic"]), (&json!(order), &json!(true)));
    }
    assert_eq!(json("magic build 3")["rows"], json!([[8, 1, 6], [3, 5, 7], [4, 9, 2]]));
}

#[test]
fn methods_have_french_names_too() {
    for (name, method) in
        [("siamoise", "siamese"), ("cavalier", "knight"), ("Enceintes", "bordered")]
    {
        assert_eq!(json(&format!("magic build 5 --method {name}"))["method"], method);
    }
    run("magic build 5 --method nope").refuses("franklin-magic");
}

#[test]
fn a_wrong_order_is_refused_with_the_reason_and_the_way_out() {
    run("magic build 4 --method siamese")
        .refuses("no middle cell")
        .refuses("symmetric, bordered or matlab");
    run("--lang fr magic build 8 --method lux").refuses("la moitié de 8 est 4");
    run("magic build 2").refuses("a + b = a + c");
    run("magic build 2 --method matlab").refuses("a + b = a + c");
    run("magic build 0").refuses("from 1");
}

#[test]
fn franklins_square_is_called_semi_magic_in_every_format() {
    let franklin = "magic build 8 --method franklin";
    run(franklin).exits(0).says("semi-magic").says("228 and 292");
    assert_eq!(json(franklin)["magic"], false);
    assert!(run(&format!("{franklin} --format csv")).exits(0).err.contains("semi-magic"));
}

#[test]
fn a_seed_always_gives_the_same_square() {
    assert_eq!(
        plain("6 --method strachey --seed 1"),
        "29 34 6 15 10 17\n36 5 28 16 14 12\n31 30 8 11 18 13\n\
         2 7 33 24 19 26\n9 32 1 25 23 21\n4 3 35 20 27 22\n"
    );
    assert_eq!(
        plain("5 --method bordered --seed 1"),
        "7 25 24 6 3\n22 14 15 10 4\n8 9 13 17 18\n5 16 11 12 21\n23 1 2 20 19\n"
    );
    assert_ne!(plain("10 --method strachey --seed 1"), plain("10 --method strachey --seed 2"));
    run("magic build 5 --method bachet --seed 1").exits(0).says("the seed changes nothing");
}

#[test]
fn the_list_of_methods_agrees_with_build() {
    for order in [2, 6, 8, 9] {
        let listed = json(&format!("magic methods {order}"));
        for (entry, (name, _)) in listed["methods"].as_array().unwrap().iter().zip(METHODS) {
            assert_eq!(entry["name"], name);
            let code = run(&format!("magic build {order} --method {name}")).code;
            assert_eq!(code, if entry["applies"] == true { 0 } else { 2 });
        }
    }
    run("magic methods").exits(0).says("any order divisible by 8");
    run("--lang fr magic methods 6").exits(0).says("6 n'est pas divisible par 4");
}
