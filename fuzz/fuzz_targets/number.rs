//! A typed integer reads back from its own digits.

#![no_main]

use recrea_formats::integer::{parse, parse_range};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((low, _)) = parse_range(text).ok().filter(|(low, _)| low.bits() < 10_000) {
        assert_eq!(parse(&low.to_string()), Ok(low));
    }
});
