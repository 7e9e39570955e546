//! A cell, written in its own style, reads back as the same value.

#![no_main]

use recrea_formats::cell::{CellError, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((Some(value), style)) = read(text) {
        let written = style.write(&value);
        match read(&written) {
            Ok((again, _)) => assert_eq!(again, Some(value), "{written}"),
            // A short power may be a long numeral.
            Err(error) => assert!(matches!(error, CellError::TooLarge), "{written}: {error:?}"),
        }
    }
});
