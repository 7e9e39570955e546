//! Each limit, on both sides, under a cap on memory and time.

use crate::common::{Run, capped};

fn run(line: &str) -> Run {
    capped(&format!("hanoi {line}"), "", 500, 30)
}

#[test]
fn pegs_and_discs() {
    run("count 100000 --pegs 26").exits(0);
    run("count 3 --pegs 27").refuses("from 3 to 26");
    run("count 100001 --pegs 4").refuses("100,000");
    assert_eq!(run("count 10^7 --format plain").exits(0).out.len(), 3_010_300 + 1);
    for line in ["count 10000001", "count 10^10^10"] {
        run(line).refuses("10,000,000");
    }
    assert_eq!(run("at 100000 2^99999 --format json").exits(0).json()["move"]["disc"], 100_000);
    run("hint 100000").exits(0).says("30,103 digits");
    for line in ["at 100001 1", "hint 100001", "solve 100001", "check 100001"] {
        run(line).refuses("100,000");
    }
}

#[test]
fn pictures() {
    run("solve 64 --pegs 8 --format svg").exits(0);
    run("solve 65 --pegs 8 --format svg").refuses("64 discs");
    run("solve 20 --format svg").refuses("531,440 moves");
    run("graph 10").exits(0).says("59,049 positions");
    run("graph 11").refuses("100,000 positions");
}

#[test]
fn a_search_too_large_is_refused_with_its_estimate() {
    run("count 22 --pegs 4 --rule linear").refuses("about 18 TB of memory");
    run("explore 25 --pegs 4").refuses("of memory");
    run("explore 1000").refuses("10¹⁹ bytes");
}

#[test]
fn long_lists_take_no_memory() {
    let solution = capped("hanoi solve 23 --format plain", "", 24, 30).exits(0).bytes;
    assert_eq!(solution.len(), 4 * ((1 << 23) - 1));
    capped("hanoi check 23", solution, 24, 30).exits(0);
}

#[test]
fn an_attempt_too_long_or_too_deep_is_one_problem() {
    let lines = format!(
        "{}\n{{\"moves\": {}\n{{\"start\": 1, \"moves\": \"A C\"}}",
        "x".repeat(64_000_001),
        "[".repeat(100_000)
    );
    capped("hanoi grade", lines, 500, 30)
        .exits(0)
        .says("limit of 64 MB")
        .says("limit of 100 levels")
        .says("\"optimal\":true");
}
