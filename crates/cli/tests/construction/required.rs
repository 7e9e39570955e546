//! `--require` and `--primes`.

use super::common::{feed, json, run};

#[test]
fn what_is_required_is_what_check_finds() {
    for (order, require) in [
        (9, "pandiagonal"),
        (7, "associatif"),
        (12, "associative,pandiagonal"),
        (8, "most-perfect"),
        (16, "bimagic"),
    ] {
        let square = run(&format!("magic build {order} --require {require}")).exits(0).out;
        feed(&format!("magic check --require normal,{require}"), square).exits(0);
    }
    assert_eq!(json("magic build 8 --require bimagic --first 0")["method"], "bimagic");
    run("magic build 4 --require most-perfect --steps").exits(0).says("0, 1, 3, 2");
    assert_eq!(
        json("magic build 5 --require ultramagic --steps")["steps"][4]["kind"],
        "complement"
    );
}

#[test]
fn a_square_that_cannot_exist_exits_1_with_the_reason() {
    for (arguments, obstacle, words) in [
        ("2 --require magic", "order-two", "a + b = a + c"),
        ("3 --require pandiagonal", "pandiagonal-of-order-three", "third"),
        ("10 --require pandiagonal", "pandiagonal-of-twice-odd", "Planck"),
        ("6 --require associative", "associative-of-twice-odd", "quarter"),
        ("4 --require ultramagic", "two-complements", "complement"),
        ("9 --require most-perfect", "undefined", "multiple of 4"),
        ("5 --require compact", "compact-of-odd-order", "equal"),
        ("7 --require bimagic", "bimagic-below-eight", "published"),
        ("10 --require trimagic", "trimagic-of-twice-odd", "cubes"),
        ("5 --require prime", "holds-one", "--primes"),
    ] {
        let line = format!("magic build {arguments}");
        run(&line).exits(1).says(words);
        run(&format!("{line} --lang fr")).exits(1).says("ordre");
        assert_eq!(run(&format!("{line} --format json")).exits(1).json()["obstacle"], obstacle);
    }
    let csv = run("magic build 6 --require pandiagonal --format csv").exits(1);
    assert!(csv.out.is_empty() && csv.err.contains("Planck"));
}

#[test]
fn a_square_that_may_exist_is_refused() {
    run("magic build 10 --require bimagic").refuses("may exist").refuses("8, 9, 16");
    run("magic build 9 --require pandiagonal --method knight").refuses("Leave out");
    run("magic build 5 --require pandiagonal --sum 66").refuses("65 and 70");
    run("magic build 4 --require normal --sum 38").refuses("holds 1 to");
}

#[test]
fn primes_come_with_their_proof_and_read_back() {
    let best = json("magic build 7 --primes");
    assert_eq!((&best["constant"], &best["lower_bound"]), (&733.into(), &731.into()));
    assert_eq!(best["status"], "proved");
    for line in ["5", "14", "14 --lang fr"] {
        let text = run(&format!("magic build {line} --primes")).exits(0).out;
        feed("magic check --require prime,magic", text).exits(0);
    }
    run("magic build 101 --primes").refuses("100");
    run("magic build 5 --primes --sum 300").refuses("--sum");
}
