//! Files of attempts, as they are saved.

use recrea_formats::moves::Attempts;

/// Each attempt's line, and its `start` if it can be read.
fn starts(text: &str) -> Vec<(u64, Option<String>)> {
    let mut attempts = Attempts::new(std::io::BufReader::with_capacity(3, text.as_bytes()));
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
