//! Stands beside long work: shows its progress, keeps its time, and stops it on a signal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use recrea::Watch;
use recrea_present::{Lang, Problem, msg, say};

use crate::args::Settings;
use crate::destination::Destination;
use crate::pending_file::PendingFile;
use crate::{report, signals};

const TICK: Duration = Duration::from_millis(100);
/// Quick work shows no bar.
const QUIET_START: Duration = Duration::from_millis(700);
/// Work that cannot look up, in one huge product or a blocked read, is ended after this long.
const GRACE: Duration = Duration::from_millis(700);

pub struct Supervisor(Arc<Shared>);

struct Shared {
    lang: Lang,
    done: AtomicU64,
    total: AtomicU64,
    stopped: OnceLock<(Problem, Instant)>,
    /// Set by whichever of the work and the supervisor ends the program.
    ended: OnceLock<()>,
    bar: ProgressBar,
    /// The file of `-o`, and whether its finished lines outlive a failure.
    pending: OnceLock<(PendingFile, bool)>,
}

impl Supervisor {
    pub fn start(settings: &Settings, lang: Lang) -> Self {
        let shown = !settings.quiet && io::stderr().is_terminal();
        let bar = if shown { ProgressBar::new(0) } else { ProgressBar::hidden() };
        if let Ok(style) = ProgressStyle::with_template("{bar:30} {msg}") {
            bar.set_style(style.progress_chars("━╸─"));
        }
        let supervisor = Self(Arc::new(Shared {
            lang,
            done: AtomicU64::new(0),
            total: AtomicU64::new(0),
            stopped: OnceLock::new(),
            ended: OnceLock::new(),
            bar,
            pending: OnceLock::new(),
        }));
        let (shared, limit) = (supervisor.0.clone(), settings.time_limit);
        // Without this thread the work still runs, and a signal still ends it.
        if std::thread::Builder::new().spawn(move || shared.keep_watch(limit)).is_ok() {
            signals::catch();
        }
        supervisor
    }

    /// Answers for a pending file, however the work ends.
    pub fn guard(&self, pending: &PendingFile, keeps_finished_lines: bool) {
        self.0.pending.get_or_init(|| (pending.clone(), keeps_finished_lines));
    }

    pub fn attach(&self, watch: Watch) -> Watch {
        let (progress, stop) = (self.0.clone(), self.0.clone());
        let watch = watch.on_progress(move |done, total| {
            progress.done.store(done, Relaxed);
            progress.total.store(total, Relaxed);
        });
        watch.stop_when(move || stop.reason_to_stop().is_some())
    }

    /// A writer that wipes the bar off the terminal before it writes there.
    pub fn making_room<'a>(&'a self, sink: &'a mut Destination) -> impl Write + 'a {
        MakingRoom(&self.0, sink)
    }

    /// Ends the watch, and tells why the work was stopped if it was.
    pub fn finish<T>(self, outcome: Result<T, Problem>) -> Result<T, Problem> {
        while self.0.ended.set(()).is_err() {
            std::thread::park();
        }
        self.0.clean_up(outcome.map_err(|problem| match self.0.reason_to_stop() {
            Some((reason, _)) if problem == recrea::Stopped.into() => reason.clone(),
            // After Ctrl-C, an input that was cut short is not at fault.
            _ => signals::check().err().unwrap_or(problem),
        }))
    }
}

impl Shared {
    fn stop(&self, reason: Problem) {
        self.stopped.get_or_init(|| (reason, Instant::now()));
    }

    fn reason_to_stop(&self) -> Option<&(Problem, Instant)> {
        if let Err(interrupted) = signals::check() {
            self.stop(interrupted);
        }
        self.stopped.get()
    }

    fn clean_up<T>(&self, outcome: Result<T, Problem>) -> Result<T, Problem> {
        self.bar.finish_and_clear();
        let Some((pending, keeps_finished_lines)) = self.pending.get() else { return outcome };
        let outcome = outcome.map_err(|mut problem| {
            if *keeps_finished_lines && let Some(kept) = pending.keep_flushed() {
                let name = kept.display().to_string();
                problem.message = msg!("cli-kept", reason = problem.message, name);
            }
            problem
        });
        pending.discard();
        outcome
    }

    fn keep_watch(&self, limit: Option<Duration>) {
        let start = Instant::now();
        let mut phase = (start, 0, 0);
        while self.ended.get().is_none() {
            let left = limit.map_or(TICK, |limit| limit.saturating_sub(start.elapsed()));
            if left.is_zero() {
                self.stop(Problem::gave_up(msg!("cli-out-of-time")));
            }
            std::thread::sleep(if left.is_zero() { TICK } else { left.min(TICK) });
            if let Some((reason, _)) = self.reason_to_stop().filter(|(_, at)| at.elapsed() > GRACE)
            {
                self.abandon(reason);
            }
            let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
            // Work in several phases reports each from its start.
            if total != phase.2 || done < phase.1 {
                phase = (Instant::now(), done, total);
            }
            // With no total and no advance, the program may be waiting for someone to type.
            if start.elapsed() > QUIET_START && (done, total) != (0, 0) && !self.bar.is_hidden() {
                self.draw(start, phase, done);
            }
        }
    }

    fn draw(&self, start: Instant, (since, first, total): (Instant, u64, u64), done: u64) {
        let message = if done > first && total >= done {
            let pace = since.elapsed().as_secs_f64() / (done - first) as f64;
            let time = clock((pace * (total - done) as f64).ceil() as u64);
            let percent = u128::from(done) * 100 / u128::from(total);
            say!(self.lang, "cli-time-left", percent, time)
        } else {
            say!(self.lang, "cli-time-spent", time = clock(start.elapsed().as_secs()))
        };
        self.bar.update(|state| {
            state.set_len(total.max(1));
            state.set_pos(done.min(total));
        });
        self.bar.set_message(message.to_string());
    }

    fn abandon(&self, reason: &Problem) {
        if self.ended.set(()).is_ok()
            && let Err(problem) = self.clean_up::<()>(Err(reason.clone()))
        {
            let code = report::problem(&problem, self.lang);
            signals::die_if_caught();
            std::process::exit(code.into());
        }
    }
}

fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => format!("{seconds} s"),
        (0, minutes, seconds) => format!("{minutes} min {seconds:02} s"),
        (hours, minutes, _) => format!("{hours} h {minutes:02} min"),
    }
}

struct MakingRoom<'a>(&'a Shared, &'a mut Destination);

impl Write for MakingRoom<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // What scrolls by is its own sign of progress.
        if self.1.is_terminal() && !self.0.bar.is_hidden() {
            self.0.bar.finish_and_clear();
            self.0.bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
