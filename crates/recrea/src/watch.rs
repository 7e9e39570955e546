//! The handle through which a host watches, bounds and stops long work.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Vectors;

/// The work was stopped by its [`Watch`] before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the end")]
pub struct Stopped;

/// What long work may use, where it reports, and when it must stop.
///
/// The default is one thread and 2 GiB, never stopped. The caller owns the clock:
///
/// ```
/// use std::time::{Duration, Instant};
/// use recrea::Watch;
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let watch = Watch::default()
///     .with_threads(4)
///     .on_progress(|done, total| eprintln!("{done} of {total}"))
///     .stop_when(move || Instant::now() > deadline);
/// assert!(watch.check().is_ok());
/// ```
#[derive(Clone)]
pub struct Watch {
    threads: usize,
    memory: u64,
    vectors: Vectors,
    progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Watch {
    fn default() -> Self {
        Self { threads: 1, memory: 2 << 30, vectors: Vectors::detect(), progress: None, stop: None }
    }
}

impl Watch {
    /// Works on up to this many threads. No result depends on it.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Refuses, before it starts, work that is estimated to need more bytes than this.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Uses no vector code wider than this, whatever the processor has.
    pub fn with_vectors(self, widest: Vectors) -> Self {
        Self { vectors: widest.min(Vectors::detect()), ..self }
    }

    /// Calls `progress(done, total)` as the work advances, from any thread. An unknown total is 0.
    pub fn on_progress(self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// Asks `stop` many times a second, and gives up once it says `true`.
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// The number of threads allowed.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The number of bytes allowed.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Fails once the work must stop.
    pub fn check(&self) -> Result<(), Stopped> {
        match &self.stop {
            Some(stop) if stop() => Err(Stopped),
            _ => Ok(()),
        }
    }

    /// Reports progress, and fails once the work must stop.
    pub fn report(&self, done: u64, total: u64) -> Result<(), Stopped> {
        if let Some(progress) = &self.progress {
            progress(done, total);
        }
        self.check()
    }

    /// The widest vector code allowed. The processor always has it, so `unsafe` code may rely on it.
    pub fn vectors(&self) -> Vectors {
        self.vectors
    }

    /// Shares tasks `0..tasks` among the threads, each with its own state, and returns the states.
    ///
    /// It reports after every task. One thread spawns nothing, as WebAssembly requires.
    pub(crate) fn share<State: Send>(
        &self,
        tasks: u64,
        start: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, u64) -> Result<(), Stopped> + Sync,
    ) -> Result<Vec<State>, Stopped> {
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let worker = || {
            let mut state = start();
            loop {
                let task = next.fetch_add(1, Relaxed);
                if task >= tasks {
                    return Ok(state);
                }
                work(&mut state, task)?;
                self.report(done.fetch_add(1, Relaxed) + 1, tasks)?;
            }
        };
        std::thread::scope(|scope| {
            // A thread that the system refuses only leaves more tasks to the others.
            let others: Vec<_> = (1..tasks.min(self.threads as u64))
                .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, worker).ok())
                .collect();
            let mut states = vec![worker()];
            for other in others {
                states.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            states.into_iter().collect()
        })
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Watch")
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_is_done_once_on_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let watch = Watch::default().with_threads(threads);
            let parts = watch.share(100, Vec::new, |seen, task| {
                seen.push(task);
                Ok(())
            });
            let mut seen = parts.unwrap().concat();
            seen.sort_unstable();
            assert_eq!(seen, Vec::from_iter(0..100));
        }
    }

    #[test]
    fn stopped_work_has_no_result() {
        let watch = Watch::default().with_threads(2).stop_when(|| true);
        assert_eq!(watch.share(100, || (), |(), _| Ok(())), Err(Stopped));
    }
}
