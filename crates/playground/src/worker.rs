//! The process that answers one request: JSON on standard input, lines of JSON on standard output.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use recrea::Watch;
use recrea_present::{Problem, msg, page};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::Command;

/// The one argument with which the server starts its own program as a worker.
pub const WORKER_FLAG: &str = "--playground-worker";

/// How long a request may take, waiting included.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);
const REPORT_EVERY: Duration = Duration::from_millis(150);

/// A line that comes before the reply: the work done, and its total.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    progress: [u64; 2],
}

impl Progress {
    pub fn line(done: u64, total: u64) -> String {
        serde_json::to_string(&Self { progress: [done, total] }).unwrap_or_default()
    }
}

static LAUNCHER: OnceLock<(PathBuf, Vec<OsString>)> = OnceLock::new();

/// Says how to start `recrea` again when it is not this process's own program, such as
/// `python -m recrea`.
pub fn set_launcher(program: PathBuf, args: Vec<OsString>) {
    LAUNCHER.get_or_init(|| (program, args));
}

fn recrea() -> io::Result<Command> {
    // On Linux this still works after an upgrade has replaced the file.
    let running = Path::new("/proc/self/exe");
    Ok(match LAUNCHER.get() {
        Some((program, args)) => {
            let mut command = Command::new(program);
            command.args(args);
            command
        }
        None if cfg!(target_os = "linux") && running.exists() => Command::new(running),
        None => Command::new(std::env::current_exe()?),
    })
}

/// Starts a worker and gives its reply. Dropping this kills it.
pub async fn ask(request: &[u8], on_progress: impl Fn(Bytes)) -> Result<Bytes, Problem> {
    let mut command = recrea()?;
    command.arg(WORKER_FLAG).kill_on_drop(true);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Starting a program can be slow, on Windows above all, and the other clients must not wait.
    let started = tokio::task::spawn_blocking(move || command.spawn());
    let mut worker = started.await.map_err(io::Error::from)??;
    let died = || Problem::gave_up(msg!("serve-out-of-memory"));
    worker.stdin.take().ok_or_else(died)?.write_all(request).await?;
    let mut said = BufReader::new(worker.stdout.take().ok_or_else(died)?);
    loop {
        let mut line = Vec::new();
        said.read_until(b'\n', &mut line).await?;
        if !line.ends_with(b"\n") {
            return Err(died());
        }
        if serde_json::from_slice::<Progress>(&line).is_err() {
            return Ok(line.into());
        }
        on_progress(line.into());
    }
}

/// Writes `{progress}` lines while it works, then the reply, and gives its exit code.
pub fn work() -> u8 {
    // Twice what the work may plan for, as the reply needs room too. Where the system has no such
    // limit, the engine's own estimates stand alone.
    #[cfg(unix)]
    let _ = rlimit::Resource::DATA.set(2 * page::MEMORY, 2 * page::MEMORY);
    let mut request = Vec::new();
    if io::stdin().take(page::MAX_REQUEST as u64 + 1).read_to_end(&mut request).is_err() {
        return 1;
    }
    let start = Instant::now();
    let reported = Mutex::new(start);
    let watch = Watch::default().on_progress(move |done, total| {
        if let Some(mut last) = reported.lock().ok().filter(|last| last.elapsed() > REPORT_EVERY) {
            *last = Instant::now();
            send(&Progress::line(done, total));
        }
    });
    // The server ends this process first, unless it was itself killed.
    let watch = watch.stop_when(move || start.elapsed() > 2 * TIME_LIMIT);
    send(&page::reply(&request, watch, RandomState::new().hash_one(())));
    0
}

fn send(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(1);
    }
}
