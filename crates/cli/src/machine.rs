//! What this machine offers the engine: cores, memory and entropy.

use std::hash::{BuildHasher, RandomState};

use recrea::{Vectors, Watch};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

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
        let own = Pid::from_u32(std::process::id());
        let nested = process(&mut system, own).and_then(Process::cgroup_limits);
        let groups = nested.into_iter().chain(system.cgroup_limits());
        known.extend(groups.map(|group| group.total_memory.saturating_sub(group.rss)));
    }
    #[cfg(unix)]
    known
        .extend([rlimit::Resource::AS, rlimit::Resource::DATA].iter().flat_map(|it| it.get_soft()));
    known.into_iter().filter(|&bytes| bytes > 0).min()
}

/// Whether Windows's file manager started the program: its console would close on a mere welcome.
pub fn was_double_clicked() -> bool {
    let Ok(mut system) = System::new() else { return false };
    let parent = process(&mut system, Pid::from_u32(std::process::id())).and_then(Process::parent);
    let parent = parent.and_then(|parent| process(&mut system, parent));
    parent.is_some_and(|parent| parent.name().eq_ignore_ascii_case("explorer.exe"))
}

fn process(system: &mut System, pid: Pid) -> Option<&Process> {
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
    system.process(pid)
}

/// Different on every run: the standard hasher is keyed by the system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
