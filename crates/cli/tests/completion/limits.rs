use super::common::capped;
use super::*;

#[test]
fn the_order_is_limited_to_30() {
    let run = capped("magic complete --format json", blanks(30, "1"), 500, 20).exits(0);
    assert_eq!(run.json()["freedom"], 30 * 30 - 2 * 30 - 1);
    capped("magic complete", blanks(31, "1"), 100, 2).refuses("order 30");
}

#[test]
fn a_cell_is_limited_to_2000_digits() {
    let long = "9".repeat(2000);
    assert_eq!(answer(&blanks(2, &long), "", 0)["rows"][1][1], long);
    complete(&blanks(2, &format!("{long}9")), "").refuses("2000");
    complete(&blanks(3, "?"), "--sum 10^10^10").refuses("2000");
}

#[test]
fn a_list_is_limited_to_4096_values_of_18_digits() {
    let full = "8 1 6; ? ? ?; ? ? ?";
    complete(full, "--values 1..4096").exits(0);
    complete(full, "--values 1..4097").refuses("4096 values");
    complete(full, "--values 1..10^30").refuses("4096 values");
    complete("?", "--values 999999999999999999").exits(0);
    complete("?", "--values 10^19").refuses("18 digits");
}

#[test]
fn bad_options_name_the_cause() {
    let grid = blanks(3, "?");
    complete(&grid, "--sum 1/0").refuses("--sum");
    complete(&grid, "--values odd").refuses("not a set of numbers");
    complete(&grid, "--values primes").refuses("does not fix the magic sum");
    complete(&grid, "--values positive --sum 30000 --all").refuses("4096 numbers");
    complete(&grid, "--all").refuses("--values");
    complete(&grid, "--repeats").refuses("--values");
    complete(&grid, "--values normal --limit 2").refuses("--all");
    complete(&grid, "--values normal --all --format svg").refuses("csv");
    complete(&grid, "--require bimagic").refuses("most-perfect");
    complete(&grid, "--require pandiagonal --semimagic").refuses("--semimagic");
    complete(&blanks(17, "?"), "--require pandiagonal").refuses("order 16");
    complete(&grid, "--values 9..1").refuses("empty");
    complete(&grid, "--hint --count").refuses("--hint");
    complete(&blanks(3, "x+2"), "--operation multiply").refuses("row 1, column 1");
}
