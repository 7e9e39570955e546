//! Any text gets a verdict or an error, as a move list and as a file of attempts.

#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let extract = ["all", "last"][text.len() % 2];
    let args =
        json!({ "start": 3, "pegs": 3 + text.len() / 2 % 2, "extract": extract, "file": text });
    recrea_fuzz::ask(json!({ "command": "hanoi check", "args": args }).to_string().as_bytes());
    if text.starts_with('{') {
        let request =
            json!({ "command": "hanoi grade", "args": { "file": text }, "format": "json" });
        recrea_fuzz::ask(request.to_string().as_bytes());
    }
});
