//! Files of attempts, as they are saved.

use recrea_formats::attempts::{Attempt, AttemptError, Attempts, Reply};

use crate::streams::Trickle;

/// Each attempt's line, and its `start` if it can be read.
fn starts(text: &str) -> Vec<(u64, Option<String>)> {
    let mut attempts = Attempts::new(Trickle(text.as_bytes()));
    let read = std::iter::from_fn(|| attempts.read().unwrap());
    read.map(|(line, attempt)| (line, attempt.ok().and_then(|attempt| attempt.text("start"))))
        .collect()
}

#[test]
fn lines_arrays_comments_and_fences_give_the_same_attempts() {
    let (first, second) = (r#"{"start": 2.0, "moves": "}\"\\"}"#, r#"{"start": "3", "x": {}}"#);
    for text in [
        format!("\n{first}\n{second}"),
        format!("\r{first}\r{second}\r"),
        format!("# graded on Monday\r\n{first},\r\n\u{feff}{second}\r\n\x1a"),
        format!("```json\n{first}\n{second}\n```"),
        format!("[\n{first},\n{}\n]\n", second.replace(' ', "\n")),
    ] {
        assert_eq!(starts(&text), [(2, Some("2".into())), (3, Some("3".into()))], "{text}");
    }
    assert_eq!(starts(&format!("[{first},{second}]")).len(), 2);
    assert_eq!(
        starts(&format!("[1, 2]\n{{\n{second}")),
        [(1, None), (2, None), (3, Some("3".into()))]
    );
}

#[test]
fn what_python_writes_is_read_and_nothing_is_rounded() {
    let json = r#"{"id": 18446744073709551617, "x": [NaN, -Infinity, "NaN",], "t": "\ud83d \ud83d\ude00 \\ud83d"}"#;
    let attempt: Attempt = json.parse().unwrap();
    let texts = ["id", "x", "t"].map(|key| attempt.text(key).unwrap());
    assert_eq!(texts, ["18446744073709551617", r#"[null,null,"NaN"]"#, "\u{fffd} 😀 \\ud83d"]);
    let nested = format!(r#"{{"x": {}{}}}"#, "[".repeat(100), "]".repeat(100));
    assert_eq!(nested.parse::<Attempt>().err(), Some(AttemptError::TooDeep));
    assert_eq!(r#"{"x": 1 2}"#.parse::<Attempt>().err(), Some(AttemptError::Syntax { column: 9 }));
}

#[test]
fn a_chat_gives_the_last_message_and_the_calls_of_the_model() {
    let call = "{\"from\":\"A\",\"to\":\"C\"}\n";
    for (moves, calls, text) in [
        (
            r#"[{"role":"user","content":"A B"},{"role":"assistant","content":"B C"},{"role":"assistant","content":"A C","reasoning_content":"C A"},{"role":"user","content":"ok"}]"#,
            "",
            "A C",
        ),
        (
            r#"{"role":"assistant","content":[{"type":"thinking","thinking":"A B"},{"type":"text","text":"A C"}]}"#,
            "",
            "A C",
        ),
        (r#"[{"role":"model","parts":[{"text":"A B","thought":true},{"text":"A C"}]}]"#, "", "A C"),
        (
            r#"[{"role":"assistant","content":null,"tool_calls":[{"type":"function","function":{"name":"move","arguments":"{\"from\": \"A\", \"to\": \"C\"}"}}]},{"role":"tool","content":"ok"}]"#,
            call,
            "",
        ),
        (r#"[{"type":"tool_use","name":"move","input":{"from":"A","to":"C"}}]"#, call, ""),
        (r#"[{"name":"move","args":{"from":"A","to":"C"}}]"#, call, ""),
    ] {
        let attempt: Attempt = format!(r#"{{"moves": {moves}}}"#).parse().unwrap();
        assert_eq!(
            attempt.reply("moves"),
            Some(Reply::Chat { calls: calls.into(), text: text.into() }),
            "{moves}"
        );
    }
}
