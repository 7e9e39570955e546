//! What an answer says beside its grid, in every format.

use serde_json::json;

use super::*;

#[test]
fn a_grid_format_leaves_its_remarks_on_standard_error() {
    for (grid, options, remark) in [
        ("8 x 6; x 5 x; 4 x 2", "", "read as blanks"),
        ("8 ? ?; ? ? ?; ? ? ?", "", "among several"),
        ("8 ? ?; ? ? ?; ? ? ?", "--count", "infinitely many"),
        ("8 ? ?; ? ? ?; ? ? ?", "--values normal --count", "2 completions"),
        ("8 1 ?; ? ? ?; ? ? ?", "--values normal --count", "the only completion"),
    ] {
        for format in ["plain", "csv", "latex", "svg"] {
            let run = complete(grid, &format!("{options} --format {format}")).exits(0);
            assert!(run.err.contains(remark) && !run.out.contains(remark), "{}", run.err);
        }
    }
    assert_eq!(complete("8 1 6; ? ? ?; ? ? ?", "--format csv").exits(0).err, "");
}

#[test]
fn zeros_without_a_completion_may_be_blanks() {
    let grid = "8 1 6; 3 0 7; 0 9 2";
    complete(grid, "").exits(1).says("--blank 0");
    assert!(complete(grid, "--format csv").exits(1).err.contains("--blank 0"));
    assert_eq!(answer(grid, "", 1)["suggestion"], "--blank 0");
    assert_eq!(answer("3 -4 1; ? 0 ?; ? ? ?", "", 0)["suggestion"], json!(null));
}

#[test]
fn a_sum_out_of_reach_is_none_with_the_reason() {
    for (options, english, french) in [
        ("--values 1..30 --sum 60", "at least 65", "au moins 65"),
        ("--values 1..30 --sum 91", "at most 90", "au plus 90"),
        ("--values '2, 1, 3, 5, ..., 99' --sum 200", "multiples of 2", "multiple de 2"),
        ("--values 1..24,1000", "1000, for one", "par exemple"),
    ] {
        complete(&blanks(5, "?"), options).exits(1).says(english);
        complete(&blanks(5, "?"), &format!("{options} --lang fr")).exits(1).says(french);
    }
}
