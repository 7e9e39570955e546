use serde_json::json;

use crate::common::{json, run};

#[test]
fn a_test_gives_the_split_and_says_when_definitions_disagree() {
    assert_eq!(json("kaprekar test 297")["splits"], json!([3]));
    assert_eq!(json("kaprekar test 1")["splits"], json!([1]));
    assert_eq!(json("kaprekar test 33 --base 16")["kaprekar"], true);
    run("kaprekar test 4879").exits(0).says("238 + 04641 = 4879").says("definitions disagree");
    run("kaprekar test 4879 --definition own-width").exits(1).says("definitions disagree");
    run("kaprekar test 100").exits(1).says("100 + 00 = 100").says("may not be zero");
    run("--lang fr kaprekar test 2322 --power 3").exits(0).says("125 + 1949 + 0248 = 2322");
    assert_eq!(run("kaprekar test 0 --format json").exits(1).json()["splits"], json!([]));
}

#[test]
fn lists_come_in_every_format() {
    let answer = json("kaprekar numbers --below 10^6");
    assert_eq!((&answer["count"], &answer["numbers"][53]), (&json!("54"), &json!("999999")));
    let list = |line: &str| run(&format!("kaprekar numbers {line}")).exits(0).out;
    assert_eq!(list("--from 45 --below 99 --format plain"), "45\n55\n");
    assert_eq!(list("--from 45 --below 99 --format bfile"), "3 45\n4 55\n");
    assert_eq!(
        list("--split 1 --base 16 --format csv"),
        "number,digits,split\n1,1,1\n6,6,1\n10,a,1\n15,f,1\n"
    );
    assert_eq!(list("--below 3000 --power 3 --format plain"), "1\n8\n45\n297\n2322\n2728\n");
    assert_eq!(
        list("--split 30").lines().filter(|line| line.parse::<u128>().is_ok()).count(),
        8192
    );
}

#[test]
fn great_bounds_are_within_reach() {
    // The sum of the first 50 terms of OEIS A194232.
    let counted = json("kaprekar numbers --below 10^50 --count");
    assert_eq!((&counted["count"], counted.get("numbers")), (&json!("51514"), None));
    let last = json("kaprekar numbers --from 10^111-10^9 --below 10^111");
    assert_eq!(last["numbers"], json!(["9".repeat(111)]));
}

#[test]
fn a_list_with_holes_is_never_printed() {
    let refused = run("kaprekar numbers --split 2137 --base 2 --format plain").exits(3);
    assert!(refused.out.is_empty() && refused.err.contains("Split 2137"));
}

#[test]
fn rotations_show_each_addition() {
    let answer = json("kaprekar rotations 297 --power 3");
    assert_eq!(
        answer["rotations"][1],
        json!({ "rotation": "972", "sums": ["1296", "297"], "result": "297" })
    );
    assert_eq!(json("kaprekar rotations 4879")["rotations"][0]["rotation"], "04879");
    run("--lang fr kaprekar rotations 297").says("944 + 784 = 1728 1 + 728 = 729");
    run("kaprekar rotations 298").exits(1).says("not a Kaprekar number");
}

#[test]
fn a_list_that_rests_on_a_probable_prime_says_so_in_every_format() {
    // 2^61 - 1 and 2^89 - 1 are primes, on either side of the bound where the test is a proof.
    let [proved, probable] = [61, 89].map(|m| format!("kaprekar numbers --base 2 --split {m}"));
    assert_eq!(json(&proved)["status"], "proved");
    assert_eq!(json(&probable)["status"], "probable");
    assert_eq!(json(&format!("{probable} --power 3 --count"))["status"], "probable");
    run(&probable).says("probable prime");
    for format in ["plain", "bfile", "csv"] {
        assert!(run(&format!("{probable} --format {format}")).err.contains("probable prime"));
        assert_eq!(run(&format!("{proved} --format {format}")).err, "");
    }
}
