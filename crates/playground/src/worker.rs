//! The process that answers one request: JSON on standard input, lines of JSON on standard output.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use recrea::Watch;
use recrea_present::page;

use crate::job::TIME_LIMIT;

/// The one argument with which the server starts its own program as a worker.
pub const WORKER_FLAG: &str = "--playground-worker";

const REPORT_EVERY: Duration = Duration::from_millis(150);

/// Writes `{progress}` lines while it works, then the reply.
pub fn work() -> ExitCode {
    // Twice what the work may plan for, as the reply needs room too. Where the system has no such
    // limit, the engine's own estimates stand alone.
    #[cfg(unix)]
    let _ = rlimit::Resource::DATA.set(2 * page::MEMORY, 2 * page::MEMORY);
    let mut request = Vec::new();
    if io::stdin().take(page::MAX_REQUEST as u64 + 1).read_to_end(&mut request).is_err() {
        return ExitCode::FAILURE;
    }
    let start = Instant::now();
    let reported = Mutex::new(start);
    let watch = Watch::default().on_progress(move |done, total| {
        if let Some(mut last) = reported.lock().ok().filter(|last| last.elapsed() > REPORT_EVERY) {
            *last = Instant::now();
            send(&format!(r#"{{"progress":[{done},{total}]}}"#));
        }
    });
    // The server ends this process first, unless it was itself killed.
    let watch = watch.stop_when(move || start.elapsed() > 2 * TIME_LIMIT);
    send(&page::reply(&request, watch, RandomState::new().hash_one(())));
    ExitCode::SUCCESS
}

fn send(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(1);
    }
}
