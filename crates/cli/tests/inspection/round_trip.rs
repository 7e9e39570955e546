//! Whatever `build` and `transform` print, `check` reads.

use serde_json::Value;

use crate::common::{feed, run};

const FORMATS: [&str; 9] =
    ["text", "text --lang fr", "json", "plain", "csv", "markdown", "latex", "matlab", "npy"];

/// The rows that are read from a printed square.
fn read_back(printed: &[u8]) -> Value {
    let read = feed("magic transform --rotate 0 --format json", printed);
    assert!(read.code < 2, "{}\n{:.3000}", read.err, String::from_utf8_lossy(printed));
    read.json()["rows"].clone()
}

fn assert_round_trips(command: &str, input: &str, formats: &[&str]) {
    let rows = feed(&format!("{command} --format json"), input).json()["rows"].clone();
    assert!(rows.is_array());
    for format in formats {
        let printed = feed(&format!("{command} --format {format}"), input).bytes;
        assert_eq!(read_back(&printed), rows, "{command} --format {format}");
    }
}

#[test]
fn every_format_of_build() {
    for options in ["1", "4 --first 1000 --step -111", "41"] {
        assert_round_trips(&format!("magic build {options}"), "", &FORMATS);
    }
}

#[test]
fn the_steps_of_every_method() {
    let odd =
        ["siamese", "bachet", "lozenge", "knight", "bordered", "matlab"].map(|name| (name, 5));
    let others = [
        ("symmetric", 4),
        ("lux", 6),
        ("strachey", 6),
        ("franklin", 8),
        ("franklin-magic", 8),
        ("product", 9),
    ];
    for (method, order) in odd.into_iter().chain(others) {
        assert_round_trips(
            &format!("magic build {order} --method {method} --steps"),
            "",
            &FORMATS[..3],
        );
    }
}

#[test]
fn every_format_of_transform() {
    for square in ["-0.25 1234.5; 2000 7", "1000/3 -1/2; x-2 2a+b", "2^3*5 10^-2; 5^-4*7^3 1"] {
        assert_round_trips("magic transform --transpose", square, &FORMATS[..8]);
    }
    let large = run("magic build 35 --format plain").out;
    let rows = Vec::from_iter((2..=35).chain([1]).map(|row| row.to_string())).join(",");
    assert_round_trips(
        &format!("magic transform --rows {rows} --transpose"),
        &large,
        &FORMATS[..2],
    );
}
