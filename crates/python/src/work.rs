//! Work without the GIL that Ctrl-C can stop, and its problems as exceptions.

use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyUserWarning, PyValueError};
use pyo3::{create_exception, prelude::*};
use recrea::Watch;
use recrea_present::{Lang, Message, Problem, ProblemKind};

create_exception!(recrea, InputError, PyValueError, "Bad input, or past a limit: exit code 2.");
create_exception!(recrea, GaveUp, PyRuntimeError, "The result is out of reach: exit code 3.");
create_exception!(
    recrea,
    Remark,
    PyUserWarning,
    "What a bare value cannot say, such as that it is a conjecture."
);

/// How long Ctrl-C may wait.
pub const POLL: Duration = Duration::from_millis(50);

/// The language that the command line would speak.
pub fn language() -> Lang {
    recrea_cli::language(&[])
}

pub fn exception(problem: &Problem, lang: Lang) -> PyErr {
    let message = lang.say(&problem.message).to_string();
    match problem.kind {
        ProblemKind::GaveUp => GaveUp::new_err(message),
        _ => InputError::new_err(message),
    }
}

pub fn warn(py: Python, remark: &Message, lang: Lang) -> PyResult<()> {
    let warning = (lang.say(remark).to_string(), py.get_type::<Remark>());
    py.import("warnings")?.call_method1("warn", warning).map(drop)
}

/// What a signal handler raised during the work of one thread.
type Raised = Arc<Mutex<Option<PyErr>>>;

thread_local! {
    static WATCH: (Watch, Raised) = polling_watch();
    static POLLED: Cell<Instant> = Cell::new(Instant::now());
}

fn polling_watch() -> (Watch, Raised) {
    let raised = Raised::default();
    let shared = Arc::clone(&raised);
    let watch = recrea_cli::watch(None).stop_when(move || {
        let is_due = POLLED.get().elapsed() > POLL;
        let error = is_due.then(|| {
            POLLED.set(Instant::now());
            Python::attach(|py| py.check_signals().err())
        });
        let mut raised = shared.lock().unwrap_or_else(PoisonError::into_inner);
        *raised = raised.take().or(error.flatten());
        raised.is_some()
    });
    (watch, raised)
}

/// Does the work on this thread, which always gets the same watch.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(&Watch) -> Result<T, Problem> + Send,
) -> PyResult<T> {
    WATCH.with(|(watch, raised)| {
        let outcome = py.detach(|| work(watch));
        match raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(error) => Err(error),
            None => outcome.map_err(|problem| exception(&problem, language())),
        }
    })
}
