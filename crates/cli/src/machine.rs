//! What this machine offers the engine: cores, memory and entropy.

use std::hash::{BuildHasher, RandomState};

use recrea::{Vectors, Watch};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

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

/// The least of what the system, its control groups (a container, a Slurm job) and `ulimit` leave.
fn free_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let mut known = vec![system.available_memory()];
    if cfg!(target_os = "linux") {
        let own = sysinfo::get_current_pid().ok()?;
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
        let nested = system.process(own).and_then(|process| process.cgroup_limits());
        let groups = nested.into_iter().chain(system.cgroup_limits());
        known.extend(groups.map(|group| group.total_memory.saturating_sub(group.rss)));
    }
    #[cfg(unix)]
    known
        .extend([rlimit::Resource::AS, rlimit::Resource::DATA].iter().flat_map(|it| it.get_soft()));
    known.into_iter().filter(|&bytes| bytes > 0).min()
}

/// Different on every run: the standard hasher is keyed by the system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
