//! Required properties, endless sets of values, and lists of completions.

use serde_json::json;

use super::*;

#[test]
fn a_completion_passes_the_check_of_its_property() {
    for property in ["pandiagonal", "associative", "most-perfect"] {
        for values in ["", "--values normal"] {
            let options = format!("--require {property} {values} --format plain");
            let square = complete(&blanks(4, "7"), &options).exits(0).out;
            common::feed(&format!("magic check --require {property}"), &square).exits(0);
        }
    }
}

#[test]
fn a_property_is_a_reason_in_both_languages() {
    let rows = "16 3 2 13; 5 10 ? ?; ? ? ? ?; ? ? ? ?";
    for (grid, options, english, french) in [
        (rows, "--require associative", "twice the mean of a row", "deux fois la moyenne"),
        (rows, "--require pandiagonal", "broken diagonal", "diagonale brisée"),
        (
            "1 8 ? ?; 14 ? ? ?; ? ? ? ?; ? ? ? ?",
            "--require most-perfect --sum 34",
            "2 × 2 block",
            "bloc 2 × 2",
        ),
        (&blanks(6, "?"), "--require pandiagonal --values normal", "Planck", "Planck"),
        (&blanks(6, "?"), "--require most-perfect", "multiple of 4", "multiple de 4"),
    ] {
        complete(grid, options).says(english);
        complete(grid, &format!("{options} --lang fr")).says(french);
    }
}

#[test]
fn every_completion_is_listed_or_the_list_says_that_it_stops() {
    let empty = blanks(3, "?");
    for (options, count, truncated) in [
        ("--values normal", 8, false),
        ("--values normal --limit 8", 8, false),
        ("--values normal --limit 3", 3, true),
        ("--values normal --semimagic", 72, false),
        ("--values primes --sum 177", 8, false),
        ("--values positive --sum 6 --repeats", 5, false),
    ] {
        let json = answer(&empty, &format!("{options} --all"), 0);
        assert_eq!(json["squares"].as_array().unwrap().len(), count, "{options}");
        assert_eq!(
            (&json["count"], &json["truncated"]),
            (&json!(count.to_string()), &json!(truncated))
        );
    }
    let lines = complete(&blanks(3, "8"), "--values normal --all --limit 1 --format csv").exits(0);
    assert!(
        lines.out.starts_with("8,") && lines.out.lines().count() == 1 && lines.err.contains("more")
    );
    complete(&empty, "--values normal --all").says("all the 8 completions");
    assert_eq!(answer(&blanks(3, "1"), "--values normal --all", 1)["squares"], json!([]));
}
