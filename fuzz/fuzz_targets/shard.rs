//! A shard file that is accepted reads back the same.

#![no_main]

use recrea_formats::shard::{ShardFile, join};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(part) = ShardFile::read(bytes) {
        let again = ShardFile::read(&*serde_json::to_vec(&part).unwrap()).unwrap();
        assert_eq!(again, part);
        assert!(join(vec![part, again]).is_err(), "a repeated part");
    }
});
