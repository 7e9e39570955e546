//! Outsized input for every reader, under a cap on memory and on processor time.

use crate::common::capped;

#[test]
fn a_tower_of_powers_is_refused_wherever_a_number_goes() {
    for line in [
        "hanoi count N",
        "hanoi at 3 N",
        "hanoi solve 3 --pegs N",
        "kaprekar census N",
        "kaprekar numbers --below N",
        "kaprekar constants 4 --bases 2..N",
        "kaprekar steps 12 --base N",
        "magic build N",
        "magic build 3 --sum N",
        "magic check 'N 1; 1 1'",
        "magic count N",
        "worksheet hanoi-count --copies N",
    ] {
        let refused = capped(&line.replace('N', "10^10^10"), "", 100, 2).exits(2);
        let named = ["digits", "limit"].iter().any(|word| refused.err.contains(word));
        assert!(named, "{line}: {}", refused.err);
    }
}

/// The commands that read a file and refuse a bad one.
const READERS: [&str; 5] =
    ["hanoi check 3", "magic check", "magic complete", "magic variants", "merge -"];

#[test]
fn a_line_of_100_megabytes_is_refused() {
    for filler in [b'7', b'x'] {
        let line = vec![filler; 100_000_000];
        for reader in READERS.iter().chain(&["kaprekar test @-"]) {
            let refused = capped(reader, &line, 500, 30).exits(2);
            assert!(refused.err.len() < 1000, "{reader}");
        }
        assert!(
            capped("hanoi grade --format json", &line, 500, 30).exits(0).out.contains("problem")
        );
    }
}

#[test]
fn json_nested_100_000_deep_is_refused() {
    let list = "[".repeat(100_000) + &"]".repeat(100_000);
    for nested in [format!(r#"{{"start":3,"moves":{list},"rows":{list}}}"#), list] {
        for reader in READERS {
            capped(reader, &nested, 200, 5).exits(2);
        }
        assert!(
            capped("hanoi grade --format json", &nested, 200, 5).exits(0).out.contains("problem")
        );
        let reply = capped(recrea_playground::WORKER_FLAG, &nested, 600, 5).exits(0).json();
        assert_eq!(reply["problem"]["kind"], "refused");
    }
}

#[test]
fn an_argument_from_a_file_may_have_16_megabytes() {
    let padded = |length: usize| " ".repeat(length - 1) + "3";
    capped("hanoi count @-", padded(16_000_000), 200, 10).exits(0);
    capped("hanoi count @-", padded(16_000_001), 200, 10).refuses("limit of 16 MB");
}

#[cfg(target_os = "linux")]
#[test]
fn work_that_would_pass_the_cap_on_data_is_refused() {
    capped("hanoi explore 18 --pegs 4", "", 200, 10).refuses("memory");
}
