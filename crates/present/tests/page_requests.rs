//! The requests of the Hanoi and Kaprekar pages.

use recrea::Watch;
use recrea_present::page;
use serde_json::{Value, json};

fn ask(command: &str, args: &Value, lang: &str, format: Option<&str>) -> Value {
    let request = json!({ "command": command, "args": args, "lang": lang, "format": format });
    serde_json::from_str(&page::reply(request.to_string().as_bytes(), Watch::default(), 0)).unwrap()
}

#[test]
fn a_refusal_names_no_flag_or_identifier() {
    for (command, args) in [
        ("hanoi at", json!({ "start": 64, "move": "x" })),
        ("hanoi at", json!({ "start": 64, "move": "0" })),
        ("kaprekar steps", json!({ "number": "1F" })),
        ("kaprekar steps", json!({ "number": "12345", "width": 3 })),
        ("kaprekar table", json!({ "width": 9 })),
        ("kaprekar test", json!({ "number": "8", "power": 3, "definition": "any-split" })),
        ("kaprekar numbers", json!({})),
    ] {
        for lang in ["en", "fr"] {
            let reply = ask(command, &args, lang, None);
            let message = reply["problem"]["message"].as_str().unwrap();
            let is_plain = ["--", "any-split", "recrea"].iter().all(|it| !message.contains(it));
            assert!(is_plain && !message.starts_with('K'), "{message}");
        }
    }
}

#[test]
fn a_move_number_is_read_as_the_page_prints_it() {
    for (lang, typed) in [("en", "1,000,000"), ("fr", "1\u{202f}000\u{202f}000")] {
        let reply = ask("hanoi at", &json!({ "start": 64, "move": typed }), lang, None);
        assert_eq!(reply["result"]["number"], "1000000");
    }
}

#[test]
fn a_french_download_has_semicolons() {
    let csv = |lang| ask("kaprekar census", &json!({ "width": 3 }), lang, Some("csv"));
    assert_eq!(csv("fr")["result"], "basin;length;cycle\n10;1;000\n990;1;495\n");
    assert_eq!(csv("en")["result"], "basin,length,cycle\n10,1,000\n990,1,495\n");
}
