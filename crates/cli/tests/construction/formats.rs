use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::METHODS;
use super::common::{capped, command, feed, json, run};

/// `check` finds in the output the square that was built.
#[track_caller]
fn reads_back(arguments: &str, options: &str) {
    let output = run(&format!("magic build {arguments} {options}"));
    let read = feed("magic transform --rotate 360 --format json", output.bytes);
    assert!(read.code < 2, "{arguments} {options}: {}", read.err);
    assert_eq!(
        read.json()["rows"],
        json(&format!("magic build {arguments}"))["rows"],
        "{arguments} {options}"
    );
}

#[test]
fn every_format_reads_back() {
    for format in ["text", "json", "plain", "csv", "markdown", "latex", "matlab", "npy"] {
        for square in ["1", "4 --first -7", "3 --first 99999 --step 1001", "14"] {
            reads_back(square, &format!("--format {format}"));
        }
        for square in ["3 --first -0.125 --step 1.001", "14 --step 0.5", "3 --step 1/3"] {
            if format != "npy" {
                reads_back(square, &format!("--format {format} --lang fr"));
            }
        }
    }
}

#[test]
fn a_lesson_reads_back_in_both_languages() {
    for (name, order) in METHODS.into_iter().chain([("siamese", 1), ("franklin", 16)]) {
        for options in ["--lang en", "--lang fr", "--format json"] {
            reads_back(&format!("{order} --method {name}"), &format!("--steps {options}"));
        }
    }
}

#[test]
fn npy_takes_integers_only() {
    assert_eq!(run("magic build 3 --format npy").exits(0).bytes.len(), 128 + 9 * 4);
    assert_eq!(run("magic build 3 --first 2^31-8 --format npy").exits(0).bytes.len(), 128 + 9 * 8);
    run("magic build 3 --step 0.5 --format npy").refuses("only whole numbers");
}

#[test]
fn svg_has_every_cell_at_any_order() {
    for order in [3, 101] {
        let svg = run(&format!("magic build {order} --format svg")).exits(0).out;
        assert_eq!(svg.matches("<text").count(), order * order);
    }
}

#[test]
fn giants_stream_in_little_memory() {
    // Held whole, its cells would take 32 MB.
    let giant = capped("magic build 2002 --method bordered --format npy", "", 24, 20).exits(0);
    assert_eq!(giant.bytes.len(), 128 + 4 * 2002 * 2002);

    let mut child =
        command("magic build 250000 --format plain").stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.split(' ').count(), 250_000);
    assert!(child.wait().unwrap().success());
    capped("magic build 250001", "", 24, 1).refuses("250,000");
}
