//! A shard file that is accepted reads back the same.

#![no_main]

use recrea_formats::shard::{Part, join};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(part) = Part::read(bytes) {
        let again = Part::read(&*serde_json::to_vec(&part).unwrap()).unwrap();
        assert_eq!(again, part);
        assert!(join(vec![part, again]).is_err(), "a repeated part");
    }
});
