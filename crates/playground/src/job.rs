//! Runs one request in a worker, so that no request can starve the others.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use axum::body::Bytes;
use recrea_present::{Problem, msg, page};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::Command;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{sleep, timeout};

use crate::WORKER_FLAG;

/// How long a request may take, waiting included.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);
/// A job that outlasts this gives up its place among the quick ones.
const QUICK: Duration = Duration::from_secs(2);

static QUICK_PLACES: Semaphore = Semaphore::const_new(8);
static LONG_PLACES: Semaphore = Semaphore::const_new(4);

pub type Lines = mpsc::Sender<io::Result<Bytes>>;

/// Sends the worker's lines on. Once nobody listens, the worker is killed.
pub async fn run(request: Bytes, lines: Lines) {
    let outcome = tokio::select! {
        () = lines.closed() => return,
        outcome = timeout(TIME_LIMIT, take_turn(&request, &lines)) => outcome,
    };
    let late = || Problem::gave_up(msg!("serve-out-of-time", seconds = TIME_LIMIT.as_secs()));
    if let Err(problem) = outcome.unwrap_or_else(|_| Err(late())) {
        let line = page::refusal(&problem, page::language(&request)) + "\n";
        let _ = timeout(QUICK, lines.send(Ok(line.into()))).await;
    }
}

async fn take_turn(request: &[u8], lines: &Lines) -> Result<(), Problem> {
    let quick_place = QUICK_PLACES.acquire().await;
    let work = relay(request, lines);
    tokio::pin!(work);
    tokio::select! {
        outcome = &mut work => return outcome,
        () = sleep(QUICK) => {}
    }
    let _long_place =
        LONG_PLACES.try_acquire().map_err(|_| Problem::gave_up(msg!("serve-busy")))?;
    drop(quick_place);
    work.await
}

async fn relay(request: &[u8], lines: &Lines) -> Result<(), Problem> {
    let mut worker = Command::new(own_program()?)
        .arg(WORKER_FLAG)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()?;
    let died = || Problem::gave_up(msg!("serve-out-of-memory"));
    worker.stdin.take().ok_or_else(died)?.write_all(request).await?;
    let mut said = BufReader::new(worker.stdout.take().ok_or_else(died)?);
    loop {
        let mut line = Vec::new();
        said.read_until(b'\n', &mut line).await?;
        if !line.ends_with(b"\n") {
            return Err(died());
        }
        let last = !line.starts_with(br#"{"progress""#);
        if lines.send(Ok(line.into())).await.is_err() || last {
            return Ok(());
        }
    }
}

/// On Linux this still works after an upgrade has replaced the file.
fn own_program() -> io::Result<std::path::PathBuf> {
    let running = std::path::Path::new("/proc/self/exe");
    if running.exists() { Ok(running.into()) } else { std::env::current_exe() }
}
