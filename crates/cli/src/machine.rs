//! What this machine offers the engine: cores, memory, entropy and files.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};

use recrea::{Vectors, Watch};
use recrea_document::Tone;
use recrea_present::{Files, Lang, say};

use crate::report;

/// All the cores unless told otherwise, and most of the free memory.
pub fn watch(threads: Option<usize>) -> Watch {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let watch = Watch::default().with_threads(threads.unwrap_or_else(cores));
    let memory = free_memory().map_or(watch.memory(), |free| free / 5 * 4);
    watch.with_memory(memory).with_vectors(vectors())
}

/// The widest vector code that the environment allows. An unknown name allows none.
fn vectors() -> Vectors {
    if std::env::var_os("RECREA_PORTABLE").is_some_and(|value| value != "0") {
        return Vectors::Portable;
    }
    match std::env::var("RECREA_VECTORS") {
        Ok(name) if !name.is_empty() => name.parse().unwrap_or(Vectors::Portable),
        _ => Vectors::detect(),
    }
}

/// The least of what the system, a container and `ulimit` leave.
fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    #[cfg(unix)]
    let process = rlimit::Resource::AS.get_soft().ok().filter(|&soft| soft != rlimit::INFINITY);
    #[cfg(not(unix))]
    let process = None;
    let known = [Some(system.available_memory()), container, process].into_iter().flatten();
    known.filter(|&bytes| bytes > 0).min()
}

/// Different on every run: the standard hasher is keyed by the system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// The user's files and standard input.
pub struct Disk {
    pub lang: Lang,
}

impl Files for Disk {
    fn open(&self, path: Option<&str>) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
        let Some(path) = path else {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                report::aside(&say!(self.lang, "cli-type-input", keys = keys).toned(Tone::Muted));
            }
            return Ok((Box::new(io::stdin()), None));
        };
        let file = File::open(path)?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok((Box::new(file), size))
    }
}
