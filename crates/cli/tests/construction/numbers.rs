use serde_json::json;

use super::common::{json, run};
use super::plain;

#[test]
fn a_sum_is_made_of_distinct_positive_whole_numbers() {
    assert_eq!(plain("4 --sum 35"), "1 8 11 15\n16 10 5 4\n6 3 17 9\n12 14 2 7\n");
    assert_eq!(plain("3 --sum 18"), "9 2 7\n4 6 8\n5 10 3\n");
    for (order, sum) in [(5, 66), (6, 2026), (8, 263), (9, 1000)] {
        let built = json(&format!("magic build {order} --sum {sum}"));
        let rows: Vec<Vec<u64>> = serde_json::from_value(built["rows"].clone()).unwrap();
        assert_eq!(built["constant"], sum);
        assert!(rows.iter().all(|row| row.iter().sum::<u64>() == sum));
    }
    assert_eq!(json("magic build 4 --sum 10^30+1")["constant"], format!("1{:030}", 1));
}

#[test]
fn a_sum_that_they_cannot_make_gets_the_reason_and_other_numbers() {
    run("magic build 3 --sum 16").exits(1).says("not a multiple of 3").says("16/3");
    run("magic build 4 --sum 33").exits(1).says("already make 34");
    run("--lang fr magic build 3 --sum 1,5").exits(1).says("0,5");
    let zero = run("magic build 3 --sum 0 --format plain").exits(1);
    assert_eq!(zero.out, "3 -4 1\n-2 0 2\n-1 4 -3\n");
    assert!(zero.err.contains("already make 15"));
    run("magic build 5 --method bachet --sum 67").refuses("65 and 70");
}

#[test]
fn first_and_step_renumber_the_square() {
    assert_eq!(plain("3 --first -4"), "3 -4 1\n-2 0 2\n-1 4 -3\n");
    assert_eq!(plain("3 --first 0.1 --step 0.1"), "0.8 0.1 0.6\n0.3 0.5 0.7\n0.4 0.9 0.2\n");
    assert_eq!(plain("3 --first 9 --step -1"), "2 9 4\n7 5 3\n6 1 8\n");
    assert_eq!(json("magic build 3 --first 1/6 --step 1/6")["constant"], "5/2");
    assert_eq!(json("magic build 3 --first x")["constant"], "3x+12");
    let edge = json("magic build 3 --first 2^53-2");
    assert_eq!(edge["rows"][2][2], json!((1_u64 << 53) - 1));
    assert_eq!(edge["rows"][1][0], "9007199254740992");
}

#[test]
fn any_two_of_sum_first_and_step_settle_the_third() {
    let doubled = plain("3 --first 2 --step 2");
    for two in ["--sum 30 --first 2", "--sum 30 --step 2", "--sum 30 --first 2 --step 2"] {
        assert_eq!(plain(&format!("3 {two}")), doubled);
    }
    run("magic build 3 --sum 31 --first 2 --step 2").refuses("30, not 31");
    run("magic build 3 --step 0").refuses("every cell would be the same");
    run("magic build 3 --first 1/0").refuses("--first");
    run("magic build 3 --sum 10^10^10").refuses("--sum");
}
