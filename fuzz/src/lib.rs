//! What the fuzz targets share.

use std::time::{Duration, Instant};

use recrea::Watch;
use serde_json::Value;

/// Stops long work early, so that a time-out means work that never looks up.
pub fn watch() -> Watch {
    let start = Instant::now();
    Watch::default().stop_when(move || start.elapsed() > Duration::from_millis(30))
}

/// Whatever the request, the reply is one line of JSON, with a result or a problem.
pub fn ask(request: &[u8]) {
    let line = recrea_present::page::reply(request, watch(), 0);
    assert!(!line.contains('\n'));
    let reply: Value = serde_json::from_str(&line).expect("a reply is JSON");
    assert_ne!(reply.get("result").is_some(), reply["problem"]["message"].is_string());
}
