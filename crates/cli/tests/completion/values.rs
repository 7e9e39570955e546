use serde_json::json;

use super::*;

#[test]
fn a_count_settles_uniqueness() {
    assert_eq!(answer(&blanks(3, "?"), "--values normal --count", 0)["count"], "8");
    // 880 squares in 8 positions each (Frénicle; OEIS A006052).
    assert_eq!(answer(&blanks(4, "?"), "--values normal --count", 0)["count"], "7040");
    complete("8 1 ?; ? ? ?; ? ? ?", "--values 1..9 --count").says("the only completion");
    let found = answer(&blanks(3, "8"), "--values normal", 0);
    assert_eq!((&found["outcome"], &found["count"]), (&json!("found"), &json!(null)));
}

#[test]
fn values_are_ranges_or_lists_of_any_numbers() {
    for (options, constant) in [
        ("--values -4..4", json!(0)),
        // Ondrejka's square of primes.
        ("--values '5, 17, 29, 47, 59, 71, 89, 101, 113'", json!(177)),
        ("--values 1..3,7..9,13..15", json!(24)),
        ("--values '0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9'", json!("1.5")),
        ("--values 1/6,1/3,1/2,2/3,5/6,1,7/6,4/3,3/2", json!("5/2")),
        ("--values 1..30 --sum 60", json!(60)),
        ("--values '1 à 9'", json!(15)),
        ("--values 1,2,3,4,6,9,12,18,36 --operation multiply", json!(216)),
    ] {
        assert_eq!(answer(&blanks(3, "?"), options, 0)["constant"], constant, "{options}");
    }
}

#[test]
fn letters_name_cells_of_a_search() {
    let json = answer("8 a x; 3 x x; x x x", "--values normal", 0);
    assert_eq!((&json["unknowns"], &json["blanks"]), (&json!({"a": 1}), &json!(["x"])));
    complete(&blanks(3, "2x"), "--values normal").refuses("row 1, column 1 depends on a letter");
}

#[test]
fn none_comes_with_its_reason() {
    for (first, options, reason) in [
        ("?", "--values 1..8", "only 8 numbers"),
        ("12", "--values normal", "not among the numbers"),
        ("5", "--values normal", "already used"),
        ("?", "--values normal --sum 18", "must make 15, which is not the stated sum"),
        ("?", "--values 1..8,10", "must make 46/3"),
        ("1", "--values normal", "ruled out"),
    ] {
        complete(&blanks(3, first), options).exits(1).says(reason);
        assert_eq!(answer(&blanks(3, first), options, 1)["outcome"], "none");
    }
}

#[test]
fn a_full_line_is_held_to_the_sum_of_the_values() {
    complete("1 2 3; ? ? ?; ? ? ?", "--values normal").exits(1).says("1 + 2 + 3 = 6, but");
}

#[test]
fn a_time_out_is_never_called_none() {
    let run = complete(&blanks(6, "?"), "--values normal --count --time-limit 0.1").exits(3);
    assert_eq!(run.out, "");
}
